#include "backends/onednn/conv.h"

#include "backends/onednn/problem.h"
#include "core/text.h"

namespace opl::onednn {
namespace {

using cpu::DenseInput;
using cpu::DenseOutput;
using cpu::Site;

String NameOf(const PrimitiveDesc& desc) { return Format("onednn:{}", ImplementationOf(desc)); }

ResidualPlace UsualPlace(const ConvPass& pass) {
  return pass.quantized() ? ResidualPlace::kOutput : ResidualPlace::kArgument;
}

// Whether oneDNN may be handed one buffer for kResidualArgument and its output.
bool MayCoincide(const ConvPass& pass) {
  return pass.residual.present() && UsualPlace(pass) == ResidualPlace::kArgument &&
         pass.out.desc.IsRowMajor() && pass.out.desc.SameLayout(pass.residual.desc);
}

class Convolver final : public cpu::Convolver {
 public:
  Convolver(const ConvPass& pass, PrimitiveDesc desc, const Site& packing, const Site& site)
      : pass_(pass),
        workers_(site.workers),
        name_(NameOf(desc)),
        primitive_(std::move(desc), site),
        filter_layout_(ArgumentOf(primitive_.desc(), DNNL_ARG_WEIGHTS)),
        in_place_(FindInPlace(site)),
        filter_(packing, pass),
        reorder_(Primitive::Reorder(DescribeFilter(cpu::FilterInput::Layout(pass)).get(),
                                    filter_layout_, packing)),
        x_(site, pass.x, pass.x.desc.dtype),
        bias_(site, pass.bias, DType::kF32),
        residual_(site, pass.quantized() ? ConvOperand{} : pass.residual, pass.residual.desc.dtype,
                  MayCoincide(pass) && !in_place_ ? cpu::kVectorSlack : 0),
        out_(site, pass.out, pass.out.desc.dtype) {
    if (!pass.quantized()) return;
    const int64_t channels = pass.w.desc.shape[0];
    for (int64_t o = 0; o < channels; ++o) factors_.push_back(pass.scales.Dequantizer(o));
    factors_.resize(channels + cpu::kVectorSlack);
    factors_layout_ = Describe(DType::kF32, {channels}, dnnl_a);
    if (const TensorDesc& residual = pass.residual.desc; pass.residual.present()) {
      residual_to_out_.emplace(site.isa, residual,
                               TensorDesc::Dense(residual.dtype, residual.shape));
    }
  }

  std::string_view name() const override { return name_; }
  int64_t filter_size() const override {
    return static_cast<int64_t>(dnnl_memory_desc_get_size(filter_layout_));
  }
  Vector<int64_t> FilterLayout() const override { return LayoutWords(filter_layout_); }

  void PackFilter(const Execution& execution, std::byte* filter) const override {
    reorder_.Run(execution, {{DNNL_ARG_FROM, filter_.Read(execution)}, {DNNL_ARG_TO, filter}});
  }

  void Run(const Execution& execution, const std::byte* filter) const override {
    std::byte* out = out_.Data(execution);
    if (residual_to_out_ && execution.Buffer(pass_.residual.slot) != out) {
      residual_to_out_->Run(execution.Buffer(pass_.residual.slot), out, workers_);
    }
    const std::byte* residual = residual_.Read(execution);
    const Primitive& primitive = in_place_ && residual == out ? *in_place_ : primitive_;
    primitive.Run(execution,
                  {{pass_.transposed ? DNNL_ARG_DIFF_DST : DNNL_ARG_SRC, x_.Read(execution)},
                   {DNNL_ARG_WEIGHTS, filter},
                   {DNNL_ARG_BIAS, bias_.Read(execution)},
                   {kResidualArgument, residual != out ? residual : nullptr},
                   {kFactorsArgument, factors_.data(), factors_layout_.get()},
                   {pass_.transposed ? DNNL_ARG_DIFF_SRC : DNNL_ARG_DST, out}});
    out_.Deliver(execution);
  }

