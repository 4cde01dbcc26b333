#pragma once

#include "ops/conv/geometry.h"

namespace opl {

Owned<Work> PrepareConv(Call& call, Grouping grouping);
Owned<Work> PrepareConvPack(Call& call);
Owned<Work> PrepareConvGrad(Call& call, Grouping grouping);

}  // namespace opl
