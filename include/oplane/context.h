/** Contexts (a device and its plan cache), threads and device memory. */
#ifndef OPLANE_CONTEXT_H
#define OPLANE_CONTEXT_H

#include "oplane/base.h"

OPL_BEGIN_C

/** Any number of threads may use a context at once. */
typedef struct opl_context opl_context;

/** A host's own thread pool. `run` must call task(argument, i) once for each i in [0, count), on
 * any threads and in any order, and return when all have finished. Tasks never wait for each other.
 * Several threads may be inside `run` at once. `user` must outlive the context and its plans. */
typedef struct opl_executor {
  size_t struct_size;
  void (*run)(void* user, int32_t count, void (*task)(void* argument, int32_t index),
              void* argument);
  void* user;
  int32_t thread_count;
} opl_executor;

/** Zero it, set `struct_size`, then set what you need. Everything is copied. */
typedef struct opl_context_options {
  size_t struct_size;
  /** "cpu" (also for NULL), "cpu:isa=avx2", "cuda:1", "ascend960pr:cores=64,ub=262144", ... */
  const char* device;
  /** NULL selects the library's pool. */
  const opl_executor* executor;
  /** Comma-separated ops that a chip model leaves to the CPU. NULL reads XPU_BLACK_LIST. */
  const char* black_list;
  /** If not 0, a chip model refuses what it would have left to the CPU. */
  int32_t strict;
} opl_context_options;

/** `options` may be NULL. `*context` receives NULL on failure. */
OPL_API opl_status opl_context_create(const opl_context_options* options, opl_context** context);

/** NULL is ignored. Plans made from the context stay usable. */
OPL_API void opl_context_destroy(opl_context* context);

/** Where the context's tensors live: -1 for host memory, else the CUDA device's ordinal. */
OPL_API int32_t opl_context_cuda_device(const opl_context* context);

/** Waits for the work queued on `stream`, and returns any error that it met. */
OPL_API opl_status opl_context_synchronize(opl_context* context, void* stream);

/** Memory on the context's device, aligned to 64 bytes. Tensors may live in any other memory too.
 */
OPL_API opl_status opl_memory_allocate(opl_context* context, size_t size, void** memory);

/** Frees memory from the same context, after any queued work on the device. NULL is ignored. */
OPL_API void opl_memory_free(opl_context* context, void* memory);

/** Copies between host and device memory in either direction, after the work on `stream`, and
 * returns when the copy is done. */
OPL_API opl_status opl_memory_copy(opl_context* context, void* to, const void* from, size_t size,
                                   void* stream);

#define OPL_MAX_THREADS 1024

/** Sets how many threads later plans use. 0 restores the default, one per usable core. */
OPL_API opl_status opl_set_num_threads(int32_t count);
OPL_API int32_t opl_get_num_threads(void);

OPL_END_C

#endif
