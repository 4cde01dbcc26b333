// Moves runs of elements between types and strides.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/dtype.h"
#include "primitives/targets.h"

namespace opl::cpu {

// Converts `count` dense elements by the rules of primitives/cast-inl.h.
using ConvertFunction = void (*)(const void* from, void* to, int64_t count);

ConvertFunction FindConvert(Isa isa, DType from, DType to);

// Copies with stores that bypass the caches. hwy::FlushStream makes them visible to other threads.
using StreamFunction = void (*)(const std::byte* from, std::byte* to, size_t bytes);
StreamFunction FindStreamCopy(Isa isa);

// Copies `count` elements of `size` bytes. Strides are in elements.
void CopyStrided(const void* from, int64_t from_stride, void* to, int64_t to_stride, int size,
                 int64_t count);

}  // namespace opl::cpu
