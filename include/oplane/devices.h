/** Devices, what each runs, and how a chip would tile an op. docs/devices.md lists the fields. */
#ifndef OPLANE_DEVICES_H
#define OPLANE_DEVICES_H

#include "oplane/describe.h"

OPL_BEGIN_C

/* Each call hands `*json` a new string, or NULL on failure. Free it with opl_string_destroy(). */

/** An array with one object per device: its name, its figures and their basis, and its variants. */
OPL_API opl_status opl_describe_devices(char** json);

/** The context's device and, for every op, the dtypes that run there and those that fall back to
 * the CPU, with the context's black list applied. */
OPL_API opl_status opl_describe_support(const opl_context* context, char** json);

/** How the context's device would run an op: the kernel chosen and why others declined, the tiling,
 * the use of buffers and the load on each core. Nothing is run, and no tensor needs memory.
 *
 * The arguments are those of opl_plan_create(), with two additions:
 * - The attributes `shape` and `dtype` stand for every required input that is left out. An op
 *   that has a `dtype` attribute of its own receives it too.
 * - On an Ascend model, `op` may name a CANN kernel, such as "StatelessRandomNormalV2". That takes
 *   no tensors, but the attributes `shape` and `dtype` and those of its own.
 */
OPL_API opl_status opl_explain(opl_context* context, const char* op,
                               const opl_named_tensor* tensors, size_t tensor_count,
                               const opl_attribute* attributes, size_t attribute_count,
                               char** json);

OPL_END_C

#endif
