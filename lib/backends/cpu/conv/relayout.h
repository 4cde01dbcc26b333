#pragma once

#include "backends/cpu/convert.h"
#include "backends/cpu/transpose.h"
#include "core/strided_loop.h"
#include "core/workers.h"

namespace opl::cpu {

// Copies a tensor to another of the same shape, with any strides and dtype, in cache-sized tiles.
class Relayout {
 public:
  Relayout() = default;  // Copies nothing.
  Relayout(Isa isa, const TensorDesc& from, const TensorDesc& to);

  void Run(const void* from, void* to, const Workers& workers) const;

 private:
  struct Steps {
    int64_t row;
    int64_t column;
  };
  struct Side {
    Steps steps;
    int size;
    TransposeFunction transpose;
  };

  static void Move(const Side& type, const std::byte* from, Steps from_steps, std::byte* to,
                   Steps to_steps, int64_t rows, int64_t columns);
  void CopyTile(const std::byte* from, std::byte* to, int64_t rows, int64_t columns) const;

  // Columns run along the destination's densest axis, and rows along the source's.
  StridedLoop<2> planes_;
  int64_t plane_count_ = 0;
  int64_t rows_ = 1;
  int64_t columns_ = 1;
  int64_t tile_rows_ = 1;
  int64_t tile_columns_ = 1;
  Side from_{};
  Side to_{};
  ConvertFunction convert_ = nullptr;  // Null between equal types.
};

}  // namespace opl::cpu
