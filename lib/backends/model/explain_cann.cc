#include "backends/model/explain_cann.h"

#include <algorithm>
#include <optional>

#include "backends/model/attributes.h"
#include "backends/model/backend.h"
#include "devices/report.h"

namespace opl::model {
namespace {

using devices::CannArguments;

void Read(std::string_view name, const opl_attribute& given, CannArguments& arguments) {
  if (name == "dtype") arguments.dtype = AsDType(given, arguments.dtype);
  if (name == "shape_dtype") arguments.shape_dtype = AsDType(given, arguments.shape_dtype);
  if (name == "alg") arguments.alg = AsInt(given);
  if (name == "mean_numel") arguments.mean_numel = AsInt(given);
  if (name == "std_numel") arguments.std_numel = AsInt(given);
  if (name == "kernel_mode") arguments.kernel_mode = AsInt(given);
  if (name == "from") arguments.from = AsFloat(given);
  if (name == "to") arguments.to = AsFloat(given);
}

}  // namespace

bool LooksLikeCannKernel(std::string_view name) {
  constexpr std::string_view kPrefix = "Stateless";
  return SameName(Trim(name).substr(0, kPrefix.size()), kPrefix);
}

void ExplainCann(std::string_view name, const Backend& backend,
                 std::span<const opl_attribute> attributes, Json& json) {
  const auto kernels = devices::CannKernels();
  const devices::CannKernel& kernel = FindByName(kernels, name, "CANN kernel");
  const auto* model = dynamic_cast<const ModelBackend*>(&backend);
  if (model == nullptr || model->device().chip->cann == nullptr) {
    Unsupported("device is {}; {} needs an Ascend model, such as ascend950", backend.name(),
                kernel.name);
  }
  auto known = Split(kernel.arguments, ",");
  known.insert(known.begin(), {"shape", "dtype"});
  Vector<std::string_view> seen;
  CannArguments arguments;
  std::optional<Dims> shape;
  for (const opl_attribute& given : attributes) {
    const std::string_view spelt = &NonNull(given.name, "an attribute's name");
    const auto found =
        std::ranges::find_if(known, [&](auto each) { return SameName(each, spelt); });
    if (found == known.end()) UnknownName("attribute", spelt, known);
    if (std::ranges::count(seen, *found) > 0) Invalid("{} is given twice", *found);
    seen.push_back(*found);
    if (*found == "shape") shape = AsShape(given);
    Read(*found, given, arguments);
  }
  if (!shape) Invalid("shape is missing; it is required");
  arguments.count = CountElements(*shape);
  const devices::Launch launch = TileCann(kernel, model->device(), arguments);
  json.Field("op", kernel.name);
  json.Field("device", backend.name());
  json.Field("kernel", kernel.name);
  DescribeDevice(model->device(), json);
  json.Field("dtype", Name(arguments.dtype));
  json.Field("shape", *shape);
  DescribeLaunch(launch, model->device(), json);
}

}  // namespace opl::model
