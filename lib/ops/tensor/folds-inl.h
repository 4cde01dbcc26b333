// The arithmetic of the reductions. A fold Takes kValues terms from each element of its inputs, and
// Joins terms in whatever order the back end chooses, starting from its Identity.
#if defined(OPL_OPS_TENSOR_FOLDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_OPS_TENSOR_FOLDS_INL_H
#undef OPL_OPS_TENSOR_FOLDS_INL_H
#else
#define OPL_OPS_TENSOR_FOLDS_INL_H
#endif

#include <limits>

#include "primitives/arithmetic-inl.h"

OPL_KERNELS_BEGIN

// What holds a total once it has left the lanes.
template <class T>
using TotalOf = std::conditional_t<std::is_floating_point_v<T>, double,
                                   std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>>;

template <class T>
inline constexpr T kAboveAll = std::is_floating_point_v<T> ? std::numeric_limits<T>::infinity()
                                                           : std::numeric_limits<T>::max();
template <class T>
inline constexpr T kBelowAll = std::is_floating_point_v<T> ? -std::numeric_limits<T>::infinity()
                                                           : std::numeric_limits<T>::lowest();

struct PlainFold {
  static constexpr int kInputs = 1;
  static constexpr int kValues = 1;
  static constexpr bool kCentred = false;  // Whether Take reads its output's centre.
  template <class V>
  static OPL_KERNEL Group<V, 1> Take(const Group<V, 1>& x, const V& /*centre*/) {
    return x;
  }
};

struct SumFold : PlainFold {
  template <class T>
  static OPL_KERNEL T Identity() {
    return 0;
  }
  template <class V>
  static OPL_KERNEL V Join(const V& a, const V& b) {
    return Plus(a, b);
  }
};

struct MaxFold : PlainFold {
  template <class T>
  static OPL_KERNEL T Identity() {
    return kBelowAll<T>;
  }
  template <class V>
  static OPL_KERNEL V Join(const V& a, const V& b) {
    return Maximum(a, b);
  }
};

struct MinFold : PlainFold {
  template <class T>
  static OPL_KERNEL T Identity() {
    return kAboveAll<T>;
  }
  template <class V>
  static OPL_KERNEL V Join(const V& a, const V& b) {
    return Minimum(a, b);
  }
};

// The sums of x - centre and of its square.
struct MomentsFold : SumFold {
  static constexpr int kValues = 2;
  static constexpr bool kCentred = true;
  template <class V>
  static OPL_KERNEL Group<V, 2> Take(const Group<V, 1>& x, const V& centre) {
    const V deviation = x[0] - centre;
    return {deviation, deviation * deviation};
  }
};

// From x and a gradient, the sums of the gradient and of its product with x - centre.
struct GradientFold : SumFold {
  static constexpr int kInputs = 2;
  static constexpr int kValues = 2;
  static constexpr bool kCentred = true;
  template <class V>
  static OPL_KERNEL Group<V, 2> Take(const Group<V, 2>& inputs, const V& centre) {
    return {inputs[1], inputs[1] * (inputs[0] - centre)};
  }
};

OPL_KERNELS_END

#endif
