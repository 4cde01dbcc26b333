// The library's one allocator, and containers on it. The host's malloc is never replaced.
#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace opl {

inline constexpr size_t kCacheLine = 64;

// Throws std::bad_alloc.
void* Allocate(size_t size, size_t alignment = alignof(std::max_align_t));
void Free(void* memory) noexcept;

// For tests: asked before each allocation, which fails if it returns false. Null removes it.
void SetAllocationHook(bool (*allow)(size_t size));

template <class T>
struct Allocator {
  using value_type = T;
  Allocator() = default;
  template <class U>
  Allocator(const Allocator<U>& /*other*/) {}
  T* allocate(size_t count) { return static_cast<T*>(Allocate(count * sizeof(T), alignof(T))); }
  void deallocate(T* memory, size_t /*count*/) { Free(static_cast<void*>(memory)); }
  bool operator==(const Allocator&) const = default;
};

template <class T>
using Vector = std::vector<T, Allocator<T>>;
using String = std::basic_string<char, std::char_traits<char>, Allocator<char>>;

// The base of every class that is created with `new`.
struct Allocated {
  static void* operator new(size_t size) { return Allocate(size); }
  static void* operator new(size_t size, std::align_val_t alignment) {
    return Allocate(size, static_cast<size_t>(alignment));
  }
  static void operator delete(void* memory) { Free(memory); }
  static void operator delete(void* memory, std::align_val_t /*alignment*/) { Free(memory); }
};

template <class T>
using Owned = std::unique_ptr<T>;

template <std::derived_from<Allocated> T, class... Args>
Owned<T> MakeOwned(Args&&... args) {
  return std::make_unique<T>(std::forward<Args>(args)...);
}

template <class T, class... Args>
std::shared_ptr<T> MakeShared(Args&&... args) {
  return std::allocate_shared<T>(Allocator<T>(), std::forward<Args>(args)...);
}

}  // namespace opl
