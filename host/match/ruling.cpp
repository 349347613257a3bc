#include "host/match/ruling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "host/forecast/register_script.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

constexpr int most_damage_without_locks = fatal_damage - 1 - registers_per_round;

// The rules choose the registers, on a robot without option cards that could soak up a point.
Registers locks_for(const Robot& robot) {
  const int missing =
      std::clamp(robot.damage - most_damage_without_locks, 0, int{registers_per_round}) -
      std::popcount(robot.locked.bits);
  Robot bare{.damage = missing > 0 ? std::uint8_t{most_damage_without_locks}
                                   : std::uint8_t{registers_per_round},
             .locked = robot.locked,
             .wishes = robot.wishes};
  take_damage(bare, missing);
  repair(bare, -missing);
  return bare.locked;
}

std::string fault_in_numbers(const RobotCorrection& correction, int checkpoints_to_win) {
  for (const auto& [number, most, words] :
       {std::tuple(correction.damage, fatal_damage, "Damage goes"),
        {correction.lives, lives_range.maximum, "Lives go"},
        {correction.checkpoints, checkpoints_to_win, "Checkpoints go"}}) {
    if (number && (*number < 0 || *number > most)) {
      return fmt::format("{} from 0 to {}", words, most);
    }
  }
  return {};
}

std::string fault_in_field(Point at, Seat seat, const BoardState& state) {
  const std::string place = place_text(at);
  const Field* field = state.board->field(at);
  if (field == nullptr || state.board->is_filling(at)) {
    return fmt::format("There is no field {} on the board", place);
  }
  if (field->floor == Floor::pit) {
    return fmt::format("{} is a pit", place);
  }
  if (const auto other = occupant(state.robots, at); other && other != seat) {
    return fmt::format("{} is on {}; move that robot first", player_name(state.lineup, *other),
                       place);
  }
  return {};
}

}  // namespace

Robot corrected_robot(Robot robot, const RobotCorrection& correction) {
  if (correction.at && !robot.playing()) {
    robot.presence = Presence::playing;
    robot.lives = std::max<std::uint8_t>(robot.lives, 1);
    robot.damage = std::min<std::uint8_t>(robot.damage, fatal_damage - 1);
  }
  robot.at = correction.at.value_or(robot.at);
  robot.facing = correction.facing.value_or(robot.facing);
  robot.damage = static_cast<std::uint8_t>(correction.damage.value_or(robot.damage));
  robot.lives = static_cast<std::uint8_t>(correction.lives.value_or(robot.lives));
  robot.checkpoints = static_cast<std::uint8_t>(correction.checkpoints.value_or(robot.checkpoints));
  robot.locked = locks_for(robot);
  if (robot.damage == fatal_damage || robot.lives == 0) {
    robot.presence = Presence::destroyed;
  }
  if (robot.lives == 0) {
    close_round(robot);
  }
  return robot;
}

std::string fault_in(const RobotCorrection& correction, const BoardState& state) {
  const Seat seat = correction.seat;
  if (seat >= max_robots || state.robots[seat].presence == Presence::absent) {
    return "That robot is not in the match";
  }
  const int goal = state.checkpoints_to_win();
  std::string fault = fault_in_numbers(correction, goal);
  if (fault.empty() && correction.at) {
    fault = fault_in_field(*correction.at, seat, state);
  }
  if (!fault.empty()) {
    return fault;
  }
  const Robot& before = state.robots[seat];
  const Robot after = corrected_robot(before, correction);
  if (!before.playing() && !correction.at &&
      (after.facing != before.facing || after.damage != before.damage ||
       (before.lives == 0 && after.lives > 0))) {
    return fmt::format("{} is not on the board; choose a field to bring it back",
                       player_name(state.lineup, seat));
  }
  if (const auto winner = winner_of(state.robots, goal);
      winner && winner != seat && after.checkpoints == goal) {
    return fmt::format("{} has the last checkpoint already", player_name(state.lineup, *winner));
  }
  return facts_about(after) == facts_about(before) ? "That changes nothing" : "";
}

}  // namespace rally
