// The configurations of Paddle's own convolution tests, under its attribute names.
#include <fstream>
#include <nlohmann/json.hpp>

#include "conv/reference.h"

namespace opl::test {
namespace {

using nlohmann::json;

opl_dtype DTypeNamed(const std::string& name) {
  opl_dtype dtype = OPL_DTYPE_AUTO;
  EXPECT_EQ(opl_dtype_parse(name == "s8" ? "int8" : name.c_str(), &dtype), OPL_OK) << name;
  return dtype;
}

// Works out the explicit padding that the case stands for.
ConvCase Explicit(const json& c) {
  ConvCase conv{.x = c["input"],
                .w = c["filter"],
                .strides = c["strides"],
                .dilations = c["dilations"],
                .groups = c["groups"],
                .nhwc = c["data_format"] == "NHWC",
                .relu_input = c["fuse_relu_before_depthwise_conv"]};
  const Shape given = c["paddings"];
  if (c["padding_algorithm"] == "EXPLICIT") {
    conv.paddings = given.size() == 4 ? given : Shape{given[0], given[0], given[1], given[1]};
  }
  for (size_t axis = 0; axis < 2 && c["padding_algorithm"] == "SAME"; ++axis) {
    const size_t at = axis + (conv.nhwc ? 1 : 2);
    const int64_t covered = (c["output"][at].get<int64_t>() - 1) * conv.strides[axis];
    const int64_t total = std::max<int64_t>(covered + conv.w[2 + axis] - conv.x[at], 0);
    conv.dilations[axis] = 1;
    conv.paddings[2 * axis] = total / 2;
    conv.paddings[2 * axis + 1] = total - total / 2;
  }
  return conv;
}

Op CallOf(const std::string& op, const json& c, const Tensor& x, const Tensor& w) {
  return Op(op)
      .With("Input", x)
      .With("Filter", w)
      .Text("compat", "paddle")
      .Ints("strides", c["strides"])
      .Ints("paddings", c["paddings"])
      .Ints("dilations", c["dilations"])
      .Int("groups", c["groups"])
      .Text("padding_algorithm", c["padding_algorithm"])
      .Text("data_format", c["data_format"])
      .Int("fuse_relu_before_depthwise_conv", c["fuse_relu_before_depthwise_conv"].get<bool>());
}

class PaddleCases : public testing::Test {
 protected:
  void SetUp() override {
    const auto path = SharedFile("vectors/conv2d_cases.json");
    if (!path) GTEST_SKIP() << "the reference vectors are absent";
    file_ = json::parse(std::ifstream(*path));
  }

  json WithDefaults(const json& given) const {
    json c = file_["defaults"];
    c.update(given);
    return c;
  }

  void CheckForward(const json& c, const Tensor& x, const Tensor& w, opl_dtype result) {
    Fusion fusion{.activation = c["fuse_activation"],
                  .alpha = c["fuse_alpha"],
                  .beta = c["fuse_beta"],
                  .scale_in = c.value("scale_in", 1.0),
                  .scale_out = c.value("scale_out", 1.0),
                  .scale_in_eltwise = c.value("scale_in_eltwise", 1.0),
                  .scale_weights = c.value("scale_weights", std::vector{1.0})};
    Op op = CallOf(c["op"], c, x, w);
    if (c.contains("bias")) {
      op.With("Bias", fusion.bias.emplace(RandomTensor(OPL_FLOAT32, c["bias"], random_)));
    }
    if (c["fuse_residual_connection"]) {
      op.With("ResidualData", fusion.residual.emplace(Data(x.dtype(), c["output"])));
    }
    op.Text("fuse_activation", fusion.activation).Floats("Scale_weights", fusion.scale_weights);
    op.Float("fuse_alpha", fusion.alpha).Float("fuse_beta", fusion.beta);
    op.Float("Scale_in", fusion.scale_in).Float("Scale_out", fusion.scale_out);
    op.Float("Scale_in_eltwise", fusion.scale_in_eltwise);
    op.Int("fuse_residual_connection", fusion.residual.has_value());
    op.Int("force_fp32_output", c["force_fp32_output"].get<bool>());
    const Sums expected = ConvolveFused(Explicit(c), x, w, fusion);
    for (const std::string& device : CpuDevices()) {
      const Tensor out = op.On(device).Run();
      EXPECT_EQ(out.shape(), c["output"].get<Shape>());
      EXPECT_EQ(out.dtype(), result);
      EXPECT_TRUE(Matches(out, expected)) << device;
    }
  }

  void CheckGradients(const json& c, const Tensor& x, const Tensor& w) {
    const Tensor out_grad = Data(x.dtype(), c["output"]);
    const auto [x_grad, w_grad] = Gradients(Explicit(c), x, w, out_grad);
    Op op = CallOf(c["op"].get<std::string>() + "_grad", c, x, w).With("Output@GRAD", out_grad);
    for (const std::string& device : CpuDevices()) {
      const Outcome outcome = op.Want("Input@GRAD").Want("Filter@GRAD").On(device).Try();
      ASSERT_EQ(outcome.status, OPL_OK) << outcome.error;
      EXPECT_TRUE(Matches(outcome.tensors.at("x_grad"), x_grad)) << device;
      EXPECT_TRUE(Matches(outcome.tensors.at("w_grad"), w_grad)) << device;
    }
  }

  // Bytes span ten values, as they do upstream.
  Tensor Data(opl_dtype dtype, const Shape& shape) {
    return RandomTensor(dtype, shape, random_, opl_dtype_size(dtype) == 1 ? 25.6 : 1);
  }

  json file_;
  std::mt19937 random_{1};
};

TEST_F(PaddleCases, FloatCasesAndTheirGradientsEqualThePlainLoop) {
  ASSERT_FALSE(file_["cases"].empty());
  for (const json& given : file_["cases"]) {
    const json c = WithDefaults(given);
    for (const std::string name : c["dtypes"]) {
      SCOPED_TRACE(c["name"].get<std::string>() + " in " + name);
      const Tensor x = Data(DTypeNamed(name), c["input"]);
      const Tensor w = Data(DTypeNamed(c.value("filter_dtype", name)), c["filter"]);
      CheckForward(c, x, w, c["force_fp32_output"] ? OPL_FLOAT32 : x.dtype());
      if (c["grad"]) CheckGradients(c, x, w);
    }
  }
}

TEST_F(PaddleCases, Int8CasesEqualThePlainLoop) {
  ASSERT_FALSE(file_["int8_cases"].empty());
  for (const json& given : file_["int8_cases"]) {
    for (const std::string variant : given["variants"]) {
      json c = WithDefaults(given);
      c.update(file_["int8_variants"][variant]);
      SCOPED_TRACE(c["name"].get<std::string>() + " as " + variant);
      const Tensor x = Data(DTypeNamed(c["input_dtype"]), c["input"]);
      CheckForward(c, x, Data(OPL_FLOAT32, c["filter"]), DTypeNamed(c["output_dtype"]));
    }
  }
}

}  // namespace
}  // namespace opl::test
