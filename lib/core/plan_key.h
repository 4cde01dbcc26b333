#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/request.h"

namespace opl {

// The one canonical encoding of everything that a plan depends on, for any op.
class PlanKey {
 public:
  // Refuses descriptors, strings and lists that cannot be read safely.
  PlanKey(const Request& request, int threads);
  PlanKey(const PlanKey&) = delete;
  PlanKey& operator=(const PlanKey&) = delete;

  std::span<const uint64_t> words() const { return words_; }
  uint64_t Hash() const;

 private:
  std::array<uint64_t, 256> short_key_;  // Left unset: clearing it would slow every call.
  Vector<uint64_t> long_key_;
  std::span<const uint64_t> words_;
};

}  // namespace opl
