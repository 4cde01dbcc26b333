// The edge of the library: nothing thrown gets past it.
#pragma once

#include <string_view>

#include "core/error.h"
#include "oplane/base.h"

namespace opl {

// Turns the exception in flight into a status and this thread's last error.
opl_status ReportCurrentException(std::string_view where) noexcept;

// `where` starts the message. It is read after `body`, which may have made it more exact.
template <class Body>
opl_status Guard(const std::string_view& where, const Body& body) noexcept {
  try {
    body();
    return OPL_OK;
  } catch (...) {
    return ReportCurrentException(where);
  }
}

// Clears an output parameter, so that a failure leaves it null or zero.
template <class T>
T& Cleared(T* pointer, std::string_view name) {
  return NonNull(pointer, name) = T{};
}

}  // namespace opl
