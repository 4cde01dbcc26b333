#pragma once

#include <mutex>

namespace opl {

// A mutex that fork() waits for, so that a child never inherits it locked, or the data it guards
// half changed. Never hold two at once, and never create or destroy one while holding another.
class ForkSafeMutex {
 public:
  ForkSafeMutex();
  ~ForkSafeMutex();
  ForkSafeMutex(const ForkSafeMutex&) = delete;
  ForkSafeMutex& operator=(const ForkSafeMutex&) = delete;

  void lock() { mutex_.lock(); }
  void unlock() { mutex_.unlock(); }

 private:
  static void LockAll();
  static void UnlockAll();
  static const int kForkHandlers;

  std::mutex mutex_;
  ForkSafeMutex* previous_ = nullptr;
  ForkSafeMutex* next_ = nullptr;
};

}  // namespace opl
