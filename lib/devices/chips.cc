#include "devices/chip.h"

namespace opl::devices {
namespace {

using enum Basis;

constexpr int64_t kKiB = 1024;
constexpr int64_t kMiB = 1024 * kKiB;
constexpr int64_t kGiB = 1024 * kMiB;

// From the platform files of CANN's runtime.
constexpr Variant kAscend950Socs[] = {
    {"Ascend950PR_950z", 8},  {"Ascend950PR_9579", 56}, {"Ascend950PR_957b", 56},
    {"Ascend950PR_957c", 56}, {"Ascend950PR_957d", 56}, {"Ascend950PR_9589", 64},
    {"Ascend950PR_958b", 64}, {"Ascend950PR_9599", 72}, {"Ascend950DT_950x", 16},
    {"Ascend950DT_950y", 16}, {"Ascend950DT_9571", 56}, {"Ascend950DT_9572", 56},
    {"Ascend950DT_9573", 56}, {"Ascend950DT_9574", 56}, {"Ascend950DT_9575", 56},
    {"Ascend950DT_9576", 56}, {"Ascend950DT_9577", 56}, {"Ascend950DT_9578", 56},
    {"Ascend950DT_9581", 64}, {"Ascend950DT_9582", 64}, {"Ascend950DT_9583", 64},
    {"Ascend950DT_9584", 64}, {"Ascend950DT_9585", 64}, {"Ascend950DT_9586", 64},
    {"Ascend950DT_9587", 64}, {"Ascend950DT_9588", 64}, {"Ascend950DT_9591", 72},
    {"Ascend950DT_9592", 72}, {"Ascend950DT_9595", 72}, {"Ascend950DT_9596", 72},
    {"Ascend950DT_95A1", 72}, {"Ascend950DT_95A2", 72},
};
constexpr Variant kAscend350Socs[] = {{"Ascend350_354f", 28}, {"Ascend350_355e", 32}};
constexpr Variant kAscend960DtSocs[] = {{"Ascend960DT_966B7"}};
constexpr Variant kKunlun1Cards[] = {{.name = "K100", .documented = false}, {"K200"}};
constexpr Variant kKunlun2Cards[] = {{"R200"}};

constexpr Chip kChips[] = {
    {.name = "ascend950",
     .family = "ascend",
     .doc = "Ascend 950PR and 950DT. The default figures are those of Ascend950PR_9589.",
     .cann = &kArch35,
     .figures = {.cores = {64}, .buffer = {248 * kKiB}},
     .variants = kAscend950Socs,
     .support = &kAscendSupport},
    {.name = "ascend350",
     .family = "ascend",
     .doc = "Ascend 350. The default figures are those of Ascend350_355e.",
     .cann = &kArch35,
     .figures = {.cores = {32}, .buffer = {248 * kKiB}},
     .variants = kAscend350Socs,
     .support = &kAscendSupport},
    {.name = "ascend960dt",
     .family = "ascend",
     .doc = "Ascend 960DT. Huawei has published no figures; a third party queried one device.",
     .cann = &kArch92,
     .figures = {.cores = {54, kReported}, .buffer = {376 * kKiB, kReported}},
     .variants = kAscend960DtSocs,
     .support = &kAscendSupport},
    {.name = "ascend960pr",
     .family = "ascend",
     .doc = "Ascend 960PR. No figure is public, so the 960DT's are assumed.",
     .cann = &kArch92,
     .figures = {.cores = {54, kAssumed}, .buffer = {376 * kKiB, kAssumed}},
     .support = &kAscendSupport},
    {.name = "kunlun1",
     .family = "kunlun",
     .doc = "Kunlun 1 (XPU1). The figures are the K200's, with the L3 of one compute unit.",
     .figures = {.clusters = {8},
                 .cores = {16},
                 .buffer = {8 * kKiB, kAssumed},
                 .l3 = {16 * kMiB},
                 .memory = {16 * kGiB}},
     .variants = kKunlun1Cards,
     .support = &kKunlun1Support},
    {.name = "kunlun2",
     .family = "kunlun",
     .doc = "Kunlun 2 (XPU2), the R-series cards. The figures are the R200's.",
     .figures = {.clusters = {8},
                 .cores = {64},
                 .buffer = {8 * kKiB, kAssumed},
                 .l3 = {64 * kMiB},
                 .memory = {16 * kGiB, kAssumed}},
     .variants = kKunlun2Cards,
     .card_letter = 'R',
     .support = &kKunlun2Support},
};

}  // namespace

std::span<const Chip> AllChips() { return kChips; }

}  // namespace opl::devices
