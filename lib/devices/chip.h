// Chips as data. Everything that knows a chip reads kChips, so a new chip is one more record.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/dtype.h"

namespace opl::devices {

// Where a figure or a row of a table comes from.
enum class Basis : uint8_t {
  kSourced,   // The maker's code or papers.
  kReported,  // A third party's query of a device.
  kAssumed,
  kOverridden,
};

constexpr std::string_view Name(Basis basis) {
  constexpr std::string_view kNames[] = {"sourced", "reported", "assumed", "overridden"};
  return kNames[static_cast<int>(basis)];
}

struct Figure {
  int64_t value = 0;
  Basis basis = Basis::kSourced;
  bool exists = true;
};

inline constexpr Figure kNoFigure{.exists = false};

struct Figures {
  Figure clusters = kNoFigure;
  Figure cores;   // In each cluster, where there are clusters.
  Figure buffer;  // Bytes of each core's own memory: Ascend's UB, Kunlun's local memory.
  Figure l3 = kNoFigure;
  Figure memory = kNoFigure;
};

// All that differs between CANN's architectures.
struct CannArch {
  std::string_view name;
  int64_t normal_v2_core_multiple;
  int64_t normal_v2_tile_multiple;
  bool normal_v2_rounds_up;
  int64_t normal_v3_core_multiple;
  bool has_uniform_v3;
  Basis uniform_v2;  // That the kernel runs there.
};

inline constexpr CannArch kArch35{"arch35", 128, 8, true, 512, true, Basis::kSourced};
inline constexpr CannArch kArch92{"arch92", 32, 256, false, 32, false, Basis::kAssumed};

// A SoC or a card.
struct Variant {
  std::string_view name;
  int64_t cores = 0;       // 0 keeps the chip's.
  bool documented = true;  // Otherwise the chip's figures are only assumed to hold for it.
};

struct SupportRow {
  std::string_view op;
  DTypeSet dtypes;             // Of the op's key tensor.
  std::string_view note = {};  // Why the other dtypes are missing.
};

struct SupportTable {
  std::span<const SupportRow> sourced;
  DTypeSet assumed;  // For every op without a row.
};

extern const SupportTable kAscendSupport;
extern const SupportTable kKunlun1Support;
extern const SupportTable kKunlun2Support;

struct Chip {
  std::string_view name;
  std::string_view family;
  std::string_view doc;
  const CannArch* cann = nullptr;
  Figures figures;
  std::span<const Variant> variants = {};
  // Unlisted cards of this chip are named by this letter and a number.
  char card_letter = 0;
  const SupportTable* support;
};

std::span<const Chip> AllChips();

}  // namespace opl::devices
