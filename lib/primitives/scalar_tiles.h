// What tiles-inl.h needs beyond the lanes, for plain numbers. It also defines what each means.
#pragma once

#include "primitives/scalar_lanes.h"

namespace opl::scalar {

template <class V, class T>
OPL_INLINE V LoadAll(const T* from) {
  return Load<V>(from);
}

template <class T>
OPL_INLINE void StoreAll(Wide<T> x, T* to) {
  Store(x, to);
}

// Only the first `count` elements are touched, and other lanes load as 0. Any count will do.
template <class V, class T>
OPL_INLINE V LoadSome(const T* from, int64_t count) {
  return count > 0 ? Load<V>(from) : V(0);
}

template <class T>
OPL_INLINE void StoreSome(Wide<T> x, T* to, int64_t count) {
  if (count > 0) Store(x, to);
}

}  // namespace opl::scalar
