#include "summary.h"

#include <algorithm>
#include <cstdio>
#include <format>
#include <span>

namespace opl::cli {
namespace {

template <class T>
std::span<const T> Elements(const HostTensor& tensor) {
  return {reinterpret_cast<const T*>(tensor.bytes.data()), tensor.bytes.size() / sizeof(T)};
}

// With the fewest digits that tell the value from its neighbours.
std::string Show(const HostTensor& tensor, size_t index, double value) {
  switch (tensor.desc.dtype) {
    case OPL_INT64: return std::format("{}", Elements<int64_t>(tensor)[index]);
    case OPL_UINT64: return std::format("{}", Elements<uint64_t>(tensor)[index]);
    case OPL_FLOAT64: return std::format("{}", value);
    case OPL_FLOAT16:
    case OPL_BFLOAT16:
    case OPL_FLOAT32: return std::format("{}", static_cast<float>(value));
    default: return std::format("{:.0f}", value);
  }
}

}  // namespace

void Summary::Add(const HostTensor& piece) {
  Attributes attributes;
  attributes.Set("dtype", int64_t{OPL_FLOAT64});
  RunOp(cpu_.get(), "cast", {{.name = "x", .tensor = &piece}}, attributes, nullptr, wide_);
  const auto values = Elements<double>(wide_);
  if (count_ == 0 && !values.empty()) origin_ = values[0];
  for (size_t i = 0; i < values.size() && count_ + i < kShown; ++i)
    shown_ += " " + Show(piece, i, values[i]);
  double least = least_;
  double greatest = greatest_;
  double sum = 0;
  double squares = 0;
  for (const double value : values) {
    least = std::min(least, value);
    greatest = std::max(greatest, value);
    sum += value - origin_;
    squares += (value - origin_) * (value - origin_);
  }
  least_ = least;
  greatest_ = greatest;
  sum_ += sum;
  squares_ += squares;
  count_ += static_cast<int64_t>(values.size());
}

void Summary::Print() const {
  if (count_ == 0) return;
  const double mean = sum_ / static_cast<double>(count_);
  const double variance = std::max(0.0, squares_ / static_cast<double>(count_) - mean * mean);
  std::printf("values:%s%s\n", shown_.c_str(), count_ > kShown ? " ..." : "");
  std::printf("min %.9g  max %.9g  mean %.9g  std %.6g\n", least_, greatest_, origin_ + mean,
              std::sqrt(variance));
}

}  // namespace opl::cli
