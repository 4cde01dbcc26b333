#include "devices/choice.h"

#include "random/recipe.h"

namespace opl::devices {
namespace {

// Why the kernel does not serve the call, or nothing if it does. A recipe that is not Ascend's
// gets the kernels of CANN's default mode, except TensorFlow's, whose ops the V2 kernels are.
std::string_view Objection(const CannKernel& kernel, const CannArch& arch, const Call& call,
                           DType dtype) {
  const RecipeBook* recipe = Recipe::Parse(call.Text("compat"), "").book;
  if (!IsRegistered(kernel, arch)) return "CANN does not register it for this architecture";
  if (kernel.generation == CannGeneration::kV2) return {};
  if (dtype == DType::kF64) return "it has no float64 form";
  if (kernel.generation == CannGeneration::kSimt) {
    return recipe == &kAscendTorchBook ? "" : "it serves only mode 1, compat ascend-torch";
  }
  return recipe == &kTensorFlowBook ? "TensorFlow's ops are the V2 kernels" : "";
}

CannArguments ArgumentsOf(const Call& call, const TensorDesc& out) {
  // CANN draws float64 uniforms in float32, and broadcasts a mean or std of several elements.
  CannArguments arguments{.dtype = out.dtype == DType::kF64 ? DType::kF32 : out.dtype,
                          .count = out.count};
  if (call.op().name == "normal") {
    const auto numel = [&](std::string_view name) {
      return call.Has(name) && call.Input(name).count > 1 ? out.count : 1;
    };
    arguments.mean_numel = numel("mean");
    arguments.std_numel = numel("std");
  } else {
    arguments.from = call.Float("low");
    arguments.to = call.Float("high");
  }
  return arguments;
}

// An input of one element is a scalar, and needs no buffer.
int64_t OperandBytes(const Call& call, const TensorDesc& out) {
  int64_t bytes = 0;
  for (int slot = 0; slot < std::ssize(call.op().tensors); ++slot) {
    const TensorDesc* tensor = call.At(slot);
    if (tensor != nullptr && (tensor == &out || tensor->count > 1)) bytes += SizeOf(tensor->dtype);
  }
  return bytes;
}

}  // namespace

Choice ChooseKernel(const Device& device, const Call& call, const TensorDesc& out) {
  Choice choice;
  const CannKernel* chosen = nullptr;
  for (const CannKernel& kernel : CannKernels()) {
    if (device.chip->cann == nullptr || kernel.op != call.op().name) continue;
    std::string_view reason = Objection(kernel, *device.chip->cann, call, out.dtype);
    if (reason.empty() && chosen != nullptr) reason = "an earlier kernel serves the call";
    if (reason.empty()) {
      chosen = &kernel;
    } else {
      choice.declined.push_back({.kernel = kernel.name, .reason = reason});
    }
  }
  if (chosen != nullptr) {
    choice.launch = TileCann(*chosen, device, ArgumentsOf(call, out));
  } else {
    const LinearRule rule = GenericRule(OperandBytes(call, out));
    choice.launch = {.kernel = "generic",
                     .basis = Basis::kAssumed,
                     .tiling = TileLinear(out.count, device.platform(), rule)};
  }
  return choice;
}

}  // namespace opl::devices
