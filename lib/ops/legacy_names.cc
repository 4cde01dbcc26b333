#include "ops/legacy_names.h"

#include <algorithm>
#include <ranges>

namespace opl {
namespace {

using enum LegacyName::Kind;

constexpr std::string_view kAll;
constexpr std::string_view kBinary = "add subtract multiply divide maximum minimum";
constexpr std::string_view kReductions = "sum mean max min";
constexpr std::string_view kBatchNorms = "batch_norm batch_norm_grad";
constexpr std::string_view kConvs = "conv2d depthwise_conv2d fused_conv2d conv2d_pack";
constexpr std::string_view kConvGrads = "conv2d_grad depthwise_conv2d_grad";

constexpr LegacyName kNames[] = {
    // Random ops.
    {kOp, kAll, "uniform_random", "uniform"},
    {kOp, kAll, "gaussian_random", "normal"},
    {kOp, kAll, "gaussian", "normal"},
    {kOp, kAll, "truncated_gaussian_random", "truncated_normal"},
    {kDefault, "uniform", "uniform_random", "low", -1},
    {kDefault, "truncated_normal", "truncated_gaussian_random", "low", -2},
    {kDefault, "truncated_normal", "truncated_gaussian_random", "high", 2},
    {kAttribute, "uniform", "min", "low"},
    {kAttribute, "uniform", "max", "high"},
    {kAttribute, "truncated_normal", "a", "low"},
    {kAttribute, "truncated_normal", "b", "high"},
    {kAttribute, "uniform normal", "seed", "op_seed"},
    {kFixed, "truncated_normal randint randperm dropout", "seed"},
    {kTensor, "bernoulli", "X", "p"},
    {kAttribute, "exponential", "lambda", "rate"},
    {kAttribute, "exponential", "lam", "rate"},
    {kTensor, "multinomial", "X", "weights"},
    {kAttribute, "dropout dropout_grad", "dropout_prob", "p"},
    {kFixed, "dropout dropout_grad", "dropout_implementation", "upscale_in_train"},
    {kFixed, "dropout dropout_grad", "mode", "upscale_in_train"},
    {kFixed, "dropout dropout_grad", "is_test"},
    {kFixed, "dropout", "fix_seed"},
    {kTensor, "dropout_grad relu_grad", "Out@GRAD", "out_grad"},
    {kTensor, "dropout_grad relu_grad batch_norm_grad", "X@GRAD", "x_grad"},

    // Tensor ops. Paddle's legacy `sum` and `mean` are other ops, which we lack.
    {kOp, kAll, "one_hot_v2", "one_hot"},
    {kOp, kAll, "elementwise_add", "add"},
    {kOp, kAll, "elementwise_sub", "subtract"},
    {kOp, kAll, "elementwise_mul", "multiply"},
    {kOp, kAll, "elementwise_div", "divide"},
    {kOp, kAll, "elementwise_max", "maximum"},
    {kOp, kAll, "elementwise_min", "minimum"},
    {kOp, kAll, "reduce_sum", "sum"},
    {kOp, kAll, "reduce_mean", "mean"},
    {kOp, kAll, "reduce_max", "max"},
    {kOp, kAll, "reduce_min", "min"},
    {kOp, kAll, "silu", "swish"},
    {kOp, kAll, "gelu_erf", "gelu"},
    {kAttribute, "cast sum mean", "out_dtype", "dtype"},
    {kDTypeOf, "cast sum mean max min", "in_dtype", "x"},
    {kAttribute, "one_hot", "depth", "num_classes"},
    {kTensor, kBinary, "X", "a"},
    {kTensor, kBinary, "Y", "b"},
    {kFixed, kBinary, "axis", "", -1},
    {kAttribute, kReductions, "dim", "axis"},
    {kAttribute, kReductions, "dims", "axis"},
    {kOverrides, kReductions, "reduce_all", "axis"},
    {kDefault, "sum", "reduce_sum", "axis", 0},
    {kDefault, "mean", "reduce_mean", "axis", 0},
    {kDefault, "max", "reduce_max", "axis", 0},
    {kDefault, "min", "reduce_min", "axis", 0},
    {kAttribute, "leaky_relu", "alpha", "negative_slope"},
    {kFixed, "relu6", "threshold", "", 6},
    {kFixed, "mish", "threshold", "", 20},
    {kFixed, "gelu", "approximate"},
    {kHint, "softmax", "data_format"},
    {kHint, "softmax", "is_test"},
    {kAttribute, kBatchNorms, "data_layout", "data_format"},
    {kTensor, "batch_norm", "Y", "out"},
    {kTensor, "batch_norm_grad", "Y@GRAD", "out_grad"},
    {kTensor, "batch_norm_grad", "Scale@GRAD", "scale_grad"},
    {kTensor, "batch_norm_grad", "Bias@GRAD", "bias_grad"},

    // Convolutions.
    {kTensor, kConvs, "Input", "x"},
    {kTensor, kConvs, "Filter", "w"},
    {kTensor, kConvs, "ResidualData", "residual"},
    {kTensor, kConvs, "residual_param", "residual"},
    {kTensor, "conv2d depthwise_conv2d fused_conv2d", "Output", "out"},
    {kAttribute, kConvs, "fuse_activation", "activation"},
    {kAttribute, kConvs, "fuse_alpha", "alpha"},
    {kAttribute, kConvs, "fuse_beta", "beta"},
    {kAttribute, kConvs, "fuse_relu_before_depthwise_conv", "relu_input"},
    {kAttribute, kConvs, "onednn_data_type", "mkldnn_data_type"},
    {kPresence, kConvs, "fuse_residual_connection", "residual"},
    {kFixed, kConvs, "fuse_relu"},
    {kHint, kConvs, "is_test"},
    {kHint, kConvs, "use_addto"},
    {kTensor, kConvGrads, "Input", "x"},
    {kTensor, kConvGrads, "Filter", "w"},
    {kTensor, kConvGrads, "Output@GRAD", "out_grad"},
    {kTensor, kConvGrads, "Input@GRAD", "x_grad"},
    {kTensor, kConvGrads, "input_grad", "x_grad"},
    {kTensor, kConvGrads, "Filter@GRAD", "w_grad"},
    {kTensor, kConvGrads, "filter_grad", "w_grad"},
    {kAttribute, kConvGrads, "fuse_relu_before_depthwise_conv", "relu_input"},
    {kFixed, kConvGrads, "is_test"},
    {kFixed, kConvGrads, "use_addto"},

    // Paddle attaches these to most ops.
    {kHint, kAll, "use_mkldnn"},
    {kHint, kAll, "use_onednn"},
    {kHint, kAll, "use_cudnn"},
    {kHint, kAll, "use_quantizer"},
    {kHint, kAll, "mkldnn_data_type"},
    {kHint, kAll, "onednn_data_type"},
    {kHint, kAll, "exhaustive_search"},
    {kHint, kAll, "workspace_size_MB"},
};

}  // namespace

bool LegacyName::AppliesTo(std::string_view op) const {
  return ops.empty() || std::ranges::any_of(std::views::split(ops, ' '), [op](const auto& word) {
           return std::ranges::equal(word, op);
         });
}

std::span<const LegacyName> LegacyNames() { return kNames; }

}  // namespace opl
