// What a convolution's plan promises: its types, refusals, packed filters, memory and threads.
#include <atomic>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "conv/reference.h"
#include "core/memory.h"

namespace opl::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Tensor Random(opl_dtype dtype, const Shape& shape) {
  static std::mt19937 random(3);
  return RandomTensor(dtype, shape, random);
}

Op Small(opl_dtype dtype = OPL_FLOAT32, const std::string& op = "conv2d") {
  const opl_dtype filter = opl_dtype_size(dtype) == 1 ? OPL_FLOAT32 : dtype;
  return Op(op).With("x", Random(dtype, {1, 4, 5, 5})).With("w", Random(filter, {6, 4, 3, 3}));
}

Op Row(const std::vector<double>& x, const std::vector<double>& w, opl_dtype dtype = OPL_FLOAT32) {
  return Op("conv2d")
      .With("x", Tensor::Of(dtype, {1, 1, 1, std::ssize(x)}, x))
      .With("w", Tensor::Of(dtype, {1, 1, 1, std::ssize(w)}, w));
}

TEST(ConvArguments, ShortListsStandForBothAxesAndBothSides) {
  EXPECT_THAT(Small().Int("paddings", 2).Int("strides", 2).Run().shape(), ElementsAre(1, 6, 4, 4));
  EXPECT_THAT(Small().Ints("paddings", {1, 2}).Run().shape(), ElementsAre(1, 6, 5, 7));
  EXPECT_THAT(Small().Ints("paddings", {1, 2, 0, 4}).Run().shape(), ElementsAre(1, 6, 6, 7));
}

TEST(ConvArguments, SamePaddingKeepsTheDilationUnlessPaddleIsAskedFor) {
  Op op = Row({1, 2, 3, 4}, {1, 10, 100}).Text("padding_algorithm", " same").Int("dilations", 2);
  EXPECT_THAT(op.Run().Values(), ElementsAre(310, 420, 31, 42));
  EXPECT_THAT(op.Text("compat", "paddle").Run().Values(), ElementsAre(210, 321, 432, 43));
}

TEST(ConvArguments, AFilterMayOverhangOnlyIfPaddleIsAskedFor) {
  Op op = Row({1, 2}, {1, 10, 100}).Int("strides", 2);
  EXPECT_THAT(op.Refusal(), HasSubstr("width is 3; it must not exceed that of x"));
  EXPECT_THAT(op.Text("compat", "paddle").Run().Values(), ElementsAre(21));
}

TEST(ConvArguments, ASignedResidualUnderReluUsesTheWholeByteUnlessPaddleIsAskedFor) {
  Op op = Row({100, -100}, {2}, OPL_INT8).Text("activation", "relu");
  op.With("residual", Tensor::Of(OPL_INT8, {1, 1, 1, 2}, {-5, 5}));
  EXPECT_THAT(op.Run().Values(), ElementsAre(195, 0));
  EXPECT_THAT(op.Text("compat", "paddle").Run().Values(), ElementsAre(127, 0));
}

TEST(ConvArguments, TheResultsTypeFollowsTheInputs) {
  EXPECT_EQ(Small(OPL_BFLOAT16).Run().dtype(), OPL_BFLOAT16);
  EXPECT_EQ(Small(OPL_BFLOAT16).Text("mkldnn_data_type", "float32").Run().dtype(), OPL_FLOAT32);
  EXPECT_EQ(Small(OPL_BFLOAT16).With("residual", Random(OPL_FLOAT32, {1, 6, 3, 3})).Run().dtype(),
            OPL_FLOAT32);
  EXPECT_EQ(Small(OPL_UINT8).Run().dtype(), OPL_INT8);
  EXPECT_EQ(Small(OPL_INT8).Text("activation", "relu6").Run().dtype(), OPL_UINT8);
  EXPECT_EQ(Small(OPL_INT8).Text("activation", "relu").Float("alpha", 0.1).Run().dtype(), OPL_INT8);
  EXPECT_EQ(Small(OPL_INT8).Text("dtype", "float32").Run().dtype(), OPL_FLOAT32);
}

TEST(ConvArguments, DepthwiseTakesItsGroupsFromTheChannels) {
  const ConvCase conv{.x = {2, 3, 5, 5}, .w = {6, 1, 3, 3}, .groups = 3};
  const Tensor x = Random(OPL_FLOAT32, conv.x);
  const Tensor w = Random(OPL_FLOAT32, conv.w);
  Op op = Op("depthwise_conv2d").With("x", x).With("w", w);
  EXPECT_TRUE(Matches(op.Run(), Convolve(conv, x, w)));
  EXPECT_THAT(op.Int("groups", 1).Refusal(), HasSubstr("groups is 1; it must be 0 or x's"));
}

