// The work of batch norm and its gradient, and what either computes once per channel.
// nvcc compiles this header too.
#pragma once

#include <cmath>
#include <cstdint>

#include "ops/tensor/work.h"

namespace opl {

// One number per channel: float64 if x is, else float32.
struct ChannelVector {
  int slot = -1;
  int64_t stride = 0;

  OPL_INLINE bool present() const { return slot >= 0; }
  template <class T>
  OPL_INLINE double Read(void* const* buffers, int64_t channel, double fallback = 0) const {
    return present() ? static_cast<const T*>(buffers[slot])[channel * stride] : fallback;
  }
  template <class T>
  OPL_INLINE void Write(void* const* buffers, int64_t channel, double value) const {
    if (present()) static_cast<T*>(buffers[slot])[channel * stride] = static_cast<T>(value);
  }
};

// Everything but the layout of the large tensors.
struct BatchNormChannels {
  int64_t count = 0;
  int64_t samples = 0;  // Elements of x per channel.
  bool uses_batch = false;
  bool unbiased = false;
  double momentum = 0;
  double epsilon = 0;
  ChannelVector scale, bias, mean, variance, saved_mean, saved_variance;
  ChannelVector mean_out, variance_out;  // Forward only.
  ChannelVector scale_grad, bias_grad;   // Gradient only.
};

// The operands of the layouts are out and x, or else x_grad, x and out_grad.
struct BatchNormWork final : TensorWork {
  using TensorWork::TensorWork;
  bool AllowsInPlace(int input, int output) const override {
    if (output == out_slot) return input == x_slot || input == out_grad_slot;
    return (output == channels.mean_out.slot && input == channels.mean.slot) ||
           (output == channels.variance_out.slot && input == channels.variance.slot);
  }

  int x_slot = -1;
  int out_grad_slot = -1;
  int out_slot = -1;  // out or x_grad. The second may be absent.
  int channel_axis = 0;
  bool relu = false;
  BatchNormChannels channels;
};

struct Moments {
  double mean;
  double variance;
};

// From the sums of x - centre and of its square. Accurate if the centre is near the mean.
OPL_INLINE Moments MomentsAround(double centre, double sum, double squares, int64_t samples) {
  const double share = samples > 0 ? 1 / static_cast<double>(samples) : 0;
  const double shift = sum * share;
  const double variance = squares * share - shift * shift;
  return {.mean = centre + shift, .variance = variance < 0 ? 0 : variance};
}

// The result is (x - centre) * factor + offset, to which the gradient adds out_grad * gain.
template <class T>
struct ChannelTerms {
  T centre;
  T factor;
  T offset;
  T gain;
};

// Writes the channel's statistics. `batch` is read only if the batch's are in use.
template <class T>
OPL_INLINE ChannelTerms<T> SettleForward(const BatchNormChannels& channels, void* const* buffers,
                                         int64_t channel, const Moments& batch) {
  Moments running{.mean = channels.mean.Read<T>(buffers, channel),
                  .variance = channels.variance.Read<T>(buffers, channel)};
  const Moments used = channels.uses_batch ? batch : running;
  if (channels.uses_batch && channels.samples > 0) {
    const auto samples = static_cast<double>(channels.samples);
    const double variance = batch.variance * (channels.unbiased ? samples / (samples - 1) : 1);
    const double old = channels.momentum;
    running = {.mean = old * running.mean + (1 - old) * batch.mean,
               .variance = old * running.variance + (1 - old) * variance};
  }
  const double inverse_std = 1 / sqrt(used.variance + channels.epsilon);
  channels.mean_out.Write<T>(buffers, channel, running.mean);
  channels.variance_out.Write<T>(buffers, channel, running.variance);
  channels.saved_mean.Write<T>(buffers, channel, used.mean);
  channels.saved_variance.Write<T>(buffers, channel, inverse_std);
  const double factor = inverse_std * channels.scale.Read<T>(buffers, channel, 1);
  const auto centre = static_cast<T>(used.mean);
  // What rounding took from the mean goes into the offset.
  const double offset = channels.bias.Read<T>(buffers, channel) - (used.mean - centre) * factor;
  return {.centre = centre, .factor = static_cast<T>(factor), .offset = static_cast<T>(offset)};
}

// The mean that the forward pass used.
template <class T>
OPL_INLINE T GradientCentre(const BatchNormChannels& channels, void* const* buffers,
                            int64_t channel) {
  const ChannelVector& mean = channels.uses_batch ? channels.saved_mean : channels.mean;
  return static_cast<T>(mean.Read<T>(buffers, channel));
}

// Writes the channel's gradients, from the sums of out_grad and of out_grad * (x - centre).
template <class T>
OPL_INLINE ChannelTerms<T> SettleGradient(const BatchNormChannels& channels, void* const* buffers,
                                          int64_t channel, double sum, double product) {
  const double inverse_std =
      channels.uses_batch
          ? channels.saved_variance.Read<T>(buffers, channel)
          : 1 / sqrt(channels.variance.Read<T>(buffers, channel) + channels.epsilon);
  const double scale_grad = channels.samples > 0 ? product * inverse_std : 0;
  channels.scale_grad.Write<T>(buffers, channel, scale_grad);
  channels.bias_grad.Write<T>(buffers, channel, sum);
  const double gain = inverse_std * channels.scale.Read<T>(buffers, channel, 1);
  const double share = channels.samples > 0 ? -gain / static_cast<double>(channels.samples) : 0;
  return {.centre = GradientCentre<T>(channels, buffers, channel),
          .factor = static_cast<T>(share * inverse_std * scale_grad),
          .offset = static_cast<T>(share * sum),
          .gain = static_cast<T>(gain)};
}

}  // namespace opl
