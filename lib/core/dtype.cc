#include "core/dtype.h"

#include "core/error.h"
#include "core/text.h"

namespace opl {
namespace {

struct Spelling {
  const char* name;
  DType dtype;
};

// The canonical names come first, in the order of their codes.
constexpr Spelling kSpellings[] = {
    {"auto", DType::kAuto},   {"bool", DType::kBool},   {"int8", DType::kI8},
    {"uint8", DType::kU8},    {"int16", DType::kI16},   {"uint16", DType::kU16},
    {"int32", DType::kI32},   {"uint32", DType::kU32},  {"int64", DType::kI64},
    {"uint64", DType::kU64},  {"float16", DType::kF16}, {"bfloat16", DType::kBF16},
    {"float32", DType::kF32}, {"float64", DType::kF64}, {"i8", DType::kI8},
    {"s8", DType::kI8},       {"u8", DType::kU8},       {"i16", DType::kI16},
    {"u16", DType::kU16},     {"i32", DType::kI32},     {"u32", DType::kU32},
    {"i64", DType::kI64},     {"u64", DType::kU64},     {"f16", DType::kF16},
    {"fp16", DType::kF16},    {"half", DType::kF16},    {"bf16", DType::kBF16},
    {"f32", DType::kF32},     {"fp32", DType::kF32},    {"f64", DType::kF64},
    {"fp64", DType::kF64},    {"double", DType::kF64},
};

}  // namespace

const char* Name(DType dtype) { return kSpellings[static_cast<int>(dtype)].name; }

DType ParseDType(std::string_view name) {
  if (SameName(name, "float")) Invalid("dtype 'float' is ambiguous; say float32 or float64");
  return FindByName(kSpellings, name, "dtype").dtype;
}

DType DTypeFromCode(int64_t code, std::string_view argument) {
  if (code < OPL_DTYPE_AUTO || code > OPL_FLOAT64) {
    Invalid("{} has dtype code {}; it must be one of the opl_dtype constants", argument, code);
  }
  return static_cast<DType>(code);
}

void RequireDType(std::string_view argument, DType dtype, DTypeSet allowed, opl_status status) {
  if (allowed.Has(dtype)) return;
  String names;
  for (const DType candidate : kEveryDType) {
    if (allowed.Has(candidate)) (names += names.empty() ? "" : ", ") += Name(candidate);
  }
  Fail(status, "{} has dtype {}; it must be one of {}", argument, Name(dtype), names);
}

}  // namespace opl
