#include "backends/model/backend.h"

#include "backends/cpu/backend.h"
#include "backends/model/kernels.h"
#include "core/text.h"
#include "devices/support.h"

namespace opl::model {

ModelBackend::ModelBackend(const opl_context_options& options)
    : device_(devices::ParseDevice(options.device)),
      black_list_(options.black_list),
      strict_(options.strict != 0),
      host_(cpu::MakeBackend("")) {}

String ModelBackend::FallbackReason(const OpDef& op, DType dtype) const {
  if (black_list_.Has(op)) return Format("{} is in {}", op.name, black_list_.source());
  const devices::Support support = FindSupport(*device_.chip, op);
  if (support.dtypes.Has(dtype)) return {};
  return Format("the support table of {} has no {} for {}{}{}{}", device_.chip->name, op.name,
                Name(dtype), support.basis == devices::Basis::kAssumed ? " (assumed)" : "",
                support.note.empty() ? "" : ": ", support.note);
}

Owned<Kernel> ModelBackend::Lower(const Call& call, const Work& work,
                                  const Workers& workers) const {
  const TensorDesc& key = NonNull(call.Find(call.op().key_tensor), call.op().key_tensor);
  String reason = FallbackReason(call.op(), key.dtype);
  if (!reason.empty() && strict_) {
    Unsupported("{}, and a strict context does not fall back to the CPU", reason);
  }
  Lowered lowered{.device = device_, .call = call, .host = host_->Lower(call, work, workers)};
  if (!reason.empty()) return MakeFallbackKernel(std::move(lowered), std::move(reason));
  return MakeChipKernel(std::move(lowered), workers);
}

std::shared_ptr<const Backend> MakeBackend(const opl_context_options& options) {
  return MakeShared<ModelBackend>(options);
}

}  // namespace opl::model
