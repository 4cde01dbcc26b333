// Generated from the op registry by `tools/dev python tools/generate`. Do not edit.
#include "oplane/ops.h"

#include "api/phases.h"
#include "ops/registry.h"

using namespace opl;

opl_status opl_normal_plan(opl_context* context, const opl_tensor_desc* mean,
                           const opl_tensor_desc* std, const opl_tensor_desc* out,
                           const opl_normal_attributes* attributes, opl_plan** plan,
                           size_t* workspace_size) {
  static const OpDef& op = *FindOp("normal");
  return PlanTyped(op, context, {mean, std, out}, attributes, plan, workspace_size);
}

opl_status opl_normal_execute(const opl_plan* plan, const void* mean, const void* std, void* out,
                              const opl_random_state* state, void* workspace, size_t workspace_size,
                              void* stream) {
  static const OpDef& op = *FindOp("normal");
  return ExecuteTyped(op, plan, {mean, std, out}, state, workspace, workspace_size, stream);
}

opl_status opl_uniform_plan(opl_context* context, const opl_tensor_desc* out,
                            const opl_uniform_attributes* attributes, opl_plan** plan,
                            size_t* workspace_size) {
  static const OpDef& op = *FindOp("uniform");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_uniform_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                               void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("uniform");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_bits_plan(opl_context* context, const opl_tensor_desc* out,
                         const opl_bits_attributes* attributes, opl_plan** plan,
                         size_t* workspace_size) {
  static const OpDef& op = *FindOp("bits");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_bits_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                            void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("bits");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_randint_plan(opl_context* context, const opl_tensor_desc* out,
                            const opl_randint_attributes* attributes, opl_plan** plan,
                            size_t* workspace_size) {
  static const OpDef& op = *FindOp("randint");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_randint_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                               void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("randint");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_bernoulli_plan(opl_context* context, const opl_tensor_desc* p,
                              const opl_tensor_desc* out,
                              const opl_bernoulli_attributes* attributes, opl_plan** plan,
                              size_t* workspace_size) {
  static const OpDef& op = *FindOp("bernoulli");
  return PlanTyped(op, context, {p, out}, attributes, plan, workspace_size);
}

opl_status opl_bernoulli_execute(const opl_plan* plan, const void* p, void* out,
                                 const opl_random_state* state, void* workspace,
                                 size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("bernoulli");
  return ExecuteTyped(op, plan, {p, out}, state, workspace, workspace_size, stream);
}

opl_status opl_truncated_normal_plan(opl_context* context, const opl_tensor_desc* out,
                                     const opl_truncated_normal_attributes* attributes,
                                     opl_plan** plan, size_t* workspace_size) {
  static const OpDef& op = *FindOp("truncated_normal");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_truncated_normal_execute(const opl_plan* plan, void* out,
                                        const opl_random_state* state, void* workspace,
                                        size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("truncated_normal");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_exponential_plan(opl_context* context, const opl_tensor_desc* out,
                                const opl_exponential_attributes* attributes, opl_plan** plan,
                                size_t* workspace_size) {
  static const OpDef& op = *FindOp("exponential");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_exponential_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                                   void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("exponential");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_gumbel_plan(opl_context* context, const opl_tensor_desc* out,
                           const opl_gumbel_attributes* attributes, opl_plan** plan,
                           size_t* workspace_size) {
  static const OpDef& op = *FindOp("gumbel");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_gumbel_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                              void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("gumbel");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_dropout_plan(opl_context* context, const opl_tensor_desc* x,
                            const opl_tensor_desc* out, const opl_tensor_desc* mask,
                            const opl_dropout_attributes* attributes, opl_plan** plan,
                            size_t* workspace_size) {
  static const OpDef& op = *FindOp("dropout");
  return PlanTyped(op, context, {x, out, mask}, attributes, plan, workspace_size);
}

opl_status opl_dropout_execute(const opl_plan* plan, const void* x, void* out, void* mask,
                               const opl_random_state* state, void* workspace,
                               size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("dropout");
  return ExecuteTyped(op, plan, {x, out, mask}, state, workspace, workspace_size, stream);
}

opl_status opl_dropout_grad_plan(opl_context* context, const opl_tensor_desc* out_grad,
                                 const opl_tensor_desc* mask, const opl_tensor_desc* x_grad,
                                 const opl_dropout_grad_attributes* attributes, opl_plan** plan,
                                 size_t* workspace_size) {
  static const OpDef& op = *FindOp("dropout_grad");
  return PlanTyped(op, context, {out_grad, mask, x_grad}, attributes, plan, workspace_size);
}

opl_status opl_dropout_grad_execute(const opl_plan* plan, const void* out_grad, const void* mask,
                                    void* x_grad, void* workspace, size_t workspace_size,
                                    void* stream) {
  static const OpDef& op = *FindOp("dropout_grad");
  return ExecuteTyped(op, plan, {out_grad, mask, x_grad}, nullptr, workspace, workspace_size,
                      stream);
}

opl_status opl_randperm_plan(opl_context* context, const opl_tensor_desc* out,
                             const opl_randperm_attributes* attributes, opl_plan** plan,
                             size_t* workspace_size) {
  static const OpDef& op = *FindOp("randperm");
  return PlanTyped(op, context, {out}, attributes, plan, workspace_size);
}

opl_status opl_randperm_execute(const opl_plan* plan, void* out, const opl_random_state* state,
                                void* workspace, size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("randperm");
  return ExecuteTyped(op, plan, {out}, state, workspace, workspace_size, stream);
}

opl_status opl_multinomial_plan(opl_context* context, const opl_tensor_desc* weights,
                                const opl_tensor_desc* out,
                                const opl_multinomial_attributes* attributes, opl_plan** plan,
                                size_t* workspace_size) {
  static const OpDef& op = *FindOp("multinomial");
  return PlanTyped(op, context, {weights, out}, attributes, plan, workspace_size);
}

opl_status opl_multinomial_execute(const opl_plan* plan, const void* weights, void* out,
                                   const opl_random_state* state, void* workspace,
                                   size_t workspace_size, void* stream) {
  static const OpDef& op = *FindOp("multinomial");
  return ExecuteTyped(op, plan, {weights, out}, state, workspace, workspace_size, stream);
}
