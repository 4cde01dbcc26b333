// Picks oneDNN or the plain kernel for each pass, and decides where its filter is packed.
#include "backends/cpu/backend.h"
#include "backends/cpu/conv/packed_filter.h"
#include "backends/onednn/conv.h"
#include "core/text.h"

namespace opl::cpu {
namespace {

using Mode = ConvWork::Mode;

class PassKernel final : public Kernel {
 public:
  PassKernel(const Lowering& lowering, const ConvPass& pass, Mode mode)
      : pass_(pass), mode_(mode), convolver_(Choose(lowering)), packed_(pass, *convolver_) {
    switch (mode) {
      case Mode::kPlainFilter:
        filter_ = scratch_.Reserve<std::byte>(convolver_->filter_size());
        break;
      case Mode::kPackedFilter: packed_.RequireWords(lowering.call.Input("w").count); break;
      case Mode::kPackOnly: SettlePacked(lowering.call);
    }
  }

  std::string_view name() const override { return convolver_->name(); }

  void Run(const Execution& execution) const override {
    if (mode_ == Mode::kPackOnly) {
      return convolver_->PackFilter(execution, packed_.Start(execution.Buffer(packed_slot_)));
    }
    if (pass_.out.desc.count == 0) return;
    if (mode_ == Mode::kPackedFilter) {
      return convolver_->Run(execution, packed_.Open(execution.Buffer(pass_.w.slot)));
    }
    std::byte* filter = filter_.In(execution.workspace);
    convolver_->PackFilter(execution, filter);
    convolver_->Run(execution, filter);
  }

 private:
  Owned<Convolver> Choose(const Lowering& lowering) {
    ScratchLayout unused;
    const auto site = [&](Mode skipped_in) {
      return Site{.isa = lowering.isa,
                  .workers = lowering.workers,
                  .scratch = mode_ == skipped_in ? unused : scratch_};
    };
    const ConvolverSites sites{.packing = site(Mode::kPackedFilter),
                               .running = site(Mode::kPackOnly)};
    Owned<Convolver> fast = onednn::MakeConvolver(pass_, sites);
    return fast != nullptr ? std::move(fast) : MakePlainConvolver(pass_, sites);
  }

  // The one output whose size depends on the kernel. The plan reads its tensors after lowering.
  void SettlePacked(const Call& call) {
    packed_slot_ = call.Slot("packed");
    if (!const_cast<Call&>(call).Output("packed", DType::kI64, {packed_.words()}).IsRowMajor()) {
      Invalid("packed has gaps or is reversed; its stride must be 1");
    }
  }

  const ConvPass& pass_;
  Mode mode_;
  Owned<Convolver> convolver_;
  PackedFilter packed_;
  ScratchArray<std::byte> filter_;
  int packed_slot_ = -1;
};

// The gradients run in turn, so they share their scratch memory.
class GradKernel final : public Kernel {
 public:
  GradKernel(const Lowering& lowering, const ConvGradWork& work) {
    if (work.input && work.input->out.desc.count > 0) {
      steps_.push_back(MakeOwned<PassKernel>(lowering, *work.input, Mode::kPlainFilter));
    }
    if (work.filter && work.filter->w_grad.desc.count > 0) {
      Owned<Kernel> fast = onednn::MakeFilterGrad(*work.filter, lowering.isa, lowering.workers);
      steps_.push_back(fast != nullptr
                           ? std::move(fast)
                           : MakePlainFilterGrad(*work.filter, lowering.isa, lowering.workers));
    }
    int64_t size = 0;
    for (const auto& step : steps_) {
      size = std::max(size, step->scratch_size());
      name_ += Format("{}{}", name_.empty() ? "" : ", ", step->name());
    }
    scratch_.Reserve<std::byte>(size);
  }

  std::string_view name() const override {
    return name_.empty() ? std::string_view("empty") : name_;
  }

  void Run(const Execution& execution) const override {
    for (const auto& step : steps_) step->Run(execution);
  }

 private:
  Vector<Owned<Kernel>> steps_;
  String name_;
};

}  // namespace

Owned<Kernel> LowerConv(const Lowering& lowering) {
  if (const auto* work = dynamic_cast<const ConvWork*>(&lowering.work)) {
    return MakeOwned<PassKernel>(lowering, work->pass, work->mode);
  }
  return MakeOwned<GradKernel>(lowering, static_cast<const ConvGradWork&>(lowering.work));
}

}  // namespace opl::cpu
