#include "backends/model/backend.h"

#include "core/text.h"

namespace opl::model {

std::shared_ptr<const Backend> MakeBackend(const opl_context_options& options) {
  constexpr std::string_view kKnown[] = {"cpu", "cuda"};
  UnknownName("device", options.device, kKnown);
}

}  // namespace opl::model
