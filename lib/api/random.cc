#include "oplane/random.h"

opl_random_state opl_state_from_seed(uint64_t seed, uint64_t offset) {
  return {.struct_size = sizeof(opl_random_state),
          .kind = OPL_STATE_SEED,
          .seed = seed,
          .offset = offset};
}
