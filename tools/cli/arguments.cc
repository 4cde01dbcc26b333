#include "arguments.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace opl::cli {
namespace {

[[noreturn]] void Refuse(const std::string& option, const std::string& text,
                         std::string_view rule) {
  throw std::invalid_argument(std::format("{} is '{}'; {}", option, text, rule));
}

// Drops what only helps the eye.
std::string Plain(std::string text) {
  text.erase(0, text.find_first_not_of(" \t"));
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  std::erase(text, '_');
  if (text.starts_with('+')) text.erase(0, 1);
  return text;
}

template <class T, class... Format>
std::optional<T> Read(std::string_view text, Format... format) {
  T value{};
  const char* last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value, format...);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

template <class T>
std::optional<T> ReadWhole(const std::string& typed) {
  const std::string text = Plain(typed);
  if (text.starts_with("0x") || text.starts_with("0X")) return Read<T>(text.substr(2), 16);
  if (const auto value = Read<T>(text)) return value;
  const auto real = Read<double>(text);
  if (!real || std::trunc(*real) != *real || std::abs(*real) > 0x1p53 ||
      (*real < 0 && std::is_unsigned_v<T>)) {
    return std::nullopt;
  }
  return static_cast<T>(*real);
}

std::vector<std::string> SplitList(const std::string& typed, std::string_view separators,
                                   const std::string& option) {
  std::string text = typed;
  constexpr std::string_view kTimes = "\u00D7";
  for (size_t at = 0; (at = text.find(kTimes)) != std::string::npos;)
    text.replace(at, kTimes.size(), "x");
  std::erase_if(text, [](char c) { return c == '[' || c == ']' || c == '(' || c == ')'; });
  std::vector<std::string> items(1);
  bool separated = true;  // Nothing but blanks since the start or the last separator.
  for (const char c : text) {
    const bool blank = c == ' ' || c == '\t';
    if (!blank && separators.find(c) == std::string_view::npos) {
      items.back() += c;
      separated = false;
      continue;
    }
    if (!blank && std::exchange(separated, true)) Refuse(option, typed, "an entry is missing");
    if (!items.back().empty()) items.emplace_back();
  }
  if (items.back().empty()) items.pop_back();
  return items;
}

uint64_t ParseSeedWord(const std::string& text, const std::string& option) {
  if (const auto value = ReadWhole<uint64_t>(text)) return *value;
  if (const auto value = ReadWhole<int64_t>(text)) return *value;
  Refuse(option, text, "it must be a whole number of at most 64 bits");
}

// "1,000" could be one number or two.
std::vector<std::string> SplitWholeNumbers(const std::string& text, std::string_view separators,
                                           const std::string& option) {
  auto items = SplitList(text, separators, option);
  const auto is_digit_group = [](const std::string& item) {
    return item.size() == 3 && item[0] == '0' && item[1] != 'x';
  };
  if (items.size() > 1 && std::any_of(items.begin() + 1, items.end(), is_digit_group)) {
    Refuse(option, text,
           "commas separate entries, so write large numbers without them, or with '_'");
  }
  return items;
}

}  // namespace

int64_t ParseInt(const std::string& text, const std::string& option) {
  if (const auto value = ReadWhole<int64_t>(text)) return *value;
  Refuse(option, text, "it must be a whole number that fits in 64 signed bits");
}

double ParseFloat(const std::string& text, const std::string& option) {
  if (const auto value = Read<double>(Plain(text))) return *value;
  Refuse(option, text, "it must be a number, with '.' for a decimal point");
}

std::vector<int64_t> ParseInts(const std::string& text, const std::string& option) {
  std::vector<int64_t> values;
  for (const auto& item : SplitWholeNumbers(text, ",;xX*", option))
    values.push_back(ParseInt(item, option));
  return values;
}

std::vector<double> ParseFloats(const std::string& text, const std::string& option) {
  std::vector<double> values;
  // Beside semicolons, a comma would be a decimal one.
  const std::string_view separator = text.find(';') != std::string::npos ? ";" : ",";
  for (const auto& item : SplitList(text, separator, option))
    values.push_back(ParseFloat(item, option));
  return values;
}

opl_random_state ParseState(const std::string& seed, const std::string& offset) {
  const auto words = SplitWholeNumbers(seed, ",;", "--seed");
  if (words.empty() || words.size() > 2) Refuse("--seed", seed, "it must be one number or a pair");
  auto state =
      opl_state_from_seed(ParseSeedWord(words[0], "--seed"), ParseSeedWord(offset, "--offset"));
  if (words.size() == 2) {
    state.kind = OPL_STATE_SEED_PAIR;
    state.seed2 = ParseSeedWord(words[1], "--seed");
  }
  return state;
}

}  // namespace opl::cli
