// What a back end makes of an op's work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/function_ref.h"
#include "core/memory.h"
#include "core/scratch.h"
#include "oplane/random.h"

namespace opl {

class Json;

// The arguments of one run. Buffers are known to be present, aligned and apart.
struct Execution {
  void* const* buffers;  // By slot.
  const opl_random_state* state;
  std::byte* workspace;  // Aligned to ScratchLayout::kAlignment.
  void* stream;

  template <class T = std::byte>
  T* Buffer(int slot) const {
    return static_cast<T*>(buffers[slot]);
  }
};

// Makes any stretch of an output apart from the rest, which is how a chip model fills its tiles.
struct RangeProducer {
  int slot;      // The output that it makes.
  bool ordered;  // Stretches must come in rising order from one thread. Otherwise any will do.
  // Writes elements [first, first + count), in row-major order, densely to `to`.
  FunctionRef<void(int64_t first, int64_t count, void* to)> produce;
};

// Immutable once built. It may refer to its work, which the plan keeps alive.
class Kernel : public Allocated {
 public:
  virtual ~Kernel() = default;

  virtual std::string_view name() const = 0;

  // Checks tensor contents before it writes anything, and allocates nothing.
  virtual void Run(const Execution& execution) const = 0;

  // A kernel with one output, whose elements can be made independently, does the checks of Run and
  // then lends `use` a producer instead of writing the output. Others return false and do nothing.
  virtual bool RunByRanges(const Execution& /*execution*/,
                           FunctionRef<void(const RangeProducer&)> /*use*/) const {
    return false;
  }

  virtual bool makes_ranges() const { return false; }  // Whether RunByRanges would.

  // Adds fields to the plan's description.
  virtual void Describe(Json& /*json*/) const {}

  // Why a chip model left the op to the CPU, or null.
  virtual const char* fallback_reason() const { return nullptr; }

  int64_t scratch_size() const { return scratch_.size(); }

 protected:
  ScratchLayout scratch_;
};

}  // namespace opl
