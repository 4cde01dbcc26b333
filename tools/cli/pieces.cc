#include "pieces.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace opl::cli {
namespace {

// A few rounds of the largest GPU grid, and a multiple of PyTorch's groups of 16.
constexpr int64_t kPieceElements = int64_t{1} << 22;

class Progress {
 public:
  explicit Progress(int64_t total) : total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_ && terminal_) std::fputs("\r\033[K", stderr);
  }

  void Add(int64_t count) {
    done_ += count;
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return;
    next_ = now + std::chrono::milliseconds(terminal_ ? 200 : 10000);
    shown_ = true;
    std::fprintf(stderr, "%5.1f%% of %lld elements%c",
                 100.0 * static_cast<double>(done_) / static_cast<double>(total_),
                 static_cast<long long>(total_), terminal_ ? '\r' : '\n');
  }

 private:
  int64_t total_;
  int64_t done_ = 0;
  bool terminal_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(1);
};

// Makes the next piece the largest box that starts at element `first` of the window and is
// contiguous in it. Returns its size.
int64_t SetWindow(Draw& draw, int64_t first) {
  std::vector<int64_t> start = draw.start;
  std::vector<int64_t> size = draw.size;
  int64_t count = 1;
  bool whole_so_far = true;
  for (size_t axis = size.size(); axis-- > 0; first /= draw.size[axis]) {
    const int64_t position = first % draw.size[axis];
    start[axis] += position;
    size[axis] = whole_so_far ? std::min(draw.size[axis] - position, kPieceElements / count) : 1;
    whole_so_far = whole_so_far && size[axis] == draw.size[axis];
    count *= size[axis];
  }
  draw.attributes.Set("window_start", start);
  draw.attributes.Set("window_size", size);
  return count;
}

// Successive calls on a serial generator join into one tensor, if the last is not a short one.
int64_t SetNextCall(Draw& draw, int64_t left) {
  const int64_t count = left < 2 * kPieceElements ? left : kPieceElements;
  draw.attributes.Set("shape", std::vector{count});
  draw.state = opl_state_from_generator(draw.generator);
  return count;
}

}  // namespace

void DrawInPieces(opl_context* context, Draw& draw, int64_t count,
                  const std::function<void(const HostTensor&)>& take) {
  Progress progress(count);
  HostTensor piece;
  for (int64_t done = 0; done < count;) {
    const int64_t length =
        draw.generator != nullptr ? SetNextCall(draw, count - done) : SetWindow(draw, done);
    RunOp(context, draw.op, {}, draw.attributes, &draw.state, piece);
    take(piece);
    progress.Add(length);
    done += length;
  }
}

}  // namespace opl::cli
