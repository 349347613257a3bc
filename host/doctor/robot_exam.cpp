#include "host/doctor/robot_exam.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "firmware/robot/robot_trial.hpp"
#include "firmware/robot/step_geometry.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Kind = RobotCheck::Kind;
using Part = Ailment::Part;
using Fitness = CheckedRobot::Fitness;

std::optional<RobotCheckAnswer> answer_in(const std::optional<RobotHeard>& heard) {
  return heard ? decode_check<RobotCheckAnswer>(heard->frame.view()) : std::nullopt;
}

// One tile at a time: orders that crossed a tile would spoil the frames of its light. There are
// several rounds, since a frame may be lost, and a robot that has just been put down may still be
// settling.
void hail_from(Visit& visit, int number) {
  constexpr int rounds = 5;
  constexpr BoardTime until_answered = 150ms;
  constexpr BoardTime shortest_round = 700ms;
  const auto tiles = static_cast<int>(visit.page.tiles.size());
  visit.stage_share = static_cast<double>(number) / (rounds * tiles);
  if (number == rounds * tiles) {
    return;
  }
  const AskRobots hail{every_field, {}, RawFrame::of(encode_check(RobotCheck{}))};
  const BoardTime pause = std::max(until_answered, shortest_round / tiles);
  visit.order(visit.page.tiles[number % tiles].at, hail, [=, &visit](const TileChecked&) {
    visit.questioner.after(pause, [=, &visit] { hail_from(visit, number + 1); });
  });
}

void continue_round(Visit& visit, std::size_t robot, MotorSigns spin, LedRound round,
                    std::size_t number,
                    const std::function<void(const std::optional<LedRound>&)>& then) {
  if (number == LedRound::order.size()) {
    then(round);
    return;
  }
  const Direction side = LedRound::order[number];
  const auto take = [=, &visit](const std::optional<RobotCheckAnswer>& answer) mutable {
    if (answer && answer->readings.cut_short) {
      visit.blame_robot(Part::motors, robot,
                        "it leaves the centre when it should turn on the spot; a wheel slips, or a "
                        "motor loses steps");
    }
    if (!answer || answer->readings.cut_short) {
      then(std::nullopt);
      return;
    }
    if (shows_led(answer->readings.brightest, answer->readings)) {
      round.found.add(side);
      round.steps[index(side)] = answer->readings.steps;
      round.facing = side;
    }
    continue_round(visit, robot, spin, round, number + 1, then);
  };
  check_robot(visit, robot, {.kind = Kind::seek, .motors = spin}, centre_and(side), take);
}

// Wishes go first, then the ids that robots have, and the rest get the lowest that are free.
std::vector<int> choose_ids(const Visit& visit) {
  const std::vector<CheckedRobot>& robots = visit.page.robots;
  std::vector<int> ids(robots.size());
  const auto give = [&ids](std::size_t robot, int id) {
    if (ids[robot] == 0 && std::ranges::count(ids, id) == 0) {
      ids[robot] = id;
    }
  };
  for (const auto& [at, id] : visit.request.ids) {
    const auto robot = std::ranges::find(robots, at, &CheckedRobot::at);
    if (robot == robots.end()) {
      throw std::runtime_error(
          fmt::format("no robot answers on field {}, so none has got id {}", place_text(at), id));
    }
    give(robot - robots.begin(), id);
  }
  for (std::size_t robot = 0; robot < robots.size(); ++robot) {
    give(robot, robots[robot].identity.id);
  }
  for (std::size_t robot = 0; robot < robots.size(); ++robot) {
    for (int id = 1; id <= max_robots; ++id) {
      give(robot, id);
    }
  }
  return ids;
}

void name_robot(Visit& visit, std::size_t number, int id) {
  const CheckedRobot& robot = visit.page.robots[number];
  const bool trusted =
      robot.fitness == Fitness::untested ? robot.identity.plays() : robot.fitness == Fitness::fit;
  const RobotIdentity identity{static_cast<std::uint8_t>(id), !trusted && !visit.request.admit};
  if (id == 0) {
    visit.blame_robot(Part::robot, number, "a board takes eight robots; take this one away");
  }
  if (identity != robot.identity) {
    check_robot(visit, number, {.kind = Kind::name, .identity = identity}, {},
                [&visit, number](const std::optional<RobotCheckAnswer>& answer) {
                  CheckedRobot& named = visit.page.robots[number];
                  named.identity = answer ? answer->identity : named.identity;
                });
  }
}

}  // namespace

