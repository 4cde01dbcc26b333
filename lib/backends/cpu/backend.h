#pragma once

#include <string_view>

#include "core/backend.h"
#include "primitives/targets.h"

namespace opl::cpu {

// What every CPU kernel is built from.
struct Lowering {
  const Call& call;  // Gone once the kernel is built.
  const Work& work;
  const Workers& workers;
  Isa isa;
};

// One per family of ops.
Owned<Kernel> LowerRandom(const Lowering& lowering);
Owned<Kernel> LowerTensor(const Lowering& lowering);
Owned<Kernel> LowerConv(const Lowering& lowering);

// `options` is what follows "cpu:": empty, or isa=avx512, isa=avx2 or isa=portable.
std::shared_ptr<const Backend> MakeBackend(std::string_view options);

}  // namespace opl::cpu
