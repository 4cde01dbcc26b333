// opl_plan_create: from names and an attribute map to a request.
#include <cmath>
#include <cstring>

#include "api/guard.h"
#include "api/phases.h"
#include "core/text.h"
#include "ops/names.h"

namespace opl {
namespace {

bool IsWhole(double x) { return std::trunc(x) == x && std::abs(x) <= 0x1p53; }

// A single number that stands for a list points into `given`, or into `converted`.
AttributeValue Coerce(const opl_attribute& given, const AttributeSpec& spec, double& converted) {
  using enum AttributeType;
  const AttributeValue& value = given.value;
  switch (given.type) {
    case OPL_ATTRIBUTE_INT:
      converted = static_cast<double>(value.as_int);
      if (spec.type == kBool && value.as_int != 0 && value.as_int != 1) {
        Invalid("{} is {}; it must be 0 or 1", spec.name, value.as_int);
      }
      if (spec.type == kInt || spec.type == kBool || spec.type == kDType) return value;
      if (spec.type == kFloat) return {.as_float = converted};
      if (spec.type == kInts) return {.as_ints = {.data = &value.as_int, .count = 1}};
      if (spec.type == kFloats) return {.as_floats = {.data = &converted, .count = 1}};
      break;
    case OPL_ATTRIBUTE_FLOAT:
      if (spec.type == kFloat) return value;
      if (spec.type == kFloats) return {.as_floats = {.data = &value.as_float, .count = 1}};
      if (spec.type == kInt && IsWhole(value.as_float)) {
        return {.as_int = static_cast<int64_t>(value.as_float)};
      }
      break;
    case OPL_ATTRIBUTE_STRING:
      if (spec.type == kString) return value;
      if (spec.type == kDType) {
        return {.as_int = static_cast<int64_t>(ParseDType(&NonNull(value.as_string, spec.name)))};
      }
      break;
    case OPL_ATTRIBUTE_INTS:
      if (spec.type == kInts) return value;
      break;
    case OPL_ATTRIBUTE_FLOATS:
      if (spec.type == kFloats) return value;
      break;
    default:
      Invalid("{} has type code {}; it must be an OPL_ATTRIBUTE constant", spec.name, given.type);
  }
  constexpr std::string_view kGiven[] = {"an integer", "a float", "a string", "a list of integers",
                                         "a list of floats"};
  constexpr std::string_view kWanted[] = {"a flag",          "an integer", "a number",
                                          "a dtype",         "a string",   "a list of integers",
                                          "a list of floats"};
  Invalid("{} is {}; it must be {}", spec.name, kGiven[given.type - OPL_ATTRIBUTE_INT],
          kWanted[static_cast<int>(spec.type)]);
}

template <class List>
bool SameList(List a, List b) {
  if (a.data == nullptr || b.data == nullptr) return a.data == b.data;
  return std::ranges::equal(std::span(a.data, a.count), std::span(b.data, b.count));
}

bool SameValue(const AttributeValue& a, const AttributeValue& b, AttributeType type) {
  switch (type) {
    case AttributeType::kInts: return SameList(a.as_ints, b.as_ints);
    case AttributeType::kFloats: return SameList(a.as_floats, b.as_floats);
    case AttributeType::kFloat: return a.as_float == b.as_float;
    case AttributeType::kString:
      return SameName(a.as_string != nullptr ? a.as_string : "",
                      b.as_string != nullptr ? b.as_string : "");
    default: return a.as_int == b.as_int;
  }
}

class RequestBuilder {
 public:
  explicit RequestBuilder(const OpDef& op) : op_(op) {
    request_.op = &op;
    request_.tensors.fill(nullptr);
  }

  void AddTensor(const opl_named_tensor& tensor) {
    const size_t slot = ResolveTensor(op_, &NonNull(tensor.name, "a tensor's name"));
    if (request_.tensors[slot] != nullptr) Invalid("{} is given twice", op_.tensors[slot].name);
    request_.tensors[slot] = tensor.desc;
  }

  // One attribute may come under two spellings, if they agree.
  void AddAttribute(const opl_attribute& attribute) {
    const size_t index = ResolveAttribute(op_, &NonNull(attribute.name, "an attribute's name"));
    const AttributeSpec& spec = op_.attributes[index];
    if (spellings_[index] == nullptr) {
      spellings_[index] = attribute.name;
      request_.attributes[index] = Coerce(attribute, spec, converted_[index]);
      return;
    }
    double converted = 0;
    if (!SameValue(request_.attributes[index], Coerce(attribute, spec, converted), spec.type)) {
      Invalid("{} and {} are the same attribute, and their values conflict", spellings_[index],
              attribute.name);
    }
  }

  const Request& Finish() {
    for (size_t i = 0; i < op_.attributes.size(); ++i) {
      if (spellings_[i] != nullptr) continue;
      const AttributeSpec& spec = op_.attributes[i];
      if (spec.required) Invalid("{} is missing; it is required", spec.name);
      request_.attributes[i] = DefaultValue(spec);
    }
    return request_;
  }

 private:
  const OpDef& op_;
  Request request_;
  std::array<const char*, kMaxAttributes> spellings_{};
  std::array<double, kMaxAttributes> converted_;
};

}  // namespace
}  // namespace opl

using namespace opl;

opl_status opl_plan_create(opl_context* context, const char* op, const opl_named_tensor* tensors,
                           size_t tensor_count, const opl_attribute* attributes,
                           size_t attribute_count, opl_plan** plan, size_t* workspace_size) {
  std::string_view where = "plan_create";
  return Guard(where, [&] {
    ClearPlanOutputs(plan, workspace_size);
    const OpDef& def = ResolveOp(&NonNull(op, "op"));
    where = def.name;
    if (tensor_count > 0) NonNull(tensors, "tensors");
    if (attribute_count > 0) NonNull(attributes, "attributes");
    RequestBuilder builder(def);
    for (size_t i = 0; i < tensor_count; ++i) builder.AddTensor(tensors[i]);
    for (size_t i = 0; i < attribute_count; ++i) builder.AddAttribute(attributes[i]);
    PlanRequest(context, builder.Finish(), plan, workspace_size);
  });
}
