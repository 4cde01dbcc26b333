// Which Highway targets are compiled, and how a plan picks one. Include it before any of Highway.
//
// Only those that earn their build time are on: AVX-512, AVX2 and the portable baseline. A file
// that gains from newer instructions defines OPL_EXTRA_TARGETS first.
#pragma once

#ifndef OPL_EXTRA_TARGETS
#define OPL_EXTRA_TARGETS 0
#endif

#define HWY_DISABLED_TARGETS                                                          \
  ((HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | \
    HWY_ALL_SVE | HWY_NEON | HWY_NEON_BF16) &                                         \
   ~(OPL_EXTRA_TARGETS))

#include <hwy/detect_targets.h>

#include <cstdint>
#include <initializer_list>

namespace opl {

// The Highway targets that a context may use, as a mask of HWY_AVX2 and the like.
struct Isa {
  int64_t targets;
};

template <class Function>
struct TargetChoice {
  int64_t target;
  Function* function;
};

template <class Function>
Function* PickTarget(Isa isa, Function* baseline,
                     std::initializer_list<TargetChoice<Function>> best_first) {
  for (const auto& [target, function] : best_first) {
    if (function != nullptr && (isa.targets & target) != 0) return function;
  }
  return baseline;
}

}  // namespace opl

// The best version of a per-target function that `isa` allows. Look it up when planning, and keep
// it.
#define OPL_FOR_ISA(isa, function)                                                   \
  ::opl::PickTarget(isa, &HWY_STATIC_DISPATCH(function),                             \
                    {{HWY_AVX3_ZEN4 | HWY_AVX3_SPR, HWY_CHOOSE_AVX3_ZEN4(function)}, \
                     {HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(function)},                    \
                     {HWY_AVX3, HWY_CHOOSE_AVX3(function)},                          \
                     {HWY_AVX2, HWY_CHOOSE_AVX2(function)},                          \
                     {HWY_SSE4, HWY_CHOOSE_SSE4(function)},                          \
                     {HWY_NEON, HWY_CHOOSE_NEON(function)}})
