#pragma once

#include <string_view>

#include "core/op_def.h"

namespace opl::model {

// The ops that a model leaves to the CPU whatever its support table says.
class BlackList {
 public:
  // Current or legacy op names, between commas, semicolons or blanks. Null reads XPU_BLACK_LIST.
  explicit BlackList(const char* names);

  bool Has(const OpDef& op) const;
  // Where the names came from, for messages.
  std::string_view source() const { return source_; }

 private:
  std::string_view source_;
  Vector<const OpDef*> ops_;
};

}  // namespace opl::model
