// All that the back end asks of the CUDA runtime, apart from launches. Failures are thrown.
#pragma once

#include <cstddef>
#include <cstdint>

namespace opl::cuda {

struct Card {
  int ordinal;
  int multiprocessors;
  bool reads_host_memory;  // Even where it is not pinned.
};

// Refuses a card that is missing or too old. Nothing is started on it.
Card FindCard(int ordinal);

// Makes a card this thread's current one, and returns the one that was.
int SwitchCard(int ordinal) noexcept;

// The calls below work on the current card.
void* AllocateOnCard(size_t size);
void FreeOnCard(void* memory) noexcept;

// A word of host memory that kernels can write.
uint32_t* AllocateSharedWord();
void FreeSharedWord(uint32_t* word) noexcept;

bool IsPlainHostMemory(const void* memory);

void QueueFill(void* memory, uint8_t byte, size_t size, void* stream);
void QueueCopy(void* to, const void* from, size_t size, void* stream);
void Wait(void* stream);

// Throws unless `error`, a cudaError_t, is 0.
void Check(int error);

// A stable sort by the low `bits` bits of the keys, from one pair of arrays to the other.
struct Pairs {
  uint64_t* keys;
  int32_t* values;
};
int64_t SortScratchSize(int32_t count);
void QueueSort(Pairs from, Pairs to, int32_t count, int bits, std::byte* scratch,
               int64_t scratch_size, void* stream);

}  // namespace opl::cuda
