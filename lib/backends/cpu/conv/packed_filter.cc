#include "backends/cpu/conv/packed_filter.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <cstring>

#include "oplane/base.h"

namespace opl::cpu {
namespace {

struct Header {
  uint64_t fingerprint;
  uint64_t gap;  // The bytes between the header and the filter, which put it on a cache line.
};

constexpr std::string_view kRemedy =
    "pack it with the same arguments, device and thread count as this call";

uint64_t Fingerprint(const ConvPass& pass, const Convolver& convolver) {
  Vector<int64_t> words = convolver.FilterLayout();
  words.insert(words.end(), {OPL_VERSION, static_cast<int64_t>(pass.x.desc.dtype),
                             pass.shape.groups, convolver.filter_size()});
  words.insert(words.end(), pass.w.desc.shape.begin(), pass.w.desc.shape.end());
  for (const float scale : pass.scales.weights) words.push_back(std::bit_cast<int32_t>(scale));
  return XXH3_64bits(words.data(), std::span(words).size_bytes());
}

}  // namespace

PackedFilter::PackedFilter(const ConvPass& pass, const Convolver& convolver)
    : fingerprint_(Fingerprint(pass, convolver)),
      words_(CeilDiv(convolver.filter_size() + int64_t{sizeof(Header) + kCacheLine},
                     sizeof(int64_t))) {}

void PackedFilter::RequireWords(int64_t words) const {
  if (words != words_) Invalid("w has {} words and this plan needs {}; {}", words, words_, kRemedy);
}

std::byte* PackedFilter::Start(std::byte* packed) const {
  const Header header{.fingerprint = fingerprint_,
                      .gap = -reinterpret_cast<uintptr_t>(packed + sizeof header) % kCacheLine};
  std::memset(packed, 0, words_ * sizeof(int64_t));
  std::memcpy(packed, &header, sizeof header);
  return packed + sizeof header + header.gap;
}

const std::byte* PackedFilter::Open(const std::byte* packed) const {
  Header header{};
  std::memcpy(&header, packed, sizeof header);
  if (header.fingerprint != fingerprint_ || header.gap >= kCacheLine ||
      header.gap % sizeof(int64_t) != 0) {
    Invalid("w was not packed for this plan; {}", kRemedy);
  }
  return packed + sizeof header + header.gap;
}

}  // namespace opl::cpu
