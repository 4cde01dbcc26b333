#define OPL_EXTRA_TARGETS (HWY_AVX3_DL | HWY_NEON)  // For their AES instructions.
#include "backends/cpu/random/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "backends/cpu/random/ars_kernel.cc"
#include <hwy/foreach_target.h>

#include "primitives/highway_aes-inl.h"
// Kernels follow their lanes type.
#include "backends/cpu/random/source_loop-inl.h"
#include "random/ars-inl.h"

OPL_KERNELS_BEGIN

cpu::SourceFunction FindArsHere() { return RunSource<ArsSource, kInFlight>; }

OPL_KERNELS_END

#if HWY_ONCE
namespace opl::cpu {

SourceFunction FindArsSource(Isa isa) { return OPL_FOR_ISA(isa, FindArsHere)(); }

}  // namespace opl::cpu
#endif
