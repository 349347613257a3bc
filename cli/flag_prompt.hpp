// Takes a player through the registering of flags on the terminal, without ever blocking.
#pragma once

#include <string>

#include "cli/status_line.hpp"
#include "host/session/flag_setter.hpp"

namespace rally {

class FlagPrompt {
 public:
  // Throws std::runtime_error if standard input ends while an answer is needed.
  void update(FlagSetter& flags, const StatusLine& status);

 private:
  void read_answer(FlagSetter& flags);

  FlagInstruction told_;
  std::string typed_;
};

}  // namespace rally
