// Reads the command line and runs the command that it names.
#pragma once

namespace rally {

// Returns the exit status. Errors of usage are printed here; those of a command are thrown.
int run_command_line(int argc, const char* const* argv);

}  // namespace rally
