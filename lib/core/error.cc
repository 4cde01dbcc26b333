#include "core/error.h"

#include <cstddef>

namespace opl {
namespace {

// Drops whatever does not fit.
struct BoundedWriter {
  using difference_type = std::ptrdiff_t;
  char** next;
  char* end;

  const BoundedWriter& operator=(char c) const {  // NOLINT(misc-unconventional-assign-operator)
    if (*next != end) *(*next)++ = c;
    return *this;
  }
  const BoundedWriter& operator*() const { return *this; }
  BoundedWriter& operator++() { return *this; }
  BoundedWriter operator++(int) { return *this; }
};

}  // namespace

Error::Error(opl_status status, std::string_view format, std::format_args args) : status_(status) {
  char* next = message_.data();
  std::vformat_to(BoundedWriter{.next = &next, .end = &message_.back()}, format, args);
}

}  // namespace opl
