// The sources of words that other frameworks use. engine_sources-inl.h says what a source is.
#if defined(OPL_RANDOM_COMPAT_SOURCES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_COMPAT_SOURCES_INL_H
#undef OPL_RANDOM_COMPAT_SOURCES_INL_H
#else
#define OPL_RANDOM_COMPAT_SOURCES_INL_H
#endif

#include "random/compat/draws-inl.h"
#include "random/engine_sources-inl.h"

OPL_KERNELS_BEGIN

// PyTorch's fused dropout gives each GPU thread kWidth neighbouring elements per round.
template <int kWidth>
struct DropoutSource : SourceOf<uint32_t, kWidth> {
  static OPL_KERNEL Cursor Locate(const Stream& stream, int64_t threads, uint64_t step) {
    const uint64_t thread = step % threads;
    const uint64_t round = step / threads;
    // With one element per round, a thread's block lasts four rounds.
    Cursor cursor =
        PhiloxAcrossSource::Locate(stream.After(kWidth == 1 ? round / 4 : round), threads, thread)
            .EndingAfter(threads - thread);
    cursor.word = static_cast<int>(round % 4);
    return cursor;
  }
  template <class V>
  static OPL_KERNEL Group<V, kWidth> Generate(const Cursor& cursor, const V& ahead) {
    const auto w = Philox(cursor.at.key, CountersAhead<2>(cursor.at, ahead));
    if constexpr (kWidth == 1) {
      return {cursor.word < 2 ? (cursor.word == 0 ? w[0] : w[1])
                              : (cursor.word == 2 ? w[2] : w[3])};
    } else if constexpr (kWidth == 2) {
      return Interleave(Group<V, 2>{w[0], w[1]});
    } else {
      return Interleave(w);
    }
  }
};

// Eight elements take two blocks, and each of those is a step.
template <>
struct DropoutSource<8> : SourceOf<uint32_t, 4> {
  static OPL_KERNEL Cursor Locate(const Stream& stream, int64_t threads, uint64_t step) {
    const Cursor pair =
        DropoutSource<4>::Locate(stream.After(step / 2 / threads), threads, step / 2);
    return {.at = pair.at, .run = 2 * pair.run - step % 2, .word = static_cast<int>(step % 2)};
  }
  template <class V>
  static OPL_KERNEL Group<V, 4> Generate(const Cursor& cursor, const V& ahead) {
    const V step = ahead + static_cast<uint32_t>(cursor.word);
    const auto is_first = (step & 1U) == V(0);
    Group<V, 4> counter = CountersAhead<2>(cursor.at, step >> 1);
    const Group<V, 4> second = CountersAhead<2>(cursor.at.After(1), step >> 1);
    OPL_UNROLL
    for (int i = 0; i < 4; ++i) counter[i] = Select(is_first, counter[i], second[i]);
    return Interleave(Philox(cursor.at.key, counter));
  }
};

// JAX's block j: the index's high word comes first.
template <class V>
OPL_KERNEL Group<V, 2> JaxBlocks(uint64_t key, uint64_t first, const V& ahead) {
  return Threefry2(key, Group<V, 2>{V(static_cast<uint32_t>(first >> 32)),
                                    V(static_cast<uint32_t>(first)) + ahead});
}

// Also child `index` of a split.
template <class V>
OPL_KERNEL uint64_t JaxFoldIn(uint64_t key, uint32_t index) {
  const auto words = JaxBlocks(key, index, V(0));
  return uint64_t{FirstLane(words[1])} << 32 | FirstLane(words[0]);
}

struct JaxBitsSource : LinearSource<uint32_t, 1> {
  template <class V>
  static OPL_KERNEL Group<V, 1> Generate(const Cursor& cursor, const V& ahead) {
    const auto words = JaxBlocks(cursor.at.key, cursor.at.low, ahead);
    return {words[0] ^ words[1]};
  }
};

// One draw under each child of the key.
struct JaxBitPairsSource : LinearSource<uint32_t, 2> {
  template <class V>
  static OPL_KERNEL Group<V, 2> Generate(const Cursor& cursor, const V& ahead) {
    const auto first = JaxBlocks(JaxFoldIn<V>(cursor.at.key, 0), cursor.at.low, ahead);
    const auto second = JaxBlocks(JaxFoldIn<V>(cursor.at.key, 1), cursor.at.low, ahead);
    return Interleave(Group<V, 2>{first[0] ^ first[1], second[0] ^ second[1]});
  }
};

