#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "oplane/tensor.h"

namespace opl::cli {

// A .npy file that appears whole or not at all: until Commit, the data goes to a temporary name,
// which a failure or a signal removes. A pipe or a device is written directly.
class NpyFile {
 public:
  NpyFile(const std::filesystem::path& path, opl_dtype dtype, const std::vector<int64_t>& shape,
          int64_t count);
  NpyFile(const NpyFile&) = delete;
  NpyFile& operator=(const NpyFile&) = delete;

  void Write(std::span<const std::byte> bytes);
  void Commit();

 private:
  struct Handle {
    int descriptor = -1;
    ~Handle();
  };
  [[noreturn]] void Fail(int error) const;

  std::filesystem::path path_;
  Handle handle_;
};

}  // namespace opl::cli
