#include "core/error.h"
#include "ops/random/common.h"

namespace opl {
namespace {

constexpr AttributeSpec kAttributes[] = {
    {"n", AttributeType::kInt, "How many numbers to shuffle, below 2^31.", 0, true},
    kDTypeAttribute,
    kCompatAttribute,
    kEngineAttribute,
    kWindowStartAttribute,
    kWindowSizeAttribute};

Owned<Work> Prepare(Call& call) {
  auto work = BeginWork(call);
  const int64_t n = call.Int("n");
  if (n < 0 || n > INT32_MAX) Invalid("n is {}; it must be from 0 to {}", n, INT32_MAX);
  const TensorDesc* out = call.Find("out");
  const Window window = Window::Read(call, Dims{n}, out != nullptr ? &out->shape : nullptr);
  const DType dtype = call.Output("out", call.OutputDType("out", DType::kI64), window.size).dtype;
  work->out = ViewOf(call, "out");
  work->places = n;
  work->first_kept = window.start[0];
  work->kept = window.size[0];
  MakePrograms(call, {.dtype = dtype, .count = n}, *work);
  work->count = work->whole.count;
  work->index.loop = StridedLoop<1>({work->count}, {Dims{1}});
  return work;
}

}  // namespace

constinit const OpDef kRandpermOp =
    FillOp("randperm", "Draws a permutation of 0 to n - 1.", kOnlyDraws, kAttributes, "n",
           {DType::kI32, DType::kI64}, Prepare);

}  // namespace opl
