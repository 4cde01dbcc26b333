// Calls by name, under our spellings and Paddle's.
#include "ops/names.h"

#include <algorithm>

#include "core/text.h"
#include "ops/registry.h"
#include "support/op.h"

namespace opl::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::Lt;
using Kind = LegacyName::Kind;

Tensor Floats(const Shape& shape, const std::vector<double>& values) {
  return Tensor::Of(OPL_FLOAT32, shape, values);
}

Op Doubling(const std::string& name = "fused_conv2d", opl_dtype dtype = OPL_FLOAT32) {
  return Op(name)
      .With("Input", Tensor::Of(dtype, {1, 1, 1, 2}, {-4, 6}))
      .With("Filter", Floats({1, 1, 1, 1}, {2}));
}

// `legacy` must lead to this entry, so that no own name or earlier entry hides it.
void CheckEntry(const LegacyName& entry, const OpDef& op) {
  const auto tensor = [&](std::string_view name) {
    return op.tensors[ResolveTensor(op, name)].name;
  };
  const auto attribute = [&](std::string_view name) {
    return op.attributes[ResolveAttribute(op, name).index].name;
  };
  switch (entry.kind) {
    case Kind::kOp: EXPECT_EQ(ResolveOp(entry.legacy).name, entry.current); break;
    case Kind::kTensor: EXPECT_EQ(tensor(entry.legacy), entry.current); break;
    case Kind::kAttribute: EXPECT_EQ(attribute(entry.legacy), entry.current); break;
    case Kind::kDefault: EXPECT_EQ(&ResolveOp(entry.legacy), &op); break;
    default: EXPECT_EQ(ResolveAttribute(op, entry.legacy).rule, &entry);
  }
  if (entry.kind == Kind::kDefault || entry.kind == Kind::kOverrides) {
    EXPECT_EQ(attribute(entry.current), entry.current);
  }
  if (entry.kind == Kind::kPresence || entry.kind == Kind::kDTypeOf) {
    EXPECT_EQ(tensor(entry.current), entry.current);
  }
}

TEST(LegacyNames, EveryEntryNamesSomethingReal) {
  for (const LegacyName& entry : LegacyNames()) {
    for (const std::string_view name : Split(entry.ops.empty() ? "relu" : entry.ops, " ")) {
      SCOPED_TRACE(std::string(entry.legacy) + " of " + std::string(name));
      ASSERT_NE(FindOp(name), nullptr);
      CheckEntry(entry, *FindOp(name));
    }
  }
}

TEST(LegacyNames, NoTwoOwnNamesDifferOnlyInSpelling) {
  for (const OpDef* op : AllOps()) {
    EXPECT_EQ(&ResolveOp(" " + std::string(op->name)), op);
    for (size_t i = 0; i < op->tensors.size(); ++i) {
      EXPECT_EQ(ResolveTensor(*op, " " + std::string(op->tensors[i].name)), i);
    }
    for (size_t i = 0; i < op->attributes.size(); ++i) {
      EXPECT_EQ(ResolveAttribute(*op, " " + std::string(op->attributes[i].name)).index, i);
    }
  }
}

TEST(ByName, ALegacyRandomOpHasItsOwnDefaults) {
  Op legacy = Op("uniform_random").Int("shape", 200).Seed(1);
  EXPECT_THAT(legacy.Run().Values(), AllOf(Each(Ge(-1)), Contains(Lt(-0.5))));
  EXPECT_EQ(legacy.Float("min", 2).Float("max", 3).Run().Bits(),
            Op("uniform").Int("shape", 200).Seed(1).Float("low", 2).Float("high", 3).Run().Bits());
  EXPECT_THAT(Op("uniform").Int("shape", 200).Seed(1).Run().Values(), Each(Ge(0)));
}

TEST(ByName, LegacyTensorOpsRun) {
  const Tensor x = Floats({2, 2}, {1, 2, 3, 4});
  Op subtract = Op("elementwise_sub").With("X", x).With("Y", Floats({2}, {1, 10})).Want("Out");
  EXPECT_THAT(subtract.Int("axis", -1).Run().Values(), ElementsAre(0, -8, 2, -6));
  EXPECT_THAT(subtract.Int("axis", 0).Refusal(), HasSubstr("axis is 0; it can only be -1"));
  Op sum = Op("Reduce-Sum").With("X", x).Int("use_mkldnn", 1);
  EXPECT_THAT(sum.Run().Values(), ElementsAre(4, 6));
  EXPECT_THAT(sum.Int("dim", 1).Int("keep_dim", 1).Run().shape(), ElementsAre(2, 1));
  EXPECT_THAT(sum.Int("reduce_all", 1).Run().Values(), ElementsAre(10));
  Op cast = Op("cast").With("X", x).Text("out_dtype", "int32");
  EXPECT_EQ(cast.Text("in_dtype", "float32").Run().dtype(), OPL_INT32);
  EXPECT_THAT(cast.Text("in_dtype", "float64").Refusal(), HasSubstr("conflicts with x's dtype"));
}

