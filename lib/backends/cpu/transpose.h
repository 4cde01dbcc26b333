#pragma once

#include <cstdint>

#include "primitives/targets.h"

namespace opl::cpu {

// to[row * to_stride + column] = from[column * from_stride + row]. Strides are in elements.
using TransposeFunction = void (*)(const void* from, int64_t from_stride, void* to,
                                   int64_t to_stride, int64_t rows, int64_t columns);

TransposeFunction FindTranspose(Isa isa, int element_size);

}  // namespace opl::cpu
