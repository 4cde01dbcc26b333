// Sequences of C calls: contexts, generators and plans are made, used and destroyed in any order,
// while allocations fail. Every buffer has its exact size, so that ASan sees any stray access.
#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <memory>

#include "calls/drawn_call.h"
#include "core/memory.h"
#include "ops/registry.h"
#include "require.h"

namespace opl::fuzz {
namespace {

constexpr int64_t kMaxBytes = 1 << 22;
constexpr double kMaxElements = 1 << 17;
constexpr double kMaxProducts = 1 << 25;

template <class T, void (*kDestroy)(T*)>
struct Destroy {
  void operator()(T* object) const { kDestroy(object); }
};
template <class T, void (*kDestroy)(T*)>
using Handle = std::unique_ptr<T, Destroy<T, kDestroy>>;

std::atomic<int> allocations_until_failure = 0;

// Whether the call succeeded. If not, it must be the caller's doing, and have a message.
bool Succeeded(opl_status status) {
  if (status == OPL_INTERNAL_ERROR) std::fprintf(stderr, "%s\n", opl_last_error());
  FUZZ_REQUIRE(status >= OPL_OK && status < OPL_INTERNAL_ERROR);
  FUZZ_REQUIRE(status == OPL_OK || *opl_last_error() != '\0');
  return status == OPL_OK;
}

struct MadePlan {
  Handle<opl_plan, opl_plan_destroy> plan;
  size_t workspace_size = 0;
  const OpDef* op = nullptr;
  bool may_be_slow = false;
};

// A tensor's bytes and no more.
struct Buffer {
  std::vector<uint8_t> bytes;
  int64_t begin = 0;

  void* data() { return bytes.empty() ? nullptr : bytes.data() - begin; }
};

// False if the plan is too large to run here.
bool AllocateBuffers(const MadePlan& made, std::vector<Buffer>& buffers) {
  std::vector<double> counts{1, 1};
  for (size_t slot = 0; slot < buffers.size(); ++slot) {
    const opl_tensor_desc* desc = opl_plan_tensor(made.plan.get(), slot);
    int64_t end = 0;
    if (desc == nullptr) continue;
    if (!Succeeded(opl_tensor_desc_extent(desc, &buffers[slot].begin, &end))) return false;
    double& count = counts.emplace_back(1);
    for (int axis = 0; axis < desc->rank; ++axis) count *= static_cast<double>(desc->shape[axis]);
    if (end - buffers[slot].begin > kMaxBytes || count > kMaxElements) return false;
    buffers[slot].bytes.resize(end - buffers[slot].begin);
  }
  std::ranges::sort(counts, std::greater());
  return !made.may_be_slow && made.workspace_size <= kMaxBytes &&
         (made.op->family != Family::kConv || counts[0] * counts[1] <= kMaxProducts);
}

class Session {
 public:
  Session(const uint8_t* data, size_t size) : input_(data, size) { MakeContext(); }

  void Run() {
    for (int step = 0; step < 12 && input_.remaining_bytes() > 0; ++step) {
      allocations_until_failure = Rarely(input_) ? input_.ConsumeIntegralInRange(1, 40) : 0;
      switch (input_.ConsumeIntegralInRange(0, 11)) {
        case 5: MakeContext(); break;
        case 6: MakeGenerator(); break;
        case 7: Execute(Any(plans_)); break;
        case 8: Any(contexts_).reset(); break;
        case 9: Any(plans_) = {}; break;
        case 10: Any(generators_).reset(); break;
        case 11: Succeeded(opl_set_num_threads(input_.ConsumeIntegralInRange(1, 4))); break;
        default: MakePlan();
      }
    }
    allocations_until_failure = 0;
  }

 private:
  template <class T, size_t kCount>
  T& Any(std::array<T, kCount>& slots) {
    return slots[Rarely(input_) ? input_.ConsumeIntegralInRange<size_t>(1, kCount - 1) : 0];
  }

  void MakeContext() {
    const std::string device = DrawWord(input_,
                                        "cpu cpu:isa=avx2 cpu:isa=portable ascend950 ascend350 "
                                        "ascend960dt ascend960pr:cores=3,ub=16384 kunlun1 kunlun2");
    const std::string black_list = Rarely(input_) ? DrawWord(input_, "uniform_random,conv2d") : "";
    const opl_context_options options{.struct_size = sizeof options,
                                      .device = device.c_str(),
                                      .black_list = black_list.c_str(),
                                      .strict = Rarely(input_)};
    opl_context* context = nullptr;
    const bool made = Succeeded(opl_context_create(&options, &context));
    FUZZ_REQUIRE(made == (context != nullptr));
    auto& slot = Any(contexts_);
    slot.reset(context);
    if (made && opl_context_cuda_device(context) >= 0) slot.reset();  // Our buffers are the host's.
  }

  void MakeGenerator() {
    const std::string recipe = DrawRecipe(input_);
    const std::string engine = DrawEngine(input_);
    const opl_random_state start = DrawState();
    opl_generator* generator = nullptr;
    const bool made =
        Succeeded(opl_generator_create(recipe.c_str(), engine.c_str(), &start, &generator));
    FUZZ_REQUIRE(made == (generator != nullptr));
    Any(generators_).reset(generator);
  }

