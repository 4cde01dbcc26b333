// Failures travel as exceptions inside the library. lib/api turns them into statuses.
#pragma once

#include <array>
#include <exception>
#include <format>
#include <string_view>

#include "oplane/base.h"

namespace opl {

// The message is held in place, so that reporting a failure needs no memory.
class Error : public std::exception {
 public:
  Error(opl_status status, std::string_view format, std::format_args args);
  opl_status status() const { return status_; }
  const char* what() const noexcept override { return message_.data(); }

 private:
  opl_status status_;
  std::array<char, 512> message_{};
};

// Messages name the argument, its value and the rule. lib/api puts the op's name in front.
template <class... Args>
[[noreturn, gnu::cold]] void Fail(opl_status status, std::format_string<const Args&...> format,
                                  const Args&... args) {
  throw Error(status, format.get(), std::make_format_args(args...));
}

template <class... Args>
[[noreturn, gnu::cold]] void Invalid(std::format_string<const Args&...> format,
                                     const Args&... args) {
  Fail(OPL_INVALID_ARGUMENT, format, args...);
}

template <class... Args>
[[noreturn, gnu::cold]] void Unsupported(std::format_string<const Args&...> format,
                                         const Args&... args) {
  Fail(OPL_UNSUPPORTED, format, args...);
}

template <class T>
T& NonNull(T* pointer, std::string_view name) {
  if (pointer == nullptr) Invalid("{} is NULL; it is required", name);
  return *pointer;
}

// A public struct, checked to be at least as large as it was in its first release.
template <class T>
const T& Sized(const T* pointer, std::string_view name) {
  if (NonNull(pointer, name).struct_size < sizeof(T)) {
    Invalid("{}.struct_size is {}; set it to the size of the struct, {}", name,
            pointer->struct_size, sizeof(T));
  }
  return *pointer;
}

}  // namespace opl
