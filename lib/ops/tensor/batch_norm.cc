#include "ops/tensor/batch_norm.h"

#include <cmath>

#include "core/call.h"
#include "core/error.h"
#include "core/text.h"
#include "ops/tensor/definitions.h"

namespace opl {
namespace {

using enum AttributeType;

constexpr TensorSpec kData{"x", Role::kInput, "The data, of rank 2 or more."};
constexpr TensorSpec kMean{"mean", Role::kInput, "The running mean of each channel.", true};
constexpr TensorSpec kVariance{"variance", Role::kInput, "The running variance.", true};
constexpr TensorSpec kScale{"scale", Role::kInput, "A factor per channel. Defaults to 1.", true};

constexpr TensorSpec kForwardTensors[] = {
    kData,
    kMean,
    kVariance,
    kScale,
    {"bias", Role::kInput, "A term per channel. Defaults to 0.", true},
    {"out", Role::kOutput, "The result. It may be x itself."},
    {"mean_out", Role::kOutput, "The new running mean. It may be mean itself.", true},
    {"variance_out", Role::kOutput, "The new running variance. It may be variance itself.", true},
    {"saved_mean", Role::kOutput, "The mean that was used, for the gradient.", true},
    {"saved_variance", Role::kOutput, "1 / sqrt(variance + epsilon) as used, likewise.", true},
};

constexpr TensorSpec kBackwardTensors[] = {
    kData,
    {"out_grad", Role::kInput, "The gradient of batch_norm's result."},
    kScale,
    {"saved_mean", Role::kInput, "From batch_norm, if it used the batch's statistics.", true},
    {"saved_variance", Role::kInput, "Likewise.", true},
    kMean,
    kVariance,
    {"bias", Role::kInput, "No gradient depends on it.", true},
    {"x_grad", Role::kOutput, "The gradient of x. It may be x or out_grad itself.", true},
    {"scale_grad", Role::kOutput, "The gradient of scale.", true},
    {"bias_grad", Role::kOutput, "The gradient of bias.", true},
};

constexpr AttributeSpec kForwardAttributes[] = {
    {"is_test", kBool, "Whether to use the running statistics instead of the batch's."},
    {"momentum", kFloat, "The weight of the old running statistics in the new, in [0, 1].", 0.9},
    {"epsilon", kFloat, "What is added to the variance, 0 or more.", 1e-5},
    {"data_format", kString,
     "\"NCHW\" (the default) for channels on axis 1, or \"NHWC\" for last."},
    {"use_global_stats", kBool, "Whether to use the running statistics in any case."},
    {"trainable_statistics", kBool, "Whether to use the batch's statistics despite is_test."},
    {"unbiased_variance", kBool,
     "Whether the running variance divides by n - 1, as PyTorch's does."},
    {"fuse_with_relu", kBool, "Whether to apply relu to the result."},
};
constexpr auto kBackwardAttributes = std::span(kForwardAttributes).first(6);

int ChannelAxis(const Call& call, const TensorDesc& x) {
  struct Format {
    std::string_view name;
    bool channels_last;
  };
  constexpr Format kFormats[] = {{"NCHW", false}, {"NHWC", true},      {"NC", false},
                                 {"NCL", false},  {"NLC", true},       {"NCDHW", false},
                                 {"NDHWC", true}, {"AnyLayout", false}};
  if (x.rank() < 2) Invalid("x has shape {}; it must have 2 axes or more", ListText(x.shape));
  const std::string_view name = call.Text("data_format");
  return !name.empty() && FindByName(kFormats, name, "data_format").channels_last ? x.rank() - 1
                                                                                  : 1;
}

ChannelVector BindVector(Call& call, std::string_view name, const BatchNormWork& work) {
  if (!call.Has(name)) return {};
  const DType dtype = work.dtype == DType::kF64 ? DType::kF64 : DType::kF32;
  const Dims shape = Dims::Filled(1, work.channels.count);
  const int slot = call.Slot(name);
  const TensorDesc& vector = call.op().tensors[slot].role == Role::kInput
                                 ? call.Input(name, {dtype})
                                 : call.Output(name, dtype, shape);
  if (vector.shape != shape) {
    Invalid("{} has shape {}; axis {} of x has {} channels, so it must be {}", name,
            ListText(vector.shape), work.channel_axis, shape[0], ListText(shape));
  }
  return {.slot = slot, .stride = vector.strides[0]};
}

void Require(const Call& call, std::string_view tensor, std::string_view why) {
  if (!call.Has(tensor)) Invalid("{} is missing; it is required {}", tensor, why);
}

Owned<BatchNormWork> PrepareShared(Call& call, TensorWork::Kind kind) {
  auto work = MakeOwned<BatchNormWork>(kind);
  const TensorDesc& x = call.Input("x");
  work->dtype = work->out_dtype = x.dtype;
  work->x_slot = call.Slot("x");
  work->channel_axis = ChannelAxis(call, x);
  work->layouts = {.shape = x.shape, .strides = {Dims(), x.strides}};
  BatchNormChannels& channels = work->channels;
  channels.count = x.shape[work->channel_axis];
  channels.samples = work->layouts.OnAxes(~(AxisSet{1} << work->channel_axis)).count();
  channels.momentum = call.Float("momentum");
  channels.epsilon = call.Float("epsilon");
  if (!(channels.momentum >= 0 && channels.momentum <= 1)) {
    Invalid("momentum is {}; it must be in [0, 1]", channels.momentum);
  }
  if (!std::isfinite(channels.epsilon) || channels.epsilon < 0) {
    Invalid("epsilon is {}; it must be finite and 0 or more", channels.epsilon);
  }
  channels.uses_batch = !call.Flag("use_global_stats") &&
                        (!call.Flag("is_test") || call.Flag("trainable_statistics"));
  if (!channels.uses_batch) {
    for (const auto* name : {"mean", "variance"})
      Require(call, name, "under is_test or use_global_stats");
  }
  channels.scale = BindVector(call, "scale", *work);
  channels.bias = BindVector(call, "bias", *work);
  channels.mean = BindVector(call, "mean", *work);
  channels.variance = BindVector(call, "variance", *work);
  channels.saved_mean = BindVector(call, "saved_mean", *work);
  channels.saved_variance = BindVector(call, "saved_variance", *work);
  return work;
}

Owned<Work> PrepareForward(Call& call) {
  auto work = PrepareShared(call, TensorWork::Kind::kBatchNorm);
  BatchNormChannels& channels = work->channels;
  work->out_slot = call.Slot("out");
  work->layouts.strides[0] = call.Output("out", work->dtype, work->layouts.shape).strides;
  work->relu = call.Flag("fuse_with_relu");
  if (call.Has("mean_out")) Require(call, "mean", "for mean_out");
  if (call.Has("variance_out")) Require(call, "variance", "for variance_out");
  channels.mean_out = BindVector(call, "mean_out", *work);
  channels.variance_out = BindVector(call, "variance_out", *work);
  channels.unbiased = call.Flag("unbiased_variance");
  if (channels.unbiased && channels.uses_batch && channels.samples == 1) {
    Invalid("x has shape {}; unbiased_variance needs more than one value per channel",
            ListText(work->layouts.shape));
  }
  return work;
}

Owned<Work> PrepareGradient(Call& call) {
  auto work = PrepareShared(call, TensorWork::Kind::kBatchNormGrad);
  BatchNormChannels& channels = work->channels;
  const Dims& shape = work->layouts.shape;
  const TensorDesc& out_grad = call.Input("out_grad", {work->dtype});
  if (out_grad.shape != shape) {
    Invalid("out_grad has shape {}; it must have x's, {}", ListText(out_grad.shape),
            ListText(shape));
  }
  work->out_grad_slot = call.Slot("out_grad");
  work->layouts.strides[2] = out_grad.strides;
  if (channels.uses_batch) {
    for (const auto* name : {"saved_mean", "saved_variance"}) Require(call, name, "in training");
  }
  if (!call.Has("x_grad") && !call.Has("scale_grad") && !call.Has("bias_grad")) {
    Invalid("x_grad, scale_grad and bias_grad are all missing; ask for one at least");
  }
  if (call.Has("x_grad")) {
    work->out_slot = call.Slot("x_grad");
    work->layouts.strides[0] = call.Output("x_grad", work->dtype, shape).strides;
  }
  channels.scale_grad = BindVector(call, "scale_grad", *work);
  channels.bias_grad = BindVector(call, "bias_grad", *work);
  return work;
}

}  // namespace

constexpr OpDef kBatchNormOp{
    .name = "batch_norm",
    .doc =
        "(x - mean) / sqrt(variance + epsilon) * scale + bias, per channel. Vectors are float64 "
        "if x is, else float32.",
    .family = Family::kTensor,
    .tensors = kForwardTensors,
    .attributes = kForwardAttributes,
    .positional = "x, mean, variance, scale, bias",
    .key_tensor = "x",
    .dtypes = kFloatTypes,
    .prepare = PrepareForward,
};

constexpr OpDef kBatchNormGradOp{
    .name = "batch_norm_grad",
    .doc = "The gradients of batch_norm.",
    .family = Family::kTensor,
    .tensors = kBackwardTensors,
    .attributes = kBackwardAttributes,
    .positional = "x, out_grad, scale, saved_mean, saved_variance",
    .key_tensor = "x",
    .dtypes = kFloatTypes,
    .prepare = PrepareGradient,
};

}  // namespace opl
