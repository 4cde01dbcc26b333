#include "core/fork_safe_mutex.h"

#include <pthread.h>

namespace opl {
namespace {

constinit std::mutex list_mutex;
constinit ForkSafeMutex* list_head = nullptr;

}  // namespace

const int ForkSafeMutex::kForkHandlers = pthread_atfork(LockAll, UnlockAll, UnlockAll);

ForkSafeMutex::ForkSafeMutex() {
  const std::scoped_lock lock(list_mutex);
  next_ = list_head;
  if (next_ != nullptr) next_->previous_ = this;
  list_head = this;
}

ForkSafeMutex::~ForkSafeMutex() {
  const std::scoped_lock lock(list_mutex);
  (previous_ != nullptr ? previous_->next_ : list_head) = next_;
  if (next_ != nullptr) next_->previous_ = previous_;
}

void ForkSafeMutex::LockAll() {
  list_mutex.lock();
  for (auto* each = list_head; each != nullptr; each = each->next_) each->lock();
}

void ForkSafeMutex::UnlockAll() {
  for (auto* each = list_head; each != nullptr; each = each->next_) each->unlock();
  list_mutex.unlock();
}

}  // namespace opl
