// What the tiling fuzzers share.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdint>
#include <optional>

#include "core/error.h"
#include "devices/tiling.h"
#include "require.h"

namespace opl::fuzz {

// Any 64-bit value, with every magnitude about as likely as another.
inline int64_t AnySize(FuzzedDataProvider& input) {
  const int shift = input.ConsumeIntegralInRange(0, 63);
  return static_cast<int64_t>(input.ConsumeIntegral<uint64_t>() >> shift);
}

inline devices::Platform AnyPlatform(FuzzedDataProvider& input) {
  return {.cores = AnySize(input), .buffer_bytes = AnySize(input)};
}

// Nothing if `make` refuses, which it must do as a caller's mistake.
template <class Make>
auto UnlessRefused(const Make& make) -> std::optional<decltype(make())> {
  try {
    return make();
  } catch (const Error& error) {
    FUZZ_REQUIRE(error.status() == OPL_INVALID_ARGUMENT || error.status() == OPL_UNSUPPORTED);
    return std::nullopt;
  }
}

}  // namespace opl::fuzz
