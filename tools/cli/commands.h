#pragma once

#include <CLI/CLI.hpp>

namespace opl::cli {

// Each adds its subcommands, which do their work in callbacks and throw on failure.
void AddDrawCommands(CLI::App& app);
void AddDeviceCommands(CLI::App& app);
void AddExplainCommand(CLI::App& app);

}  // namespace opl::cli
