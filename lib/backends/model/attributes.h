// Reads the attributes of an explanation that belong to no op of the registry.
#pragma once

#include "core/error.h"
#include "core/tensor.h"
#include "oplane/plan.h"

namespace opl::model {

inline int64_t AsInt(const opl_attribute& given) {
  if (given.type != OPL_ATTRIBUTE_INT) Invalid("{} must be an integer", given.name);
  return given.value.as_int;
}

inline double AsFloat(const opl_attribute& given) {
  if (given.type == OPL_ATTRIBUTE_FLOAT) return given.value.as_float;
  if (given.type != OPL_ATTRIBUTE_INT) Invalid("{} must be a number", given.name);
  return static_cast<double>(given.value.as_int);
}

inline DType AsDType(const opl_attribute& given, DType fallback) {
  const DType dtype = given.type == OPL_ATTRIBUTE_STRING
                          ? ParseDType(&NonNull(given.value.as_string, given.name))
                          : DTypeFromCode(AsInt(given), given.name);
  return dtype != DType::kAuto ? dtype : fallback;
}

inline Dims AsShape(const opl_attribute& given) {
  if (given.type == OPL_ATTRIBUTE_INT) return {given.value.as_int};
  if (given.type != OPL_ATTRIBUTE_INTS) Invalid("shape must be a list of integers");
  const opl_ints list = given.value.as_ints;
  if (list.count > 0) NonNull(list.data, "shape");
  return {{list.data, list.count}, "shape"};
}

}  // namespace opl::model
