#include "ops/conv/prepare.h"

#include <cmath>

#include "core/error.h"
#include "core/text.h"

namespace opl {
namespace {

constexpr DTypeSet kByteTypes{DType::kI8, DType::kU8};

struct NamedActivation {
  std::string_view name;
  Activation activation;
  int parameters = 0;
  double alpha = 0;
  double beta = 0;
};

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
constexpr NamedActivation kActivations[] = {
    {"identity", Activation::kNone},
    {"relu", Activation::kRelu, 1},
    {"leaky_relu", Activation::kRelu, 1, 0.01},
    {"clip", Activation::kClip, 2, -kUnbounded, kUnbounded},
    {"relu6", Activation::kClip, 2, 0, 6},
    {"hard_sigmoid", Activation::kHardSigmoid, 2, 1.0 / 6, 0.5},
    {"hard_swish", Activation::kHardSwish, 2, 1.0 / 6, 0.5},
    {"swish", Activation::kSwish, 1, 1},
    {"gelu", Activation::kGelu},
    {"gelu_erf", Activation::kGelu},
    {"gelu_tanh", Activation::kGeluTanh},
    {"mish", Activation::kMish},
    {"sigmoid", Activation::kSigmoid},
    {"tanh", Activation::kTanh},
    {"abs", Activation::kAbs},
    {"sqrt", Activation::kSqrt},
};

// Paddle's graphs carry a 0 for each parameter that the activation lacks.
double ReadParameter(const Call& call, std::string_view name, const NamedActivation& named,
                     int position, double fallback) {
  const auto given = call.Floats(name);
  if (given.empty()) return fallback;
  if (given.size() > 1) Invalid("{} has {} entries; it must be one number", name, given.size());
  if (named.activation == Activation::kClip ? std::isnan(given[0]) : !std::isfinite(given[0])) {
    Invalid("{} is {}; it must be a finite number", name, given[0]);
  }
  if (position >= named.parameters && given[0] != 0) {
    Invalid("{} is {}; activation '{}' takes no {}", name, given[0], named.name, name);
  }
  return given[0];
}

void ReadActivation(const Call& call, ConvPass& pass) {
  std::string_view name = call.Text("activation");
  if (name.empty() || SameName(name, "none")) name = "identity";
  if (SameName(name, "silu")) name = "swish";
  const NamedActivation& named = FindByName(kActivations, name, "activation");
  pass.activation = named.activation;
  pass.alpha = ReadParameter(call, "alpha", named, 0, named.alpha);
  pass.beta = ReadParameter(call, "beta", named, 1, named.beta);
  if (pass.activation == Activation::kClip && pass.alpha > pass.beta) {
    Invalid("alpha is {} and beta is {}; {} needs alpha <= beta", pass.alpha, pass.beta,
            named.name);
  }
}

float CheckedScale(double scale, std::string_view name, const ConvPass& pass) {
  // The product of two, and its inverse, are then normal floats.
  if (!(scale >= 1e-18 && scale <= 1e18)) {
    Invalid("{} is {}; it must be from 1e-18 to 1e18", name, scale);
  }
  if (scale != 1 && !pass.quantized()) {
    Invalid("{} is {}; scales need an int8 or uint8 x, and it is {}", name, scale,
            Name(pass.x.desc.dtype));
  }
  return static_cast<float>(scale);
}

void ReadScales(const Call& call, ConvPass& pass) {
  const auto read = [&](std::string_view name) {
    return CheckedScale(call.Float(name), name, pass);
  };
  pass.scales = {
      .in = read("scale_in"), .out = read("scale_out"), .residual = read("scale_in_eltwise")};
  const auto weights = call.Floats("scale_weights");
  const int64_t channels = pass.w.desc.shape[0];
  if (weights.size() > 1 && std::cmp_not_equal(weights.size(), channels)) {
    Invalid("scale_weights has {} entries; it must have 1, or {} for w's output channels",
            weights.size(), channels);
  }
  for (const double scale : weights) {
    pass.scales.weights.push_back(CheckedScale(scale, "scale_weights", pass));
  }
  if (weights.empty()) pass.scales.weights.push_back(1);
  constexpr int64_t kMaxTerms = INT32_MAX / (255 * 128);
  if (const int64_t terms = pass.shape.in_channels * pass.shape.taps();
      pass.quantized() && terms > kMaxTerms) {
    Unsupported("each output sums {} products; int8 sums are exact only up to {}", terms,
                kMaxTerms);
  }
}

// What may stand beside an x of this type: its own, and for narrow types float32.
DTypeSet Companions(DType x, DTypeSet if_quantized) {
  if (kByteTypes.Has(x)) return if_quantized | DTypeSet{DType::kF32};
  return kHalfTypes.Has(x) ? DTypeSet{x, DType::kF32} : DTypeSet{x};
}

ConvOperand Operand(const Call& call, std::string_view name, DTypeSet allowed = kAllTypes) {
  return {.slot = call.Slot(name), .desc = call.Input(name, allowed)};
}

ConvOperand Filter(const Call& call) {
  return Operand(call, "w", Companions(call.Input("x").dtype, {DType::kI8}));
}

// Paddle asks for a float32 result in two ways.
bool WantsFloat32(const Call& call, DType x) {
  const std::string_view text = call.Text("mkldnn_data_type");
  const DType named = text.empty() ? DType::kAuto : ParseDType(text);
  if (named != DType::kAuto && named != DType::kF32 &&
      named != (x == DType::kU8 ? DType::kI8 : x)) {
    Invalid("mkldnn_data_type is {}, which conflicts with x's dtype, {}", Name(named), Name(x));
  }
  return call.Flag("force_fp32_output") || (named == DType::kF32 && x == DType::kBF16);
}

bool Rectifies(const ConvPass& pass) {
  return (pass.activation == Activation::kRelu && pass.alpha == 0) ||
         (pass.activation == Activation::kClip && pass.alpha >= 0);
}

DType UsualOutputDType(const ConvPass& pass) {
  const DType residual = pass.residual.desc.dtype;
  if (!pass.quantized()) return pass.residual.present() ? residual : pass.x.desc.dtype;
  if (pass.residual.present() && residual != DType::kI8) return residual;
  return Rectifies(pass) ? DType::kU8 : DType::kI8;
}

// `described` is the type of the caller's descriptor, if there is one.
DType OutputDType(const Call& call, const ConvPass& pass, DType described) {
  const DType x = pass.x.desc.dtype;
  DType dtype = call.Type("dtype");
  if (WantsFloat32(call, x)) {
    if (dtype != DType::kAuto && dtype != DType::kF32) {
      Invalid("dtype is {}, which conflicts with force_fp32_output or mkldnn_data_type",
              Name(dtype));
    }
    dtype = DType::kF32;
  }
  if (dtype == DType::kAuto) dtype = described;
  if (dtype == DType::kAuto) dtype = UsualOutputDType(pass);
  RequireDType("out", dtype, Companions(x, kByteTypes));
  const DType residual = pass.residual.desc.dtype;
  if (pass.quantized() && pass.residual.present() && SizeOf(residual) != SizeOf(dtype)) {
    Invalid("residual is {} and out is {}; both must be quantised, or both float32", Name(residual),
            Name(dtype));
  }
  return dtype;
}

// All but the output.
ConvPass ReadPass(const Call& call, const ConvGeometry& geometry, const ConvOperand& filter) {
  ConvPass pass{.shape = geometry.shape(),
                .relu_input = call.Flag("relu_input"),
                .x = geometry.Image("x"),
                .w = filter};
  const DType x = pass.x.desc.dtype;
  if (call.Has("bias")) {
    pass.bias = Operand(call, "bias", Companions(x, {}));
    if (pass.bias.desc.shape != Dims{filter.desc.shape[0]}) {
      Invalid("bias has shape {}; it must be [{}], one for each output channel",
              ListText(pass.bias.desc.shape), filter.desc.shape[0]);
    }
  }
  if (call.Has("residual")) {
    call.Input("residual", Companions(x, kByteTypes));
    pass.residual = geometry.InputLikeOutput("residual");
  }
  ReadActivation(call, pass);
  ReadScales(call, pass);
  return pass;
}

void FitToOutput(const Call& call, ConvPass& pass) {
  DType& dtype = pass.out.desc.dtype;
  if (dtype == DType::kF32) pass.scales.out = 1;  // It is in real units.
  // Paddle computes this case as int8, so it saturates at 127, and then calls it uint8.
  if (FollowsPaddle(call) && pass.residual.desc.dtype == DType::kI8 && Rectifies(pass)) {
    dtype = DType::kI8;
  }
}

ConvOperand PackedFilter(const Call& call, const Dims& shape) {
  const TensorDesc& packed = call.Input("w");
  if (packed.dtype != DType::kI64 || packed.rank() != 1 || !packed.IsRowMajor()) {
    Invalid(
        "w is {} with shape {}; with filter_shape it must be conv2d_pack's result, a dense "
        "int64 vector",
        Name(packed.dtype), ListText(packed.shape));
  }
  return {.slot = call.Slot("w"), .desc = TensorDesc::Dense(DType::kF32, shape, "filter_shape")};
}

}  // namespace

Owned<Work> PrepareConv(Call& call, Grouping grouping) {
  const std::optional<Dims> packed_shape = call.Axes("filter_shape");
  if (!packed_shape && call.Input("w").dtype == DType::kI64 && call.Input("w").rank() == 1) {
    Invalid("filter_shape is missing; a packed w needs it");
  }
  const ConvOperand filter = packed_shape ? PackedFilter(call, *packed_shape) : Filter(call);
  const ConvGeometry geometry(call, filter.desc.shape, grouping);
  auto work = MakeOwned<ConvWork>();
  if (packed_shape) work->mode = ConvWork::Mode::kPackedFilter;
  ConvPass& pass = work->pass = ReadPass(call, geometry, filter);
  const TensorDesc* described = call.Find("out");
  call.Output("out",
              OutputDType(call, pass, described != nullptr ? described->dtype : DType::kAuto),
              geometry.OutputShape());
  pass.out = geometry.Image("out");
  FitToOutput(call, pass);
  return work;
}

Owned<Work> PrepareConvPack(Call& call) {
  const ConvOperand filter = Filter(call);
  const ConvGeometry geometry(call, filter.desc.shape, Grouping::kAny);
  auto work = MakeOwned<ConvWork>();
  work->mode = ConvWork::Mode::kPackOnly;
  ConvPass& pass = work->pass = ReadPass(call, geometry, filter);
  const ConvShape& shape = pass.shape;
  pass.out.desc =
      TensorDesc::Dense(OutputDType(call, pass, DType::kAuto),
                        {shape.batch, shape.rows.out, shape.columns.out, filter.desc.shape[0]});
  FitToOutput(call, pass);
  return work;
}

Owned<Work> PrepareConvGrad(Call& call, Grouping grouping) {
  const ConvOperand filter = Filter(call);
  const ConvGeometry geometry(call, filter.desc.shape, grouping);
  const ConvOperand x = geometry.Image("x");
  call.Input("out_grad", {x.desc.dtype});
  const ConvOperand out_grad = geometry.InputLikeOutput("out_grad");
  const bool relu_input = call.Flag("relu_input");
  auto work = MakeOwned<ConvGradWork>();
  // A call that names neither gradient gets both.
  if (call.Has("x_grad") || !call.Has("w_grad")) {
    call.Output("x_grad", x.desc.dtype, call.Input("x").shape);
    work->input = {.shape = geometry.shape(),
                   .transposed = true,
                   .x = out_grad,
                   .w = filter,
                   .gate = relu_input ? x : ConvOperand{},
                   .out = geometry.Image("x_grad")};
  }
  if (call.Has("w_grad") || !call.Has("x_grad")) {
    call.Output("w_grad", filter.desc.dtype, filter.desc.shape);
    work->filter = {.shape = geometry.shape(),
                    .relu_input = relu_input,
                    .x = x,
                    .out_grad = out_grad,
                    .w_grad = Operand(call, "w_grad")};
  }
  return work;
}

}  // namespace opl
