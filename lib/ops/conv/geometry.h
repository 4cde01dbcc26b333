// Reads and checks the shapes and the window of a convolution.
#pragma once

#include "core/call.h"
#include "ops/conv/work.h"

namespace opl {

enum class Grouping : uint8_t { kAny, kDepthwise };

// Whether the call asks for Paddle's quirks.
bool FollowsPaddle(const Call& call);

class ConvGeometry {
 public:
  ConvGeometry(const Call& call, const Dims& filter, Grouping grouping);

  const ConvShape& shape() const { return shape_; }
  // In the call's data format.
  Dims OutputShape() const;

  // An image of the call, already settled, with its axes in NHWC order.
  ConvOperand Image(std::string_view name) const;
  // The same, for an input that must have the output's shape.
  ConvOperand InputLikeOutput(std::string_view name) const;

 private:
  void ReadChannels(int64_t channels, const Dims& filter, Grouping grouping);
  void ReadWindow(const Dims& image, const Dims& filter);

  const Call& call_;
  bool channels_last_;
  ConvShape shape_;
};

}  // namespace opl
