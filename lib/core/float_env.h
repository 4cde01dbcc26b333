#pragma once

#include <cstdint>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace opl {

// While it lives, this thread rounds to nearest, keeps subnormals and traps nothing, whatever the
// caller had chosen. fesetenv would do, but costs more than a whole small call.
class DefaultFloatEnv {
 public:
  DefaultFloatEnv() : saved_(Read()) {
    if (Differs()) Write(kDefault);
  }
  ~DefaultFloatEnv() {
    if (Differs()) Write(saved_);
  }
  DefaultFloatEnv(const DefaultFloatEnv&) = delete;
  DefaultFloatEnv& operator=(const DefaultFloatEnv&) = delete;

 private:
#ifdef __x86_64__
  static constexpr uint64_t kDefault = 0x1F80;
  static constexpr uint64_t kStickyFlags = 0x3F;
  static uint64_t Read() { return _mm_getcsr(); }
  static void Write(uint64_t value) { _mm_setcsr(static_cast<unsigned>(value)); }
#elif defined(__aarch64__)
  static constexpr uint64_t kDefault = 0;
  static constexpr uint64_t kStickyFlags = 0;
  static uint64_t Read() {
    uint64_t value = 0;
    asm volatile("mrs %0, fpcr" : "=r"(value));
    return value;
  }
  static void Write(uint64_t value) { asm volatile("msr fpcr, %0" : : "r"(value) : "memory"); }
#else
#error "Oplane supports x86-64 and aarch64."
#endif

  bool Differs() const { return (saved_ & ~kStickyFlags) != kDefault; }

  uint64_t saved_;
};

}  // namespace opl
