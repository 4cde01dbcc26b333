// One subcommand for each op that draws, with the options that the registry gives it.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <span>

#include "arguments.h"
#include "commands.h"
#include "npy_file.h"
#include "pieces.h"
#include "summary.h"

namespace opl::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string OptionName(std::string name) {
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

class DrawCommand {
 public:
  DrawCommand(CLI::App& command, Json op) : op_(std::move(op)) {
    for (const Json& tensor : op_["tensors"]) {
      if (tensor["role"] != "input" || tensor["optional"]) continue;
      const std::string name = tensor["name"];
      command.add_option(OptionName(name), inputs_[name], "A list of float32 numbers.")->required();
    }
    for (const Json& attribute : op_["attributes"]) {
      const std::string name = attribute["name"];
      const std::string names =
          OptionName(name) + (name.find('_') != std::string::npos ? ",--" + name : "");
      if (attribute["type"] == "bool") {
        command.add_flag_callback(names, [this, name] { texts_[name] = "1"; }, attribute["doc"]);
        continue;
      }
      command
          .add_option_function<std::string>(
              names, [this, name](const std::string& text) { texts_[name] = text; },
              attribute["doc"])
          ->required(attribute["required"] || name == "shape");
    }
    command.add_option("--seed", seed_, "A number, or a pair such as 1,2.")->required();
    command.add_option("--offset", offset_, "As the recipe defines it; natively, the stream.");
    command.add_option("--device", device_, "cpu, cuda or a chip model.");
    command.add_option("--threads", threads_, "How many to use. Defaults to one per core.");
    command.add_option("-o,--output", output_, "Writes a .npy file instead of a summary.");
  }

  void Run() {
    Check(opl_set_num_threads(threads_));
    const Context context = OpenDevice(device_);
    Draw draw{
        .op = op_["name"], .attributes = ReadAttributes(), .state = ParseState(seed_, offset_)};
    if (!texts_.contains("shape")) return RunWhole(context.get(), draw);

    const opl_tensor_desc desc = PlanOutput(context.get(), draw);
    draw.size.assign(desc.shape, desc.shape + desc.rank);
    draw.start = texts_.contains("window_start")
                     ? ParseInts(texts_["window_start"], "--window-start")
                     : std::vector<int64_t>(desc.rank);
    opl_generator* generator = NeedsGenerator() ? MakeGenerator(draw.state) : nullptr;
    const std::unique_ptr<opl_generator, void (*)(opl_generator*)> owner(generator,
                                                                         opl_generator_destroy);
    draw.generator = generator;
    Deliver(desc, [&](int64_t count, const auto& take) {
      DrawInPieces(context.get(), draw, count, take);
    });
  }

 private:
  Attributes ReadAttributes() const {
    Attributes attributes;
    for (const Json& attribute : op_["attributes"]) {
      const auto found = texts_.find(attribute["name"]);
      if (found == texts_.end()) continue;
      const auto& [name, text] = *found;
      const std::string type = attribute["type"];
      if (type == "ints") {
        attributes.Set(name, ParseInts(text, OptionName(name)));
      } else if (type == "int" || type == "bool") {
        attributes.Set(name, ParseInt(text, OptionName(name)));
      } else if (type == "float") {
        attributes.Set(name, ParseFloat(text, OptionName(name)));
      } else {
        attributes.Set(name, text);
      }
    }
    return attributes;
  }

  // Also checks the whole call before anything is written.
  static opl_tensor_desc PlanOutput(opl_context* context, const Draw& draw) {
    opl_plan* plan = nullptr;
    size_t workspace_size = 0;
    Check(opl_plan_create(context, draw.op.c_str(), nullptr, 0, draw.attributes.data(),
                          draw.attributes.size(), &plan, &workspace_size));
    const opl_tensor_desc desc = *opl_plan_tensor(plan, opl_plan_tensor_count(plan) - 1);
    opl_plan_destroy(plan);
    return desc;
  }

  // Only a serial recipe has no key and counter.
  bool NeedsGenerator() const {
    const auto given = [&](const char* name) { return texts_.contains(name); };
    if (!given("compat") ||
        std::ranges::any_of(std::array{"window_start", "window_size", "op_seed", "diag_num"},
                            given)) {
      return false;
    }
    const opl_random_state probe{.struct_size = sizeof probe, .kind = OPL_STATE_KEY_COUNTER};
    uint64_t key = 0;
    uint64_t counter[2];
    return opl_state_to_key_counter(texts_.at("compat").c_str(), &probe, &key, counter) != OPL_OK;
  }

  opl_generator* MakeGenerator(const opl_random_state& state) const {
    opl_generator* generator = nullptr;
    Check(opl_generator_create(texts_.at("compat").c_str(), nullptr, &state, &generator));
    return generator;
  }

  // For permutations, and for ops whose input was typed.
  void RunWhole(opl_context* context, const Draw& draw) const {
    std::deque<HostTensor> tensors;
    std::vector<NamedTensor> inputs;
    for (const auto& [name, text] : inputs_) {
      const std::vector<double> typed = ParseFloats(text, OptionName(name));
      const std::vector<float> values(typed.begin(), typed.end());
      const auto count = static_cast<int64_t>(values.size());
      const auto bytes = std::as_bytes(std::span(values));
      HostTensor& tensor =
          tensors.emplace_back(opl_tensor_desc{}, std::vector(bytes.begin(), bytes.end()));
      Check(opl_tensor_desc_init(&tensor.desc, OPL_FLOAT32, 1, &count, nullptr));
      inputs.push_back({.name = name, .tensor = &tensor});
    }
    HostTensor out;
    RunOp(context, draw.op, inputs, draw.attributes, &draw.state, out);
    Deliver(out.desc, [&](int64_t /*count*/, const auto& take) { take(out); });
  }

  template <class Produce>
  void Deliver(const opl_tensor_desc& desc, const Produce& produce) const {
    const std::vector<int64_t> shape(desc.shape, desc.shape + desc.rank);
    int64_t count = 1;
    for (const int64_t size : shape) count *= size;
    if (!output_.empty()) {
      NpyFile file(output_, desc.dtype, shape, count);
      produce(count, [&](const HostTensor& piece) { file.Write(piece.bytes); });
      return file.Commit();
    }
    Summary summary;
    produce(count, [&](const HostTensor& piece) { summary.Add(piece); });
    std::printf("%s %s\n", opl_dtype_name(desc.dtype), Json(shape).dump().c_str());
    summary.Print();
  }

  Json op_;
  std::map<std::string, std::string> inputs_;
  std::map<std::string, std::string> texts_;  // The attributes that were given.
  std::string seed_;
  std::string offset_ = "0";
  std::string device_ = "cpu";
  std::string output_;
  int threads_ = 0;
};

}  // namespace

void AddDrawCommands(CLI::App& app) {
  for (const Json& op : ReadJson(opl_describe_ops)) {
    if (!op["draws"]) continue;
    CLI::App& command = *app.add_subcommand(op["name"], op["doc"]);
    const std::string dashed = OptionName(op["name"]).substr(2);
    if (dashed != command.get_name()) command.alias(dashed);
    command.callback([draw = std::make_shared<DrawCommand>(command, op)] { draw->Run(); });
  }
}

}  // namespace opl::cli
