#include "backends/model/listing.h"

#include "backends/cuda/backend.h"
#include "backends/model/backend.h"
#include "devices/support.h"
#include "ops/registry.h"

namespace opl::model {
namespace {

String WhyNoCuda() {
  try {
    cuda::MakeBackend("");
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

void DescribeHardware(std::string_view name, std::string_view doc, std::string_view obstacle,
                      Json& json) {
  json.Object([&] {
    json.Field("name", name);
    json.Field("kind", "hardware");
    json.Field("doc", doc);
    if (!obstacle.empty()) json.Field("unavailable", obstacle);
  });
}

void DescribeOp(const Backend& backend, const OpDef& op, Json& json) {
  const auto* model = dynamic_cast<const ModelBackend*>(&backend);
  const bool refused = backend.cuda_device() >= 0 && !cuda::HasKernel(op);
  const auto list = [&](std::string_view key, bool falling_back) {
    json.Key(key).Array([&] {
      for (const DType dtype : kEveryDType) {
        if (refused || !op.dtypes.Has(dtype)) continue;
        const bool falls_back = model != nullptr && !model->FallbackReason(op, dtype).empty();
        if (falls_back == falling_back) json.Value(Name(dtype));
      }
    });
  };
  json.Field("name", op.name);
  json.Field("key_tensor", op.key_tensor);
  list("dtypes", false);
  list("fallback_dtypes", true);
  if (model == nullptr) return;
  const devices::Support support = FindSupport(*model->device().chip, op);
  json.Field("basis", Name(support.basis));
  json.Field("black_listed", model->black_list().Has(op));
  if (!support.note.empty()) json.Field("note", support.note);
}

}  // namespace

void DescribeDevices(Json& json) {
  json.Array([&] {
    DescribeHardware("cpu", "This machine's processor.", "", json);
    DescribeHardware("cuda", "An NVIDIA GPU; cuda:N picks one.", WhyNoCuda(), json);
    for (const devices::Chip& chip : devices::AllChips()) {
      json.Object([&] { DescribeChip(chip, json); });
    }
  });
}

void DescribeSupport(const Backend& backend, Json& json) {
  const auto* model = dynamic_cast<const ModelBackend*>(&backend);
  json.Object([&] {
    json.Field("device", backend.name());
    if (model != nullptr) {
      DescribeDevice(model->device(), json);
      json.Field("strict", model->strict());
    }
    json.Key("ops").Array([&] {
      for (const OpDef* op : AllOps()) json.Object([&] { DescribeOp(backend, *op, json); });
    });
  });
}

}  // namespace opl::model
