/** Random states and generators. docs/random.md explains them; docs/streams.md defines the bits. */
#ifndef OPLANE_RANDOM_H
#define OPLANE_RANDOM_H

#include "oplane/base.h"

OPL_BEGIN_C

/** A state that advances with each call, as its recipe's framework does. Threads may share one. */
typedef struct opl_generator opl_generator;

enum {
  OPL_STATE_SEED = 1,        /**< `seed` and `offset`. */
  OPL_STATE_SEED_PAIR = 2,   /**< `seed` and `seed2`: a TensorFlow seed, or a JAX key's words. */
  OPL_STATE_KEY_COUNTER = 3, /**< `key` and `counter`, handed to the engine as they are. */
  OPL_STATE_ROW_SEEDS = 4,   /**< `seeds` and `offset`, plus `offsets` if it is not NULL. */
  OPL_STATE_IN_MEMORY = 5,   /**< `*seeds` and `offset`, plus `*offsets` if it is not NULL. */
  OPL_STATE_GENERATOR = 6    /**< `generator`, which the call advances. */
};

/** Where one execution's random numbers come from. `kind` says which fields are read. */
typedef struct opl_random_state {
  size_t struct_size;
  int32_t kind;
  uint64_t seed;
  uint64_t seed2;
  uint64_t offset;
  uint64_t key;
  uint64_t counter[2]; /**< Low half first. */
  /** In the device's memory, and read when the work runs: a replayed CUDA graph sees new values. */
  const uint64_t* seeds;
  const uint64_t* offsets;
  /** For OPL_STATE_ROW_SEEDS: the length of both arrays, and of the whole tensor's first axis. */
  size_t row_count;
  opl_generator* generator;
} opl_random_state;

OPL_API opl_random_state opl_state_from_seed(uint64_t seed, uint64_t offset);
OPL_API opl_random_state opl_state_from_generator(opl_generator* generator);

/** The key and first counter that a recipe derives from a seed, a seed pair or a generator (which
 * does not advance). `compat` is NULL for the native recipe. Serial recipes have neither. */
OPL_API opl_status opl_state_to_key_counter(const char* compat, const opl_random_state* state,
                                            uint64_t* key, uint64_t counter[2]);

/** Starts a generator from a seed and offset, a seed pair, or a key and counter. It serves plans
 * with the same `compat` and `engine`, on any device. NULL selects the default of either. */
OPL_API opl_status opl_generator_create(const char* compat, const char* engine,
                                        const opl_random_state* start, opl_generator** generator);

/** NULL is ignored. */
OPL_API void opl_generator_destroy(opl_generator* generator);

/** The canonical names to plan with. They live as long as the generator. */
OPL_API const char* opl_generator_compat(const opl_generator* generator);
OPL_API const char* opl_generator_engine(const opl_generator* generator);

/** A new, independent generator derived from this one's current state and `data`. The parent does
 * not advance. Child j of a split is fold_in(j). For native, `jax` and `torch-stateless`. */
OPL_API opl_status opl_generator_fold_in(const opl_generator* generator, uint64_t data,
                                         opl_generator** child);

/** Writes the whole state, in a format that every later release reads. `*size` receives its length;
 * with NULL `bytes` that is all that happens. The length never changes for a given generator. */
OPL_API opl_status opl_generator_save(const opl_generator* generator, void* bytes, size_t capacity,
                                      size_t* size);

/** Makes a generator from saved bytes. Damaged or cut bytes are refused. */
OPL_API opl_status opl_generator_restore(const void* bytes, size_t size, opl_generator** generator);

OPL_END_C

#endif
