#include "ops/names.h"

#include <algorithm>
#include <optional>

#include "core/text.h"
#include "ops/registry.h"

namespace opl {
namespace {

using Kind = LegacyName::Kind;

template <class Spec>
std::optional<size_t> FindOwn(std::span<const Spec> specs, std::string_view name) {
  auto found = std::ranges::find(specs, name, &Spec::name);
  if (found == specs.end()) {
    found = std::ranges::find_if(specs, [name](const Spec& s) { return SameName(s.name, name); });
  }
  return found != specs.end() ? std::optional(found - specs.begin()) : std::nullopt;
}

// `renames` is the kind of entry that gives these specs another name.
template <class Spec>
size_t Resolve(const OpDef& op, std::span<const Spec> specs, std::string_view name, Kind renames,
               std::string_view what) {
  if (const auto index = FindOwn(specs, name)) return *index;
  Vector<std::string_view> known;
  for (const Spec& spec : specs) known.push_back(spec.name);
  for (const LegacyName& entry : LegacyNames()) {
    if (entry.kind != renames || !entry.AppliesTo(op.name)) continue;
    const auto index = FindOwn(specs, entry.current);
    if (index && SameName(entry.legacy, name)) return *index;
    if (index) known.push_back(entry.legacy);
  }
  UnknownName(what, name, known);
}

}  // namespace

const OpDef& ResolveOp(std::string_view name) {
  if (const OpDef* op = FindOp(name)) return *op;
  Vector<std::string_view> known;
  for (const OpDef* op : AllOps()) {
    if (SameName(op->name, name)) return *op;
    known.push_back(op->name);
  }
  for (const LegacyName& entry : LegacyNames()) {
    if (entry.kind != Kind::kOp) continue;
    if (SameName(entry.legacy, name)) return ResolveOp(entry.current);
    known.push_back(entry.legacy);
  }
  UnknownName("op", name, known);
}

size_t ResolveTensor(const OpDef& op, std::string_view name) {
  return Resolve(op, op.tensors, name, Kind::kTensor, "tensor");
}

ResolvedAttribute ResolveAttribute(const OpDef& op, std::string_view name) {
  if (const auto index = FindOwn(op.attributes, name)) return {.index = *index};
  const auto entry = std::ranges::find_if(LegacyNames(), [&](const LegacyName& candidate) {
    return candidate.NamesAttribute() && SameName(candidate.legacy, name) &&
           candidate.AppliesTo(op.name);
  });
  if (entry != LegacyNames().end() && entry->kind != Kind::kAttribute) return {.rule = &*entry};
  return {.index = Resolve(op, op.attributes, name, Kind::kAttribute, "attribute")};
}

}  // namespace opl
