// Marks for code that nvcc compiles for the GPU as well.
#pragma once

#ifdef __CUDACC__
#define OPL_HOST_DEVICE __host__ __device__
#define OPL_UNROLL _Pragma("unroll")
#else
#define OPL_HOST_DEVICE
#define OPL_UNROLL _Pragma("GCC unroll 32")
#endif

#define OPL_INLINE OPL_HOST_DEVICE inline __attribute__((always_inline))
