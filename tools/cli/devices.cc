#include "commands.h"

void opl::cli::AddDeviceCommands(CLI::App& /*app*/) {}
