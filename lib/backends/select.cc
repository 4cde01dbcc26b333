#include "backends/select.h"

#include "backends/cpu/backend.h"
#include "backends/cuda/backend.h"
#include "backends/model/backend.h"
#include "core/text.h"

namespace opl {

std::shared_ptr<const Backend> SelectBackend(const opl_context_options& options) {
  const std::string_view device = options.device != nullptr ? Trim(options.device) : "";
  const auto [name, rest] = Cut(device, ':');
  if (device.empty() || SameName(name, "cpu")) return cpu::MakeBackend(rest);
  if (SameName(name, "cuda")) return cuda::MakeBackend(rest);
  return model::MakeBackend(options);
}

}  // namespace opl
