#pragma once

#include <cstdint>
#include <span>

namespace opl::cpu {

#pragma pack(push, 4)
struct KeyedIndex {
  uint64_t key;
  int32_t index;
};
#pragma pack(pop)

// Sorts stably by keys of `bits` bits, in linear time if they are spread evenly, as random ones
// are. `spare` is as long as `items`.
void SortByRandomKeys(std::span<KeyedIndex> items, KeyedIndex* spare, int bits);

}  // namespace opl::cpu
