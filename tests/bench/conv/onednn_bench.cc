// conv2d beside oneDNN called directly. Both have packed filters and share one thread pool. oneDNN
// gets the better of channels-last images and its own choice of layout, and pays for no reorder.
// Without VNNI its uint8 kernels saturate, where ours are exact.
#include <cstdlib>
#include <fstream>
#include <memory>
#include <oneapi/dnnl/dnnl_threadpool.hpp>
#include <random>
#include <span>

#include "bench/ratio.h"
#include "core/thread_pool.h"
#include "oplane/oplane.h"

namespace opl::bench {
namespace {

using dnnl::memory;
using Type = memory::data_type;
using Tag = memory::format_tag;

struct Layer {
  std::string name;
  int64_t channels = 0;
  int64_t size = 0;
  int64_t filters = 0;
  int64_t taps = 0;
  int64_t stride = 0;
  int64_t groups = 0;
  bool residual = false;  // It is added in place, which is the fastest way for both.
  std::string activation;
  int64_t batch = 0;
  opl_dtype dtype = OPL_FLOAT32;

  int64_t out_size() const { return (size - 1) / stride + 1; }
  int64_t out_count() const { return batch * out_size() * out_size() * filters; }
  int64_t terms() const { return channels / groups * taps * taps; }
  bool quantized() const { return dtype == OPL_UINT8; }
};

constexpr float kWeightScale = 100;

// Normal floats of either sign, whether the bytes are read as float32 or as bfloat16.
std::shared_ptr<void> Buffer(size_t bytes) {
  const size_t size = (bytes / 64 + 1) * 64;
  std::shared_ptr<void> buffer(std::aligned_alloc(64, size), std::free);
  std::minstd_rand random;
  for (uint32_t& word : std::span(static_cast<uint32_t*>(buffer.get()), size / 4)) {
    word = (random() << 1 & 0x807F807FU) | 0x3C003C00U;
  }
  return buffer;
}

// One for each role and for all layers, so that every contender has the same cache misses.
struct Buffers {
  static constexpr size_t kLargest = size_t{80} << 20;
  std::shared_ptr<void> x = Buffer(kLargest);
  std::shared_ptr<void> w = Buffer(kLargest / 4);
  std::shared_ptr<void> bias = Buffer(1 << 16);
  std::shared_ptr<void> out = Buffer(kLargest);
};

const Buffers& SharedBuffers() {
  static const Buffers kBuffers;
  return kBuffers;
}

void Check(opl_status status) {
  if (status != OPL_OK) throw std::runtime_error(opl_last_error());
}

opl_tensor_desc Desc(opl_dtype dtype, const std::vector<int64_t>& shape) {
  opl_tensor_desc desc;
  Check(opl_tensor_desc_init(&desc, dtype, shape.size(), shape.data(), nullptr));
  return desc;
}

struct Planned {
  std::shared_ptr<opl_plan> plan;
  size_t size = 0;
  std::shared_ptr<void> workspace;

  void Run(const Layer& layer, void* w, void* result) const {
    const Buffers& data = SharedBuffers();
    void* const buffers[] = {data.x.get(), w, data.bias.get(),
                             layer.residual ? data.out.get() : nullptr, result};
    Check(opl_plan_execute(plan.get(), buffers, 5, nullptr, workspace.get(), size, nullptr));
  }
};

// Without `packed`, it plans the packing.
Planned Plan(const Layer& layer, const opl_tensor_desc* packed) {
  const std::vector filter{layer.filters, layer.channels / layer.groups, layer.taps, layer.taps};
  const auto x = Desc(layer.dtype, {layer.batch, layer.size, layer.size, layer.channels});
  const auto w = Desc(layer.quantized() ? OPL_INT8 : layer.dtype, filter);
  const auto bias = Desc(OPL_FLOAT32, {layer.filters});
  const auto out =
      Desc(layer.dtype, {layer.batch, layer.out_size(), layer.out_size(), layer.filters});
  const opl_named_tensor tensors[] = {{"x", &x},
                                      {"w", packed != nullptr ? packed : &w},
                                      {"bias", &bias},
                                      {"residual", layer.residual ? &out : nullptr}};
  std::vector<opl_attribute> attributes = {
      {"strides", OPL_ATTRIBUTE_INT, {.as_int = layer.stride}},
      {"paddings", OPL_ATTRIBUTE_INT, {.as_int = layer.taps / 2}},
      {"groups", OPL_ATTRIBUTE_INT, {.as_int = layer.groups}},
      {"data_format", OPL_ATTRIBUTE_STRING, {.as_string = "NHWC"}},
      {"activation", OPL_ATTRIBUTE_STRING, {.as_string = layer.activation.c_str()}},
      {"scale_weights", OPL_ATTRIBUTE_FLOAT, {.as_float = layer.quantized() ? kWeightScale : 1}}};
  if (packed != nullptr) {
    attributes.push_back({"filter_shape", OPL_ATTRIBUTE_INTS, {.as_ints = {filter.data(), 4}}});
  }
  opl_context* context = nullptr;
  opl_plan* plan = nullptr;
  size_t size = 0;
  Check(opl_context_create(nullptr, &context));
  Check(opl_plan_create(context, packed != nullptr ? "conv2d" : "conv2d_pack", tensors, 4,
                        attributes.data(), attributes.size(), &plan, &size));
  opl_context_destroy(context);
  return {{plan, opl_plan_destroy}, size, Buffer(size)};
}

Contender Ours(const Layer& layer) {
  const Planned pack = Plan(layer, nullptr);
  const opl_tensor_desc* desc = opl_plan_tensor(pack.plan.get(), 4);
  const auto packed = Buffer(desc->shape[0] * sizeof(int64_t));
  pack.Run(layer, SharedBuffers().w.get(), packed.get());
  return {"oplane", [=, conv = Plan(layer, desc)] {
            conv.Run(layer, packed.get(), SharedBuffers().out.get());
          }};
}

class Pool final : public dnnl::threadpool_interop::threadpool_iface {
 public:
  int get_num_threads() const override { return ThreadCount(); }
  bool get_in_parallel() const override { return inside_; }
  uint64_t get_flags() const override { return 0; }
  void wait() override {}
  void parallel_for(int count, const std::function<void(int, int)>& task) override {
    inside_ = true;
    RunOnPool(ThreadCount(), count, [&](int index) { task(index, count); });
    inside_ = false;
  }