TEST(ByName, ExtraAttributesReachTheKernelUnderEitherSpelling) {
  for (const auto& [scale, activation, alpha] :
       {std::array{"Scale_in", "fuse_activation", "fuse_alpha"},
        std::array{"scale_in", "activation", "alpha"}}) {
    Op op = Doubling("fused_conv2d", OPL_INT8).Float(scale, 4).Text(activation, "leaky_relu");
    EXPECT_THAT(op.Float(alpha, 0.5).Run().Values(), ElementsAre(-1, 3));
  }
}

TEST(ByName, TwoSpellingsMustAgree) {
  Op op = Doubling("conv2d", OPL_INT8).Float("scale_in", 2);
  EXPECT_THAT(op.Int("Scale_in", 2).Run().Values(), ElementsAre(-4, 6));
  EXPECT_THAT(op.Float("Scale_in", 3).Refusal(), HasSubstr("Scale_in and scale_in are the same"));
  op = Doubling().Text("activation", "relu");
  EXPECT_THAT(op.Text("fuse_activation", "").Run().Values(), ElementsAre(0, 12));
  EXPECT_THAT(op.Text("fuse_activation", "tanh").Refusal(), HasSubstr("conflict"));
  EXPECT_THAT(Doubling().With("x", Floats({1}, {1})).Refusal(), HasSubstr("x is given twice"));
}

TEST(ByName, AttributesThatOnlyPaddleHasAreChecked) {
  const Tensor residual = Floats({1, 1, 1, 2}, {1, 1});
  Op op = Doubling().Int("is_test", 1).Int("workspace_size_MB", 512);
  EXPECT_THAT(op.Int("fuse_residual_connection", 1).Refusal(), HasSubstr("having no residual"));
  EXPECT_THAT(op.With("ResidualData", residual).Run().Values(), ElementsAre(-7, 13));
  EXPECT_THAT(op.Int("fuse_residual_connection", 0).Refusal(), HasSubstr("having a residual"));
  EXPECT_THAT(Doubling("conv2d_grad").With("Output@GRAD", residual).Int("is_test", 1).Refusal(),
              HasSubstr("is_test is 1; it can only be 0"));
  op = Op("dropout").With("X", residual).Float("dropout_prob", 0.5).Seed(1);
  EXPECT_THAT(op.Text("dropout_implementation", "downgrade_in_infer").Refusal(),
              HasSubstr("it can only be 'upscale_in_train'"));
}

TEST(ByName, AMisspeltNameIsRefusedWithTheNearest) {
  EXPECT_THAT(Op("uniform_randon").Refusal(), HasSubstr("did you mean 'uniform_random'"));
  EXPECT_THAT(Op("conv2").Refusal(), HasSubstr("did you mean 'conv2d'"));
  EXPECT_THAT(Doubling().Int("stride", 2).Refusal(), HasSubstr("did you mean 'strides'"));
  EXPECT_THAT(Doubling().Float("fuse_alfa", 2).Refusal(), HasSubstr("did you mean 'fuse_alpha'"));
  EXPECT_THAT(Doubling().Want("ResidualDta").Refusal(), HasSubstr("did you mean 'ResidualData'"));
}

TEST(ByName, AValueOfTheWrongTypeOrAMissingOneIsRefused) {
  EXPECT_THAT(Doubling().Text("groups", "1").Refusal(), HasSubstr("groups is a string"));
  EXPECT_THAT(Doubling().Float("groups", 1.5).Refusal(), HasSubstr("it must be an integer"));
  EXPECT_THAT(Doubling().Int("relu_input", 2).Refusal(), HasSubstr("it must be 0 or 1"));
  EXPECT_THAT(Op("randint").Int("low", 0).Refusal(), HasSubstr("high is missing"));
}

}  // namespace
}  // namespace opl::test
