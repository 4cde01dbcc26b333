#define OPL_EXTRA_TARGETS (HWY_SSE4 | HWY_AVX3_DL | HWY_NEON)  // For their AES instructions.
#include "backends/cpu/random/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/random/ars_kernel.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_aes-inl.h"
// Kernels follow their lanes type.
#include "backends/cpu/random/source_loop-inl.h"
#include "random/ars-inl.h"

OPL_KERNELS_BEGIN

cpu::SourceKernel FindArsHere() { return EngineKernel<ArsSource, 4>(); }

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

SourceKernel FindArsSource(Isa isa) {
#if HWY_ARCH_X86  // Without VAES, wide registers only add shuffles.
  isa.targets &= ~(HWY_AVX3 | (__builtin_cpu_supports("vaes") ? 0 : HWY_AVX2));
#endif
  return OPL_FOR_ISA(isa, FindArsHere)();
}

}  // namespace opl::cpu
#endif
