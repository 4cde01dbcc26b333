// The draws that other frameworks make. native_draws-inl.h says what a draw is.
#if defined(OPL_RANDOM_COMPAT_DRAWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_RANDOM_COMPAT_DRAWS_INL_H
#undef OPL_RANDOM_COMPAT_DRAWS_INL_H
#else
#define OPL_RANDOM_COMPAT_DRAWS_INL_H
#endif

#include "primitives/erfinv-inl.h"
#include "random/native_draws-inl.h"

OPL_KERNELS_BEGIN

template <class T>
inline constexpr T kTwoPi = static_cast<T>(6.283185307179586);

template <class U>
OPL_KERNEL U HighFirst(const U& word) {
  if constexpr (sizeof(Lane<U>) == 8) {
    return SwapHalves(word);
  } else {
    return word;
  }
}

template <bool kSineFirst, class F>
OPL_KERNEL Group<F, 2> ScaledPair(const DrawParams& params, const SineCosine<F>& z) {
  return {Scaled(params, kSineFirst ? z.sine : z.cosine),
          Scaled(params, kSineFirst ? z.cosine : z.sine)};
}

// The source has made the value already.
template <class T>
struct GivenDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    return {Scaled(params, BitCast<T>(words[0]))};
  }
};

template <class T>
struct FractionDraw : DrawOf<T> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    const U field = HighFirst(words[0]) >> params.drop_bits & static_cast<Lane<U>>(params.mask);
    return {Scaled(params, SignedToFloat(field))};
  }
};

// libstdc++'s generate_canonical on a 64-bit engine.
template <class T>
struct CanonicalDraw : DrawOf<T, 1, 1, uint64_t> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    constexpr T kBelowOne = 1 - kHalfTo<T, kFractionBits<T> + 1>;
    return {Scaled(params, Min(Convert<T>(words[0]) * kHalfTo<T, 64>, kBelowOne))};
  }
};

// cuRAND's uniform in (0, 1].
template <class U>
OPL_KERNEL auto CurandUnit(const U& word) {
  using F = Like<FloatOf<Lane<U>>, U>;
  if constexpr (kIsDouble<F>) {
    const U bits = (word & 0xFFFFFFFFU) ^ (word >> 32 << 21);
    return Fma(SignedToFloat(bits), F(0x1p-53), F(0x1p-54));
  } else {
    return Fma(Convert<float>(word), F(0x1p-32F), F(0x1p-33F));
  }
}

template <class T, class Word>
struct CurandUnitDraw : DrawOf<T, 1, 1, Word> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    const auto x = Scaled(params, Convert<T>(CurandUnit(words[0])));
    // A uniform that reaches its upper bound becomes its lower one.
    return {
        Select(x == static_cast<T>(params.greatest), Like<T, U>(static_cast<T>(params.least)), x)};
  }
};

template <class U>
OPL_KERNEL auto TensorFlowUnit(const U& word) {
  using T = FloatOf<Lane<U>>;
  constexpr Lane<U> kMask = (Lane<U>{1} << kFractionBits<T>)-1;
  return SignedToFloat(HighFirst(word) & kMask) * kHalfTo<T, kFractionBits<T>>;
}

template <class U>
OPL_KERNEL auto TensorFlowNormals(const U& first, const U& second, double two_pi_rest) {
  using T = FloatOf<Lane<U>>;
  const auto radius = Sqrt(Log<-2>(Max(TensorFlowUnit(first), static_cast<T>(1e-7))));
  const auto turns = TensorFlowUnit(second);
  return SinCos(Fma(turns, Like<T, U>(kTwoPi<T>), turns * static_cast<T>(two_pi_rest)), radius);
}

template <class T>
struct TensorFlowNormalDraw : DrawOf<T, 2, 2> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 2> Make(const DrawParams& params, const Group<U, 2>& words) {
    return ScaledPair<true>(params, TensorFlowNormals(words[0], words[1], params.two_pi_rest));
  }
};

