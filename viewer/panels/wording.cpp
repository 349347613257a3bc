#include "viewer/panels/wording.hpp"

#include <fmt/core.h>

#include <bit>

#include "host/telemetry/names.hpp"
#include "host/telemetry/summary.hpp"
#include "viewer/panels/line_wording.hpp"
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

// "Red", "Red and Blue", or from three on their number and `noun`.
std::string named(const BoardState& state, Seats seats, std::string_view noun) {
  const int count = std::popcount(seats.bits);
  if (count > 2) {
    return counted(count, noun);
  }
  const std::string first = player_name(state.lineup, seats.take_first());
  return count == 1 ? first : first + " and " + player_name(state.lineup, *seats);
}

// Who is driving, if anyone, takes the place of the detail.
Status with_drivers(const Status& status, const BoardState& state) {
  Seats drivers;
  for (const Seat seat : all_seats) {
    if (state.table[seat].trip && !state.table[seat].lost) {
      drivers.add(seat);
    }
  }
  if (!drivers.any()) {
    return status;
  }
  return {status.headline, fmt::format("{} {} driving", named(state, drivers, "robot"),
                                       std::has_single_bit(drivers.bits) ? "is" : "are")};
}

Status programming_status(const BoardState& state) {
  const Seats awaited = still_to_program(state.lineup.attendance, state.robots);
  return {"Programming", awaited.any() ? "Waiting for " + named(state, awaited, "player")
                                       : "Cards stay secret until all have chosen"};
}

Status result_of(const BoardState& state) {
  const std::string rounds = counted(state.progress.round, "round");
  if (!state.progress.winner) {
    return {"The match is over", fmt::format("No winner after {}", rounds)};
  }
  const Seat winner = *state.progress.winner;
  return {fmt::format("{} wins", player_name(state.lineup, winner)),
          fmt::format("{} of {} in {}", state.robots[winner].checkpoints,
                      counted(state.checkpoints_to_win(), "checkpoint"), rounds)};
}

}  // namespace

Status status_of(const BoardState& state) {
  if (!state.board && (state.current || state.outage == LineStatus::catching_up)) {
    return {"Setting up", "Waiting for the tiles to describe the board"};
  }
  if (!state.current) {
    return {words_for(state.outage).headline, words_for(state.outage).detail};
  }
  if (state.mesh.paused()) {
    return {"The match is paused", "Some tiles cannot be reached"};
  }
  if (const Seats open = still_to_join(state); open.any()) {
    return {"Waiting for other PCs", "Still to join: " + named(state, open, "player")};
  }
  const Phase phase = state.progress.phase;
  if (state.held && (phase == Phase::starting || phase == Phase::running)) {
    return with_drivers({"Play is on hold", "The robots wait for Resume"}, state);
  }
  switch (phase) {
    case Phase::no_match:
      return {"Waiting for a match",
              state.restarts > 0 ? "The board has restarted" : "The board is ready"};
    case Phase::starting:
      return with_drivers(state.progress.round == 0
                              ? Status{"Driving to the docks", "The match is about to start"}
                              : Status{"Driving back into place", "The match is about to resume"},
                          state);
    case Phase::programming:
      return programming_status(state);
    case Phase::running:
      return with_drivers(stage_status(state.stage), state);
    case Phase::finished:
      return result_of(state);
  }
  return {};
}

std::string finish_text(const BoardState& state) {
  const int round = state.progress.round;
  const char* verdict = state.progress.winner ? "most checkpoints" : "a tie";
  switch (finish_cause(summary_of(state, {}))) {
    case FinishCause::course:
      return fmt::format("First to checkpoint {}, in round {}", state.checkpoints_to_win(), round);
    case FinishCause::round_limit:
      return fmt::format("Round {} was the last: {}", round, verdict);
    case FinishCause::no_lives:
      return fmt::format("No lives left in round {}: {}", round, verdict);
  }
  return {};
}

std::string for_the_window(std::string advice) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array controls{
      Pair{"the tour (--tour)", "an examination with the tour"},
      Pair{"the test of the switches (--switches)", "an examination with switches"},
      Pair{"name its place with --parking", "type its place below"},
      Pair{"'doctor --json' lists its tiles", "examine it again"},
      Pair{"('board upload')", "in step 2"},
      Pair{"with 'board upload'", "in step 2"},
      Pair{"need 'board upload'", "need an upload under Help > Doctor"},
      Pair{"run 'board upload'", "upload a board under Help > Doctor"},
      Pair{"to the board file, or give each as --checkpoint X,Y", "in the editor"},
      Pair{"run 'doctor'", "examine it under Help > Doctor"}};
  for (const auto& [command, control] : controls) {
    if (const std::size_t place = advice.find(command); place != std::string::npos) {
      advice.replace(place, command.size(), control);
    }
  }
  return advice;
}

std::string volts_text(BatteryLevel battery) {
  return battery.known() ? fmt::format("{:.2f} V", battery.millivolts() / 1000.0) : "–";
}

std::string mark_text(const Mark& mark, const Lineup& lineup) {
  switch (mark.kind) {
    case Mark::Kind::round:
      return fmt::format("Round {}", mark.round);
    case Mark::Kind::register_start:
      return fmt::format("Round {}, register {}", mark.round, mark.number);
    case Mark::Kind::checkpoint:
      return fmt::format("{} takes checkpoint {}", player_name(lineup, mark.seat), mark.number);
    case Mark::Kind::destroyed:
      return fmt::format("{} is destroyed", player_name(lineup, mark.seat));
    case Mark::Kind::finish:
      return "The match ends";
    case Mark::Kind::ruling:
      return fmt::format("The referee corrects {}", seat_names[mark.seat]);
    case Mark::Kind::rewind:
      return fmt::format("The referee goes back to round {}", mark.round);
  }
  return {};
}

}  // namespace rally
