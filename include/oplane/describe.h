/** What the library can do and what a plan will do, as JSON. docs/c-api.md lists the fields. */
#ifndef OPLANE_DESCRIBE_H
#define OPLANE_DESCRIBE_H

#include "oplane/plan.h"

OPL_BEGIN_C

/* Each call hands `*json` a new string, or NULL on failure. Free it with opl_string_destroy(). */

/** Every op, with its tensors, attributes and defaults. */
OPL_API opl_status opl_describe_ops(char** json);

/** Every recipe, with the ops and dtypes it has, how exactly, and on what evidence. */
OPL_API opl_status opl_describe_recipes(char** json);

/** The plan's op, device, kernel, tensors and workspace, and what its device adds to those. */
OPL_API opl_status opl_describe_plan(const opl_plan* plan, char** json);

/** NULL is ignored. */
OPL_API void opl_string_destroy(char* text);

OPL_END_C

#endif
