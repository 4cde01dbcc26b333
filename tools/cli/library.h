// The C interface, with owners and exceptions.
#pragma once

#include <deque>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "oplane/oplane.h"

namespace opl::cli {

// Throws the library's message.
void Check(opl_status status);

using Context = std::unique_ptr<opl_context, void (*)(opl_context*)>;
Context OpenDevice(const std::string& device);

// Parses and frees the string that `describe` makes.
template <class Describe>
nlohmann::ordered_json ReadJson(const Describe& describe) {
  char* text = nullptr;
  Check(describe(&text));
  const std::unique_ptr<char, void (*)(char*)> owner(text, opl_string_destroy);
  return nlohmann::ordered_json::parse(text);
}

// An attribute map that owns its values. Setting a name again replaces it.
class Attributes {
 public:
  void Set(const std::string& name, int64_t value);
  void Set(const std::string& name, double value);
  void Set(const std::string& name, const std::string& value);
  void Set(const std::string& name, const std::vector<int64_t>& values);

  const opl_attribute* data() const { return list_.data(); }
  size_t size() const { return list_.size(); }

 private:
  struct Storage {
    std::string name;
    std::string text;
    std::vector<int64_t> ints;
  };
  std::pair<opl_attribute&, Storage&> Entry(const std::string& name, int32_t type);

  std::vector<opl_attribute> list_;
  std::deque<Storage> storage_;
};

struct HostTensor {
  opl_tensor_desc desc{};
  std::vector<std::byte> bytes;
};

struct NamedTensor {
  std::string name;
  const HostTensor* tensor;
};

// Plans an op, runs it on the context's device and copies its row-major "out" to the host.
// A fallback to the CPU is reported on standard error, once.
void RunOp(opl_context* context, const std::string& op, const std::vector<NamedTensor>& inputs,
           const Attributes& attributes, const opl_random_state* state, HostTensor& out);

}  // namespace opl::cli
