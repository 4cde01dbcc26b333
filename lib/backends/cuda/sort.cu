#include <cub/device/device_radix_sort.cuh>

#include "backends/cuda/runtime.h"

namespace opl::cuda {
namespace {

// With no scratch, it only sets the size.
void Sort(Pairs from, Pairs to, int32_t count, int bits, void* scratch, size_t& scratch_size,
          void* stream) {
  Check(cub::DeviceRadixSort::SortPairs(scratch, scratch_size, from.keys, to.keys, from.values,
                                        to.values, count, 0, bits,
                                        static_cast<cudaStream_t>(stream)));
}

}  // namespace

int64_t SortScratchSize(int32_t count) {
  size_t size = 0;
  Sort({}, {}, count, 64, nullptr, size, nullptr);
  return static_cast<int64_t>(size);
}

void QueueSort(Pairs from, Pairs to, int32_t count, int bits, std::byte* scratch,
               int64_t scratch_size, void* stream) {
  auto size = static_cast<size_t>(scratch_size);
  Sort(from, to, count, bits, scratch, size, stream);
}

}  // namespace opl::cuda