// What TensorFlow's float32 angle keeps by being multiplied in float64.
inline constexpr double kTwoPiRest = kTwoPi<double> - kTwoPi<float>;

// Each step is one block's worth of normals within (-2, 2), taken in order from blocks of its own.
template <class T>
struct TensorFlowTruncatedSource : SourceOf<UnsignedOf<T>, 16 / sizeof(T)> {
  static constexpr int kValues = 16 / sizeof(T);
  static constexpr uint64_t kBlocksPerStep = 64 * kValues;

  // A step whose blocks cross a carry has a run of its own, in which the scalar sum carries.
  static OPL_KERNEL Cursor Locate(const Stream& stream, int64_t /*threads*/, uint64_t step) {
    const Stream at = stream.After(step * kBlocksPerStep);
    const uint64_t run = UntilCarry(at.low) / kBlocksPerStep;
    return {.at = at, .run = run > 0 ? run : 1};
  }

  template <class V>
  static OPL_KERNEL Group<V, kValues> Generate(const Cursor& cursor, const V& ahead) {
    constexpr int kShift = kValues == 4 ? 8 : 7;
    const auto blocks_ahead = Convert<uint32_t>(ahead) << kShift;
    Group<V, kValues> kept;
    OPL_UNROLL
    for (int slot = 0; slot < kValues; ++slot) kept[slot] = V(0);
    V count(0);
    for (uint64_t block = 0; Any(count < V(kValues)); ++block) {
      const auto w = Philox(cursor.at.key, CountersAhead<0>(cursor.at.After(block), blocks_ahead));
      if constexpr (kValues == 2) {
        Keep(TensorFlowNormals(Convert<uint64_t>(w[0]) | Convert<uint64_t>(w[1]) << 32,
                               Convert<uint64_t>(w[2]) | Convert<uint64_t>(w[3]) << 32, 0),
             kept, count);
      } else {
        for (int i = 0; i < 4; i += 2)
          Keep(TensorFlowNormals(w[i], w[i + 1], kTwoPiRest), kept, count);
      }
    }
    return Interleave(kept);
  }

 private:
  template <class F, class V>
  static OPL_KERNEL void Keep(const SineCosine<F>& pair, Group<V, kValues>& kept, V& count) {
    OPL_UNROLL
    for (int i = 0; i < 2; ++i) {
      const F& z = i == 0 ? pair.sine : pair.cosine;
      // A rejected value is written too, and the next one overwrites it.
      OPL_UNROLL
      for (int slot = 0; slot < kValues; ++slot) {
        kept[slot] = Select(count == V(slot), BitCast<Lane<V>>(z), kept[slot]);
      }
      count = Select(Abs(z) < F(2), count + V(1), count);
    }
  }
};

// Word i is (seed * 48271^(i + 1) mod (2^31 - 1)) - 1, as Thrust's minstd_rand gives after a
// discard. Paddle's index has 32 bits.
struct MinstdSource : SourceOf<uint32_t, 1> {
  static constexpr uint64_t kModulus = 0x7FFFFFFF;
  static constexpr int kRunBits = 10;

  static OPL_KERNEL Cursor Locate(const Stream& stream, int64_t /*threads*/, uint64_t step) {
    uint64_t x = (stream.key & 0xFFFFFFFFU) % kModulus;
    if (x == 0) x = 1;
    uint64_t power = 48271;
    for (uint64_t left = (step & 0xFFFFFFFFU) + 1; left != 0; left >>= 1) {
      if (left % 2 == 1) x = x * power % kModulus;
      power = power * power % kModulus;
    }
    return Cursor{.at = {.key = x}, .run = UntilCarry(step)}.EndingAfter(1 << kRunBits);
  }

  template <class V>
  static OPL_KERNEL Group<V, 1> Generate(const Cursor& cursor, const V& ahead) {
    using U64 = Like<uint64_t, V>;
    const U64 steps = Convert<uint64_t>(ahead);
    U64 x(cursor.at.key);
    uint64_t power = 48271;
    for (int bit = 0; bit < kRunBits; ++bit, power = power * power % kModulus) {
      x = MulLowHalves(x, Select((steps >> bit & uint64_t{1}) == U64(0), U64(1), U64(power)));
      x = (x & kModulus) + (x >> 31);
      x = (x & kModulus) + (x >> 31);
    }
    return {Convert<uint32_t>(x) - 1U};
  }
};

OPL_KERNELS_END

#endif
