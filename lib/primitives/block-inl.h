// Reduction, scan and sort across a block: the lanes of a vector, or the threads of a warp.
//
// A Block has a power of two kSize of members, each holding one value. Index<U>() is the member's
// number, and Exchange<d>(x) is the x of the member whose number is this one's xor d. The order of
// the arithmetic depends on kSize alone.
#if defined(OPL_PRIMITIVES_BLOCK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_BLOCK_INL_H
#undef OPL_PRIMITIVES_BLOCK_INL_H
#else
#define OPL_PRIMITIVES_BLOCK_INL_H
#endif

#include "primitives/lane_types.h"

OPL_KERNELS_BEGIN

template <class V>
struct LaneBlock {
  static constexpr int kSize = kLanes<V>;

  template <class U>
  static OPL_KERNEL Like<U, V> Index() {
    return Iota<Like<U, V>>(0);
  }
  template <int kDistance, class W>
  static OPL_KERNEL W Exchange(const W& x) {
    return ExchangeLanes<kDistance>(x);
  }
};

// Whether the member's number has this bit, as a mask for lanes like V.
template <class Block, class V>
OPL_KERNEL auto HasIndexBit(UnsignedOf<Lane<V>> bit) {
  using U = UnsignedOf<Lane<V>>;
  return (Block::template Index<U>() & bit) != Like<U, V>(0);
}

// Every member receives Fold::Join of all.
template <class Block, class Fold, int kDistance = Block::kSize / 2, class V>
OPL_KERNEL V BlockReduce(const V& x) {
  if constexpr (kDistance == 0) {
    return x;
  } else {
    return BlockReduce<Block, Fold, kDistance / 2>(
        Fold::Join(x, Block::template Exchange<kDistance>(x)));
  }
}

template <class Fold, class V>
OPL_KERNEL V ReduceLanes(const V& x) {
  return BlockReduce<LaneBlock<V>, Fold>(x);
}

// `total` covers the run of kDistance members that each is in.
template <class Block, class Fold, int kDistance, class V>
OPL_KERNEL V ScanRuns(const V& prefix, const V& total) {
  if constexpr (kDistance == Block::kSize) {
    return prefix;
  } else {
    const V other = Block::template Exchange<kDistance>(total);
    const V longer = Select(HasIndexBit<Block, V>(kDistance), Fold::Join(other, prefix), prefix);
    return ScanRuns<Block, Fold, 2 * kDistance>(longer, Fold::Join(total, other));
  }
}

// Member j receives Fold::Join of members 0 to j.
template <class Block, class Fold, class V>
OPL_KERNEL V BlockScan(const V& x) {
  return ScanRuns<Block, Fold, 1>(x, x);
}

template <class V>
struct Sorted {
  V key;
  Like<SignedOf<Lane<V>>, V> origin;  // The member that the key came from.
};

// Whether a sorts before b in rising order. NaN is above every number.
template <class V>
OPL_KERNEL auto Precedes(const V& a, const V& b) {
  if constexpr (std::is_floating_point_v<Lane<V>>) {
    return a < b || (IsNan(b) && !IsNan(a));
  } else {
    return a < b;
  }
}

// One step of the bitonic network, and those after it. Runs of kRun members are being merged.
template <class Block, bool kFalling, int kRun, int kDistance, class V>
OPL_KERNEL Sorted<V> MergeRuns(const Sorted<V>& own) {
  if constexpr (kRun > Block::kSize) {
    return own;
  } else if constexpr (kDistance == 0) {
    return MergeRuns<Block, kFalling, 2 * kRun, kRun>(own);
  } else {
    const Sorted<V> other{Block::template Exchange<kDistance>(own.key),
                          Block::template Exchange<kDistance>(own.origin)};
    const V& low = kFalling ? other.key : own.key;
    const V& high = kFalling ? own.key : other.key;
    const auto own_first =
        Precedes(low, high) || (!Precedes(high, low) && own.origin < other.origin);
    const auto upper = HasIndexBit<Block, V>(kDistance);
    const auto reversed = HasIndexBit<Block, V>(kRun);
    const auto wants_last = (upper || reversed) && !(upper && reversed);
    const auto keeps = (own_first || wants_last) && !(own_first && wants_last);
    return MergeRuns<Block, kFalling, kRun, kDistance / 2>(
        Sorted<V>{Select(keeps, own.key, other.key), Select(keeps, own.origin, other.origin)});
  }
}

// A stable sort of the members' keys.
template <class Block, bool kFalling = false, class V>
OPL_KERNEL Sorted<V> BlockSort(const V& key) {
  return MergeRuns<Block, kFalling, 2, 1>(
      Sorted<V>{key, Block::template Index<SignedOf<Lane<V>>>()});
}

OPL_KERNELS_END

#endif
