// The convolutions' signatures.
#include <algorithm>
#include <array>

#include "ops/conv/prepare.h"
#include "ops/registry.h"

namespace opl {
namespace {

using enum AttributeType;

constexpr TensorSpec kX{"x", Role::kInput, "The images, with the axes that data_format names."};
constexpr TensorSpec kW{"w", Role::kInput,
                        "The filter: [out channels, in channels / groups, height, width]."};
constexpr TensorSpec kForwardTensors[] = {
    kX,
    kW,
    {"bias", Role::kInput, "One value to add for each output channel.", true},
    {"residual", Role::kInput,
     "Added before the activation. It has out's shape, and may be out itself.", true},
    {"out", Role::kOutput, "The result, with the axes that data_format names."}};
constexpr TensorSpec kPackTensors[] = {
    {"x", Role::kInput, "The convolution's x. Only its shape and dtype are used."},
    kW,
    {"bias", Role::kInput, "Its bias, if it has one. Only the shape and dtype are used.", true},
    {"residual", Role::kInput, "Its residual, if it has one. Likewise.", true},
    {"packed", Role::kOutput, "An opaque int64 vector, whose length the plan chooses."}};
constexpr TensorSpec kGradTensors[] = {
    kX,
    kW,
    {"out_grad", Role::kInput, "The gradient of the convolution's result."},
    {"x_grad", Role::kOutput, "The gradient of x.", true},
    {"w_grad", Role::kOutput, "The gradient of w.", true}};

constexpr AttributeSpec kGroups{"groups", kInt,
                                "How many separate sets the channels are split into.", 1};
constexpr AttributeSpec kDepthwiseGroups{"groups", kInt, "0, or x's channel count."};

// Every op has these.
constexpr auto WindowAttributes(const AttributeSpec& groups) {
  return std::to_array<AttributeSpec>(
      {{"strides", kInts, "[h, w], or one step for both. Defaults to 1."},
       {"paddings", kInts,
        "Zeros around x: [top, bottom, left, right], [h, w], or one count for all. Defaults to 0."},
       {"dilations", kInts, "The distance between taps: [h, w], or one for both. Defaults to 1."},
       groups,
       {"data_format", kString, "\"NCHW\" (the default) or \"NHWC\"."},
       {"padding_algorithm", kString,
        "\"EXPLICIT\" (the default), or \"VALID\" or \"SAME\", which replace paddings."},
       {"relu_input", kBool, "Whether relu is applied to x first."},
       {"compat", kString, "\"paddle\" reproduces Paddle's quirks."}});
}

constexpr auto kFusionAttributes = std::to_array<AttributeSpec>(
    {{"activation", kString, "What to apply last, such as \"relu\". Defaults to nothing."},
     {"alpha", kFloats, "The activation's first parameter. Defaults to its usual value."},
     {"beta", kFloats, "The activation's second parameter. Defaults to its usual value."},
     {"dtype", kDType, "The result's type. Defaults to out's, else follows the inputs."},
     {"scale_in", kFloat, "int8: x is its real value times this.", 1},
     {"scale_weights", kFloats, "int8: w's scale, or one for each output channel. Defaults to 1."},
     {"scale_in_eltwise", kFloat, "int8: the residual's scale.", 1},
     {"scale_out", kFloat, "int8: the scale of a quantised result.", 1},
     {"force_fp32_output", kBool, "The same as dtype float32."},
     {"mkldnn_data_type", kString,
      "Paddle's name for x's type. \"float32\" with a bfloat16 x gives a float32 result."}});

constexpr std::array kPackedAttributes{AttributeSpec{
    "filter_shape", kInts, "The filter's own shape, when w is the result of conv2d_pack."}};

template <size_t... kSizes>
constexpr auto Concatenate(const std::array<AttributeSpec, kSizes>&... parts) {
  std::array<AttributeSpec, (kSizes + ...)> all{};
  auto end = all.begin();
  ((end = std::ranges::copy(parts, end).out), ...);
  return all;
}

constexpr auto kGradAttributes = WindowAttributes(kGroups);
constexpr auto kDepthwiseGradAttributes = WindowAttributes(kDepthwiseGroups);
constexpr auto kPackAttributes = Concatenate(kGradAttributes, kFusionAttributes);
constexpr auto kConvAttributes = Concatenate(kPackAttributes, kPackedAttributes);
constexpr auto kDepthwiseAttributes =
    Concatenate(kDepthwiseGradAttributes, kFusionAttributes, kPackedAttributes);

constexpr DTypeSet kForwardTypes = kFloatTypes | DTypeSet{DType::kI8, DType::kU8};

constexpr OpDef Forward(std::string_view name, std::string_view doc,
                        std::span<const TensorSpec> tensors,
                        std::span<const AttributeSpec> attributes, Owned<Work> (*prepare)(Call&)) {
  return {.name = name,
          .doc = doc,
          .family = Family::kConv,
          .tensors = tensors,
          .attributes = attributes,
          .positional = "x, w, bias, residual",
          .key_tensor = "x",
          .dtypes = kForwardTypes,
          .prepare = prepare};
}

constexpr OpDef Gradient(std::string_view name, std::string_view doc,
                         std::span<const AttributeSpec> attributes, Owned<Work> (*prepare)(Call&)) {
  OpDef op = Forward(name, doc, kGradTensors, attributes, prepare);
  op.positional = "x, w, out_grad";
  op.dtypes = kFloatTypes;
  return op;
}

constexpr OpDef kConv =
    Forward("conv2d", "Computes activation(convolution(x, w) + bias + residual).", kForwardTensors,
            kConvAttributes, [](Call& call) { return PrepareConv(call, Grouping::kAny); });
constexpr OpDef kDepthwise = Forward(
    "depthwise_conv2d", "conv2d with one group for each channel of x.", kForwardTensors,
    kDepthwiseAttributes, [](Call& call) { return PrepareConv(call, Grouping::kDepthwise); });
constexpr OpDef kFused = Forward("fused_conv2d", "conv2d, under Paddle's name for its fused form.",
                                 kForwardTensors, kConvAttributes, kConv.prepare);
constexpr OpDef kPack =
    Forward("conv2d_pack", "Lays out a constant filter once, for the conv2d with these arguments.",
            kPackTensors, kPackAttributes, PrepareConvPack);
constexpr OpDef kGrad =
    Gradient("conv2d_grad", "The gradients of convolution(x, w): those named, or else both.",
             kGradAttributes, [](Call& call) { return PrepareConvGrad(call, Grouping::kAny); });
constexpr OpDef kDepthwiseGrad =
    Gradient("depthwise_conv2d_grad", "conv2d_grad with one group for each channel of x.",
             kDepthwiseGradAttributes,
             [](Call& call) { return PrepareConvGrad(call, Grouping::kDepthwise); });

constexpr const OpDef* kOps[] = {&kConv, &kDepthwise, &kFused, &kPack, &kGrad, &kDepthwiseGrad};

}  // namespace

std::span<const OpDef* const> ConvOps() { return kOps; }

}  // namespace opl
