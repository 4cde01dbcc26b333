// Paddle's names, past and present, for our ops, tensors and attributes.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace opl {

// Names match whatever their case and underscores, so `Scale_in` and `Out` need no entry.
struct LegacyName {
  enum class Kind : uint8_t {
    kOp,         // `legacy` is the op `current`.
    kTensor,     // `legacy` is the tensor `current`.
    kAttribute,  // `legacy` is the attribute `current`.
    kDefault,    // In a call of the op `legacy`, the attribute `current` defaults to `value`.
    // The rest are attributes of Paddle's that have no counterpart.
    kHint,       // It only chooses or tunes one of Paddle's back ends, and is ignored.
    kFixed,      // It must be the text `current`, or if that is empty the number `value`.
    kPresence,   // A flag that must say whether the call has the tensor `current`.
    kDTypeOf,    // It must be the dtype of the tensor `current`.
    kOverrides,  // A flag that, if set, puts the attribute `current` back to its default.
  };

  Kind kind;
  std::string_view ops;  // The ops it applies to, between spaces. Empty means all.
  std::string_view legacy;
  std::string_view current;
  int64_t value = 0;

  bool AppliesTo(std::string_view op) const;
  bool NamesAttribute() const { return kind == Kind::kAttribute || kind >= Kind::kHint; }
};

// An op's own names come before these, and among these the first that applies wins.
std::span<const LegacyName> LegacyNames();

}  // namespace opl
