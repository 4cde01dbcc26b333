#include "core/text.h"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <numeric>

#include "core/error.h"

namespace opl {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr size_t kLongestQuote = 64;

bool IsFiller(char c) { return c == '-' || c == '_' || kBlanks.find(c) != std::string_view::npos; }
char Lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

size_t EditDistance(std::string_view a, std::string_view b) {
  Vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char from : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replace = diagonal + (Lower(from) == Lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

String FormatArgs(std::string_view format, std::format_args args) {
  String text;
  std::vformat_to(std::back_inserter(text), format, args);
  return text;
}

std::string_view Trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

Vector<std::string_view> Split(std::string_view text, std::string_view separators) {
  Vector<std::string_view> pieces;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = Trim(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::pair<std::string_view, std::string_view> Cut(std::string_view text, char separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return {Trim(text), {}};
  return {Trim(text.substr(0, at)), Trim(text.substr(at + 1))};
}

bool SameName(std::string_view a, std::string_view b) {
  while (true) {
    while (!a.empty() && IsFiller(a.front())) a.remove_prefix(1);
    while (!b.empty() && IsFiller(b.front())) b.remove_prefix(1);
    if (a.empty() || b.empty()) return a.empty() && b.empty();
    if (Lower(a.front()) != Lower(b.front())) return false;
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
}

int64_t ParseInteger(std::string_view text, std::string_view what, int64_t min, int64_t max) {
  text = Trim(text);
  int64_t value = 0;
  const char* last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
  if (error != std::errc() || end != last || value < min || value > max) {
    Invalid("{} is '{}'; it must be a whole number from {} to {}", what,
            text.substr(0, kLongestQuote), min, max);
  }
  return value;
}

void UnknownName(std::string_view what, std::string_view name,
                 std::span<const std::string_view> known) {
  name = name.substr(0, kLongestQuote);
  if (known.empty()) Invalid("unknown {} '{}'; there are none", what, name);
  const auto nearest = std::ranges::min(
      known, {}, [name](std::string_view candidate) { return EditDistance(name, candidate); });
  constexpr size_t kLongestList = 16;
  String all;
  if (known.size() > 1 && known.size() <= kLongestList) {
    for (const auto candidate : known) (all += all.empty() ? " Known: " : ", ") += candidate;
  }
  Invalid("unknown {} '{}'; did you mean '{}'?{}", what, name, nearest, all);
}

String ListText(std::span<const int64_t> values) {
  String text;
  for (const int64_t value : values) text += Format("{}{}", text.empty() ? "" : ", ", value);
  return "[" + text + "]";
}

}  // namespace opl
