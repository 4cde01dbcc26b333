#include "oplane/tensor.h"

#include "api/guard.h"
#include "core/tensor.h"

using namespace opl;

namespace {

bool IsKnown(opl_dtype dtype) { return dtype >= OPL_DTYPE_AUTO && dtype <= OPL_FLOAT64; }

}  // namespace

size_t opl_dtype_size(opl_dtype dtype) {
  return IsKnown(dtype) ? SizeOf(static_cast<DType>(dtype)) : 0;
}

const char* opl_dtype_name(opl_dtype dtype) {
  return IsKnown(dtype) ? Name(static_cast<DType>(dtype)) : nullptr;
}

opl_status opl_dtype_parse(const char* name, opl_dtype* dtype) {
  return Guard("dtype_parse", [&] {
    Cleared(dtype, "dtype");
    *dtype = static_cast<opl_dtype>(ParseDType(&NonNull(name, "name")));
  });
}

opl_status opl_tensor_desc_init(opl_tensor_desc* desc, opl_dtype dtype, size_t rank,
                                const int64_t* shape, const int64_t* strides) {
  return Guard("tensor_desc_init", [&] {
    NonNull(desc, "desc");
    if (rank > 0) NonNull(shape, "shape");
    const DType type = DTypeFromCode(dtype, "dtype");
    const Dims sizes({shape, rank}, "shape");
    *desc = (strides == nullptr
                 ? TensorDesc::Dense(type, sizes)
                 : TensorDesc::Strided(type, sizes, Dims({strides, rank}, "strides"), "the tensor"))
                .ToC();
  });
}

opl_status opl_tensor_desc_extent(const opl_tensor_desc* desc, int64_t* begin, int64_t* end) {
  return Guard("tensor_desc_extent", [&] {
    Cleared(begin, "begin");
    Cleared(end, "end");
    const TensorDesc tensor = TensorDesc::FromC(desc, "desc");
    *begin = tensor.begin_byte;
    *end = tensor.end_byte;
  });
}
