#include "viewer/panels/wording.hpp"

#include <fmt/core.h>

#include <vector>

#include "host/telemetry/names.hpp"
#include "viewer/panels/standing.hpp"

namespace rally {
namespace {

Status stage_status(Stage stage) {
  switch (stage) {
    case Stage::cards:
      return {"Robots play their cards", "The highest priority moves first"};
    case Stage::express_belts:
      return {"Express belts move", "They carry robots one extra field"};
    case Stage::belts:
      return {"All belts move", "They carry robots one field"};
    case Stage::pushers:
      return {"Pushers push", "Those that act in this register"};
    case Stage::gears:
      return {"Gears turn", "They turn robots by a quarter"};
    case Stage::crushers:
      return {"Crushers come down", "Those that act in this register"};
    case Stage::pressure_beams:
      return {"Pressure beams push", "They move their targets away"};
    case Stage::tractor_beams:
      return {"Tractor beams pull", "They draw their targets nearer"};
    case Stage::lasers:
      return {"Lasers fire", "A beam stops at the first robot or wall"};
    case Stage::flamers:
      return {"Flamers burn", "Those that act in this register"};
    case Stage::checkpoints:
      return {"Checkpoints count", "They must be taken in order"};
    case Stage::repairs:
      return {"The round ends", "Repair sites mend, and wrecks lose a life"};
    case Stage::power:
      return {"A new round begins", "Robots power down or up, and wrecks return"};
  }
  return {};
}

// Who is driving, if anyone, takes the place of the detail.
Status with_drivers(const Status& status, const BoardState& state) {
  std::vector<std::string_view> names;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (state.table[seat].trip && !state.table[seat].lost) {
      names.push_back(seat_names[seat]);
    }
  }
  switch (names.size()) {
    case 0:
      return status;
    case 1:
      return {status.headline, fmt::format("{} is driving", names[0])};
    case 2:
      return {status.headline, fmt::format("{} and {} are driving", names[0], names[1])};
    default:
      return {status.headline, fmt::format("{} robots are driving", names.size())};
  }
}

Status result_of(const BoardState& state) {
  const std::string rounds = counted(state.progress.round, "round");
  if (!state.progress.winner) {
    return {"The match is over", fmt::format("No winner after {}", rounds)};
  }
  const Seat winner = *state.progress.winner;
  return {fmt::format("{} wins", seat_names[winner]),
          fmt::format("{} of {} in {}", state.robots[winner].checkpoints,
                      counted(checkpoint_count(state), "checkpoint"), rounds)};
}

}  // namespace

Status status_of(const BoardState& state) {
  if (!state.board) {
    return {"Setting up", "Waiting for the tiles to describe the board"};
  }
  if (!state.current) {
    return {"Catching up", "Waiting for the board to tell its whole state"};
  }
  switch (state.progress.phase) {
    case Phase::no_match:
      return {"Waiting for a match", "The board is ready"};
    case Phase::starting:
      return with_drivers({"Driving to the docks", "The match is about to start"}, state);
    case Phase::programming:
      return {"Programming", "Cards stay secret until all have chosen"};
    case Phase::running:
      return with_drivers(stage_status(state.stage), state);
    case Phase::finished:
      return result_of(state);
  }
  return {};
}

std::string mark_text(const Mark& mark) {
  switch (mark.kind) {
    case Mark::Kind::round:
      return fmt::format("Round {}", mark.round);
    case Mark::Kind::register_start:
      return fmt::format("Round {}, register {}", mark.round, mark.number);
    case Mark::Kind::checkpoint:
      return fmt::format("{} takes checkpoint {}", seat_names[mark.seat], mark.number);
    case Mark::Kind::destroyed:
      return fmt::format("{} is destroyed", seat_names[mark.seat]);
    case Mark::Kind::finish:
      return "The match ends";
  }
  return {};
}

}  // namespace rally
