// The library's objects, as Python holds them.
#pragma once

#include <unordered_map>
#include <vector>

#include "common.h"

namespace oplane::python {

// A block on a context's device. It may be freed without the GIL.
using Memory = std::shared_ptr<void>;

// Copies share one context.
class Context {
 public:
  Context(const char* device, const char* black_list, bool strict);

  // `device` is a Context, or anything that names one.
  static nb::object Of(nb::handle device);
  // The plain CPU context, which lives as long as the process.
  static Context& Host();

  opl_context* get() const { return handle_.get(); }
  int cuda_device() const { return cuda_device_; }

  Memory Allocate(size_t size) const;
  void Copy(void* to, const void* from, size_t size, void* stream) const;
  void Synchronize(void* stream) const;

  // Scratch for work on a CUDA stream, kept because freeing it would wait for that work.
  void* StreamWorkspace(void* stream, size_t size);

 private:
  // A captured graph may still use an outgrown block, so those stay too.
  struct Workspace {
    std::vector<Memory> blocks;
    size_t size = 0;
  };
  using Workspaces = std::unordered_map<void*, Workspace>;

  std::shared_ptr<opl_context> handle_;
  int cuda_device_;
  std::shared_ptr<Workspaces> workspaces_ = std::make_shared<Workspaces>();
};

struct Generator {
  Owner<opl_generator, opl_generator_destroy> handle;
  nb::object device = nb::none();
};

// The numbers of a state that oplane._arguments.random_state has read.
opl_random_state StateFromFields(nb::handle fields);

}  // namespace oplane::python
