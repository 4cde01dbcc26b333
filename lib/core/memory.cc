#include "core/memory.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#ifndef OPL_SYSTEM_ALLOCATOR
#include <mimalloc.h>
#endif

namespace opl {
namespace {

std::atomic<bool (*)(size_t)> allocation_hook{nullptr};

#ifdef OPL_SYSTEM_ALLOCATOR  // Sanitizers cannot see into mimalloc.
void* TryAllocate(size_t size, size_t alignment) {
  void* memory = nullptr;
  return posix_memalign(&memory, std::max(alignment, sizeof(void*)), size) == 0 ? memory : nullptr;
}
void Release(void* memory) { std::free(memory); }
#else
void* TryAllocate(size_t size, size_t alignment) { return mi_malloc_aligned(size, alignment); }
void Release(void* memory) { mi_free(memory); }
#endif

}  // namespace

void* Allocate(size_t size, size_t alignment) {
  const auto allow = allocation_hook.load(std::memory_order_relaxed);
  void* memory = allow == nullptr || allow(size) ? TryAllocate(size, alignment) : nullptr;
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void Free(void* memory) noexcept { Release(memory); }

void SetAllocationHook(bool (*allow)(size_t)) { allocation_hook = allow; }

}  // namespace opl
