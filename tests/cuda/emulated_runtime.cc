// A card made of host memory, on which the kernels' host build runs.
#include <algorithm>
#include <cstring>
#include <map>
#include <new>
#include <numeric>
#include <vector>

#include "backends/cuda/runtime.h"
#include "core/error.h"

namespace opl::cuda {
namespace {

constexpr std::align_val_t kAlignment{256};

// From each block's end to its start.
std::map<const void*, const void*>& Blocks() {
  static std::map<const void*, const void*> blocks;
  return blocks;
}

}  // namespace

// With one multiprocessor, small tensors take the paths that large ones take on a real card.
Card FindCard(int ordinal) {
  return {.ordinal = ordinal, .multiprocessors = 1, .reads_host_memory = false};
}

int SwitchCard(int ordinal) noexcept { return ordinal; }

void* AllocateOnCard(size_t size) {
  auto* memory = static_cast<std::byte*>(operator new(size, kAlignment));
  Blocks()[memory + size] = memory;
  return memory;
}

void FreeOnCard(void* memory) noexcept {
  Blocks().erase(Blocks().upper_bound(memory));
  operator delete(memory, kAlignment);
}

uint32_t* AllocateSharedWord() { return new uint32_t; }
void FreeSharedWord(uint32_t* word) noexcept { delete word; }

bool IsPlainHostMemory(const void* memory) {
  const auto block = Blocks().upper_bound(memory);
  return block == Blocks().end() || std::less()(memory, block->second);
}

void QueueFill(void* memory, uint8_t byte, size_t size, void* /*stream*/) {
  std::memset(memory, byte, size);
}

void QueueCopy(void* to, const void* from, size_t size, void* /*stream*/) {
  std::memmove(to, from, size);
}

void Wait(void* /*stream*/) {}

int64_t SortScratchSize(int32_t count) { return count; }

void QueueSort(Pairs from, Pairs to, int32_t count, int bits, std::byte* scratch,
               int64_t scratch_size, void* /*stream*/) {
  std::fill_n(scratch, scratch_size, std::byte{0xEE});
  std::vector<int32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int32_t i) { return from.keys[i] << (64 - bits); });
  for (int32_t i = 0; i < count; ++i) {
    to.keys[i] = from.keys[order[i]];
    to.values[i] = from.values[order[i]];
  }
}

}  // namespace opl::cuda
