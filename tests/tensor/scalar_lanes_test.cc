// The ops' arithmetic on plain numbers, as a GPU runs it, against the SIMD kernels.
#include "primitives/scalar_tiles.h"
#include "tensor/cases.h"
// Kernels follow their lanes type.
#include "ops/tensor/elementwise-inl.h"
#include "primitives/tiles-inl.h"

namespace opl::test {
namespace {

template <class Definition, class T>
void ExpectSameBits() {
  constexpr ElementwiseSpec kSpec = Definition::kSpec;
  constexpr int kCount = 300;
  const auto dtype = static_cast<opl_dtype>(kDTypeOf<T>);
  Op op{std::string(kSpec.name)};
  ElementwiseParameters parameters;
  for (int i = 0; i < kSpec.parameter_count(); ++i) {
    parameters.real[i] = parameters.whole[i] = i < 2 ? 2 + 3 * i : 1;
    op.Int(std::string(kSpec.parameters[i].name), parameters.whole[i]);
  }
  std::vector<Tensor> inputs;
  for (int t = 0; t < kInputCount<Definition>; ++t) {
    inputs.push_back(Uniform(dtype, {kCount}, t == 0 && kSpec.name != "sqrt" ? -9 : 1, 9, t));
    op.With(std::string(kSpec.tensors[t].name), inputs.back());
  }
  Tensor expected(dtype, {kCount});
  const scalar::BoundOp<Definition, Wide<T>> function(parameters);
  for (int i = 0; i <= kCount; ++i) {
    const scalar::Tile<Wide<T>, true> tile{kCount - i};
    Group<Wide<T>, kInputCount<Definition>> lanes{};
    for (size_t t = 0; t < inputs.size(); ++t)
      lanes[t] = tile.Read(static_cast<T*>(inputs[t].data()) + i);
    tile.Write(function(lanes), static_cast<T*>(expected.data()) + i);
  }
  EXPECT_TRUE(expected.GuardsIntact());
  EXPECT_EQ(op.Run(std::string(kSpec.tensors.back().name)).Bits(), expected.Bits())
      << kSpec.name << " " << opl_dtype_name(dtype);
}

template <class Definition>
void ExpectSameBitsInEachType() {
  ExpectSameBits<Definition, BFloat16>();
  ExpectSameBits<Definition, float>();
  ExpectSameBits<Definition, double>();
  if constexpr (kTakesIntegers<Definition>) ExpectSameBits<Definition, int8_t>();
}

TEST(ScalarLanes, EveryElementwiseOpGivesTheBitsOfItsSimdKernel) {
  []<class... Ops>(OpList<Ops...>) {
    (ExpectSameBitsInEachType<Ops>(), ...);
  }(scalar::ElementwiseOps());
}

}  // namespace
}  // namespace opl::test
