/* Generated from the op registry by `tools/dev python tools/generate`. Do not edit. */

/** A typed pair of calls for each op.
 *
 * opl_OP_plan() checks a call, picks its kernel and tiles it. It keeps nothing that is passed in.
 *   - One descriptor follows the context for each tensor. NULL leaves out an optional tensor. For a
 *     required output, NULL or OPL_DTYPE_AUTO lets the plan choose; opl_plan_tensor() tells what.
 *   - `attributes` starts as OPL_OP_DEFAULTS. NULL selects the defaults, if none is required.
 *   - `*plan` receives the plan, or NULL on failure. Free it with opl_plan_destroy().
 *   - `*workspace_size` receives the bytes of device memory one execution needs, or 0 on failure.
 *
 * opl_OP_execute() is opl_plan_execute() with one parameter for each tensor's data. */
#ifndef OPLANE_OPS_H
#define OPLANE_OPS_H

#include "oplane/plan.h"

OPL_BEGIN_C

typedef struct opl_normal_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The mean. */
  double mean;
  /** The standard deviation, 0 or more. */
  double std;
  /** Paddle's op seed. Unless it is 0, it replaces the random state, which stays as it was. */
  int64_t op_seed;
} opl_normal_attributes;
#define OPL_NORMAL_DEFAULTS       \
  {sizeof(opl_normal_attributes), \
   {NULL, 0},                     \
   OPL_DTYPE_AUTO,                \
   NULL,                          \
   NULL,                          \
   {NULL, 0},                     \
   {NULL, 0},                     \
   0.0,                           \
   1.0,                           \
   0}

/** Draws from a normal distribution.
 *
 * `out` may be float16, bfloat16, float32, float64.
 *
 * @param mean Replaces the attribute. Broadcasts to out. Optional.
 * @param std Replaces the attribute. Broadcasts to out. Optional.
 * @param out The draws. */
OPL_API opl_status opl_normal_plan(opl_context* context, const opl_tensor_desc* mean,
                                   const opl_tensor_desc* std, const opl_tensor_desc* out,
                                   const opl_normal_attributes* attributes, opl_plan** plan,
                                   size_t* workspace_size);
OPL_API opl_status opl_normal_execute(const opl_plan* plan, const void* mean, const void* std,
                                      void* out, const opl_random_state* state, void* workspace,
                                      size_t workspace_size, void* stream);

typedef struct opl_uniform_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The least value. */
  double low;
  /** The bound that values stay below. */
  double high;
  /** Paddle's op seed. Unless it is 0, it replaces the random state, which stays as it was. */
  int64_t op_seed;
  /** How many elements to overwrite with diag_val. */
  int64_t diag_num;
  /** How many elements lie between two overwritten ones. */
  int64_t diag_step;
  /** The value that overwrites them. */
  double diag_val;
} opl_uniform_attributes;
#define OPL_UNIFORM_DEFAULTS       \
  {sizeof(opl_uniform_attributes), \
   {NULL, 0},                      \
   OPL_DTYPE_AUTO,                 \
   NULL,                           \
   NULL,                           \
   {NULL, 0},                      \
   {NULL, 0},                      \
   0.0,                            \
   1.0,                            \
   0,                              \
   0,                              \
   0,                              \
   1.0}

/** Draws uniformly from [low, high).
 *
 * `out` may be float16, bfloat16, float32, float64.
 *
 * @param out The draws. */
OPL_API opl_status opl_uniform_plan(opl_context* context, const opl_tensor_desc* out,
                                    const opl_uniform_attributes* attributes, opl_plan** plan,
                                    size_t* workspace_size);
OPL_API opl_status opl_uniform_execute(const opl_plan* plan, void* out,
                                       const opl_random_state* state, void* workspace,
                                       size_t workspace_size, void* stream);

typedef struct opl_bits_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
} opl_bits_attributes;
#define OPL_BITS_DEFAULTS \
  {sizeof(opl_bits_attributes), {NULL, 0}, OPL_DTYPE_AUTO, NULL, NULL, {NULL, 0}, {NULL, 0}}

/** Draws raw bits.
 *
 * `out` may be int8, uint8, int16, uint16, int32, uint32, int64, uint64.
 *
 * @param out The draws. */
OPL_API opl_status opl_bits_plan(opl_context* context, const opl_tensor_desc* out,
                                 const opl_bits_attributes* attributes, opl_plan** plan,
                                 size_t* workspace_size);
OPL_API opl_status opl_bits_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                                    void* workspace, size_t workspace_size, void* stream);

typedef struct opl_randint_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The least value. Required. */
  int64_t low;
  /** One more than the greatest value. Required. */
  int64_t high;
} opl_randint_attributes;
#define OPL_RANDINT_DEFAULTS       \
  {sizeof(opl_randint_attributes), \
   {NULL, 0},                      \
   OPL_DTYPE_AUTO,                 \
   NULL,                           \
   NULL,                           \
   {NULL, 0},                      \
   {NULL, 0},                      \
   0,                              \
   0}

