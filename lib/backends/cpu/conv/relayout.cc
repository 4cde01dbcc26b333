#include "backends/cpu/conv/relayout.h"

#include <cstdlib>
#include <numeric>

#include "core/integer.h"
#include "core/memory.h"

namespace opl::cpu {
namespace {

constexpr int64_t kTileElements = 2048;
constexpr int64_t kTransposedColumns = 64;
constexpr int64_t kElementsPerTask = 16384;

StridedLoop<2> InDestinationOrder(const TensorDesc& from, const TensorDesc& to) {
  std::array<int, kMaxRank> order{};
  std::iota(order.begin(), order.end(), 0);
  const auto axes = std::span(order).first(to.rank());
  std::ranges::partial_sort(axes, axes.end(), std::greater(),
                            [&](int axis) { return std::abs(to.strides[axis]); });
  Dims shape;
  std::array<Dims, 2> strides;
  for (const int axis : axes) {
    shape.push_back(to.shape[axis]);
    strides[0].push_back(from.strides[axis]);
    strides[1].push_back(to.strides[axis]);
  }
  return {shape, strides};
}

}  // namespace

Relayout::Relayout(Isa isa, const TensorDesc& from, const TensorDesc& to) {
  if (to.count == 0) return;
  const StridedLoop<2> loop = InDestinationOrder(from, to);
  const int column_axis = loop.rank - 1;
  int row_axis = -1;
  for (int axis = 0; axis < column_axis; ++axis) {
    if (row_axis < 0 ||
        std::abs(loop.strides[axis].of[0]) <= std::abs(loop.strides[row_axis].of[0])) {
      row_axis = axis;
    }
  }
  Dims shape;
  std::array<Dims, 2> strides;
  for (int axis = 0; axis < column_axis; ++axis) {
    if (axis == row_axis) continue;
    shape.push_back(loop.shape[axis]);
    for (int i = 0; i < 2; ++i) strides[i].push_back(loop.strides[axis].of[i]);
  }
  planes_ = {shape, strides};
  plane_count_ = CountElements(shape);
  rows_ = row_axis < 0 ? 1 : loop.shape[row_axis];
  columns_ = loop.run_length();
  const auto side = [&](int i, DType dtype) {
    return Side{.steps = {row_axis < 0 ? 0 : loop.strides[row_axis].of[i], loop.run_stride(i)},
                .size = SizeOf(dtype),
                .transpose = FindTranspose(isa, SizeOf(dtype))};
  };
  from_ = side(0, from.dtype);
  to_ = side(1, to.dtype);
  if (from.dtype != to.dtype) convert_ = FindConvert(isa, from.dtype, to.dtype);
  const bool crosses = rows_ > 1 && std::abs(from_.steps.row) < std::abs(from_.steps.column);
  tile_columns_ = std::min(columns_, crosses ? kTransposedColumns : kTileElements);
  tile_rows_ = std::min(rows_, kTileElements / tile_columns_);
}

void Relayout::Move(const Side& type, const std::byte* from, Steps from_steps, std::byte* to,
                    Steps to_steps, int64_t rows, int64_t columns) {
  if (from_steps.row == 1 && to_steps.column == 1 && rows > 1) {
    return type.transpose(from, from_steps.column, to, to_steps.row, rows, columns);
  }
  for (int64_t row = 0; row < rows; ++row) {
    CopyStrided(from + row * from_steps.row * type.size, from_steps.column,
                to + row * to_steps.row * type.size, to_steps.column, type.size, columns);
  }
}

void Relayout::CopyTile(const std::byte* from, std::byte* to, int64_t rows, int64_t columns) const {
  if (convert_ == nullptr) return Move(to_, from, from_.steps, to, to_.steps, rows, columns);
  if (rows == 1 && from_.steps.column == 1 && to_.steps.column == 1) {
    return convert_(from, to, columns);
  }
  alignas(kCacheLine) std::byte gathered[kTileElements * sizeof(double)];
  alignas(kCacheLine) std::byte converted[kTileElements * sizeof(double)];
  const Steps dense{.row = columns, .column = 1};
  Move(from_, from, from_.steps, gathered, dense, rows, columns);
  convert_(gathered, converted, rows * columns);
  Move(to_, converted, dense, to, to_.steps, rows, columns);
}

void Relayout::Run(const void* from, void* to, const Workers& workers) const {
  const int64_t across = CeilDiv(columns_, tile_columns_);
  const int64_t down = CeilDiv(rows_, tile_rows_);
  const int64_t grain = kElementsPerTask / (tile_rows_ * tile_columns_);
  workers.ForRanges(plane_count_ * down * across, grain, [&](int64_t first, int64_t count, int) {
    for (int64_t tile = first; tile < first + count; ++tile) {
      const int64_t column = tile % across * tile_columns_;
      const int64_t row = tile / across % down * tile_rows_;
      const auto plane = planes_.At(tile / across / down);
      const auto offset = [&](const Side& side, int i) {
        return (plane.of[i] + row * side.steps.row + column * side.steps.column) * side.size;
      };
      CopyTile(static_cast<const std::byte*>(from) + offset(from_, 0),
               static_cast<std::byte*>(to) + offset(to_, 1), std::min(tile_rows_, rows_ - row),
               std::min(tile_columns_, columns_ - column));
    }
  });
}

}  // namespace opl::cpu
