// Turns fuzzed bytes into the arguments of opl_plan_create, for any op in the registry. Most draws
// are plausible, so that plans get made; any single part may be absurd.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "core/op_def.h"
#include "oplane/oplane.h"

namespace opl::fuzz {

// True once in 16 draws, and never once the input has run out.
bool Rarely(FuzzedDataProvider& input);
// One of `words`, which lie between spaces, or rarely any text.
std::string DrawWord(FuzzedDataProvider& input, std::string_view words);
std::string DrawRecipe(FuzzedDataProvider& input);
std::string DrawEngine(FuzzedDataProvider& input);

class DrawnCall {
 public:
  // `earlier` are tensors of other plans, which this call may take up.
  DrawnCall(FuzzedDataProvider& input, std::span<const opl_tensor_desc> earlier);

  const OpDef& op() const { return op_; }
  const char* name() const { return name_; }
  const std::vector<opl_named_tensor>& tensors() const { return tensors_; }
  const std::vector<opl_attribute>& attributes() const { return attributes_; }

  // Whether an execution may cost far more than its tensors' sizes, as a serial recipe's window
  // does.
  bool MayBeSlow() const;

 private:
  const char* Keep(std::string text) { return texts_.emplace_back(std::move(text)).c_str(); }
  const char* Spelling(std::string_view name);
  int64_t DrawInteger(int64_t least, int64_t most);
  double DrawFloat();
  opl_dtype DrawDType();
  std::vector<int64_t> DrawShape();
  const opl_tensor_desc* DrawTensor(const TensorSpec& spec);
  std::string DrawText(std::string_view attribute);
  opl_attribute DrawAttribute(const AttributeSpec& spec);

  FuzzedDataProvider& input_;
  std::span<const opl_tensor_desc> earlier_;
  const OpDef& op_;
  opl_dtype dtype_ = OPL_FLOAT32;  // Most tensors and lists derive from these two.
  std::vector<int64_t> shape_;
  const char* name_ = nullptr;
  std::vector<opl_named_tensor> tensors_;
  std::vector<opl_attribute> attributes_;
  double largest_attribute_ = 0;
  bool has_recipe_ = false;
  std::deque<std::string> texts_;
  std::deque<opl_tensor_desc> descs_;
  std::deque<std::vector<int64_t>> ints_;
  std::deque<std::vector<double>> floats_;
};

}  // namespace opl::fuzz
