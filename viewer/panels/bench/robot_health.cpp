#include "viewer/panels/bench/robot_health.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

bool same_tuning(const RobotTuning& a, const RobotTuning& b) {
  const auto refusal = [](const RobotTuning& robot) {
    return robot.refused ? std::optional(std::pair(robot.refused->parameter, robot.refused->value))
                         : std::nullopt;
  };
  return a.found == b.found && a.confirmed == b.confirmed && a.wanted == b.wanted &&
         a.status == b.status && refusal(a) == refusal(b);
}

}  // namespace

SetDelivery delivery_of(const Snapshot& snapshot, std::optional<Seat> seat,
                        const Parameters& parameters) {
  Delivery greatest = Delivery::none;
  std::vector<Parameter> concerned;
  for (const Parameter parameter : every_parameter()) {
    const Delivery own = reading_of(snapshot, seat, parameter, parameters[parameter]).delivery;
    if (own > greatest) {
      greatest = own;
      concerned.clear();
    }
    if (own == greatest) {
      concerned.push_back(parameter);
    }
  }
  const std::string values = counted(static_cast<int>(concerned.size()), "value");
  switch (greatest) {
    case Delivery::none:
      return {greatest, "No robot has been found"};
    case Delivery::confirmed:
      return {greatest, "Every value is confirmed"};
    case Delivery::unsent:
      return {greatest, values + " only on the bench"};
    case Delivery::pending:
      return {greatest, values + " pending"};
    default:
      return {greatest, fmt::format("Refused: {}", info(concerned.front()).label)};
  }
}

bool all_stored(const Snapshot& snapshot, std::optional<Seat> seat) {
  const std::vector<Seat> seats = tuning_seats(snapshot, seat);
  return !seats.empty() && std::ranges::all_of(seats, [&](Seat each) {
    const RobotTuning robot = tuning_of(snapshot, each);
    return robot.status.stored && robot.wanted == robot.confirmed;
  });
}

bool TrimGauge::far_off(const LearnedTrims& trims) const {
  return std::abs(percent(trims)) >= limit_percent;
}

std::vector<std::string> trim_warnings(const Snapshot& snapshot) {
  std::vector<std::string> warnings;
  for (const Seat seat : tuning_seats(snapshot)) {
    const LearnedTrims trims = tuning_of(snapshot, seat).status.trims;
    for (const TrimGauge& gauge : trim_gauges) {
      if (gauge.far_off(trims)) {
        warnings.push_back(fmt::format("{}'s {} acts {:.1f} % {} than designed. {}",
                                       seat_names[seat], gauge.name, std::abs(gauge.percent(trims)),
                                       gauge.percent(trims) < 0 ? "smaller" : "larger",
                                       gauge.advice));
      }
    }
  }
  return warnings;
}

std::string why_no_test_drive(const Snapshot& snapshot, Seat seat) {
  if (snapshot.source == Source::recording) {
    return "This is a replay, so there is no robot to drive.";
  }
  if (!snapshot.tunable || tuning_seats(snapshot).empty()) {
    return why_not_tunable(snapshot);
  }
  if (tuning_seats(snapshot, seat).empty()) {
    return fmt::format("The board has not found {}. Put it on the parking tile.", seat_names[seat]);
  }
  return snapshot.can_test_drive
             ? ""
             : "A match is under way, and a robot can make test moves only between matches. "
               "The command 'rallytwin tuning' opens a board with no match.";
}

bool same_robots(const Snapshot& a, const Snapshot& b) {
  return a.tunable == b.tunable && a.can_test_drive == b.can_test_drive && a.problem == b.problem &&
         a.title == b.title && std::ranges::equal(a.tuning, b.tuning, same_tuning);
}

}  // namespace rally
