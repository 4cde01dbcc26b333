/* Fills a large tensor with normal draws, and prints a few of them and the rate. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for clock_gettime. */

#include <oplane/oplane.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 4096, COLUMNS = 4096 };

static void check(opl_status status) {
  if (status == OPL_OK) return;
  fprintf(stderr, "%s\n", opl_last_error());
  exit(EXIT_FAILURE);
}

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int main(void) {
  opl_context* context;
  check(opl_context_create(NULL, &context));

  /* Plan once: the shape, the type and the parameters. */
  const int64_t shape[] = {ROWS, COLUMNS};
  opl_tensor_desc desc;
  check(opl_tensor_desc_init(&desc, OPL_FLOAT32, 2, shape, NULL));
  opl_normal_attributes attributes = OPL_NORMAL_DEFAULTS;
  attributes.std = 1.0;
  opl_plan* plan;
  size_t workspace_size;
  check(opl_normal_plan(context, NULL, NULL, &desc, &attributes, &plan, &workspace_size));

  void *data, *workspace;
  check(opl_memory_allocate(context, sizeof(float) * ROWS * COLUMNS, &data));
  check(opl_memory_allocate(context, workspace_size, &workspace));

  /* Execute as often as needed: the data and the seed. The first run also faults the pages in. */
  const opl_random_state state = opl_state_from_seed(42, 0);
  double elapsed = 0;
  for (int run = 0; run < 2; ++run) {
    const double start = seconds();
    check(opl_normal_execute(plan, NULL, NULL, data, &state, workspace, workspace_size, NULL));
    elapsed = seconds() - start;
  }

  const float* values = data;
  printf("normal(seed=42): %.6f %.6f %.6f %.6f ...\n", values[0], values[1], values[2], values[3]);
  printf("%d x %d float32 in %.1f ms on %d threads: %.2f billion a second\n", ROWS, COLUMNS,
         1e3 * elapsed, (int)opl_get_num_threads(), 1e-9 * ROWS * COLUMNS / elapsed);

  opl_memory_free(context, workspace);
  opl_memory_free(context, data);
  opl_plan_destroy(plan);
  opl_context_destroy(context);
  return EXIT_SUCCESS;
}