  void MakePlan() {
    const DrawnCall call(input_, earlier_tensors_);
    opl_context* context = Any(contexts_).get();
    const auto with_call = [&](auto function, auto... results) {
      return Succeeded(function(context, call.name(), call.tensors().data(), call.tensors().size(),
                                call.attributes().data(), call.attributes().size(), results...));
    };
    char* json = nullptr;
    if (Rarely(input_)) with_call(opl_explain, &json);
    opl_string_destroy(json);
    opl_plan* plan = nullptr;
    size_t size = 1;
    if (!with_call(opl_plan_create, &plan, &size)) {
      FUZZ_REQUIRE(plan == nullptr && size == 0);
      return;
    }
    MadePlan& made = Any(plans_) = {decltype(made.plan)(plan), size, FindOp(opl_plan_op(plan)),
                                    call.MayBeSlow()};
    Succeeded(opl_describe_plan(plan, &json));
    opl_string_destroy(json);
    for (size_t slot = 0; slot < opl_plan_tensor_count(plan); ++slot) {
      if (const auto* desc = opl_plan_tensor(plan, slot)) earlier_tensors_.push_back(*desc);
    }
    Execute(made);
  }

  opl_random_state DrawState() {
    opl_random_state state = opl_state_from_seed(input_.ConsumeIntegral<uint8_t>(), 0);
    if (!input_.ConsumeBool()) return state;
    state.kind = input_.ConsumeIntegralInRange(0, 7);
    for (uint64_t* word :
         {&state.seed2, &state.offset, &state.key, &state.counter[0], &state.counter[1]}) {
      *word = input_.ConsumeBool() ? input_.ConsumeIntegral<uint64_t>() : 0;
    }
    state.row_count = input_.ConsumeIntegralInRange(0, 8);
    seeds_ = std::vector(state.kind == OPL_STATE_ROW_SEEDS ? state.row_count : 1, state.key);
    state.seeds = seeds_.data();
    state.offsets = input_.ConsumeBool() ? seeds_.data() : nullptr;
    state.generator = Any(generators_).get();
    return state;
  }

  // Zeros, a byte that makes small positive floats, or a short pattern.
  void Fill(Buffer& buffer) {
    std::vector<uint8_t> pattern{input_.PickValueInArray<uint8_t>({0x3C, 0})};
    if (Rarely(input_)) pattern = input_.ConsumeBytesWithTerminator<uint8_t>(12, 1);
    for (size_t i = 0; i < buffer.bytes.size(); ++i) buffer.bytes[i] = pattern[i % pattern.size()];
  }

  void Execute(const MadePlan& made) {
    std::vector<Buffer> buffers(opl_plan_tensor_count(made.plan.get()));
    if (made.plan == nullptr || !AllocateBuffers(made, buffers)) return;
    std::vector<void*> pointers;
    for (Buffer& buffer : buffers) {
      Fill(buffer);
      pointers.push_back(buffer.data());
    }
    const std::vector<Buffer> before = buffers;
    const bool in_place = Rarely(input_) && Share(buffers, pointers);
    const opl_random_state state = DrawState();
    std::vector<uint8_t> workspace(
        made.workspace_size - (made.workspace_size > 0 && Rarely(input_)), 0xFF);
    allocations_until_failure = 1;
    const opl_status status = opl_plan_execute(made.plan.get(), pointers.data(), pointers.size(),
                                               &state, workspace.data(), workspace.size(), nullptr);
    FUZZ_REQUIRE(status != OPL_OK || allocations_until_failure == 1);
    const bool ran = Succeeded(status);
    for (size_t slot = 0; slot < buffers.size(); ++slot) {
      const bool may_change = ran && (in_place || made.op->tensors[slot].role != Role::kInput);
      FUZZ_REQUIRE(may_change || buffers[slot].bytes == before[slot].bytes);
    }
  }

  // Gives two slots one buffer, if it fits both.
  bool Share(const std::vector<Buffer>& buffers, std::vector<void*>& pointers) {
    const auto a = input_.ConsumeIntegralInRange<size_t>(0, buffers.size() - 1);
    const auto b = input_.ConsumeIntegralInRange<size_t>(0, buffers.size() - 1);
    const bool fits =
        buffers[a].begin == buffers[b].begin && buffers[a].bytes.size() == buffers[b].bytes.size();
    if (fits) pointers[a] = pointers[b];
    return fits;
  }

  FuzzedDataProvider input_;
  std::array<Handle<opl_context, opl_context_destroy>, 3> contexts_;
  std::array<Handle<opl_generator, opl_generator_destroy>, 2> generators_;
  std::array<MadePlan, 3> plans_;
  std::vector<opl_tensor_desc> earlier_tensors_;
  std::vector<uint64_t> seeds_;
};

}  // namespace
}  // namespace opl::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  opl::SetAllocationHook([](size_t) { return --opl::fuzz::allocations_until_failure != 0; });
  opl_set_num_threads(1);
  opl::fuzz::Session(data, size).Run();
  return 0;
}
