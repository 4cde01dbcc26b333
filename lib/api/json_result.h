#pragma once

#include <cstring>
#include <string_view>

#include "api/guard.h"
#include "core/json.h"

namespace opl {

// Hands the caller whatever `write` writes, as a string for opl_string_destroy.
template <class Write>
opl_status ReturnJson(std::string_view where, char** result, const Write& write) {
  return Guard(where, [&] {
    Cleared(result, "json");
    Json json;
    write(json);
    const size_t size = json.text().size() + 1;
    *result = static_cast<char*>(std::memcpy(Allocate(size), json.text().c_str(), size));
  });
}

}  // namespace opl
