#include "random/blocks.h"

#include "primitives/scalar_lanes.h"
// Kernels follow their lanes type.
#include "random/compat/sources-inl.h"

namespace opl {

BlockHalves PhiloxBlock(const Stream& at) {
  const auto pairs = scalar::PhiloxPairs(at.key, scalar::CounterWords<uint64_t>(at));
  return {.low = pairs[0], .high = pairs[1]};
}

uint64_t JaxChildKey(uint64_t key, uint32_t index) {
  return scalar::JaxFoldIn<uint32_t>(key, index);
}

}  // namespace opl
