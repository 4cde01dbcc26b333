#include <cstring>

#include "backends/cpu/random/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/random/draw_kernels.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_memory-inl.h"
// Kernels follow their lanes type.
#include "random/draws-inl.h"

OPL_KERNELS_BEGIN
namespace {

// Only the long chains of a float32 normal or logarithm repay a wide batch.
template <class D>
constexpr int kDrawsFor = kRegisterLanes<float> * (sizeof(typename D::Value) == 4 ? kInFlight : 1);

template <class D>
void RunDraw(const DrawParams& shared, const void* words, void* values, int count) {
  using Word = D::Word;
  using Value = D::Value;
  constexpr int kDraws = kDrawsFor<D>;
  constexpr int kBatch = kDraws * D::kValues;
  const DrawParams params = shared;  // A copy cannot alias the stores.
  const auto* from = static_cast<const Word*>(words);
  auto* to = static_cast<Value*>(values);
  Value last[kBatch];
  const int whole = count / kBatch * kBatch;
  for (int done = 0; done < count; done += kBatch, from += kDraws * D::kWords) {
    Group<Simd<Word, kDraws>, D::kWords> loaded;
    OPL_UNROLL
    for (int i = 0; i < D::kWords; ++i) loaded[i] = Load<Simd<Word, kDraws>>(from + i * kDraws);
    const auto made = Interleave(D::Make(params, Deinterleave<D::kWords != D::kValues>(loaded)));
    Value* batch = done < whole ? to + done : last;
    OPL_UNROLL
    for (int i = 0; i < D::kValues; ++i) Store(made[i], batch + i * kDraws);
  }
  if (whole < count) std::memcpy(to + whole, last, (count - whole) * sizeof(Value));
}

}  // namespace

cpu::DrawKernel FindDrawHere(const Program& program) {
  return VisitDraw(program, []<class D>(D) {
    return cpu::DrawKernel{
        .run = RunDraw<D>,
        .words_per_value = D::kWords * sizeof(typename D::Word) / 4 / D::kValues};
  });
}

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

DrawKernel FindDraw(Isa isa, const Program& program) {
  return OPL_FOR_ISA(isa, FindDrawHere)(program);
}

}  // namespace opl::cpu
#endif
