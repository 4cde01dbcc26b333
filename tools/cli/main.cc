#include <cstdio>
#include <exception>
#include <format>

#include "commands.h"
#include "oplane/base.h"

int main(int argc, char** argv) try {
  CLI::App app("Random tensors and tensor operators, and models of the chips that run them.",
               "oplane");
  app.ignore_case()->ignore_underscore()->require_subcommand(1);
  app.option_defaults()->ignore_case();
  app.set_version_flag("--version", std::format("{}.{}.{}", OPL_VERSION_MAJOR, OPL_VERSION_MINOR,
                                                OPL_VERSION_PATCH));
  opl::cli::AddDrawCommands(app);
  opl::cli::AddDeviceCommands(app);
  opl::cli::AddExplainCommand(app);
  CLI11_PARSE(app, argc, argv);
  return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::bad_alloc&) {
  std::fputs("oplane: out of memory\n", stderr);
  return 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "oplane: %s\n", error.what());
  return 1;
}
