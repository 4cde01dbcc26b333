#include "backends/cuda/runtime.h"

#include <cuda_runtime_api.h>

#include "core/error.h"

namespace opl::cuda {
namespace {

cudaStream_t AsStream(void* stream) { return static_cast<cudaStream_t>(stream); }

int Attribute(cudaDeviceAttr attribute, int ordinal) {
  int value = 0;
  Check(cudaDeviceGetAttribute(&value, attribute, ordinal));
  return value;
}

// A plan may be made or dropped while some stream is being captured, which forbids allocation.
template <class Call>
cudaError_t DespiteCapture(const Call& call) {
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  cudaThreadExchangeStreamCaptureMode(&mode);
  const cudaError_t error = call();
  cudaThreadExchangeStreamCaptureMode(&mode);
  return error;
}

}  // namespace

void Check(int error) {
  if (error == cudaSuccess) return;
  cudaGetLastError();  // Or CUB would report it again.
  const auto code = static_cast<cudaError_t>(error);
  Fail(code == cudaErrorMemoryAllocation ? OPL_OUT_OF_MEMORY : OPL_DEVICE_ERROR,
       "CUDA reports {}: {}", cudaGetErrorName(code), cudaGetErrorString(code));
}

Card FindCard(int ordinal) {
  int count = 0;
  const cudaError_t error = cudaGetDeviceCount(&count);
  if (error == cudaErrorInsufficientDriver || error == cudaErrorStubLibrary) {
    Fail(OPL_DEVICE_ERROR, "device is cuda, but this machine has no NVIDIA driver for CUDA {}",
         CUDART_VERSION / 1000);
  }
  if (error == cudaErrorNoDevice) {
    Fail(OPL_DEVICE_ERROR, "device is cuda, but the NVIDIA driver finds no GPU");
  }
  Check(error);
  if (ordinal >= count) {
    Fail(OPL_DEVICE_ERROR, "device is cuda:{}; the last GPU here is cuda:{}", ordinal, count - 1);
  }
  if (const int major = Attribute(cudaDevAttrComputeCapabilityMajor, ordinal); major < 8) {
    Unsupported("cuda:{} has compute capability {}.{}; it must be 8.0 or more", ordinal, major,
                Attribute(cudaDevAttrComputeCapabilityMinor, ordinal));
  }
  return {.ordinal = ordinal,
          .multiprocessors = Attribute(cudaDevAttrMultiProcessorCount, ordinal),
          .reads_host_memory = Attribute(cudaDevAttrPageableMemoryAccess, ordinal) != 0};
}

// A failure here fails the next call too, which reports it.
int SwitchCard(int ordinal) noexcept {
  int previous = ordinal;
  cudaGetDevice(&previous);
  if (previous != ordinal) cudaSetDevice(ordinal);
  return previous;
}

void* AllocateOnCard(size_t size) {
  void* memory = nullptr;
  Check(cudaMalloc(&memory, size));
  return memory;
}

void FreeOnCard(void* memory) noexcept {
  cudaDeviceSynchronize();
  cudaFree(memory);
}

uint32_t* AllocateSharedWord() {
  void* word = nullptr;
  Check(DespiteCapture([&] { return cudaHostAlloc(&word, 4, cudaHostAllocMapped); }));
  return static_cast<uint32_t*>(word);
}

void FreeSharedWord(uint32_t* word) noexcept {
  DespiteCapture([&] { return cudaFreeHost(word); });
}

bool IsPlainHostMemory(const void* memory) {
  cudaPointerAttributes attributes{};
  Check(cudaPointerGetAttributes(&attributes, memory));
  return attributes.type == cudaMemoryTypeUnregistered;
}

void QueueFill(void* memory, uint8_t byte, size_t size, void* stream) {
  Check(cudaMemsetAsync(memory, byte, size, AsStream(stream)));
}

void QueueCopy(void* to, const void* from, size_t size, void* stream) {
  Check(cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, AsStream(stream)));
}

void Wait(void* stream) { Check(cudaStreamSynchronize(AsStream(stream))); }

}  // namespace opl::cuda
