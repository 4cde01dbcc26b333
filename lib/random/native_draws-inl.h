// The draws of the native recipe. docs/streams.md states them, and their values may never change.
//
// A draw turns kWords numbers of type Word into kValues neighbouring values.
#if defined(OPL_RANDOM_NATIVE_DRAWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_NATIVE_DRAWS_INL_H
#undef OPL_RANDOM_NATIVE_DRAWS_INL_H
#else
#define OPL_RANDOM_NATIVE_DRAWS_INL_H
#endif

#include <cmath>

#include "primitives/math-inl.h"
#include "random/program.h"

OPL_KERNELS_BEGIN

template <class T, int kWordCount = 1, int kValueCount = 1, class W = UnsignedOf<T>>
struct DrawOf {
  using Value = T;
  using Word = W;
  static constexpr int kWords = kWordCount;
  static constexpr int kValues = kValueCount;
};

template <class F>
OPL_KERNEL F Scaled(const DrawParams& params, const F& x) {
  return Fma(x, F(static_cast<Lane<F>>(params.scale)), F(static_cast<Lane<F>>(params.shift)));
}

template <class U>
inline constexpr int kWordBits = 8 * sizeof(Lane<U>);

// 2^-kExponent.
template <class T, int kExponent>
inline constexpr T kHalfTo = T{0.5} / static_cast<T>(uint64_t{1} << (kExponent - 1));

// The word as a signed number, rounded to a float of its own width.
template <class U>
OPL_KERNEL auto SignedToFloat(const U& word) {
  return Convert<FloatOf<Lane<U>>>(BitCast<SignedOf<Lane<U>>>(word));
}

// As many top bits as the float holds, as a whole number.
template <class U>
OPL_KERNEL auto TopBits(const U& word) {
  return SignedToFloat(word >> (kWordBits<U> - kFractionBits<FloatOf<Lane<U>>> - 1));
}

// -2 ln u, for u in (0, 1] from all but the word's top bit.
template <class U>
OPL_KERNEL auto SquaredRadius(const U& word) {
  constexpr Lane<U> kLowBits = ~Lane<U>{0} >> 1;
  return Log<-2, kWordBits<U> - 1>(SignedToFloat((word & kLowBits) | Lane<U>{1}));
}

// -ln u, for u = (word | 1) / 2^bits. Both ends keep their digits, and neither 0 nor infinity comes
// out.
template <class U>
OPL_KERNEL auto UnitExponential(const U& word) {
  using T = FloatOf<Lane<U>>;
  constexpr T kUnit = kHalfTo<T, kWordBits<U>>;
  const U odd = word | Lane<U>{1};
  return LogNearOne<-1>(Convert<T>(odd) * kUnit, SignedToFloat(odd) * kUnit);
}

template <class T>
struct BitsDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<U, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    if constexpr (sizeof(T) == 8) {
      if (params.high_first) return {SwapHalves(words[0])};
    }
    return words;
  }
};

// One 32-bit word as a number, whatever the precision.
template <class T>
struct ScaledWordDraw : DrawOf<T, 1, 1, uint32_t> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    return {Scaled(params, Convert<T>(words[0]))};
  }
};

// Box and Muller's transform. The second word spans half a turn, and the first's top bit adds the
// other half, so that the angle needs no reduction.
template <class T>
struct NormalDraw : DrawOf<T, 2, 2> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 2> Make(const DrawParams& params, const Group<U, 2>& words) {
    const auto radius = FlipSign(Sqrt(SquaredRadius(words[0])), words[0]);
    const auto z = SinCosPi(SignedToFloat(words[1]) * kHalfTo<T, kWordBits<U>>, radius);
    return {Scaled(params, z.cosine), Scaled(params, z.sine)};
  }
};

template <class U>
OPL_KERNEL auto UncappedUniform(const DrawParams& params, const U& word) {
  return Scaled(params, TopBits(word));
}

template <class T>
struct UniformDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    return {Min(UncappedUniform(params, words[0]), static_cast<T>(params.greatest))};
  }
};

template <class T>
struct ExponentialDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    return {Scaled(params, UnitExponential(words[0]))};
  }
};

template <class T>
struct GumbelDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    return {Scaled(params, Log<-1>(UnitExponential(words[0])))};
  }
};

// For truncated normals: a uniform or, for a tail, an exponential; NaN where it is rejected.
template <class T, bool kTail>
struct ProposalDraw : DrawOf<T, 2, 1> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 2>& words) {
    const auto x =
        kTail ? UnitExponential(words[0]) : TopBits(words[0]) * kHalfTo<T, kFractionBits<T> + 1>;
    const auto barrier =
        Polynomial(x, static_cast<T>(params.barrier[0]), static_cast<T>(params.barrier[1]),
                   static_cast<T>(params.barrier[2]));
    return {Select(SquaredRadius(words[1]) >= barrier, x, static_cast<T>(NAN))};
  }
};

template <class T>
struct CoinDraw : DrawOf<T, 1, 1, uint32_t> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    // A threshold of 2^32 does not fit a word, so compare with the one below, and treat 0 apart.
    const Like<float, U> heads(params.threshold != 0 ? 1.0F : 0.0F);
    const auto last = static_cast<uint32_t>(params.threshold - 1);
    return {Convert<T>(Select(words[0] <= last, heads, 0.0F))};
  }
};

// floor(range * fraction), from a fraction of 64 bits, or of 128 for a range above 2^32.
template <int kHalves>
struct IntegerDraw : DrawOf<uint64_t, kHalves> {
  template <class U>
  static OPL_KERNEL Group<U, 1> Make(const DrawParams& params, const Group<U, kHalves>& words) {
    const U range(params.range);
    if constexpr (kHalves == 1) {
      const U middle =
          MulLowHalves(SwapHalves(words[0]), range) + (MulLowHalves(words[0], range) >> 32);
      return {(middle >> 32) + params.base};
    } else {
      const U below = MulHigh(words[0], range);
      const U carry = Select(words[1] * range + below < below, U(1), U(0));
      return {MulHigh(words[1], range) + carry + params.base};
    }
  }
};

OPL_KERNELS_END

#endif
