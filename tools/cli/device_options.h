// What the commands that ask about a device share.
#pragma once

#include <CLI/CLI.hpp>
#include <format>
#include <optional>
#include <string>

#include "library.h"

namespace opl::cli {

using Reply = nlohmann::ordered_json;

struct DeviceOptions {
  std::string device = "cpu";
  std::optional<std::string> black_list;
  bool strict = false;
  bool json = false;

  void AddTo(CLI::App& command) {
    command.add_option("--device", device, "Such as ascend950 or ascend960pr:cores=64,ub=256K.");
    command.add_option("--black-list,--black_list", black_list,
                       "Ops to leave to the CPU. Defaults to XPU_BLACK_LIST.");
    command.add_flag("--json", json, "Prints JSON.");
  }

  Context Open() const {
    const opl_context_options options{.struct_size = sizeof options,
                                      .device = device.c_str(),
                                      .black_list = black_list ? black_list->c_str() : nullptr,
                                      .strict = strict ? 1 : 0};
    opl_context* context = nullptr;
    Check(opl_context_create(&options, &context));
    return {context, opl_context_destroy};
  }
};

// A string without its quotes, or else the JSON.
inline std::string Text(const Reply& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// "cores=54 (assumed), ub=385024 (assumed)". A sourced figure is left unmarked.
inline std::string FiguresText(const Reply& device) {
  std::string text;
  for (const Reply& figure : device["figures"]) {
    text += std::format("{}{}={}", text.empty() ? "" : ", ", Text(figure["name"]),
                        Text(figure["value"]));
    if (figure["basis"] != "sourced") text += std::format(" ({})", Text(figure["basis"]));
  }
  return device.contains("arch") ? std::format("{}, {}", Text(device["arch"]), text) : text;
}

}  // namespace opl::cli