 private:
  // If no such kernel reads the same filter, the residual is always copied instead.
  std::optional<Primitive> FindInPlace(const Site& site) const {
    if (!MayCoincide(pass_)) return std::nullopt;
    PrimitiveDesc desc = FindKernel(pass_, ResidualPlace::kOutput, site.isa);
    if (desc == nullptr ||
        dnnl_memory_desc_equal(ArgumentOf(desc, DNNL_ARG_WEIGHTS), filter_layout_) == 0) {
      return std::nullopt;
    }
    return Primitive(std::move(desc), site);
  }

  const ConvPass& pass_;
  const Workers& workers_;
  String name_;
  Primitive primitive_;
  const_dnnl_memory_desc_t filter_layout_;
  std::optional<Primitive> in_place_;  // For executions whose residual is their output.
  cpu::FilterInput filter_;
  Primitive reorder_;
  DenseInput x_;
  DenseInput bias_;
  DenseInput residual_;
  DenseOutput out_;
  std::optional<cpu::Relayout> residual_to_out_;
  Vector<float> factors_;
  MemoryDesc factors_layout_;
};

class FilterGrad final : public Kernel {
 public:
  FilterGrad(const FilterGradPass& pass, PrimitiveDesc desc, Isa isa, const Workers& workers)
      : site_{.isa = isa, .workers = workers, .scratch = scratch_},
        name_(NameOf(desc)),
        primitive_(std::move(desc), site_),
        blocked_(scratch_.Reserve<std::byte>(
            static_cast<int64_t>(dnnl_memory_desc_get_size(blocked_layout())))),
        reorder_(Primitive::Reorder(blocked_layout(), RowMajorFilter(pass.shape).get(), site_)),
        x_(site_, pass.x, pass.x.desc.dtype),
        out_grad_(site_, pass.out_grad, pass.x.desc.dtype),
        w_grad_(site_, pass.w_grad, DType::kF32) {}

  std::string_view name() const override { return name_; }

  void Run(const Execution& execution) const override {
    std::byte* blocked = blocked_.In(execution.workspace);
    primitive_.Run(execution, {{DNNL_ARG_SRC, x_.Read(execution)},
                               {DNNL_ARG_DIFF_DST, out_grad_.Read(execution)},
                               {DNNL_ARG_DIFF_WEIGHTS, blocked}});
    reorder_.Run(execution, {{DNNL_ARG_FROM, blocked}, {DNNL_ARG_TO, w_grad_.Data(execution)}});
    w_grad_.Deliver(execution);
  }

 private:
  static MemoryDesc RowMajorFilter(const ConvShape& shape) {
    return DescribeFilter(TensorDesc::Dense(DType::kF32, shape.GroupedFilter()));
  }

  const_dnnl_memory_desc_t blocked_layout() const {
    return ArgumentOf(primitive_.desc(), DNNL_ARG_DIFF_WEIGHTS);
  }

  Site site_;
  String name_;
  Primitive primitive_;
  ScratchArray<std::byte> blocked_;
  Primitive reorder_;
  DenseInput x_;
  DenseInput out_grad_;
  DenseOutput w_grad_;
};

}  // namespace

Owned<cpu::Convolver> MakeConvolver(const ConvPass& pass, const cpu::ConvolverSites& sites) {
  const PlanningScope scope(sites.running.workers);
  PrimitiveDesc desc = FindKernel(pass, UsualPlace(pass), sites.running.isa);
  if (desc == nullptr) return nullptr;
  return MakeOwned<Convolver>(pass, std::move(desc), sites.packing, sites.running);
}

Owned<Kernel> MakeFilterGrad(const FilterGradPass& pass, Isa isa, const Workers& workers) {
  const PlanningScope scope(workers);
  PrimitiveDesc desc = FindKernel(pass, isa);
  if (desc == nullptr) return nullptr;
  return MakeOwned<FilterGrad>(pass, std::move(desc), isa, workers);
}

}  // namespace opl::onednn
