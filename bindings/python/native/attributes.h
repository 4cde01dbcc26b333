// Python values as an attribute map. The library judges whether each suits its attribute.
#pragma once

#include <memory_resource>
#include <span>

#include "common.h"

namespace oplane::python {

// What is known of an attribute's type, where Python's own types leave it open.
enum class Hint : uint8_t { kNone, kFloats, kDType };

inline constexpr size_t kMaxAttributes = 64;

bool IsNumber(nb::handle value);

class Attributes {
 public:
  Attributes() {}  // NOLINT(modernize-use-equals-default): that would zero the arrays.

  // Strings are borrowed from `value`.
  void Add(const char* name, Hint hint, nb::handle value);
  void AddText(const char* name, const char* text);

  std::span<const opl_attribute> entries() const { return {entries_.data(), count_}; }

 private:
  opl_attribute& Append(const char* name, int32_t type);
  void AddNumber(const char* name, Hint hint, nb::handle value);
  void AddList(const char* name, Hint hint, nb::handle value);

  std::array<opl_attribute, kMaxAttributes> entries_;
  size_t count_ = 0;
  std::array<int64_t, 64> room_;
  std::pmr::monotonic_buffer_resource lists_{room_.data(), sizeof room_};
};

}  // namespace oplane::python
