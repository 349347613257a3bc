// A player's program as a child process. It is started without a shell, in a process group of its
// own, and has three pipes and no other descriptor.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "serial_bridge/descriptor.hpp"

namespace rally {

// Splits at spaces, except within ' or ". Nothing is expanded. Throws std::invalid_argument if
// there is no word, or a quote is left open.
std::vector<std::string> command_words(std::string_view text);

// What `command_words` makes those of.
std::string command_text(const std::vector<std::string>& words);

// Throws std::invalid_argument unless it names a program that can be started. The command `example`
// stands for the agent that is shipped.
void check_command(const std::vector<std::string>& command);

class ChildProcess {
 public:
  // Throws std::system_error if it cannot be started.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Gives it `grace` to end by itself, kills its group and reaps it. Returns in words how it ended.
  std::string end(std::chrono::microseconds grace);

  // Our ends of its standard streams. They never block.
  Descriptor input;
  Descriptor output;
  Descriptor errors;

 private:
  pid_t id_ = 0;
};

}  // namespace rally
