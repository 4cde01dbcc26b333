// The calls of oplane/devices.h, with JSON on both sides.
#pragma once

#include <deque>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "oplane/devices.h"
#include "support/op.h"

namespace opl::test {

using JsonValue = nlohmann::json;

// A refusal becomes {"status": "error", "code": ..., "error": ...}.
inline JsonValue Reply(opl_status status, char* text) {
  if (status != OPL_OK) return {{"status", "error"}, {"code", status}, {"error", opl_last_error()}};
  const std::unique_ptr<char, void (*)(char*)> owned(text, opl_string_destroy);
  return JsonValue::parse(text);
}

template <class Ask>
JsonValue AskDevice(const std::string& device, const char* black_list, const Ask& ask) {
  const opl_context_options options{
      .struct_size = sizeof options, .device = device.c_str(), .black_list = black_list};
  opl_context* context = nullptr;
  char* text = nullptr;
  opl_status status = opl_context_create(&options, &context);
  if (status == OPL_OK) status = ask(context, &text);
  opl_context_destroy(context);
  return Reply(status, text);
}

inline JsonValue SupportOf(const std::string& device, const char* black_list = "") {
  return AskDevice(device, black_list, opl_describe_support);
}

inline JsonValue Explain(const std::string& op, const std::string& device,
                         const JsonValue& arguments,
                         const std::vector<opl_named_tensor>& tensors = {}) {
  std::deque<Shape> lists;
  std::vector<opl_attribute> attributes;
  for (const auto& [name, value] : arguments.get_ref<const JsonValue::object_t&>()) {
    opl_attribute& attribute = attributes.emplace_back(name.c_str());
    if (value.is_array()) {
      Shape& list = lists.emplace_back(value.get<Shape>());
      list.reserve(1);  // NULL would mean absent, not empty.
      attribute.type = OPL_ATTRIBUTE_INTS;
      attribute.value.as_ints = {list.data(), list.size()};
    } else if (value.is_string()) {
      attribute.type = OPL_ATTRIBUTE_STRING;
      attribute.value.as_string = value.get_ref<const std::string&>().c_str();
    } else if (value.is_number_float()) {
      attribute.type = OPL_ATTRIBUTE_FLOAT;
      attribute.value.as_float = value;
    } else {
      attribute.type = OPL_ATTRIBUTE_INT;
      attribute.value.as_int = value;
    }
  }
  return AskDevice(device, "", [&](opl_context* context, char** text) {
    return opl_explain(context, op.c_str(), tensors.data(), tensors.size(), attributes.data(),
                       attributes.size(), text);
  });
}

inline JsonValue Listed(opl_status (*describe)(char**)) {
  char* text = nullptr;
  const opl_status status = describe(&text);
  return Reply(status, text);
}

inline std::vector<std::string> Models() {
  std::vector<std::string> names;
  for (const JsonValue& device : Listed(opl_describe_devices)) {
    if (device["kind"] == "model") names.push_back(device["name"]);
  }
  return names;
}

inline std::string ErrorOf(const JsonValue& reply) { return reply.value("error", "(accepted)"); }

// Compares only the fields that `expected` has.
inline void ExpectFields(const JsonValue& actual, const JsonValue& expected) {
  for (const auto& [key, value] : expected.items()) {
    EXPECT_EQ(actual.value(key, JsonValue()), value) << key << " of " << actual;
  }
}

}  // namespace opl::test
