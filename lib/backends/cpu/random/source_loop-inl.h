// Runs a source over a tile, kWidth registers of steps at a time.
#if defined(OPL_BACKENDS_CPU_RANDOM_SOURCE_LOOP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_BACKENDS_CPU_RANDOM_SOURCE_LOOP_INL_H
#undef OPL_BACKENDS_CPU_RANDOM_SOURCE_LOOP_INL_H
#else
#define OPL_BACKENDS_CPU_RANDOM_SOURCE_LOOP_INL_H
#endif

#include <algorithm>

#include "backends/cpu/random/kernels.h"
#include "primitives/highway_memory-inl.h"

OPL_KERNELS_BEGIN

template <class S, int kWidth>
void RunSource(const Stream& stream, int64_t threads, uint64_t first, int count, void* words) {
  using Item = S::Item;
  constexpr int kSteps = kRegisterLanes<Item> * kWidth;
  using V = Simd<Item, kSteps>;
  auto* to = static_cast<Item*>(words);
  uint64_t step = first / S::kWords;
  for (int left = (count + S::kWords - 1) / S::kWords; left > 0;) {
    const auto cursor = S::Locate(stream, threads, step);
    const auto run = static_cast<int>(std::min<uint64_t>(left, cursor.run));
    auto next = InterleavedPlaces<S::kItems, Simd<Item, kRegisterLanes<Item>>>();
    for (int done = 0; done < run; done += kSteps) {
      V ahead;
      OPL_UNROLL
      for (int i = 0; i < kWidth; ++i, next = next + Item{kRegisterLanes<Item>})
        SetRegister(ahead, i, next);
      const auto items = S::Generate(cursor, ahead);
      OPL_UNROLL
      for (int i = 0; i < S::kItems; ++i) Store(items[i], to + (done * S::kItems + i * kSteps));
    }
    to += run * S::kItems;
    step += run;
    left -= run;
  }
}

OPL_KERNELS_END

#endif