/** Draws integers from [low, high).
 *
 * `out` may be int8, uint8, int16, uint16, int32, uint32, int64, uint64.
 *
 * @param out The draws. */
OPL_API opl_status opl_randint_plan(opl_context* context, const opl_tensor_desc* out,
                                    const opl_randint_attributes* attributes, opl_plan** plan,
                                    size_t* workspace_size);
OPL_API opl_status opl_randint_execute(const opl_plan* plan, void* out,
                                       const opl_random_state* state, void* workspace,
                                       size_t workspace_size, void* stream);

typedef struct opl_bernoulli_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The chance of a 1, in [0, 1]. */
  double p;
} opl_bernoulli_attributes;
#define OPL_BERNOULLI_DEFAULTS       \
  {sizeof(opl_bernoulli_attributes), \
   {NULL, 0},                        \
   OPL_DTYPE_AUTO,                   \
   NULL,                             \
   NULL,                             \
   {NULL, 0},                        \
   {NULL, 0},                        \
   0.5}

/** Draws 1 with probability p, else 0.
 *
 * `out` may be bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64, float16,
 * bfloat16, float32, float64.
 *
 * @param p Replaces the attribute. Broadcasts to out. Optional.
 * @param out The draws. */
OPL_API opl_status opl_bernoulli_plan(opl_context* context, const opl_tensor_desc* p,
                                      const opl_tensor_desc* out,
                                      const opl_bernoulli_attributes* attributes, opl_plan** plan,
                                      size_t* workspace_size);
OPL_API opl_status opl_bernoulli_execute(const opl_plan* plan, const void* p, void* out,
                                         const opl_random_state* state, void* workspace,
                                         size_t workspace_size, void* stream);

typedef struct opl_truncated_normal_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The lower bound, in output units. Required. */
  double low;
  /** The upper bound, in output units. Required. */
  double high;
  /** The mean before truncation. */
  double mean;
  /** The standard deviation before truncation. */
  double std;
} opl_truncated_normal_attributes;
#define OPL_TRUNCATED_NORMAL_DEFAULTS       \
  {sizeof(opl_truncated_normal_attributes), \
   {NULL, 0},                               \
   OPL_DTYPE_AUTO,                          \
   NULL,                                    \
   NULL,                                    \
   {NULL, 0},                               \
   {NULL, 0},                               \
   0.0,                                     \
   0.0,                                     \
   0.0,                                     \
   1.0}

/** Draws from a normal distribution cut to (low, high).
 *
 * `out` may be float16, bfloat16, float32, float64.
 *
 * @param out The draws. */
OPL_API opl_status opl_truncated_normal_plan(opl_context* context, const opl_tensor_desc* out,
                                             const opl_truncated_normal_attributes* attributes,
                                             opl_plan** plan, size_t* workspace_size);
OPL_API opl_status opl_truncated_normal_execute(const opl_plan* plan, void* out,
                                                const opl_random_state* state, void* workspace,
                                                size_t workspace_size, void* stream);

typedef struct opl_exponential_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The inverse of the mean, above 0. */
  double rate;
} opl_exponential_attributes;
#define OPL_EXPONENTIAL_DEFAULTS       \
  {sizeof(opl_exponential_attributes), \
   {NULL, 0},                          \
   OPL_DTYPE_AUTO,                     \
   NULL,                               \
   NULL,                               \
   {NULL, 0},                          \
   {NULL, 0},                          \
   1.0}

/** Draws from an exponential distribution.
 *
 * `out` may be float16, bfloat16, float32, float64.
 *
 * @param out The draws. */
OPL_API opl_status opl_exponential_plan(opl_context* context, const opl_tensor_desc* out,
                                        const opl_exponential_attributes* attributes,
                                        opl_plan** plan, size_t* workspace_size);
OPL_API opl_status opl_exponential_execute(const opl_plan* plan, void* out,
                                           const opl_random_state* state, void* workspace,
                                           size_t workspace_size, void* stream);

typedef struct opl_gumbel_attributes {
  size_t struct_size;
  /** The shape of the whole tensor. Defaults to out's. */
  opl_ints shape;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
  /** The mode. */
  double location;
  /** The scale, 0 or more. */
  double scale;
} opl_gumbel_attributes;
#define OPL_GUMBEL_DEFAULTS       \
  {sizeof(opl_gumbel_attributes), \
   {NULL, 0},                     \
   OPL_DTYPE_AUTO,                \
   NULL,                          \
   NULL,                          \
   {NULL, 0},                     \
   {NULL, 0},                     \
   0.0,                           \
   1.0}

/** Draws from a Gumbel distribution.
 *
 * `out` may be float16, bfloat16, float32, float64.
 *
 * @param out The draws. */
OPL_API opl_status opl_gumbel_plan(opl_context* context, const opl_tensor_desc* out,
                                   const opl_gumbel_attributes* attributes, opl_plan** plan,
                                   size_t* workspace_size);
OPL_API opl_status opl_gumbel_execute(const opl_plan* plan, void* out,
                                      const opl_random_state* state, void* workspace,
                                      size_t workspace_size, void* stream);

