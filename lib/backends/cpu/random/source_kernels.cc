#include "backends/cpu/random/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/random/source_kernels.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_memory-inl.h"
// Kernels follow their lanes type.
#include "backends/cpu/random/source_loop-inl.h"
#include "random/sources-inl.h"

OPL_KERNELS_BEGIN
namespace {

// Word i is bit i of the mask.
void ReplayMask(const Stream& stream, int64_t /*threads*/, uint64_t first, int count, void* words) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto* mask = reinterpret_cast<const uint8_t*>(stream.key) + first / 8;
  constexpr int kBits = std::max(8, kRegisterLanes<uint32_t>);
  using V = Simd<uint32_t, kBits>;
  uint32_t own_bits[kBits];
  for (int lane = 0; lane < kBits; ++lane) own_bits[lane] = 1U << lane;
  const V own_bit = Load<V>(own_bits);
  for (int i = 0; i < count; i += kBits) {
    const uint32_t bits = mask[i / 8] | (kBits > 8 && i + 8 < count ? mask[i / 8 + 1] << 8 : 0);
    Store(Min(V(bits) & own_bit, 1U), static_cast<uint32_t*>(words) + i);
  }
}

// Registers of steps in flight: enough to hide latency, but not so many that they spill.
template <class S>
constexpr int WidthFor() {
  if (std::is_same_v<S, PhiloxSource> || std::is_same_v<S, PhiloxAcrossSource>)
    return kInFlight == 2 ? 3 : kInFlight;
  if (std::is_same_v<S, JaxBitsSource>) return 2 * kInFlight;
  const bool light = std::is_same_v<S, ThreefrySource> || std::is_same_v<S, JaxBitPairsSource> ||
                     std::is_same_v<S, DropoutSource<4>> || std::is_same_v<S, DropoutSource<2>>;
  return light ? kInFlight : (kInFlight + 1) / 2;
}

}  // namespace

cpu::SourceKernel FindSourceHere(Source source) {
  if (source == Source::kMaskBits) return {.run = ReplayMask};
  return VisitSource(source, []<class S>(S) {
    if constexpr (std::is_same_v<S, PhiloxSource> || std::is_same_v<S, ThreefrySource>) {
      return EngineKernel<S, WidthFor<S>()>();
    } else {
      return cpu::SourceKernel{.run = RunSource<S, WidthFor<S>()>};
    }
  });
}

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

SourceKernel FindSource(Isa isa, Source source) {
  return source == Source::kArs ? FindArsSource(isa) : OPL_FOR_ISA(isa, FindSourceHere)(source);
}

}  // namespace opl::cpu
#endif
