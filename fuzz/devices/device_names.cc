// Any text, as a device name and as a black list, is either refused or understood.
#include <string>

#include "backends/model/black_list.h"
#include "core/json.h"
#include "devices/device.h"
#include "inputs.h"

namespace opl::fuzz {
namespace {

void CheckDevice(std::string_view text) {
  const auto device = UnlessRefused([&] { return devices::ParseDevice(text); });
  if (!device) return;
  devices::CheckPlatform(1, device->platform(), 0);
  // The canonical name means the same device.
  const devices::Device again = devices::ParseDevice(device->name);
  FUZZ_REQUIRE(again.name == device->name);
  Json first;
  Json second;
  DescribeDevice(*device, first);
  DescribeDevice(again, second);
  FUZZ_REQUIRE(first.text() == second.text());
}

}  // namespace
}  // namespace opl::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  opl::fuzz::CheckDevice(text);
  opl::fuzz::UnlessRefused([&] { return opl::model::BlackList(text.c_str()); });
  return 0;
}