typedef struct opl_dropout_attributes {
  size_t struct_size;
  /** The chance of dropping an element. Required. */
  double p;
  /** The shape of the whole tensor, when the input is only a window of it. */
  opl_ints full_shape;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
} opl_dropout_attributes;
#define OPL_DROPOUT_DEFAULTS \
  {sizeof(opl_dropout_attributes), 0.0, {NULL, 0}, NULL, NULL, {NULL, 0}, {NULL, 0}}

/** Zeroes elements with probability p, and scales the rest by 1 / (1 - p).
 *
 * `x` may be float16, bfloat16, float32, float64.
 *
 * @param x The data.
 * @param out The result. It may be x itself.
 * @param mask Packed bits. Optional. */
OPL_API opl_status opl_dropout_plan(opl_context* context, const opl_tensor_desc* x,
                                    const opl_tensor_desc* out, const opl_tensor_desc* mask,
                                    const opl_dropout_attributes* attributes, opl_plan** plan,
                                    size_t* workspace_size);
OPL_API opl_status opl_dropout_execute(const opl_plan* plan, const void* x, void* out, void* mask,
                                       const opl_random_state* state, void* workspace,
                                       size_t workspace_size, void* stream);

typedef struct opl_dropout_grad_attributes {
  size_t struct_size;
  /** The chance of dropping an element. Required. */
  double p;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
} opl_dropout_grad_attributes;
#define OPL_DROPOUT_GRAD_DEFAULTS {sizeof(opl_dropout_grad_attributes), 0.0, NULL}

/** The gradient of dropout.
 *
 * `out_grad` may be float16, bfloat16, float32, float64.
 *
 * @param out_grad The gradient of dropout's result.
 * @param mask Dropout's mask.
 * @param x_grad The gradient of its input. */
OPL_API opl_status opl_dropout_grad_plan(opl_context* context, const opl_tensor_desc* out_grad,
                                         const opl_tensor_desc* mask, const opl_tensor_desc* x_grad,
                                         const opl_dropout_grad_attributes* attributes,
                                         opl_plan** plan, size_t* workspace_size);
OPL_API opl_status opl_dropout_grad_execute(const opl_plan* plan, const void* out_grad,
                                            const void* mask, void* x_grad, void* workspace,
                                            size_t workspace_size, void* stream);

typedef struct opl_randperm_attributes {
  size_t struct_size;
  /** How many numbers to shuffle. Required. */
  int64_t n;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
} opl_randperm_attributes;
#define OPL_RANDPERM_DEFAULTS \
  {sizeof(opl_randperm_attributes), 0, OPL_DTYPE_AUTO, NULL, NULL, {NULL, 0}, {NULL, 0}}

/** Draws a permutation of 0 to n - 1.
 *
 * `out` may be int32, int64.
 *
 * @param out The draws. */
OPL_API opl_status opl_randperm_plan(opl_context* context, const opl_tensor_desc* out,
                                     const opl_randperm_attributes* attributes, opl_plan** plan,
                                     size_t* workspace_size);
OPL_API opl_status opl_randperm_execute(const opl_plan* plan, void* out,
                                        const opl_random_state* state, void* workspace,
                                        size_t workspace_size, void* stream);

typedef struct opl_multinomial_attributes {
  size_t struct_size;
  /** Draws per row. */
  int64_t num_samples;
  /** Whether a category can come again. */
  int32_t replacement;
  /** Whether the weights are logarithms. */
  int32_t logits;
  /** The output's type. Defaults to out's, else to the op's own. */
  opl_dtype dtype;
  /** The shape of the whole tensor, when the input is only a window of it. */
  opl_ints full_shape;
  /** The recipe to follow, such as "torch-cuda:a100". Defaults to the native one. */
  const char* compat;
  /** The native recipe's engine: "philox" (the default), "threefry" or "ars". */
  const char* engine;
  /** Where the part to make starts in the whole tensor. Defaults to its origin. */
  opl_ints window_start;
  /** The shape of the part to make. Defaults to out's, else to all that follows window_start. */
  opl_ints window_size;
} opl_multinomial_attributes;
#define OPL_MULTINOMIAL_DEFAULTS       \
  {sizeof(opl_multinomial_attributes), \
   1,                                  \
   0,                                  \
   0,                                  \
   OPL_DTYPE_AUTO,                     \
   {NULL, 0},                          \
   NULL,                               \
   NULL,                               \
   {NULL, 0},                          \
   {NULL, 0}}

/** Draws category indices by weight.
 *
 * `weights` may be float16, bfloat16, float32, float64.
 *
 * @param weights One row, or a batch of rows.
 * @param out The draws. */
OPL_API opl_status opl_multinomial_plan(opl_context* context, const opl_tensor_desc* weights,
                                        const opl_tensor_desc* out,
                                        const opl_multinomial_attributes* attributes,
                                        opl_plan** plan, size_t* workspace_size);
OPL_API opl_status opl_multinomial_execute(const opl_plan* plan, const void* weights, void* out,
                                           const opl_random_state* state, void* workspace,
                                           size_t workspace_size, void* stream);

OPL_END_C

#endif
