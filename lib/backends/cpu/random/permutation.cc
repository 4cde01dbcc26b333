#include <algorithm>
#include <numeric>

#include "backends/cpu/random/drawing.h"
#include "backends/cpu/random/key_sort.h"
#include "backends/cpu/random/lower.h"
#include "core/integer.h"
#include "random/blocks.h"

namespace opl::cpu {
namespace {

// Calls visit(first, count, values) on each tile of the drawing in turn.
template <class Visit>
void ForEachTile(Drawing& drawing, const Visit& visit) {
  const int size = SizeOf(drawing.program().value_type);
  Tile<> tile;
  for (int64_t first = 0; first < drawing.program().count; first += kTile) {
    const auto count = static_cast<int>(std::min<int64_t>(kTile, drawing.program().count - first));
    drawing.Make(first, count, {.data = tile.bytes, .element_size = size, .first = first});
    if (size == 8) {
      visit(first, count, tile.as<uint64_t>());
    } else {
      visit(first, count, tile.as<uint32_t>());
    }
  }
}

// Fisher and Yates's shuffle. Partners are known a tile ahead, so their cache misses overlap.
void Shuffle(Drawing& drawing, std::span<int32_t> order) {
  constexpr int kLookAhead = 24;
  const Method method = drawing.program().method;
  if (method == Method::kSwapForward) std::iota(order.begin(), order.end(), 0);
  uint32_t partners[kTile + kLookAhead] = {};
  ForEachTile(drawing, [&](int64_t first, int count, const auto* values) {
    for (int i = 0; i < count; ++i) {
      const auto place = static_cast<uint32_t>(first + i);
      const auto left = static_cast<uint32_t>(order.size() - place);
      partners[i] = method == Method::kSwapBackScaled
                        ? static_cast<uint32_t>(Uint128{values[i]} * (place + 1) >> 64)
                    : method == Method::kSwapBack ? static_cast<uint32_t>(values[i])
                                                  : place + static_cast<uint32_t>(values[i]) % left;
    }
    for (int i = 0; i < count; ++i) {
      __builtin_prefetch(&order[partners[i + kLookAhead]], 1);
      const int32_t own =
          method == Method::kSwapForward ? order[first + i] : static_cast<int32_t>(first + i);
      order[first + i] = order[partners[i]];
      order[partners[i]] = own;
    }
  });
}

// A run of equal keys is shuffled with the words of the GPU thread at its first place.
void ShuffleTies(const Stream& stream, std::span<KeyedIndex> items) {
  for (size_t first = 0, end = 1; first < items.size(); first = end++) {
    while (end < items.size() && items[end].key == items[first].key) ++end;
    for (size_t last = end - first - 1, word = 0; last > 0; --last, ++word) {
      Stream at = stream.After(word / 4);
      at.high += first;
      const auto [low, high] = PhiloxBlock(at);
      const auto drawn = static_cast<uint32_t>((word % 4 < 2 ? low : high) >> (word % 2 * 32));
      std::swap(items[first + last], items[first + drawn % (last + 1)]);
    }
  }
}

class PermutationKernel final : public Kernel {
 public:
  explicit PermutationKernel(const Lowering& lowering)
      : plan_(lowering, DType::kAuto),
        convert_(FindConvertOrNull(lowering.isa, DType::kI32, plan_.work.out.dtype)),
        order_(scratch_.Reserve<int32_t>(plan_.work.places)) {
    if (plan_.work.whole.key_bits == 0) return;
    items_ = scratch_.Reserve<KeyedIndex>(plan_.work.places);
    spare_ = scratch_.Reserve<KeyedIndex>(plan_.work.places);
  }

  std::string_view name() const override { return "random_permutation"; }

  void Run(const Execution& execution) const override {
    const RandomWork& work = plan_.work;
    Drawing drawing(plan_, execution);
    if (work.kept == 0) return;
    const std::span order(order_.In(execution.workspace), work.places);
    if (work.whole.key_bits == 0) {
      Shuffle(drawing, order);
    } else {
      Sort(drawing, order, execution.workspace);
    }
    const Sink sink = Sink::Into(work.out, execution);
    for (int64_t done = 0; done < work.kept; done += kTile) {
      sink.Write(convert_, &order[work.first_kept + done], done,
                 static_cast<int>(std::min<int64_t>(kTile, work.kept - done)));
    }
  }

 private:
  void Sort(Drawing& drawing, std::span<int32_t> order, std::byte* workspace) const {
    const Program& program = drawing.program();
    const std::span items(items_.In(workspace), order.size());
    const auto sort_once = [&] {
      const uint64_t mask = ~uint64_t{0} >> (64 - program.key_bits);
      ForEachTile(drawing, [&](int64_t first, int count, const auto* keys) {
        for (int i = 0; i < count; ++i) items[first + i].key = keys[i] & mask;
      });
      SortByRandomKeys(items, spare_.In(workspace), program.key_bits);
    };
    for (size_t i = 0; i < items.size(); ++i) items[i].index = static_cast<int32_t>(i);
    drawing.PinStream();
    if (program.method == Method::kSortThenShuffleTies) {
      sort_once();
      ShuffleTies(drawing.stream().After(program.tie_offset / 4), items);
    }
    uint64_t key = drawing.stream().key;
    for (int pass = 0; pass < program.sort_passes; ++pass, key = JaxChildKey(key, 0)) {
      drawing.stream().key = JaxChildKey(key, 1);
      sort_once();
    }
    for (size_t i = 0; i < items.size(); ++i) order[i] = items[i].index;
  }

  DrawingPlan plan_;
  ConvertFunction convert_;
  ScratchArray<int32_t> order_;
  ScratchArray<KeyedIndex> items_;
  ScratchArray<KeyedIndex> spare_;
};

}  // namespace

Owned<Kernel> LowerPermutation(const Lowering& lowering) {
  return MakeOwned<PermutationKernel>(lowering);
}

}  // namespace opl::cpu
