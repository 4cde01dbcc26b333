// The inverse error function, in the form of M. Giles (2010): x times a polynomial in
// w = -ln(1 - x^2), or in its root. The float32 coefficients are his; the float64 ones are our fit.
#if defined(OPL_PRIMITIVES_ERFINV_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPL_PRIMITIVES_ERFINV_INL_H
#undef OPL_PRIMITIVES_ERFINV_INL_H
#else
#define OPL_PRIMITIVES_ERFINV_INL_H
#endif

#include <cmath>

#include "primitives/math-inl.h"

OPL_KERNELS_BEGIN

// The caller supplies w, and so decides how many digits it keeps near |x| = 1.
template <class F>
OPL_KERNEL F ErfInvGivenLog(const F& x, const F& w) {
  if constexpr (kIsDouble<F>) {
    const auto outer = w >= 6.25;
    const F inner =
        Polynomial(w - 3.125, 1.6536545626831027, 0.24015818242561737, -0.006033670871427106,
                   -0.0007407025343730223, 0.0001867342080217662, -1.3882522908317002e-05,
                   -1.3654691804754124e-06, 4.2347831976057054e-07, -2.9070386120922482e-08,
                   -4.11237950518973e-09, 1.0512200794132154e-09, -5.4239068261012425e-11,
                   -1.2977489104996726e-11, 2.651291568351266e-12, -8.10622163184884e-14,
                   -4.289703814851322e-14, 6.5806359122985935e-15, 2.116677262132211e-16,
                   -1.2890376602058285e-16, 2.499971227334203e-18, 1.0928071162617886e-18);
    if (!Any(outer)) return x * inner;
    return x *
           Select(outer,
                  Polynomial(Sqrt(w) - 4.3125, 4.155349704936058, 1.010060449560361,
                             0.0006035902953428819, -0.0005572640718584789, 0.0001932521360617555,
                             -5.694016732741912e-05, 1.809251982766996e-05, -7.704439025204128e-06,
                             4.242927948529972e-06, -2.38529258355519e-06, 1.1613502708355747e-06,
                             -4.397949114428393e-07, 1.0479176084554657e-07, 4.202300312822127e-09,
                             -1.899286158988101e-08, 1.0451241323863752e-08, -3.035097982897114e-09,
                             1.5944512871548738e-10, 2.6718282682803056e-10, -1.217593053655696e-10,
                             3.369717995782845e-11, -7.560295070875665e-12, -1.906416301397517e-12,
                             2.209787771065924e-12, -3.6321200734395194e-13,
                             -1.0248252323447734e-13, 2.7293553628270655e-14),
                  inner);
  } else {
    const auto outer = w >= 5.0F;
    const F inner =
        Polynomial(w - 2.5F, 1.50140941F, 0.246640727F, -4.17768164e-3F, -1.25372503e-3F,
                   2.1858087e-4F, -4.39150654e-6F, -3.5233877e-6F, 3.43273939e-7F, 2.81022636e-8F);
    if (!Any(outer)) return x * inner;
    return x * Select(outer,
                      Polynomial(Sqrt(w) - 3.0F, 2.83297682F, 1.00167406F, 9.43887047e-3F,
                                 -7.6224613e-3F, 5.73950773e-3F, -3.67342844e-3F, 1.34934322e-3F,
                                 1.00950558e-4F, -2.00214257e-4F),
                      inner);
  }
}

// For x in [-1, 1], with `rest` as 1 - x^2.
template <class F>
OPL_KERNEL F ErfInv(const F& x, const F& rest) {
  return Select(rest > F(0), ErfInvGivenLog(x, Log<-1>(rest)), x * static_cast<Lane<F>>(INFINITY));
}

OPL_KERNELS_END

#endif
