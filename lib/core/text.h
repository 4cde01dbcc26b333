// Reading names as people type them, and building text.
#pragma once

#include <cstdint>
#include <format>
#include <span>
#include <string_view>

#include "core/memory.h"

namespace opl {

String FormatArgs(std::string_view format, std::format_args args);

template <class... Args>
String Format(std::format_string<const Args&...> format, const Args&... args) {
  return FormatArgs(format.get(), std::make_format_args(args...));
}

std::string_view Trim(std::string_view text);

// The trimmed pieces between separators. Empty pieces are dropped.
Vector<std::string_view> Split(std::string_view text, std::string_view separators);

// The trimmed text before and after the first separator. Without one, all of it comes before.
std::pair<std::string_view, std::string_view> Cut(std::string_view text, char separator);

// Equality that ignores letter case, blanks, '-' and '_'.
bool SameName(std::string_view a, std::string_view b);

// A decimal number in [min, max]. `what` names it in the refusal.
int64_t ParseInteger(std::string_view text, std::string_view what, int64_t min, int64_t max);

// Refuses `name`, which is no known `what`, and offers the nearest of `known`.
[[noreturn]] void UnknownName(std::string_view what, std::string_view name,
                              std::span<const std::string_view> known);

// The entry of `table` whose `name` member matches, else a refusal as above.
template <class Table>
const auto& FindByName(const Table& table, std::string_view name, std::string_view what) {
  for (const auto& entry : table) {
    if (SameName(entry.name, name)) return entry;
  }
  Vector<std::string_view> known;
  for (const auto& entry : table) known.push_back(entry.name);
  UnknownName(what, name, known);
}

// "[2, 3]".
String ListText(std::span<const int64_t> values);

}  // namespace opl
