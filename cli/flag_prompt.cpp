#include "cli/flag_prompt.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <stdexcept>
#include <utility>

#include "host/files/input.hpp"

namespace rally {
namespace {

bool input_waits() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0;
}

const char* keys_for(const FlagRegistrationState& state) {
  return state.can_confirm() ? "Enter confirms; c and Enter keeps the old course."
                             : "c and Enter keeps the old course.";
}

void answer(FlagSetter& flags, std::string_view line) {
  if (line == "c" || line == "C" || line == "cancel") {
    flags.cancel();
    fmt::print(stderr, "The old course stays. Put its flags back.\n");
  } else if (line.empty() && flags.state().can_confirm()) {
    flags.confirm();
  } else {
    fmt::print(stderr, "{}. ({})\n", instruction_for(flags.state()).headline,
               keys_for(flags.state()));
  }
}

}  // namespace

void FlagPrompt::update(FlagSetter& flags, const StatusLine& status) {
  const FlagRegistrationState& state = flags.state();
  if (!state.awaits_player()) {
    return;
  }
  if (const FlagInstruction instruction = instruction_for(state); instruction != told_) {
    told_ = instruction;
    status.clear();
    fmt::print(stderr, "{}. {} ({})\n", instruction.headline, instruction.detail, keys_for(state));
  }
  read_answer(flags);
}

// Byte by byte, so that nothing after the answer is taken from standard input.
void FlagPrompt::read_answer(FlagSetter& flags) {
  constexpr std::size_t longest_line = 80;
  while (input_waits()) {
    char character = 0;
    if (read(STDIN_FILENO, &character, 1) <= 0) {
      throw std::runtime_error(
          "standard input has ended, so nobody can confirm the flags, and the old course stays; "
          "run this in a terminal, or without --headless");
    }
    typed_ += character;
    if (character == '\n' || typed_.size() > longest_line) {
      answer(flags, trimmed(std::exchange(typed_, {})));
      return;
    }
  }
}

}  // namespace rally
