#include "library.h"

#include <cstdio>
#include <stdexcept>
#include <utility>

namespace opl::cli {
namespace {

class DeviceMemory {
 public:
  DeviceMemory(opl_context* context, size_t size) : context_(context) {
    Check(opl_memory_allocate(context, size, &data_));
  }
  DeviceMemory(const DeviceMemory&) = delete;
  DeviceMemory& operator=(const DeviceMemory&) = delete;
  ~DeviceMemory() { opl_memory_free(context_, data_); }
  void* data() const { return data_; }

 private:
  opl_context* context_;
  void* data_ = nullptr;
};

void ReportFallback(const opl_plan* plan) {
  static bool reported = false;
  const char* reason = opl_plan_fallback_reason(plan);
  if (reason != nullptr && !std::exchange(reported, true)) {
    std::fprintf(stderr, "oplane: running on the CPU: %s\n", reason);
  }
}

}  // namespace

void Check(opl_status status) {
  if (status != OPL_OK) throw std::runtime_error(opl_last_error());
}

Context OpenDevice(const std::string& device) {
  const opl_context_options options{.struct_size = sizeof options, .device = device.c_str()};
  opl_context* context = nullptr;
  Check(opl_context_create(&options, &context));
  return {context, opl_context_destroy};
}

std::pair<opl_attribute&, Attributes::Storage&> Attributes::Entry(const std::string& name,
                                                                  int32_t type) {
  size_t index = 0;
  while (index < size() && storage_[index].name != name) ++index;
  if (index == size()) list_.push_back({.name = storage_.emplace_back(name).name.c_str()});
  list_[index].type = type;
  return {list_[index], storage_[index]};
}

void Attributes::Set(const std::string& name, int64_t value) {
  Entry(name, OPL_ATTRIBUTE_INT).first.value.as_int = value;
}

void Attributes::Set(const std::string& name, double value) {
  Entry(name, OPL_ATTRIBUTE_FLOAT).first.value.as_float = value;
}

void Attributes::Set(const std::string& name, const std::string& value) {
  auto [attribute, storage] = Entry(name, OPL_ATTRIBUTE_STRING);
  attribute.value.as_string = (storage.text = value).c_str();
}

void Attributes::Set(const std::string& name, const std::vector<int64_t>& values) {
  auto [attribute, storage] = Entry(name, OPL_ATTRIBUTE_INTS);
  storage.ints = values;
  storage.ints.reserve(1);  // Null data would mean absent, not empty.
  attribute.value.as_ints = {.data = storage.ints.data(), .count = values.size()};
}

void RunOp(opl_context* context, const std::string& op, const std::vector<NamedTensor>& inputs,
           const Attributes& attributes, const opl_random_state* state, HostTensor& out) {
  std::vector<opl_named_tensor> descs;
  descs.reserve(inputs.size());
  for (const auto& [name, tensor] : inputs)
    descs.push_back({.name = name.c_str(), .desc = &tensor->desc});
  opl_plan* plan = nullptr;
  size_t workspace_size = 0;
  Check(opl_plan_create(context, op.c_str(), descs.data(), descs.size(), attributes.data(),
                        attributes.size(), &plan, &workspace_size));
  const std::unique_ptr<opl_plan, void (*)(opl_plan*)> owner(plan, opl_plan_destroy);
  ReportFallback(plan);

  const auto slot_of = [&](const char* name) {
    size_t slot = 0;
    Check(opl_plan_tensor_slot(plan, name, &slot));
    return slot;
  };
  out.desc = *opl_plan_tensor(plan, slot_of("out"));
  int64_t begin = 0;
  int64_t end = 0;
  Check(opl_tensor_desc_extent(&out.desc, &begin, &end));
  out.bytes.resize(end);

  const bool on_host = opl_context_cuda_device(context) < 0;
  std::deque<DeviceMemory> memory;
  std::vector<void*> buffers(opl_plan_tensor_count(plan));
  for (const auto& [name, tensor] : inputs) {
    void*& buffer = buffers[slot_of(name.c_str())] = const_cast<std::byte*>(tensor->bytes.data());
    if (on_host) continue;
    buffer = memory.emplace_back(context, tensor->bytes.size()).data();
    Check(opl_memory_copy(context, buffer, tensor->bytes.data(), tensor->bytes.size(), nullptr));
  }
  void* result = buffers[slot_of("out")] =
      on_host ? out.bytes.data() : memory.emplace_back(context, end).data();
  Check(opl_plan_execute(plan, buffers.data(), buffers.size(), state,
                         memory.emplace_back(context, workspace_size).data(), workspace_size,
                         nullptr));
  if (!on_host) Check(opl_memory_copy(context, out.bytes.data(), result, end, nullptr));
}

}  // namespace opl::cli
