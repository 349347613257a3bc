#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"

namespace {

int report(const std::exception& error, int status) {
  std::fflush(stdout);  // results come before the error that ended them
  std::fprintf(stderr, "rallytwin: %s\n", error.what());
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  // OpenAL would complain on a PC that has no sound card. Later, other threads may be reading this.
  ::setenv("ALSOFT_LOGLEVEL", "0", 0);
  try {
    const int status = rally::run_command_line(argc, argv);
    if (std::fflush(stdout) != 0) {
      throw std::runtime_error("cannot write to standard output");
    }
    return status;
  } catch (const std::invalid_argument& error) {
    return report(error, rally::exit_bad_input);
  } catch (const std::exception& error) {
    return report(error, rally::exit_failed);
  }
}