TEST(ConvArguments, AGradientCallMakesThoseItNamesOrElseBoth) {
  Op op = Small(OPL_FLOAT32, "conv2d_grad").With("out_grad", Random(OPL_FLOAT32, {1, 6, 3, 3}));
  const Outcome both = op.Try();
  for (const auto& [wanted, other] : {std::pair{"x_grad", "w_grad"}, {"w_grad", "x_grad"}}) {
    const Outcome one = Op(op).Want(wanted).Try();
    EXPECT_EQ(one.tensors.at(wanted).Bits(), both.tensors.at(wanted).Bits());
    EXPECT_FALSE(one.tensors.contains(other));
  }
}

TEST(ConvArguments, BadOnesAreRefusedByName) {
  const std::pair<Op, const char*> refusals[] = {
      {Small().With("x", Random(OPL_FLOAT32, {4, 5, 5})), "x has shape [4, 5, 5]"},
      {Small().With("w", Random(OPL_FLOAT32, {6, 4, 0, 3})), "w has shape [6, 4, 0, 3]"},
      {Small().With("w", Random(OPL_FLOAT64, {6, 4, 3, 3})), "w has dtype float64"},
      {Small().Text("data_format", "NHWC"), "x has 5 channels as NHWC"},
      {Small().Text("data_format", "NHCW"), "unknown data_format 'NHCW'"},
      {Small().Int("groups", 0), "groups is 0"},
      {Small().With("w", Random(OPL_FLOAT32, {5, 2, 3, 3})).Int("groups", 2), "multiple of groups"},
      {Small().Ints("strides", {1, 0}), "strides is [1, 0]"},
      {Small().Ints("paddings", {1, 1, 1}), "paddings has 3 entries"},
      {Small().Int("paddings", -1), "paddings is [-1]"},
      {Small().Int("paddings", INT32_MAX), "the limit is 2^56 elements"},
      {Small().Int("dilations", INT64_MAX), "dilations is"},
      {Small().With("bias", Random(OPL_FLOAT32, {4})), "bias has shape [4]; it must be [6]"},
      {Small().With("residual", Random(OPL_FLOAT32, {1, 6, 5, 5})), "residual has shape"},
      {Small().Text("activation", "rleu6"), "did you mean 'relu6'"},
      {Small().Text("activation", "relu6").Float("alpha", 6).Float("beta", 0), "alpha <= beta"},
      {Small().Text("activation", "tanh").Float("alpha", 2), "'tanh' takes no alpha"},
      {Small().Text("activation", "swish").Float("alpha", NAN), "alpha is nan"},
      {Small().Float("scale_in", 2), "scales need an int8 or uint8 x"},
      {Small().Text("mkldnn_data_type", "int8"), "conflicts with x's dtype"},
      {Small(OPL_INT8).Float("scale_out", 0), "scale_out is 0"},
      {Small(OPL_INT8).Floats("scale_weights", {1, 2}), "scale_weights has 2 entries"},
      {Small(OPL_INT8).Int("force_fp32_output", 1).Text("dtype", "int8"), "conflicts"},
      {Small(OPL_INT8).Int("force_fp32_output", 1).With("residual", Random(OPL_INT8, {1, 6, 3, 3})),
       "both must be quantised"},
  };
  for (const auto& [op, message] : refusals) {
    EXPECT_THAT(op.Refusal(), AllOf(HasSubstr("conv2d: "), HasSubstr(message)));
  }
}

TEST(ConvArguments, AnInt8SumThatCouldOverflowIsRefused) {
  const Tensor wide(OPL_INT8, {1, 70000, 1, 1});
  EXPECT_THAT(Op("conv2d").With("x", wide).With("w", wide).Refusal(OPL_UNSUPPORTED),
              HasSubstr("sums 70000 products"));
}

