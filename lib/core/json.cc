#include "core/json.h"

#include <cmath>

namespace opl {

Json& Json::Key(std::string_view key) {
  Value(key);
  text_ += ':';
  return *this;
}

void Json::Value(std::string_view text) {
  Token("\"");
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      text_ += Format("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == '"' || c == '\\') text_ += '\\';
    text_ += c;
  }
  text_ += '"';
}

void Json::Value(double number) { Token(std::isfinite(number) ? Format("{}", number) : "null"); }

void Json::Token(std::string_view token) {
  const bool first = text_.empty() || text_.back() == '{' || text_.back() == '[';
  if (!first && text_.back() != ':') text_ += ',';
  text_ += token;
}

void Json::Nest(char open, Body body, char close) {
  Token({&open, 1});
  body();
  text_ += close;
}

}  // namespace opl
