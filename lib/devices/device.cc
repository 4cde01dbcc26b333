#include "devices/device.h"

#include <algorithm>
#include <optional>

#include "core/error.h"
#include "core/json.h"
#include "core/text.h"

namespace opl::devices {
namespace {

constexpr size_t kLongestName = 256;
constexpr int64_t kMaxMemoryBytes = int64_t{1} << 60;

struct Option {
  std::string_view name;
  Figure Figures::* figure;  // Null for the option that names a variant.
  int64_t least = 1;
  int64_t most = 0;
  bool in_bytes = false;
};

constexpr Option kOptions[] = {
    {"soc", nullptr},
    {"model", nullptr},
    {"clusters", &Figures::clusters, 1, kMaxCores},
    {"cores", &Figures::cores, 1, kMaxCores},
    {"ub", &Figures::buffer, 1, kMaxBufferBytes, true},
    {"local", &Figures::buffer, 1, kMaxBufferBytes, true},
    {"l3", &Figures::l3, 0, kMaxMemoryBytes, true},
    {"memory", &Figures::memory, 1, kMaxMemoryBytes, true},
};

// Either maker's word is accepted, and the chip's own is shown.
bool IsOwnWord(const Chip& chip, const Option& option) {
  const bool ascend = chip.cann != nullptr;
  if (option.name == "soc" || option.name == "ub") return ascend;
  if (option.name == "model" || option.name == "local") return !ascend;
  return (chip.figures.*option.figure).exists;
}

// A count of bytes may end in K, M or G, with or without B or iB. All are powers of 1024.
int64_t ParseFigure(const Option& option, std::string_view text) {
  const size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  constexpr std::string_view kUnits[] = {"k", "kb", "kib", "m", "mb", "mib", "g", "gb", "gib"};
  for (int i = 0; option.in_bytes && digits > 0 && i < std::ssize(kUnits); ++i) {
    if (!SameName(text.substr(digits), kUnits[i])) continue;
    const int shift = 10 * (i / 3 + 1);
    const String what = Format("{}, in {}iB,", option.name, "KMG"[i / 3]);
    return ParseInteger(text.substr(0, digits), what, option.least, option.most >> shift) << shift;
  }
  return ParseInteger(text, option.name, option.least, option.most);
}

Device Plain(const Chip& chip) {
  return {.chip = &chip, .name = String(chip.name), .figures = chip.figures};
}

Device OfVariant(const Chip& chip, const Variant& variant) {
  Device device = Plain(chip);
  device.variant = variant.name;
  if (variant.cores != 0) device.figures.cores.value = variant.cores;
  for (const Option& option : kOptions) {
    if (option.figure == nullptr || variant.documented) continue;
    (device.figures.*option.figure).basis = Basis::kAssumed;
  }
  return device;
}

bool IsCardOf(const Chip& chip, std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_plain = [&](char c) {
    return is_digit(c) || c == '-' || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  };
  return chip.card_letter != 0 && name.size() >= 4 &&
         SameName(name.substr(0, 1), {&chip.card_letter, 1}) &&
         std::ranges::all_of(name.substr(1, 3), is_digit) && name.size() <= 16 &&
         std::ranges::all_of(name, is_plain);
}

// By its whole name, or by the code after its '_'.
std::optional<Device> FindVariant(std::string_view name) {
  for (const Chip& chip : AllChips()) {
    for (const Variant& variant : chip.variants) {
      const auto code = variant.name.substr(variant.name.find('_') + 1);
      if (SameName(name, variant.name) || SameName(name, code)) return OfVariant(chip, variant);
    }
    if (IsCardOf(chip, name)) return OfVariant(chip, {.name = name, .documented = false});
  }
  return std::nullopt;
}

bool Covers(std::string_view name, const Chip& chip) {
  return SameName(name, chip.name) || SameName(name, chip.family);
}

// `name` is a chip or a family.
Device ChooseVariant(std::string_view name, std::string_view variant) {
  if (auto device = FindVariant(variant)) {
    if (Covers(name, *device->chip)) return *device;
    Invalid("{} belongs to {}, not to {}", device->variant, device->chip->name, name);
  }
  Vector<std::string_view> known;
  for (const Chip& chip : AllChips()) {
    for (const Variant& each : chip.variants) {
      if (Covers(name, chip)) known.push_back(each.name);
    }
  }
  UnknownName(Format("model of {}", name), variant, known);
}

Device ChooseChip(std::string_view name, std::optional<std::string_view> variant) {
  Vector<std::string_view> known{"cpu", "cuda"};
  for (const Chip& chip : AllChips()) {
    if (variant && Covers(name, chip)) return ChooseVariant(name, *variant);
    if (SameName(name, chip.name)) return Plain(chip);
    known.push_back(chip.name);
  }
  const auto device = FindVariant(name);
  if (!device) UnknownName("device", name, known);
  if (variant) Invalid("device names two models, '{}' and '{}'", name, *variant);
  return *device;
}

void Override(Device& device, const Option& option, std::string_view value) {
  Figure& figure = device.figures.*option.figure;
  if (!figure.exists) Invalid("device sets {}, which {} lacks", option.name, device.chip->name);
  if (figure.basis == Basis::kOverridden) Invalid("device sets {} twice", option.name);
  figure = {.value = ParseFigure(option, value), .basis = Basis::kOverridden};
}

String CanonicalName(const Device& device) {
  String name(device.chip->name);
  const auto add = [&](const Option& option, const auto& value) {
    name += Format("{}{}={}", name == device.chip->name ? ':' : ',', option.name, value);
  };
  for (const Option& option : kOptions) {
    if (!IsOwnWord(*device.chip, option)) continue;
    if (option.figure == nullptr) {
      if (!device.variant.empty()) add(option, device.variant);
    } else if (const Figure& figure = device.figures.*option.figure;
               figure.basis == Basis::kOverridden) {
      add(option, figure.value);
    }
  }
  return name;
}

}  // namespace

Platform Device::platform() const {
  return {.cores = figures.cores.value * (figures.clusters.exists ? figures.clusters.value : 1),
          .buffer_bytes = figures.buffer.value};
}

Device ParseDevice(std::string_view text) {
  if (text.size() > kLongestName) {
    Invalid("device has {} characters; it may have {}", text.size(), kLongestName);
  }
  const auto [name, rest] = Cut(text, ':');
  std::optional<std::string_view> variant;
  Vector<std::pair<const Option*, std::string_view>> overrides;
  for (const std::string_view item : Split(rest, ",;:")) {
    const bool bare = item.find('=') == std::string_view::npos;
    const auto [key, value] = Cut(item, '=');
    const Option& option = bare ? kOptions[0] : FindByName(kOptions, key, "device option");
    if (option.figure != nullptr) {
      overrides.emplace_back(&option, value);
      continue;
    }
    if (variant) Invalid("device names two models, '{}' and '{}'", *variant, item);
    variant = bare ? item : value;
  }
  Device device = ChooseChip(name, variant);
  for (const auto& [option, value] : overrides) Override(device, *option, value);
  if (const int64_t cores = device.platform().cores; cores > kMaxCores) {
    Invalid("device has {} cores in all; it may have {}", cores, kMaxCores);
  }
  device.name = CanonicalName(device);
  return device;
}

void DescribeDevice(const Device& device, Json& json) {
  const Chip& chip = *device.chip;
  json.Field("chip", chip.name);
  if (!device.variant.empty()) json.Field("variant", device.variant);
  if (chip.cann != nullptr) json.Field("arch", chip.cann->name);
  json.Field("cores", device.platform().cores);
  json.Field("ub_bytes", device.platform().buffer_bytes);
  json.Key("figures").Array([&] {
    for (const Option& option : kOptions) {
      if (option.figure == nullptr || !IsOwnWord(chip, option)) continue;
      const Figure& figure = device.figures.*option.figure;
      json.Object([&] {
        json.Field("name", option.name);
        json.Field("value", figure.value);
        json.Field("basis", Name(figure.basis));
      });
    }
  });
}

void DescribeChip(const Chip& chip, Json& json) {
  json.Field("name", chip.name);
  json.Field("kind", "model");
  json.Field("doc", chip.doc);
  DescribeDevice(Plain(chip), json);
  json.Key("variants").Array([&] {
    for (const Variant& variant : chip.variants) {
      const Device device = OfVariant(chip, variant);
      json.Object([&] {
        json.Field("name", variant.name);
        json.Field("cores", device.platform().cores);
        json.Field("basis", Name(device.figures.cores.basis));
      });
    }
  });
}

}  // namespace opl::devices