TEST(PackedFilters, GiveTheBitsOfPlainOnesWhereverTheyAreCopied) {
  for (const std::string& device : CpuDevices()) {
    for (const opl_dtype dtype : {OPL_FLOAT32, OPL_BFLOAT16, OPL_FLOAT64, OPL_INT8}) {
      for (const int64_t groups : {1, 2, 24}) {
        const ConvCase conv{.x = {2, 24, 6, 7}, .w = {24, 24 / groups, 3, 3}, .groups = groups};
        const Tensor w = Random(dtype == OPL_FLOAT64 ? dtype : OPL_FLOAT32, conv.w);
        const Tensor x = Random(dtype, conv.x);
        const Fusion fusion{.residual = Random(dtype, conv.OutputShape()),
                            .activation = "relu",
                            .scale_weights = {dtype == OPL_INT8 ? 100.0 : 1.0}};
        const auto call = [&](const std::string& name) {
          Op op = conv.Call(name).With("x", x).With("w", w).On(device);
          fusion.AddTo(op);
          return op;
        };
        const Tensor packed = call("conv2d_pack").Run("packed");
        EXPECT_EQ(call("conv2d").With("w", packed).Ints("filter_shape", conv.w).Run().Bits(),
                  call("conv2d").Run().Bits())
            << device << conv.Text() << opl_dtype_name(dtype);
      }
    }
  }
}

TEST(PackedFilters, AreRefusedByAPlanThatTheyDoNotFit) {
  const Tensor packed = Small(OPL_INT8, "conv2d_pack").Float("scale_weights", 9).Run("packed");
  Op op = Small(OPL_INT8).Float("scale_weights", 9).With("w", packed);
  EXPECT_THAT(op.Refusal(), HasSubstr("filter_shape is missing"));
  EXPECT_EQ(op.Ints("filter_shape", {6, 4, 3, 3}).Try().status, OPL_OK);
  EXPECT_THAT(Op(op).Float("scale_weights", 8).Refusal(), HasSubstr("not packed for this plan"));
  EXPECT_THAT(Op(op).Ints("filter_shape", {6, 4, 2, 2}).Refusal(), HasSubstr("this plan needs"));
  EXPECT_THAT(Op(op).Ints("filter_shape", {5, 4, 3, 3}).Refusal(), HasSubstr("pack it with"));
  EXPECT_THAT(Op(op).With("w", Tensor(packed.desc())).Refusal(), HasSubstr("not packed for"));
  EXPECT_THAT(Small().Ints("filter_shape", {6, 4, 3, 3}).Refusal(), HasSubstr("conv2d_pack's"));
}

// A plan of relu(conv(x, w) + residual) that stays alive between executions.
class LivePlan {
 public:
  LivePlan(opl_dtype dtype, bool nhwc, const opl_executor* executor = nullptr)
      : conv_{
            .x = nhwc ? Shape{2, 9, 9, 80} : Shape{2, 80, 9, 9}, .w = {32, 80, 3, 3}, .nhwc = nhwc},
        x_(Random(dtype, conv_.x)),
        w_(Random(dtype, conv_.w)),
        residual_(Random(dtype, conv_.OutputShape())) {
    const opl_context_options options{.struct_size = sizeof options, .executor = executor};
    const opl_named_tensor tensors[] = {{"x", &x_.desc()},
                                        {"w", &w_.desc()},
                                        {"residual", &residual_.desc()},
                                        {"out", &residual_.desc()}};
    const opl_attribute attributes[] = {
        {"data_format", OPL_ATTRIBUTE_STRING, {.as_string = nhwc ? "NHWC" : "NCHW"}},
        {"activation", OPL_ATTRIBUTE_STRING, {.as_string = "relu"}},
        {"scale_in", OPL_ATTRIBUTE_FLOAT, {.as_float = scale_in()}}};
    opl_context* context = nullptr;
    opl_plan* plan = nullptr;
    EXPECT_EQ(opl_context_create(&options, &context), OPL_OK);
    EXPECT_EQ(opl_plan_create(context, "conv2d", tensors, 4, attributes, 3, &plan, &size_), OPL_OK);
    plan_.reset(plan);
    opl_context_destroy(context);
  }

  Tensor Run(bool in_place = false) {
    Tensor out = residual_;
    Tensor workspace(OPL_UINT8, {static_cast<int64_t>(size_)});
    void* const buffers[] = {x_.data(), w_.data(), nullptr, (in_place ? out : residual_).data(),
                             out.data()};
    EXPECT_EQ(opl_plan_execute(plan_.get(), buffers, 5, nullptr, workspace.data(), size_, nullptr),
              OPL_OK)
        << opl_last_error();
    EXPECT_TRUE(workspace.GuardsIntact());
    return out;
  }

  Sums Expected() const {
    return ConvolveFused(conv_, x_, w_,
                         {.residual = residual_, .activation = "relu", .scale_in = scale_in()});
  }

  void NegateFilter() {
    for (int64_t i = 0; i < w_.size(); ++i) w_.Set(i, -w_.Get(i));
  }

