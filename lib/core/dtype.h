// Element types. nvcc compiles this header too.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

#include "core/portable.h"
#include "oplane/tensor.h"

namespace opl {

enum class DType : uint8_t {
  kAuto = OPL_DTYPE_AUTO,
  kBool = OPL_BOOL,
  kI8 = OPL_INT8,
  kU8 = OPL_UINT8,
  kI16 = OPL_INT16,
  kU16 = OPL_UINT16,
  kI32 = OPL_INT32,
  kU32 = OPL_UINT32,
  kI64 = OPL_INT64,
  kU64 = OPL_UINT64,
  kF16 = OPL_FLOAT16,
  kBF16 = OPL_BFLOAT16,
  kF32 = OPL_FLOAT32,
  kF64 = OPL_FLOAT64,
};

inline constexpr DType kEveryDType[] = {
    DType::kBool, DType::kI8,  DType::kU8,  DType::kI16,  DType::kU16, DType::kI32, DType::kU32,
    DType::kI64,  DType::kU64, DType::kF16, DType::kBF16, DType::kF32, DType::kF64};

// Types that are only ever stored; arithmetic happens in 32 bits.
struct Bool8 {
  uint8_t bits;
};
struct Float16 {
  uint16_t bits;
};
struct BFloat16 {
  uint16_t bits;
};

// Calls visit(T{}) with the C++ type that stores `dtype`.
template <class Visitor>
OPL_INLINE constexpr decltype(auto) VisitDType(DType dtype, const Visitor& visit) {
  // NOLINTBEGIN(bugprone-branch-clone): the branches differ in their types.
  switch (dtype) {
    case DType::kBool: return visit(Bool8{});
    case DType::kI8: return visit(int8_t{});
    case DType::kU8: return visit(uint8_t{});
    case DType::kI16: return visit(int16_t{});
    case DType::kU16: return visit(uint16_t{});
    case DType::kI32: return visit(int32_t{});
    case DType::kU32: return visit(uint32_t{});
    case DType::kI64: return visit(int64_t{});
    case DType::kU64: return visit(uint64_t{});
    case DType::kF16: return visit(Float16{});
    case DType::kBF16: return visit(BFloat16{});
    case DType::kF32: return visit(float{});
    default: return visit(double{});
  }
  // NOLINTEND(bugprone-branch-clone)
}

template <class T>
inline constexpr DType kDTypeOf = [] {
  for (const DType dtype : kEveryDType) {
    if (VisitDType(dtype, []<class U>(U) { return std::is_same_v<T, U>; })) return dtype;
  }
  return DType::kAuto;
}();

OPL_HOST_DEVICE constexpr int SizeOf(DType dtype) {
  // One hexadecimal digit per type, the last type first.
  return static_cast<int>(0x84228844221110U >> (4 * static_cast<int>(dtype)) & 0xF);
}

class DTypeSet {
 public:
  constexpr DTypeSet() = default;
  constexpr DTypeSet(std::initializer_list<DType> dtypes) {
    for (const DType dtype : dtypes) bits_ |= 1U << static_cast<int>(dtype);
  }
  constexpr bool Has(DType dtype) const { return (bits_ >> static_cast<int>(dtype) & 1) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr DTypeSet operator|(DTypeSet other) const {
    other.bits_ |= bits_;
    return other;
  }
  bool operator==(const DTypeSet&) const = default;

 private:
  uint32_t bits_ = 0;
};

inline constexpr DTypeSet kHalfTypes{DType::kF16, DType::kBF16};
inline constexpr DTypeSet kFloatTypes = kHalfTypes | DTypeSet{DType::kF32, DType::kF64};
inline constexpr DTypeSet kSignedTypes{DType::kI8, DType::kI16, DType::kI32, DType::kI64};
inline constexpr DTypeSet kUnsignedTypes{DType::kU8, DType::kU16, DType::kU32, DType::kU64};
inline constexpr DTypeSet kIntegerTypes = kSignedTypes | kUnsignedTypes;
inline constexpr DTypeSet kAllTypes = kFloatTypes | kIntegerTypes | DTypeSet{DType::kBool};

const char* Name(DType dtype);
DType ParseDType(std::string_view name);

// Checks a code from the C interface. OPL_DTYPE_AUTO passes.
DType DTypeFromCode(int64_t code, std::string_view argument);

// Refuses, with `status`, a dtype of `argument` that is not among `allowed`.
void RequireDType(std::string_view argument, DType dtype, DTypeSet allowed,
                  opl_status status = OPL_INVALID_ARGUMENT);

}  // namespace opl