 private:
  bool inside_ = false;
};

dnnl::primitive_attr FusedSteps(const Layer& layer) {
  dnnl::post_ops steps;
  if (layer.residual) steps.append_sum();
  if (layer.activation == "relu") steps.append_eltwise(dnnl::algorithm::eltwise_relu, 0, 0);
  if (layer.activation == "relu6") steps.append_eltwise(dnnl::algorithm::eltwise_clip, 0, 6);
  dnnl::primitive_attr attributes;
  attributes.set_post_ops(steps);
  attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
  if (layer.quantized()) attributes.set_scales_mask(DNNL_ARG_WEIGHTS, layer.groups > 1 ? 3 : 1);
  return attributes;
}

Contender Direct(Layer layer, Tag images) {
  static Pool pool;
  static const dnnl::engine kEngine(dnnl::engine::kind::cpu, 0);
  static const dnnl::stream kStream = dnnl::threadpool_interop::make_stream(kEngine, &pool);
  const Type type =
      layer.quantized() ? Type::u8 : (layer.dtype == OPL_FLOAT32 ? Type::f32 : Type::bf16);
  memory::dims filter{layer.filters / layer.groups, layer.channels / layer.groups, layer.taps,
                      layer.taps};
  if (layer.groups > 1) filter.insert(filter.begin(), layer.groups);
  const memory::desc per_channel({layer.filters}, Type::f32, Tag::a);
  const memory::dims padding(2, layer.taps / 2);
  const dnnl::convolution_forward::primitive_desc desc(
      kEngine, dnnl::prop_kind::forward_inference, dnnl::algorithm::convolution_auto,
      {{layer.batch, layer.channels, layer.size, layer.size}, type, images},
      {filter, layer.quantized() ? Type::s8 : type, Tag::any}, per_channel,
      {{layer.batch, layer.filters, layer.out_size(), layer.out_size()}, type, images},
      {layer.stride, layer.stride}, padding, padding, FusedSteps(layer), /*allow_empty=*/true);
  if (!desc && layer.dtype == OPL_BFLOAT16) {  // This processor lacks the type.
    layer.dtype = OPL_FLOAT32;
    Contender widened = Direct(layer, images);
    widened.name += "-float32";
    return widened;
  }
  const Buffers& data = SharedBuffers();
  const auto weights = Buffer(desc.weights_desc().get_size());
  std::unordered_map<int, memory> arguments{
      {DNNL_ARG_SRC, {desc.src_desc(), kEngine, data.x.get()}},
      {DNNL_ARG_WEIGHTS, {desc.weights_desc(), kEngine, weights.get()}},
      {DNNL_ARG_BIAS, {per_channel, kEngine, data.bias.get()}},
      {DNNL_ARG_DST, {desc.dst_desc(), kEngine, data.out.get()}},
      {DNNL_ARG_SCRATCHPAD, {desc.scratchpad_desc(), kEngine}}};
  if (layer.quantized())
    arguments[DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS] = arguments[DNNL_ARG_BIAS];
  return {images == Tag::any ? "onednn-any" : "onednn-nhwc",
          [arguments, weights, conv = dnnl::convolution_forward(desc)] {
            conv.execute(kStream, arguments);
          }};
}

}  // namespace

void AddComparisons() {
  dnnl_threadpool_interop_set_max_concurrency(ThreadCount());
  std::ifstream file(OPL_LAYERS_FILE);
  Layer layer;
  std::getline(file, layer.name);  // The headings.
  while (file >> layer.name >> layer.channels >> layer.size >> layer.filters >> layer.taps >>
         layer.stride >> layer.groups >> layer.residual >> layer.activation) {
    for (const opl_dtype dtype : {OPL_FLOAT32, OPL_BFLOAT16, OPL_UINT8}) {
      for (const int64_t batch : {1, 16}) {
        layer.dtype = dtype;
        layer.batch = batch;
        Compare(layer.name + "/" + opl_dtype_name(dtype) + "/" + std::to_string(batch),
                2.0 * static_cast<double>(layer.out_count() * layer.terms()), 0.95,
                {Ours(layer), Direct(layer, Tag::nhwc), Direct(layer, Tag::any)});
      }
    }
  }
}

}  // namespace opl::bench
