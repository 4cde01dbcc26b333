// Stands in for the back end in builds without CUDA.
#include "backends/cuda/backend.h"

namespace opl::cuda {

std::shared_ptr<const Backend> MakeBackend(std::string_view /*ordinal*/) {
  Unsupported(
      "device is cuda, but this library was built without CUDA; rebuild with -Dcuda=enabled");
}

}  // namespace opl::cuda
