#include "oplane/base.h"

#include <array>
#include <cstdio>
#include <new>

#include "api/guard.h"

namespace opl {
namespace {

thread_local std::array<char, 576> last_error{};

opl_status Report(opl_status status, std::string_view where, const char* message) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length goes with it.
  std::snprintf(last_error.data(), last_error.size(), "%.*s: %s", static_cast<int>(where.size()),
                where.data(), message);
  return status;
}

}  // namespace

opl_status ReportCurrentException(std::string_view where) noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return Report(error.status(), where, error.what());
  } catch (const std::bad_alloc&) {
    return Report(OPL_OUT_OF_MEMORY, where, "out of memory");
  } catch (const std::exception& error) {
    return Report(OPL_INTERNAL_ERROR, where, error.what());
  } catch (...) {
    return Report(OPL_INTERNAL_ERROR, where, "an unknown exception was thrown");
  }
}

}  // namespace opl

uint32_t opl_version() { return OPL_VERSION; }

const char* opl_last_error() { return opl::last_error.data(); }
