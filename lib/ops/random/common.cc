#include "ops/random/common.h"

#include "core/error.h"

namespace opl {

Owned<RandomWork> BeginWork(const Call& call) {
  auto work = MakeOwned<RandomWork>();
  work->recipe = Recipe::Parse(call.Text("compat"), call.op().draws ? call.Text("engine") : "");
  return work;
}

void MakePrograms(const Call& call, DrawSpec spec, RandomWork& work) {
  work.whole = work.recipe.Make(call.op().name, spec);
  if (work.rows > 0) spec.count /= work.rows;
  work.row = work.recipe.Make(call.op().name, spec);
}

double ReadProbability(const Call& call) {
  const double p = call.Float("p");
  if (!(p >= 0 && p <= 1)) Invalid("p is {}; it must be in [0, 1]", p);
  return p;
}

}  // namespace opl
