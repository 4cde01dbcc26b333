#include "ops/conv/geometry.h"

#include "core/error.h"
#include "core/integer.h"
#include "core/text.h"

namespace opl {
namespace {

constexpr int64_t kMaxStep = INT32_MAX;

enum class Padding : uint8_t { kExplicit, kValid, kSame };

template <class T>
struct Choice {
  std::string_view name;
  T value;
};

// The first choice is the default.
template <class T, size_t kCount>
T Choose(const Call& call, std::string_view attribute, const Choice<T> (&choices)[kCount]) {
  const std::string_view text = call.Text(attribute);
  return text.empty() ? choices[0].value : FindByName(choices, text, attribute).value;
}

bool ReadChannelsLast(const Call& call) {
  constexpr Choice<bool> kFormats[] = {{"NCHW", false}, {"NHWC", true}, {"AnyLayout", false}};
  return Choose(call, "data_format", kFormats);
}

// Repeats each entry of a short list, to fill kCount places.
template <size_t kCount>
std::array<int64_t, kCount> ReadList(const Call& call, std::string_view name, int64_t least) {
  std::array<int64_t, kCount> values{};
  values.fill(least);
  const auto given = call.Ints(name);
  if (given.data() == nullptr) return values;
  if (given.empty() || kCount % given.size() != 0) {
    Invalid("{} has {} entries; it must have {}", name, given.size(),
            kCount == 2 ? "1, or 2 for [h, w]"
                        : "1, 2 for [h, w], or 4 for [top, bottom, left, right]");
  }
  for (size_t i = 0; i < kCount; ++i) {
    values[i] = given[i * given.size() / kCount];
    if (values[i] < least || values[i] > kMaxStep) {
      Invalid("{} is {}; each must be from {} to {}", name, ListText(given), least, kMaxStep);
    }
  }
  return values;
}

void Settle(ConvAxis& axis, Padding padding, bool paddle, std::string_view side) {
  if (axis.taps == 1 || (padding == Padding::kSame && paddle)) axis.dilation = 1;
  if (axis.taps - 1 > kMaxElements / axis.dilation) {
    Invalid("the dilated filter's {} is over 2^56", side);
  }
  if (padding == Padding::kValid) axis.before = axis.after = 0;
  if (padding == Padding::kSame) {
    axis.out = CeilDiv(axis.in, axis.stride);
    const int64_t total =
        std::max<int64_t>((axis.out - 1) * axis.stride + axis.reach() - axis.in, 0);
    axis.before = total / 2;
    axis.after = total - axis.before;
    return;
  }
  const int64_t padded = axis.in + axis.before + axis.after;
  const int64_t overhang = std::max<int64_t>(axis.reach() - padded, 0);
  if (overhang >= (paddle ? axis.stride : 1)) {
    Invalid("the dilated filter's {} is {}; it must not exceed that of x with its padding, {}",
            side, axis.reach(), padded);
  }
  axis.after += overhang;
  axis.out = (padded + overhang - axis.reach()) / axis.stride + 1;
}

}  // namespace

bool FollowsPaddle(const Call& call) {
  constexpr Choice<bool> kRecipes[] = {{"native", false}, {"paddle", true}};
  return Choose(call, "compat", kRecipes);
}

ConvGeometry::ConvGeometry(const Call& call, const Dims& filter, Grouping grouping)
    : call_(call), channels_last_(ReadChannelsLast(call)) {
  if (const Dims& shape = call.Input("x").shape; shape.rank() != 4) {
    Invalid("x has shape {}; it must have 4 axes", ListText(shape));
  }
  if (filter.rank() != 4 || filter[2] < 1 || filter[3] < 1) {
    Invalid(
        "w has shape {}; it must be [out channels, in channels / groups, height, width], "
        "with a height and width of 1 or more",
        ListText(filter));
  }
  const Dims image = Image("x").desc.shape;
  shape_.batch = image[0];
  ReadChannels(image[3], filter, grouping);
  ReadWindow(image, filter);
  CountElements(OutputShape(), "the output's shape");
}

void ConvGeometry::ReadChannels(int64_t channels, const Dims& filter, Grouping grouping) {
  int64_t groups = call_.Int("groups");
  if (grouping == Grouping::kDepthwise) {
    if (groups != 0 && groups != channels) {
      Invalid("groups is {}; it must be 0 or x's channel count, {}", groups, channels);
    }
    groups = std::max<int64_t>(channels, 1);
  }
  if (groups < 1) Invalid("groups is {}; it must be 1 or more", groups);
  if (channels % groups != 0 || channels / groups != filter[1]) {
    Invalid("x has {} channels as {}; w has shape {} and groups is {}, which need {} x {}",
            channels, channels_last_ ? "NHWC" : "NCHW", ListText(filter), groups, groups,
            filter[1]);
  }
  if (filter[0] % groups != 0) {
    Invalid("w has {} output channels; they must be a multiple of groups, {}", filter[0], groups);
  }
  shape_.groups = groups;
  shape_.in_channels = filter[1];
  shape_.out_channels = filter[0] / groups;
}

void ConvGeometry::ReadWindow(const Dims& image, const Dims& filter) {
  constexpr Choice<Padding> kPaddings[] = {
      {"EXPLICIT", Padding::kExplicit}, {"VALID", Padding::kValid}, {"SAME", Padding::kSame}};
  const Padding padding = Choose(call_, "padding_algorithm", kPaddings);
  const auto strides = ReadList<2>(call_, "strides", 1);
  const auto dilations = ReadList<2>(call_, "dilations", 1);
  const auto paddings = ReadList<4>(call_, "paddings", 0);
  for (int i = 0; i < 2; ++i) {
    ConvAxis& axis = i == 0 ? shape_.rows : shape_.columns;
    axis = {.in = image[1 + i],
            .taps = filter[2 + i],
            .stride = strides[i],
            .dilation = dilations[i],
            .before = paddings[2 * i],
            .after = paddings[2 * i + 1]};
    Settle(axis, padding, FollowsPaddle(call_), i == 0 ? "height" : "width");
  }
}

Dims ConvGeometry::OutputShape() const {
  const int64_t channels = shape_.groups * shape_.out_channels;
  if (channels_last_) return {shape_.batch, shape_.rows.out, shape_.columns.out, channels};
  return {shape_.batch, channels, shape_.rows.out, shape_.columns.out};
}

ConvOperand ConvGeometry::Image(std::string_view name) const {
  ConvOperand image{.slot = call_.Slot(name), .desc = call_.Input(name)};
  if (channels_last_) return image;
  for (Dims* dims : {&image.desc.shape, &image.desc.strides}) {
    *dims = {(*dims)[0], (*dims)[2], (*dims)[3], (*dims)[1]};
  }
  return image;
}

ConvOperand ConvGeometry::InputLikeOutput(std::string_view name) const {
  if (const Dims& shape = call_.Input(name).shape; shape != OutputShape()) {
    Invalid("{} has shape {}; it must have the output's, {}", name, ListText(shape),
            ListText(OutputShape()));
  }
  return Image(name);
}

}  // namespace opl
