// Runs other programs from a test, without a shell, and waits for what they do.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "serial_bridge/descriptor.hpp"

namespace rally {

using Words = std::vector<std::string>;

// Polls until `condition` holds. Throws after a time that only a fault explains.
void wait_until(const std::string& what, const std::function<bool()>& condition);

struct Ending {
  int status = 0;  // 128 + the signal's number if one ended it
  std::string out;
  std::string err;
};

void PrintTo(const Ending& ending, std::ostream* stream);

struct Desktop {
  std::string folder = ".";
  std::string display;  // never the user's own; empty for none
};

// Never outlives this object, nor the test program.
class Process {
 public:
  explicit Process(Words command, const Desktop& desktop = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // What it has written so far.
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;

  // As the free function, but throws at once if the process ends first.
  void wait_until(const std::string& what, const std::function<bool()>& condition);

  void signal(int number);
  Ending finish();
  Ending stop(int signal_number);

 private:
  bool ended();

  std::string name_;
  Descriptor out_;
  Descriptor err_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

// The standard output of a tool that must succeed.
std::string output_of(const Words& command, const Desktop& desktop = {});

}  // namespace rally
