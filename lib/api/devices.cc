#include "oplane/devices.h"

#include <algorithm>
#include <optional>

#include "api/handles.h"
#include "api/json_result.h"
#include "backends/model/attributes.h"
#include "backends/model/explain_cann.h"
#include "backends/model/listing.h"
#include "ops/names.h"

namespace opl {
namespace {

bool HasAttribute(const OpDef& op, std::string_view name) {
  return std::ranges::count(op.attributes, name, &AttributeSpec::name) > 0;
}

DType UsualDType(const OpDef& op) {
  for (const DType dtype : {DType::kF32, DType::kI64}) {
    if (op.dtypes.Has(dtype)) return dtype;
  }
  return DType::kI32;
}

// The arguments of a plan, in which `shape` and `dtype` stand for the inputs that are left out.
class Arguments {
 public:
  Arguments(const OpDef& op, std::span<const opl_named_tensor> tensors,
            std::span<const opl_attribute> attributes)
      : op_(op), tensors_(tensors.begin(), tensors.end()) {
    std::optional<Dims> shape;
    DType dtype = UsualDType(op);
    for (const opl_attribute& given : attributes) {
      const std::string_view name = &NonNull(given.name, "an attribute's name");
      if (SameName(name, "shape") && !HasAttribute(op, "shape") && AnyLeftOut()) {
        shape = model::AsShape(given);
        continue;
      }
      if (SameName(name, "dtype")) {
        const DType asked = model::AsDType(given, dtype);
        const bool own = HasAttribute(op, "dtype");
        if (!own || op.dtypes.Has(asked)) dtype = asked;
        if (!own) continue;
      }
      attributes_.push_back(given);
    }
    if (!AnyLeftOut()) return;
    if (!shape) Invalid("shape is missing; {} needs it, or else each of its inputs", op.name);
    input_ = TensorDesc::Dense(dtype, *shape).ToC();
    for (size_t slot = 0; slot < op.tensors.size(); ++slot) {
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names are literals.
      if (IsLeftOut(slot)) tensors_.push_back({op.tensors[slot].name.data(), &input_});
    }
  }

  PlanRef Plan(opl_context* context, const char* name) const {
    opl_plan* plan = nullptr;
    size_t workspace_size = 0;
    const opl_status status =
        opl_plan_create(context, name, tensors_.data(), tensors_.size(), attributes_.data(),
                        attributes_.size(), &plan, &workspace_size);
    if (status != OPL_OK) Fail(status, "{}", opl_last_error());
    return PlanRef(FromHandle(plan));
  }

 private:
  bool IsLeftOut(size_t slot) const {
    const TensorSpec& spec = op_.tensors[slot];
    return spec.role != Role::kOutput && !spec.optional &&
           std::ranges::none_of(tensors_, [&](const opl_named_tensor& tensor) {
             return ResolveTensor(op_, &NonNull(tensor.name, "a tensor's name")) == slot;
           });
  }

  bool AnyLeftOut() const {
    for (size_t slot = 0; slot < op_.tensors.size(); ++slot) {
      if (IsLeftOut(slot)) return true;
    }
    return false;
  }

  const OpDef& op_;
  Vector<opl_named_tensor> tensors_;
  Vector<opl_attribute> attributes_;
  opl_tensor_desc input_{};
};

}  // namespace
}  // namespace opl

using namespace opl;

opl_status opl_describe_devices(char** json) {
  return ReturnJson("describe_devices", json, model::DescribeDevices);
}

opl_status opl_describe_support(const opl_context* context, char** json) {
  return ReturnJson("describe_support", json, [&](Json& out) {
    model::DescribeSupport(*NonNull(context, "context").backend, out);
  });
}

opl_status opl_explain(opl_context* context, const char* op, const opl_named_tensor* tensors,
                       size_t tensor_count, const opl_attribute* attributes, size_t attribute_count,
                       char** json) {
  return ReturnJson("explain", json, [&](Json& out) {
    const Backend& backend = *NonNull(context, "context").backend;
    const std::string_view name = &NonNull(op, "op");
    if (tensor_count > 0) NonNull(tensors, "tensors");
    if (attribute_count > 0) NonNull(attributes, "attributes");
    out.Object([&] {
      out.Field("status", "ok");
      if (!model::LooksLikeCannKernel(name)) {
        const Arguments arguments(ResolveOp(name), {tensors, tensor_count},
                                  {attributes, attribute_count});
        arguments.Plan(context, op)->Describe(out);
      } else if (tensor_count == 0) {
        model::ExplainCann(name, backend, {attributes, attribute_count}, out);
      } else {
        Invalid("tensor_count is {}; a CANN kernel takes only attributes", tensor_count);
      }
    });
  });
}
