// Chip models: the CPU's kernels, run under a chip's tiling and support table.
#pragma once

#include "backends/model/black_list.h"
#include "core/backend.h"
#include "devices/device.h"
#include "oplane/context.h"

namespace opl::model {

class ModelBackend final : public Backend {
 public:
  explicit ModelBackend(const opl_context_options& options);

  std::string_view name() const override { return device_.name; }
  Owned<Kernel> Lower(const Call& call, const Work& work, const Workers& workers) const override;

  const devices::Device& device() const { return device_; }
  const BlackList& black_list() const { return black_list_; }
  bool strict() const { return strict_; }

  // Why the op is left to the CPU when its key tensor has this dtype. Empty if it is not.
  String FallbackReason(const OpDef& op, DType dtype) const;

 private:
  devices::Device device_;
  BlackList black_list_;
  bool strict_;
  std::shared_ptr<const Backend> host_;
};

std::shared_ptr<const Backend> MakeBackend(const opl_context_options& options);

}  // namespace opl::model
