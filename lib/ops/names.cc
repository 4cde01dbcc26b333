#include "ops/names.h"

#include "core/text.h"
#include "ops/registry.h"

namespace opl {
namespace {

template <class Spec>
size_t Resolve(std::span<const Spec> specs, std::string_view name, std::string_view what) {
  for (size_t i = 0; i < specs.size(); ++i) {
    if (specs[i].name == name) return i;
  }
  return &FindByName(specs, name, what) - specs.data();
}

}  // namespace

const OpDef& ResolveOp(std::string_view name) {
  if (const OpDef* op = FindOp(name)) return *op;
  Vector<std::string_view> known;
  for (const OpDef* op : AllOps()) {
    if (SameName(op->name, name)) return *op;
    known.push_back(op->name);
  }
  UnknownName("op", name, known);
}

size_t ResolveTensor(const OpDef& op, std::string_view name) {
  return Resolve(op.tensors, name, "tensor");
}

size_t ResolveAttribute(const OpDef& op, std::string_view name) {
  return Resolve(op.attributes, name, "attribute");
}

}  // namespace opl