template <class T>
struct CurandNormalDraw : DrawOf<T, 2, 2> {
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 2> Make(const DrawParams& params, const Group<U, 2>& words) {
    using F = Like<T, U>;
    const F radius = Sqrt(Log<-2>(CurandUnit(words[0])));
    if constexpr (kIsDouble<F>) {
      return ScaledPair<true>(params, SinCos(CurandUnit(words[1]) * kTwoPi<T>, radius));
    } else {
      constexpr float kStep = kTwoPi<float> * 0x1p-32F;
      const F angle = Fma(Convert<float>(words[1]), F(kStep), F(kStep / 2));
      return ScaledPair<true>(params, SinCos(angle, radius));
    }
  }
};

// As cuRAND's, but the angle is 2 pi times a uniform. In float64, that has all 64 bits.
template <class T, bool kSineFirst>
struct UnitAngleNormalDraw : DrawOf<T, 2, 2> {
  template <class U>
  static OPL_KERNEL Like<T, U> Unit(const U& word) {
    if constexpr (sizeof(T) == 8) {
      return SignedToFloat(word & 0xFFFFFFFFU) * 0x1p-32 +
             (SignedToFloat(word >> 32) + 0.5) * 0x1p-64;
    } else {
      return CurandUnit(word);
    }
  }
  template <class U>
  static OPL_KERNEL Group<Like<T, U>, 2> Make(const DrawParams& params, const Group<U, 2>& words) {
    const auto radius = Sqrt(Log<-2>(Unit(words[0])));
    return ScaledPair<kSineFirst>(params, SinCos(Unit(words[1]) * kTwoPi<T>, radius));
  }
};

// Thrust's normal: the inverse CDF of a minstd output, mirrored about the middle.
struct MinstdNormalDraw : DrawOf<double, 1, 1, uint32_t> {
  template <class U>
  static OPL_KERNEL Group<Like<double, U>, 1> Make(const DrawParams& params,
                                                   const Group<U, 1>& words) {
    using F = Like<double, U>;
    constexpr double kRange = 2147483645;
    const F v = Convert<double>(words[0]);
    const F tail = Fma(Min(v, kRange - v), F(2), F(1)) / kRange;
    const F z = ErfInvGivenLog(1.0 - tail, Log<-1>(tail * (2.0 - tail))) * 1.4142135623730951;
    return {Scaled(params, Select(v < kRange / 2, -z, z))};
  }
};

// Barrett's reduction.
template <class U>
OPL_KERNEL U Modulo(const DrawParams& params, const U& x) {
  const U rest = x - MulHigh(x, U(params.reciprocal)) * params.range;
  return Select(rest >= params.range, rest - params.range, rest);
}

// The same for numbers below 2^32, which need only one narrow product each way.
template <class U>
OPL_KERNEL U NarrowModulo(const DrawParams& params, const U& x) {
  const U rest =
      x - MulLowHalves(MulLowHalves(x, U(params.reciprocal >> 32)) >> 32, U(params.range));
  return Select(BitCast<int64_t>(rest) >= static_cast<int64_t>(params.range), rest - params.range,
                rest);
}

template <class Word>
struct ModuloDraw : DrawOf<uint64_t, 1, 1, Word> {
  template <class U>
  static OPL_KERNEL Group<Like<uint64_t, U>, 1> Make(const DrawParams& params,
                                                     const Group<U, 1>& words) {
    if constexpr (sizeof(Word) == 4) {
      return {NarrowModulo(params, Convert<uint64_t>(words[0])) + params.base};
    } else {
      return {Modulo(params, params.high_first ? SwapHalves(words[0]) : words[0]) + params.base};
    }
  }
};

// The word holds JAX's two 32-bit draws, the "higher" one in its low half. Sums wrap at 2^32.
struct JaxIntegerDraw : DrawOf<uint64_t> {
  template <class U>
  static OPL_KERNEL Group<U, 1> Make(const DrawParams& params, const Group<U, 1>& words) {
    const U higher = NarrowModulo(params, words[0] & 0xFFFFFFFFU);
    const U sum = MulLowHalves(higher, U(params.multiplier)) + NarrowModulo(params, words[0] >> 32);
    return {NarrowModulo(params, sum & 0xFFFFFFFFU) + params.base};
  }
};

OPL_KERNELS_END

#endif
