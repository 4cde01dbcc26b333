#include "backends/cpu/random/key_sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace opl::cpu {
namespace {

constexpr int kDigitBits = 11;
constexpr size_t kFewItems = 12;

// Deals the items by their top digit until every bucket is small, and leaves those unsorted.
void SortRoughly(std::span<KeyedIndex> items, KeyedIndex* spare, int bits) {
  if (items.size() <= kFewItems || bits == 0) return;
  const int digit_bits =
      std::min({kDigitBits, bits, static_cast<int>(std::bit_width(items.size()))});
  const size_t buckets = size_t{1} << digit_bits;
  bits -= digit_bits;
  const auto digit = [&](const KeyedIndex& item) { return item.key >> bits & (buckets - 1); };
  std::array<uint32_t, 1 << kDigitBits> ends;
  std::fill_n(ends.begin(), buckets, 0);
  for (const KeyedIndex& item : items) ++ends[digit(item)];
  uint32_t start = 0;
  for (size_t i = 0; i < buckets; ++i) start += std::exchange(ends[i], start);
  for (const KeyedIndex& item : items) spare[ends[digit(item)]++] = item;
  std::copy_n(spare, items.size(), items.begin());
  start = 0;
  for (size_t i = 0; i < buckets; start = ends[i++]) {
    if (ends[i] - start > kFewItems)
      SortRoughly(items.subspan(start, ends[i] - start), spare, bits);
  }
}

}  // namespace

void SortByRandomKeys(std::span<KeyedIndex> items, KeyedIndex* spare, int bits) {
  SortRoughly(items, spare, bits);
  for (size_t i = 1; i < items.size(); ++i) {
    const KeyedIndex item = items[i];
    size_t place = i;
    for (; place > 0 && items[place - 1].key > item.key; --place) items[place] = items[place - 1];
    items[place] = item;
  }
}

}  // namespace opl::cpu
