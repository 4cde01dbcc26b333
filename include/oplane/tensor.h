/** Element types and tensor descriptors. A descriptor holds no data. */
#ifndef OPLANE_TENSOR_H
#define OPLANE_TENSOR_H

#include "oplane/base.h"

OPL_BEGIN_C

typedef int32_t opl_dtype;
enum {
  OPL_DTYPE_AUTO = 0, /**< Left for the op to choose. */
  OPL_BOOL = 1,       /**< One byte. Any value but 0 reads as true; true is written as 1. */
  OPL_INT8 = 2,
  OPL_UINT8 = 3,
  OPL_INT16 = 4,
  OPL_UINT16 = 5,
  OPL_INT32 = 6,
  OPL_UINT32 = 7,
  OPL_INT64 = 8,
  OPL_UINT64 = 9,
  OPL_FLOAT16 = 10,
  OPL_BFLOAT16 = 11,
  OPL_FLOAT32 = 12,
  OPL_FLOAT64 = 13
};

/** Bytes per element, or 0 for OPL_DTYPE_AUTO and unknown codes. */
OPL_API size_t opl_dtype_size(opl_dtype dtype);

/** NumPy's name, such as "float32", or NULL for an unknown code. The text is static. */
OPL_API const char* opl_dtype_name(opl_dtype dtype);

/** Reads "float32", "f32", "BF16", "half" and the like. */
OPL_API opl_status opl_dtype_parse(const char* name, opl_dtype* dtype);

#define OPL_MAX_RANK 8

/** The layout of a tensor. Its data pointer, given at execution, is the address of element
 * [0, ..., 0], and needs no more than the element's own alignment.
 *
 * An output whose dtype is OPL_DTYPE_AUTO asks the plan to choose its type and a row-major layout;
 * opl_plan_tensor() then tells what was chosen. */
typedef struct opl_tensor_desc {
  size_t struct_size;
  opl_dtype dtype;
  int32_t rank; /**< 0 to OPL_MAX_RANK. Rank 0 has one element. */
  int64_t shape[OPL_MAX_RANK];
  /** In elements, of either sign. An output must not overlap itself. */
  int64_t strides[OPL_MAX_RANK];
} opl_tensor_desc;

/** Fills in `desc`. NULL `strides` means row-major with no gaps. */
OPL_API opl_status opl_tensor_desc_init(opl_tensor_desc* desc, opl_dtype dtype, size_t rank,
                                        const int64_t* shape, const int64_t* strides);

/** The bytes that the tensor touches: [data + *begin, data + *end). Both are 0 if it is empty, and
 * *begin is negative only under a negative stride. */
OPL_API opl_status opl_tensor_desc_extent(const opl_tensor_desc* desc, int64_t* begin,
                                          int64_t* end);

OPL_END_C

#endif
