#include "commands.h"

void opl::cli::AddExplainCommand(CLI::App& /*app*/) {}
