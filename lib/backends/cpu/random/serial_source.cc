#include "backends/cpu/random/serial_source.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>

#include "core/integer.h"
#include "primitives/scalar_lanes.h"
// Kernels follow their lanes type.
#include "random/compat/draws-inl.h"
#include "random/twister-inl.h"

namespace opl::cpu {
namespace {

// libstdc++'s uniform_int_distribution on a 64-bit engine, which is Lemire's method.
std::optional<uint64_t> TryBelow(uint64_t word, uint64_t range) {
  const Uint128 product = Uint128{word} * range;
  const auto low = static_cast<uint64_t>(product);
  if (low < range && low < -range % range) return std::nullopt;
  return static_cast<uint64_t>(product >> 64);
}

}  // namespace

void SerialSource::Read(int64_t first, int count, std::byte* to) {
  for (const int64_t end = first + count; first < end;) {
    while (end_ <= first) {
      first_ = end_;
      end_ += MakeMore();
    }
    const int64_t bytes = (std::min(end, end_) - first) * element_bytes_;
    std::memcpy(to, made_.bytes + (first - first_) * element_bytes_, bytes);
    to += bytes;
    first = std::min(end, end_);
  }
}

void SerialSource::Finish() {
  while (end_ < program_.count) end_ += MakeMore();
}

int SerialSource::MakeMore() {
  const auto count = static_cast<int>(std::min<int64_t>(kTile, program_.count - end_));
  switch (program_.source) {
    case Source::kTorchWords: kernels_.read32(twister_, made_.bytes, count * element_bytes_); break;
    case Source::kPaddleWords:
      kernels_.read64(twister_, made_.bytes, count * element_bytes_);
      break;
    case Source::kTorchNormalGroups:
    case Source::kTorchNormalWholeGroups: return TorchNormalGroups(count);
    case Source::kTorchNormalPairs: TorchNormalPairs(count); break;
    case Source::kPaddleNormals:
      element_bytes_ == 8 ? PaddleNormals<double>(count) : PaddleNormals<float>(count);
      break;
    case Source::kPaddleShuffle: PaddleShuffle(count); break;
    default: return PaddleIntegers(count);
  }
  return count;
}

// If 16 does not divide the count, the last 16 values are redone from 16 further draws.
int SerialSource::TorchNormalGroups(int wanted) {
  constexpr int kGroup = 16;
  const int64_t first_redone =
      program_.count % kGroup == 0 ? program_.count : program_.count - kGroup;
  int count = static_cast<int>(std::min<int64_t>(wanted, first_redone - end_));
  if (count == 0) {
    const int unused = program_.source == Source::kTorchNormalGroups
                           ? static_cast<int>(program_.count % kGroup)
                           : 0;
    kernels_.read32(twister_, made_.bytes, unused * element_bytes_);
    count = kGroup;
  }
  kernels_.read32(twister_, made_.bytes, RoundUp(count, kGroup) * element_bytes_);
  kernels_.torch_normals(program_.serial_type, made_.bytes, RoundUp(count, kGroup));
  return count;
}

template <class Word>
Word SerialSource::Next() {
  if (twister_.used_bytes == Twister::kBytes) {
    Word first[Twister::kPadding / sizeof(Word)];
    (sizeof(Word) == 8 ? kernels_.read64 : kernels_.read32)(twister_, first, sizeof(Word));
    return first[0];
  }
  const Word word =
      reinterpret_cast<const Word*>(twister_.words)[twister_.used_bytes / sizeof(Word)];
  twister_.used_bytes += sizeof(Word);
  return scalar::Temper(word);
}

// The sine of each pair waits in the generator, even until a later call.
void SerialSource::TorchNormalPairs(int count) {
  const auto unit = [&] {
    const uint64_t high = Next<uint32_t>() & 0x1FFFFF;
    return static_cast<double>(high << 32 | Next<uint32_t>()) * 0x1p-53;
  };
  std::generate_n(made_.as<double>(), count, [&] {
    twister_.has_spare = !twister_.has_spare;
    if (!twister_.has_spare) return twister_.spare;
    const double angle = unit() * scalar::kTwoPi<double>;
    const auto z = scalar::SinCos(angle, scalar::Sqrt(scalar::Log<-2>(1 - unit())));
    twister_.spare = z.sine;
    return z.cosine;
  });
}

// libstdc++'s polar method. An odd count can only be the tensor's end, where the spare is dropped.
template <class T>
void SerialSource::PaddleNormals(int count) {
  const auto coordinate = [&] {
    return 2 * scalar::CanonicalDraw<T>::Make({}, Group<uint64_t, 1>{Next<uint64_t>()})[0] - 1;
  };
  for (int i = 0; i < count;) {
    const T x = coordinate();
    const T y = coordinate();
    const T square = x * x + y * y;
    if (square > 1 || square == 0) continue;
    const T stretch = scalar::Sqrt(-2 * std::log(square) / square);
    made_.as<T>()[i++] = y * stretch;
    made_.as<T>()[i++] = x * stretch;
  }
}

uint64_t SerialSource::PaddleBelow(uint64_t range) {
  while (true) {
    if (const auto drawn = TryBelow(Next<uint64_t>(), range)) return *drawn;
  }
}

// A rejected word makes the batch shorter.
int SerialSource::PaddleIntegers(int wanted) {
  const DrawParams params = program_.params;
  const std::span words(made_.as<uint64_t>(), wanted);
  kernels_.read64(twister_, words.data(), static_cast<int>(words.size_bytes()));
  int count = 0;
  for (const uint64_t word : words) {
    if (const auto drawn = TryBelow(word, params.range)) words[count++] = params.base + *drawn;
  }
  return count;
}

// libstdc++'s std::shuffle takes the partners of two places from one draw.
void SerialSource::PaddleShuffle(int count) {
  for (int i = 0; i < count; ++i) {
    const uint64_t place = end_ + i;
    uint64_t& partner = made_.as<uint64_t>()[i];
    if (place == 0) {
      partner = 0;
    } else if ((program_.count - place) % 2 == 1) {
      partner = place == 1 ? PaddleBelow(2) : second_swap_;
    } else {
      const uint64_t both = PaddleBelow((place + 1) * (place + 2));
      partner = both / (place + 2);
      second_swap_ = both % (place + 2);
    }
  }
}

}  // namespace opl::cpu
