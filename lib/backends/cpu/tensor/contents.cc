#include "backends/cpu/tensor/contents.h"

#include "core/error.h"
#include "core/strided_loop.h"

namespace opl::cpu {
namespace {

// Calls check(value, row-major index) for every element.
template <class Check>
void CheckEach(const TensorDesc& tensor, const std::byte* data, const Check& check) {
  const StridedLoop<1> loop(tensor.shape, {tensor.strides});
  const int64_t stride = loop.run_stride(0);
  VisitDType(tensor.dtype, [&]<class T>(T) {
    if constexpr (std::is_integral_v<T>) {
      loop.ForEachRun(0, tensor.count, [&](int64_t first, int64_t length, auto offsets) {
        const T* run = reinterpret_cast<const T*>(data) + offsets.of[0];
        for (int64_t i = 0; i < length; ++i) check(+run[i * stride], first + i);
      });
    }
  });
}

}  // namespace

void RequireNonZero(const TensorDesc& tensor, const std::byte* data, std::string_view name) {
  CheckEach(tensor, data, [&](auto value, int64_t index) {
    if (value != 0) return;
    Invalid("{} is 0 at element {}; an integer must not be divided by 0", name, int64_t{index});
  });
}

void RequireIndices(const TensorDesc& tensor, const std::byte* data, std::string_view name,
                    int64_t limit) {
  CheckEach(tensor, data, [&](auto value, int64_t index) {
    if (static_cast<uint64_t>(value) < static_cast<uint64_t>(limit)) return;
    Invalid("{} is {} at element {}; it must be in [0, {})", name, +value, int64_t{index}, limit);
  });
}

}  // namespace opl::cpu
