#include "npy_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <format>
#include <string>
#include <system_error>
#include <utility>

namespace opl::cli {
namespace {

// Empty unless a temporary file exists. The signal handler reads it.
std::string temporary_name;

extern "C" void RemoveAndDie(int signal) {
  unlink(temporary_name.c_str());  // NOLINT(bugprone-signal-handler): it only reads a pointer.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// NumPy has no bfloat16, and saves that of ml_dtypes as two raw bytes.
std::string Header(opl_dtype dtype, const std::vector<int64_t>& shape) {
  const std::string name = opl_dtype_name(dtype);
  const size_t size = opl_dtype_size(dtype);
  std::string sizes;
  for (const int64_t each : shape) sizes += std::format("{}, ", each);
  std::string text =
      std::format("{{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({})}}",
                  size == 1 ? '|' : '<', dtype == OPL_BFLOAT16 ? 'V' : name[0], size, sizes);
  constexpr size_t kPreamble = 10;
  text.resize((kPreamble + text.size() + 64) / 64 * 64 - kPreamble, ' ');
  text.back() = '\n';
  return std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(text.size()) +
         static_cast<char>(text.size() >> 8) + text;
}

}  // namespace

NpyFile::NpyFile(const std::filesystem::path& path, opl_dtype dtype,
                 const std::vector<int64_t>& shape, int64_t count)
    : path_(path) {
  const std::string header = Header(dtype, shape);
  if (exists(path) && !is_regular_file(path)) {
    handle_.descriptor = open(path.c_str(), O_WRONLY);
    if (handle_.descriptor < 0) Fail(errno);
  } else {
    path_ = weakly_canonical(path);
    const auto name = path_.parent_path() / std::format(".oplane-{}.partial", getpid());
    handle_.descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (handle_.descriptor < 0) Fail(errno);
    temporary_name = name;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      if (std::signal(signal, RemoveAndDie) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    std::signal(SIGXFSZ, SIG_IGN);
    if (exists(path_)) permissions(name, status(path_).permissions());
    if (header.size() + count * opl_dtype_size(dtype) > space(name).available) Fail(ENOSPC);
  }
  Write(std::as_bytes(std::span(header)));
}

NpyFile::Handle::~Handle() {
  if (descriptor >= 0) close(descriptor);
  if (!temporary_name.empty()) unlink(temporary_name.c_str());
}

void NpyFile::Write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(handle_.descriptor, bytes.data(), bytes.size());
    if (written < 0) Fail(errno);
    bytes = bytes.subspan(written);
  }
}

void NpyFile::Commit() {
  if (close(std::exchange(handle_.descriptor, -1)) != 0) Fail(errno);
  if (!temporary_name.empty() && rename(temporary_name.c_str(), path_.c_str()) != 0) Fail(errno);
}

void NpyFile::Fail(int error) const {
  throw std::system_error(error, std::generic_category(), "cannot write " + path_.string());
}

}  // namespace opl::cli
