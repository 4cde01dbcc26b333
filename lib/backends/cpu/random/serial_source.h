#pragma once

#include <cstdint>

#include "backends/cpu/random/kernels.h"

namespace opl::cpu {

// The words of a serial program, element by element. Reads must not go backwards.
class SerialSource {
 public:
  SerialSource(const Program& program, const SerialKernels& kernels, int words_per_value,
               Twister& twister)
      : program_(program),
        kernels_(kernels),
        element_bytes_(4 * words_per_value),
        twister_(twister) {}

  void Read(int64_t first, int count, std::byte* to);

  // Leaves the twister where the whole tensor would have.
  void Finish();

 private:
  // Makes the next few elements, and returns how many.
  int MakeMore();
  int TorchNormalGroups(int wanted);
  void TorchNormalPairs(int count);
  template <class T>
  void PaddleNormals(int count);
  void PaddleShuffle(int count);

  template <class Word>
  Word Next();
  uint64_t PaddleBelow(uint64_t range);
  int PaddleIntegers(int wanted);

  const Program& program_;
  const SerialKernels& kernels_;
  int element_bytes_;
  Twister& twister_;
  int64_t first_ = 0;  // The elements in `made_` are [first_, end_).
  int64_t end_ = 0;
  uint64_t second_swap_ = 0;
  Tile<> made_;
};

}  // namespace opl::cpu
