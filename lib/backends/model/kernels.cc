#include "backends/model/kernels.h"

#include "backends/model/tile_runner.h"
#include "core/json.h"
#include "devices/choice.h"
#include "devices/placement.h"
#include "devices/report.h"
#include "devices/support.h"

namespace opl::model {
namespace {

// Holds the CPU's kernel, whose scratch comes first in the workspace.
class HostedKernel : public Kernel {
 public:
  void Run(const Execution& execution) const override { host_->Run(execution); }

 protected:
  explicit HostedKernel(Lowered& lowered)
      : device_(lowered.device),
        host_(std::move(lowered.host)),
        key_(lowered.call.Input(lowered.call.op().key_tensor)) {
    scratch_.Reserve<std::byte>(host_->scratch_size());
  }

  void DescribeAs(std::string_view execution, Json& json) const {
    DescribeDevice(device_, json);
    json.Field("dtype", Name(key_.dtype));
    json.Field("shape", key_.shape);
    json.Field("execution", execution);
    json.Key("host").Object([&] {
      json.Field("kernel", host_->name());
      host_->Describe(json);
    });
  }

  const devices::Device& device_;
  Owned<Kernel> host_;

 private:
  TensorDesc key_;
};

class FallbackKernel final : public HostedKernel {
 public:
  FallbackKernel(Lowered& lowered, String reason)
      : HostedKernel(lowered), reason_(std::move(reason)) {}

  std::string_view name() const override { return host_->name(); }
  const char* fallback_reason() const override { return reason_.c_str(); }
  void Describe(Json& json) const override { DescribeAs("fallback", json); }

 private:
  String reason_;
};

int64_t TensorBytes(const Call& call) {
  int64_t bytes = 0;
  for (int slot = 0; slot < std::ssize(call.op().tensors); ++slot) {
    if (const TensorDesc* tensor = call.At(slot)) {
      bytes = CheckedAdd(bytes, tensor->end_byte - tensor->begin_byte, "the tensors' size");
    }
  }
  return bytes;
}

// An op that is in the chip's table.
class SupportedKernel : public HostedKernel {
 protected:
  explicit SupportedKernel(Lowered& lowered)
      : HostedKernel(lowered),
        support_(FindSupport(*device_.chip, lowered.call.op()).basis),
        tensor_bytes_(TensorBytes(lowered.call)) {}

  void DescribeSupported(std::string_view execution, Json& json) const {
    DescribeAs(execution, json);
    json.Field("support_basis", Name(support_));
    if (!device_.figures.l3.exists) return;
    const auto use = PlaceMemory(device_.figures, tensor_bytes_, host_->scratch_size());
    json.Key("memory").Object([&] {
      json.Field("tensor_bytes", use.tensor_bytes);
      json.Field("l3_scratch_bytes", use.l3_scratch_bytes);
      json.Field("main_scratch_bytes", use.main_scratch_bytes);
      json.Field("fits", use.fits);
    });
  }

 private:
  devices::Basis support_;
  int64_t tensor_bytes_;
};

class UntiledKernel final : public SupportedKernel {
 public:
  UntiledKernel(Lowered& lowered, std::string_view execution, std::string_view note)
      : SupportedKernel(lowered), execution_(execution), note_(note) {}

  std::string_view name() const override { return host_->name(); }

  void Describe(Json& json) const override {
    DescribeSupported(execution_, json);
    json.Field("note", note_);
  }

 private:
  std::string_view execution_;
  std::string_view note_;
};

class TiledKernel final : public SupportedKernel {
 public:
  TiledKernel(Lowered& lowered, const TensorDesc& out, const Workers& workers)
      : SupportedKernel(lowered),
        choice_(ChooseKernel(device_, lowered.call, out)),
        runner_(choice_.launch.tiling, out, workers, scratch_) {}

  std::string_view name() const override { return choice_.launch.kernel; }

  void Run(const Execution& execution) const override {
    const auto use = [&](const RangeProducer& producer) { runner_.Run(producer, execution); };
    if (!host_->RunByRanges(execution, use)) {
      Fail(OPL_INTERNAL_ERROR, "{} promised to make its output in stretches", host_->name());
    }
  }

  void Describe(Json& json) const override {
    DescribeSupported("tiled", json);
    json.Key("declined").Array([&] {
      for (const devices::Declined& declined : choice_.declined) {
        json.Object([&] {
          json.Field("kernel", declined.kernel);
          json.Field("reason", declined.reason);
        });
      }
    });
    DescribeLaunch(choice_.launch, device_, json);
  }

 private:
  devices::Choice choice_;
  TileRunner runner_;
};

const TensorDesc& FirstOutput(const Call& call) {
  for (int slot = 0; slot < std::ssize(call.op().tensors); ++slot) {
    const TensorDesc* tensor = call.At(slot);
    if (tensor != nullptr && call.op().tensors[slot].role != Role::kInput) return *tensor;
  }
  Fail(OPL_INTERNAL_ERROR, "the call has no output");
}

}  // namespace

Owned<Kernel> MakeFallbackKernel(Lowered lowered, String reason) {
  return MakeOwned<FallbackKernel>(lowered, std::move(reason));
}

Owned<Kernel> MakeChipKernel(Lowered lowered, const Workers& workers) {
  if (!lowered.host->makes_ranges()) {
    return MakeOwned<UntiledKernel>(
        lowered, "whole",
        "this kernel cannot make its outputs a stretch at a time, so the model runs it whole on "
        "the host, and shows no tiling");
  }
  const TensorDesc& out = FirstOutput(lowered.call);
  if (out.count == 0) {
    return MakeOwned<UntiledKernel>(lowered, "empty", "the output is empty, so no core starts");
  }
  return MakeOwned<TiledKernel>(lowered, out, workers);
}

}  // namespace opl::model
