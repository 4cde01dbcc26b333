#include "backends/cuda/device.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "backends/cuda/backend.h"
#include "core/text.h"

namespace opl::cuda {
namespace {

// The caller's thread keeps its own current card.
class CardScope {
 public:
  explicit CardScope(const Card& card) : previous_(SwitchCard(card.ordinal)) {}
  ~CardScope() { SwitchCard(previous_); }
  CardScope(const CardScope&) = delete;
  CardScope& operator=(const CardScope&) = delete;

 private:
  int previous_;
};

}  // namespace

Device::Device(int ordinal) : card_(FindCard(ordinal)), name_(Format("cuda:{}", ordinal)) {}

Device::~Device() {
  if (fault_word_ == nullptr) return;
  const CardScope scope(card_);
  FreeSharedWord(fault_word_);
}

Fault Device::NewFault(const String& message) const {
  const std::scoped_lock lock(mutex_);
  if (fault_word_ == nullptr) {
    fault_word_ = AllocateSharedWord();
    *fault_word_ = 0;
  }
  const size_t place = std::ranges::find(fault_messages_, message) - fault_messages_.begin();
  if (place == fault_messages_.size()) fault_messages_.push_back(message);
  return {.word = fault_word_, .code = static_cast<uint32_t>(place + 1)};
}

void Device::ReportFault() const {
  const std::scoped_lock lock(mutex_);
  if (fault_word_ == nullptr) return;
  const uint32_t code = std::atomic_ref(*fault_word_).exchange(0);
  if (code != 0) Invalid("{}", fault_messages_[code - 1]);
}

Owned<Kernel> Device::Lower(const Call& call, const Work& work, const Workers& /*workers*/) const {
  const Lowering lowering{.call = call, .work = work, .device = *this};
  if (!HasKernel(call.op())) RefuseOp(lowering);
  const CardScope scope(card_);
  return call.op().family == Family::kRandom ? LowerRandom(lowering) : LowerTensor(lowering);
}

void Device::Synchronize(void* stream) const {
  const CardScope scope(card_);
  Wait(stream);
  ReportFault();
}

// In whole words, which is how a dropout mask may be written.
void* Device::AllocateMemory(size_t size) const {
  const CardScope scope(card_);
  return AllocateOnCard(std::max(size, (size | 3) + 1));
}

void Device::FreeMemory(void* memory) const noexcept {
  const CardScope scope(card_);
  FreeOnCard(memory);
}

void Device::CopyMemory(void* to, const void* from, size_t size, void* stream) const {
  const CardScope scope(card_);
  QueueCopy(to, from, size, stream);
  Synchronize(stream);
}

void RefuseOp(const Lowering& lowering) {
  Unsupported("{} has no kernel for {}; run it on cpu", lowering.device.name(),
              lowering.call.op().name);
}

DeviceKernel::DeviceKernel(const Lowering& lowering)
    : card_(lowering.device.card()), op_(lowering.call.op()) {
  for (int slot = 0; std::cmp_less(slot, op_.tensors.size()); ++slot) {
    const TensorDesc* tensor = lowering.call.At(slot);
    if (tensor != nullptr && tensor->count > 0) filled_slots_ |= 1U << slot;
  }
}

// A kernel that met a host address would ruin the card for the whole process.
void DeviceKernel::CheckAddresses(const Execution& execution) const {
  const auto require = [&](const void* memory, std::string_view name) {
    if (memory == nullptr || !IsPlainHostMemory(memory)) return;
    Invalid("{} is in host memory; on cuda:{} it must be in the GPU's", name, card_.ordinal);
  };
  for (size_t slot = 0; slot < op_.tensors.size(); ++slot) {
    if ((filled_slots_ >> slot & 1) != 0) require(execution.buffers[slot], op_.tensors[slot].name);
  }
  require(execution.workspace, "workspace");
  const int kind = op_.draws ? execution.state->kind : 0;
  if (kind != OPL_STATE_ROW_SEEDS && kind != OPL_STATE_IN_MEMORY) return;
  require(execution.state->seeds, "state.seeds");
  require(execution.state->offsets, "state.offsets");
}

void DeviceKernel::Run(const Execution& execution) const {
  const CardScope scope(card_);
  if (!card_.reads_host_memory) CheckAddresses(execution);
  Queue(execution);
}

std::shared_ptr<const Backend> MakeBackend(std::string_view ordinal) {
  return MakeShared<Device>(
      ordinal.empty() ? 0
                      : static_cast<int>(ParseInteger(ordinal, "the N of cuda:N", 0, INT32_MAX)));
}

}  // namespace opl::cuda
