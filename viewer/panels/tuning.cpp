#include "viewer/panels/tuning.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

SeatValue value_of(const RobotTuning& robot, Seat seat, Parameter parameter) {
  const int value = robot.wanted[parameter];
  if (robot.refused && robot.refused->parameter == parameter) {
    return {seat, value, Delivery::refused, robot.refused->value};
  }
  return {seat, value,
          value == robot.confirmed[parameter] ? Delivery::confirmed : Delivery::pending};
}

Delivery delivery_of(int value, const SeatValue& robot) {
  if (robot.delivery == Delivery::refused && robot.refused_value == value) {
    return Delivery::refused;
  }
  if (robot.value != value) {
    return Delivery::unsent;
  }
  return robot.delivery == Delivery::pending ? Delivery::pending : Delivery::confirmed;
}

std::string delivery_text(const SeatValue& robot) {
  if (robot.delivery == Delivery::refused) {
    return fmt::format("refused {}", robot.refused_value);
  }
  return robot.delivery == Delivery::pending ? "pending" : "confirmed";
}

}  // namespace

std::vector<Parameter> every_parameter() {
  std::vector<Parameter> parameters;
  parameters.reserve(parameter_count);
  for (std::size_t number = 0; number < parameter_count; ++number) {
    parameters.push_back(static_cast<Parameter>(number));
  }
  return parameters;
}

std::vector<Parameter> differences(const Parameters& a, const Parameters& b) {
  std::vector<Parameter> parameters = every_parameter();
  std::erase_if(parameters, [&](Parameter each) { return a[each] == b[each]; });
  return parameters;
}

RobotTuning tuning_of(const Snapshot& snapshot, Seat seat) {
  if (snapshot.source != Source::recording) {
    return snapshot.tuning[seat];
  }
  const TableRobot& robot = snapshot.state.table[seat];
  return {robot.found, robot.parameters, robot.parameters};
}

std::vector<Seat> tuning_seats(const Snapshot& snapshot) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (tuning_of(snapshot, seat).found) {
      seats.push_back(seat);
    }
  }
  return seats;
}

std::vector<Seat> tuning_seats(const Snapshot& snapshot, std::optional<Seat> seat) {
  std::vector<Seat> seats = tuning_seats(snapshot);
  std::erase_if(seats, [&](Seat each) { return seat && each != *seat; });
  return seats;
}

Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter) {
  const double initial = info(parameter).initial;
  Reading reading{.lowest = initial, .highest = initial};
  for (const Seat each : tuning_seats(snapshot, seat)) {
    const SeatValue own = value_of(tuning_of(snapshot, each), each, parameter);
    const bool first = reading.values.empty();
    reading.lowest = first ? own.value : std::min<double>(reading.lowest, own.value);
    reading.highest = first ? own.value : std::max<double>(reading.highest, own.value);
    reading.delivery = std::max(reading.delivery, own.delivery);
    reading.values.push_back(own);
  }
  return reading;
}

Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter,
                   int value) {
  Reading reading{reading_of(snapshot, seat, parameter).values};
  reading.lowest = value;
  reading.highest = value;
  for (const SeatValue& each : reading.values) {
    reading.delivery = std::max(reading.delivery, delivery_of(value, each));
  }
  return reading;
}

std::string reading_text(const Dial& dial, const Reading& reading) {
  if (reading.delivery == Delivery::confirmed && !reading.mixed()) {
    return reading.values.size() == 1 ? "Confirmed by the robot" : "Confirmed by every robot";
  }
  std::string lines = reading.delivery == Delivery::unsent ? "Only on the bench so far" : "";
  for (const SeatValue& each : reading.values) {
    lines += fmt::format("{}{}: {}, {}", lines.empty() ? "" : "\n", seat_names[each.seat],
                         value_text(dial, each.value), delivery_text(each));
  }
  return lines;
}

const char* why_not_tunable(const Snapshot& snapshot) {
  if (snapshot.source == Source::recording) {
    return "A replay cannot be tuned. These are the values that the robots had at this moment.";
  }
  if (snapshot.remote) {
    return "A remote viewer only watches. These are the values that the robots have.";
  }
  if (tuning_seats(snapshot).empty()) {
    return "The board has found no robot yet, so there is nothing to tune.";
  }
  return "The robots are out of reach: the board has stopped or is no longer connected.";
}

}  // namespace rally
