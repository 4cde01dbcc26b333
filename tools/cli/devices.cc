// `oplane devices` and `oplane ops`.
#include "oplane/devices.h"

#include <iostream>

#include "commands.h"
#include "device_options.h"

namespace opl::cli {
namespace {

void PrintDevice(const Reply& device, bool variants) {
  const auto line = [](const std::string& name, const std::string& text) {
    std::cout << std::format("{:<12} {}\n", name, text);
  };
  line(device["name"], device["doc"]);
  if (device.contains("unavailable")) line("", "unavailable: " + Text(device["unavailable"]));
  if (device["kind"] != "model") return;
  line("", "model: " + FiguresText(device));
  if (!variants) return;
  for (const Reply& variant : device["variants"]) {
    line("", std::format("  {:<18} {} cores ({})", Text(variant["name"]), Text(variant["cores"]),
                         Text(variant["basis"])));
  }
}

std::string Joined(const Reply& names) {
  std::string text;
  for (const Reply& name : names) text += (text.empty() ? "" : " ") + Text(name);
  return text;
}

std::string SupportText(const Reply& op) {
  if (op.value("black_listed", false)) return "- (black-listed)";
  if (op["dtypes"].empty()) return "-";
  return Joined(op["dtypes"]) + (op.value("basis", "") == "assumed" ? " (assumed)" : "");
}

void PrintSupport(const Reply& support) {
  std::cout << "Ops on " << Text(support["device"]) << ", by the dtype of their key tensor.";
  std::cout << (support.contains("chip") ? " Other dtypes fall back to the CPU.\n" : "\n");
  for (const Reply& op : support["ops"]) {
    std::cout << std::format("{:<22} {:<9} {}\n", Text(op["name"]), Text(op["key_tensor"]),
                             SupportText(op));
  }
}

void AddDevices(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("devices", "Lists the devices and the chip models.");
  const CLI::Option* variants = command.add_flag("--variants", "Also lists each SoC and card.");
  const CLI::Option* json = command.add_flag("--json", "Prints JSON.");
  command.callback([=] {
    const Reply devices = ReadJson(opl_describe_devices);
    if (*json) return void(std::cout << devices << '\n');
    for (const Reply& device : devices) PrintDevice(device, variants->count() > 0);
  });
}

void AddOps(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("ops", "Lists the ops and dtypes that a device runs.");
  const auto options = std::make_shared<DeviceOptions>();
  options->AddTo(command);
  command.callback([=] {
    const Context context = options->Open();
    const Reply support =
        ReadJson([&](char** json) { return opl_describe_support(context.get(), json); });
    if (options->json) return void(std::cout << support << '\n');
    PrintSupport(support);
  });
}

}  // namespace

void AddDeviceCommands(CLI::App& app) {
  AddDevices(app);
  AddOps(app);
}

}  // namespace opl::cli