 private:
  double scale_in() const { return x_.dtype() == OPL_INT8 ? 3000 : 1; }

  ConvCase conv_;
  Tensor x_;
  Tensor w_;
  Tensor residual_;
  std::unique_ptr<opl_plan, void (*)(opl_plan*)> plan_{nullptr, opl_plan_destroy};
  size_t size_ = 0;
};

TEST(ConvPlans, TheResidualMayBeTheOutput) {
  for (const opl_dtype dtype : {OPL_FLOAT32, OPL_BFLOAT16, OPL_FLOAT64, OPL_INT8}) {
    for (const bool nhwc : {false, true}) {
      LivePlan plan(dtype, nhwc);
      EXPECT_TRUE(Matches(plan.Run(true), plan.Expected())) << opl_dtype_name(dtype) << nhwc;
    }
  }
}

TEST(ConvPlans, RunALargeBatchInPartsWithASmallWorkspace) {
  const ConvCase conv{.x = {6, 8, 120, 120}, .w = {8, 1, 1, 2}, .groups = 8};
  for (const opl_dtype dtype : {OPL_FLOAT32, OPL_FLOAT64}) {
    const Tensor x = WithStrides(Random(dtype, conv.x), {-8 * 120 * 120, 120 * 120, 120, 1});
    const Tensor w = Random(dtype, conv.w);
    const Fusion fusion{.bias = Random(dtype, {8}), .residual = Random(dtype, conv.OutputShape())};
    const auto call = [&](const char* name) {
      Op op = conv.Call(name).With("x", x).With("w", w).Threads(1);
      fusion.AddTo(op);
      return op;
    };
    const Outcome outcome = call("conv2d").Try();
    const Sums expected = ConvolveFused(conv, x, w, fusion);
    EXPECT_TRUE(Matches(outcome.tensors.at("out"), expected));
    EXPECT_LT(nlohmann::json::parse(outcome.description)["workspace_size"], 4 << 20);
    const Tensor packed = call("conv2d_pack").Run("packed");
    EXPECT_TRUE(
        Matches(call("conv2d").With("w", packed).Ints("filter_shape", conv.w).Run(), expected));
    Op grad = conv.Call("conv2d_grad").With("x", x).With("w", w).With("out_grad", *fusion.residual);
    EXPECT_TRUE(Matches(grad.Want("x_grad").Threads(1).Run("x_grad"),
                        Gradients(conv, x, w, *fusion.residual)[0]));
  }
}

TEST(ConvPlans, RememberNothingAboutAFiltersAddress) {
  LivePlan plan(OPL_FLOAT32, true);
  plan.Run();
  plan.NegateFilter();
  EXPECT_TRUE(Matches(plan.Run(), plan.Expected()));
}

TEST(ConvPlans, KeepTheirThreadCountAndServeManyCallersAtOnce) {
  for (const opl_dtype dtype : {OPL_FLOAT32, OPL_FLOAT64}) {
    ASSERT_EQ(opl_set_num_threads(3), OPL_OK);
    LivePlan plan(dtype, false);
    const auto alone = plan.Run().Bits();
    ASSERT_EQ(opl_set_num_threads(16), OPL_OK);
    std::vector<std::jthread> callers(4);
    for (std::jthread& caller : callers) {
      caller = std::jthread([&] {
        for (int turn = 0; turn < 10; ++turn) EXPECT_EQ(plan.Run().Bits(), alone);
      });
    }
  }
  ASSERT_EQ(opl_set_num_threads(0), OPL_OK);
}

TEST(ConvPlans, RunOnAHostsExecutorAndAllocateNothing) {
  std::atomic<int> tasks = 0;
  const opl_executor executor{
      .struct_size = sizeof executor,
      .run =
          [](void* user, int32_t count, void (*task)(void*, int32_t), void* argument) {
            *static_cast<std::atomic<int>*>(user) += count;
            while (count > 0) task(argument, --count);
          },
      .user = &tasks,
      .thread_count = 4};
  for (const opl_dtype dtype : {OPL_FLOAT32, OPL_FLOAT64}) {
    LivePlan plan(dtype, true, &executor);
    tasks = 0;
    SetAllocationHook([](size_t) { return false; });
    const Tensor out = plan.Run();
    SetAllocationHook(nullptr);
    EXPECT_TRUE(Matches(out, plan.Expected()));
    EXPECT_GT(tasks, 1);
  }
}

}  // namespace
}  // namespace opl::test
