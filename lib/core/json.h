#pragma once

#include <concepts>
#include <ranges>
#include <string_view>

#include "core/function_ref.h"
#include "core/memory.h"
#include "core/text.h"

namespace opl {

// Writes JSON on the library's allocator. Nested values are written by a callback.
class Json {
 public:
  using Body = FunctionRef<void()>;

  Json& Key(std::string_view key);
  void Object(Body body) { Nest('{', body, '}'); }
  void Array(Body body) { Nest('[', body, ']'); }

  void Null() { Token("null"); }
  void Value(std::string_view text);
  void Value(double number);  // Null unless it is finite.
  template <std::integral T>
  void Value(T number) {
    Token(Format("{}", number));
  }
  template <std::ranges::range List>
    requires(!std::convertible_to<List, std::string_view>)
  void Value(const List& list) {
    Array([&] {
      for (const auto& item : list) Value(item);
    });
  }

  template <class T>
  void Field(std::string_view key, const T& value) {
    Key(key).Value(value);
  }

  const String& text() const { return text_; }

 private:
  void Token(std::string_view token);
  void Nest(char open, Body body, char close);

  String text_;
};

}  // namespace opl