bool shows_led(int reading, const TrialReadings& readings) {
  return reading - readings.darkest >= least_led_counts;
}

void check_robot(Visit& visit, std::size_t robot, RobotCheck check, Leds leds,
                 const std::function<void(const std::optional<RobotCheckAnswer>&)>& then) {
  CheckedRobot& checked = visit.page.robots[robot];
  checked.sequence = checked.sequence % sequence_range.maximum + 1;
  check.sequence = checked.sequence;
  const Point end = check.motion.destination(checked.at, checked.heading);
  // The wait is longer than any trial, since a call would disturb the light that it goes by.
  Questioner::Question question{.wait = check.kind > Kind::rock ? 4s : 2s, .tries = 10};
  for (const Point at : end == checked.at ? std::vector{end} : std::vector{end, checked.at}) {
    const auto field = static_cast<std::uint16_t>(1U << number_in_tile(at));
    question.packets.push_back(
        encode(Address::of(at), AskRobots{field, leds, RawFrame::of(encode_check(check))}));
  }
  question.take = [&visit, robot, check, start = checked.at, end, then](const Packet& packet) {
    const auto heard = decode<RobotHeard>(packet);
    const auto answer = answer_in(heard);
    const bool fits = answer && (heard->at == end || heard->at == start) &&
                      answer->sequence == check.sequence && answer->of_trial == check.is_trial();
    if (fits && heard->at == end) {
      then(answer);
    } else if (fits) {
      visit.blame_robot(Part::robot, robot,
                        fmt::format("it has not got away to field {}; see that its wheels turn and "
                                    "grip, and that nothing is in its way",
                                    place_text(end)));
      then(std::nullopt);
    }
    return fits;
  };
  question.give_up = [&visit, robot, then] {
    visit.blame_robot(Part::robot, robot,
                      "it has stopped answering; put it on the centre of a field, and try again");
    then(std::nullopt);
  };
  visit.questioner.ask(std::move(question));
}

int LedRound::sense() const {
  bool left = true;
  bool right = true;
  std::optional<Direction> before;
  for (const Direction side : order) {
    if (found.has(side) && before) {
      const int quarters = (steps[index(side)] + quarter_turn_steps / 2) / quarter_turn_steps;
      left = left && quarters == quarters_between(side, *before);
      right = right && quarters == quarters_between(*before, side);
    }
    before = found.has(side) ? side : before;
  }
  return int{left} - int{right};
}

void go_round(Visit& visit, std::size_t robot, MotorSigns spin,
              const std::function<void(const std::optional<LedRound>&)>& then) {
  continue_round(visit, robot, spin, {}, 0, then);
}

void judge_leds(Visit& visit, Point at, const LedRound& round) {
  SmallSet<Direction>& tested = visit.tile(tile_of(at))->tested_leds[number_in_tile(at)];
  for (const Direction side : all_directions) {
    if (!round.found.has(side) && !tested.has(side)) {
      visit.blame_field(Part::led, at,
                        fmt::format("the {} LED is dead, or covered", compass_text(side)), side);
    }
    tested.add(side);
  }
}

void find_robots(Visit& visit) {
  visit.overhear = [&visit](const Packet& packet) {
    std::vector<CheckedRobot>& robots = visit.page.robots;
    const auto heard = decode<RobotHeard>(packet);
    const auto answer = answer_in(heard);
    if (answer && !answer->of_trial && visit.tile(tile_of(heard->at)) != nullptr &&
        std::ranges::count(robots, heard->at, &CheckedRobot::at) == 0) {
      robots.push_back({.at = heard->at,
                        .identity = answer->identity,
                        .former_id = answer->identity.id,
                        .battery = answer->battery});
      std::ranges::sort(
          robots, {}, [](const CheckedRobot& robot) { return std::pair(-robot.at.y, robot.at.x); });
    }
  };
  hail_from(visit, 0);
}

void name_robots(Visit& visit) {
  const std::vector<int> ids = choose_ids(visit);
  for (std::size_t number = 0; number < ids.size(); ++number) {
    name_robot(visit, number, ids[number]);
  }
  if (std::ssize(ids) < max_robots) {
    visit.page.untested.emplace_back(
        "Any robot that is not listed: it is switched off, is not on the centre of a sound field, "
        "or has a dead LED or centre sensor.");
  }
}

}  // namespace rally
