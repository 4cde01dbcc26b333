#include "backends/cpu/conv/convolver.h"
#include "backends/cpu/conv/tiles.h"

namespace opl::cpu {
namespace {

constexpr int64_t kPixelsPerTask = 4096;

ConvOperand TapsFirst(ConvOperand filter) {
  for (Dims* dims : {&filter.desc.shape, &filter.desc.strides}) {
    *dims = {(*dims)[2], (*dims)[3], (*dims)[1], (*dims)[0]};
  }
  return filter;
}

// One task sums each tile over every pixel, so the result does not depend on the thread count.
class PlainFilterGrad final : public Kernel {
 public:
  PlainFilterGrad(const FilterGradPass& pass, Isa isa, const Workers& workers)
      : pass_(pass),
        site_{.isa = isa, .workers = workers, .scratch = scratch_},
        dtype_(SumDType(pass.x.desc.dtype)),
        tiles_(FindFilterGradTiles(isa, dtype_, pass.shape)),
        x_(site_, pass.x, dtype_, kVectorSlack),
        out_grad_(site_, pass.out_grad, dtype_, kVectorSlack),
        w_grad_(site_, TapsFirst(pass.w_grad), dtype_) {}

  std::string_view name() const override { return "plain"; }

  void Run(const Execution& execution) const override {
    const ConvShape& shape = pass_.shape;
    const std::byte* x = pass_.relu_input ? x_.ReadRectified(execution) : x_.Read(execution);
    const std::byte* out_grad = out_grad_.Read(execution);
    std::byte* w_grad = w_grad_.Data(execution);
    const int64_t pixels = shape.batch * shape.rows.out * shape.columns.out;
    site_.workers.ForRanges(tiles_.count, kPixelsPerTask / (pixels + 1) + 1,
                            [&](int64_t first, int64_t count, int) {
                              for (int64_t tile = first; tile < first + count; ++tile) {
                                tiles_.run(shape, x, out_grad, tile, w_grad);
                              }
                            });
    w_grad_.Deliver(execution);
  }

 private:
  const FilterGradPass& pass_;
  Site site_;
  DType dtype_;
  FilterGradTiles tiles_;
  DenseInput x_;
  DenseInput out_grad_;
  DenseOutput w_grad_;
};

}  // namespace

Owned<Kernel> MakePlainFilterGrad(const FilterGradPass& pass, Isa isa, const Workers& workers) {
  return MakeOwned<PlainFilterGrad>(pass, isa, workers);
}

}  // namespace opl::cpu
