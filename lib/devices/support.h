// Which (op, dtype) pairs a chip runs.
#pragma once

#include <string_view>

#include "core/op_def.h"
#include "devices/chip.h"

namespace opl::devices {

struct Support {
  DTypeSet dtypes;  // Of the op's key tensor, and never one that the op lacks.
  Basis basis;
  std::string_view note;
};

Support FindSupport(const Chip& chip, const OpDef& op);

}  // namespace opl::devices
