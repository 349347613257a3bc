#include "host/match/flag_registration_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

std::string flags_to_pull(const FlagRegistrationState& state) {
  if (state.to_pull.size() == 1) {
    return fmt::format("One is left, on field {}.", place_text(state.to_pull.front()));
  }
  return fmt::format("{} are left.", state.to_pull.size());
}

FlagInstruction plugging_instruction(const FlagRegistrationState& state) {
  const int next = state.next_number();
  if (!state.to_pull.empty()) {
    return {fmt::format("A course has at most {} flags", max_checkpoints),
            "Pull out the spare ones. " + flags_to_pull(state)};
  }
  if (next <= std::ssize(state.course)) {
    return {fmt::format("Plug flag {} in again", next), "The flags after it keep their numbers."};
  }
  if (next == 1) {
    return {"Plug in flag 1", state.fewest > 1 ? "The robots start there. Any free socket will do."
                                               : "Any free socket will do."};
  }
  const std::string latest =
      fmt::format("Flag {} is on field {}. Pull it to take it back.", next - 1,
                  place_text(state.course.back().value_or(Point{})));
  if (next > std::min(max_checkpoints, static_cast<int>(state.board->sockets().size()))) {
    return {"Confirm the course", latest};
  }
  return {fmt::format("Plug in flag {}{}", next, state.can_confirm() ? ", or confirm" : ""),
          latest};
}

}  // namespace

int FlagRegistrationState::next_number() const {
  return static_cast<int>(std::find(course.begin(), course.end(), std::nullopt) - course.begin()) +
         1;
}

bool FlagRegistrationState::can_confirm() const {
  const auto count = std::ssize(course);
  return step == Step::plugging && to_pull.empty() && count >= fewest && next_number() > count;
}

FlagInstruction instruction_for(const FlagRegistrationState& state) {
  switch (state.step) {
    case FlagRegistrationState::Step::asking:
      return {"Looking for flags", "The tiles are reading their switches."};
    case FlagRegistrationState::Step::pulling:
      return {"Pull out all flags", flags_to_pull(state)};
    case FlagRegistrationState::Step::plugging:
      return plugging_instruction(state);
    case FlagRegistrationState::Step::saving:
      return {"Setting the course", "The tiles are taking the new numbers."};
    default:
      return {};
  }
}

}  // namespace rally
