#include "viewer/panels/tuning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

RobotTuning tuning_of(const Snapshot& snapshot, Seat seat) {
  if (snapshot.source != Source::recording) {
    return snapshot.tuning[seat];
  }
  const TableRobot& robot = snapshot.state.table[seat];
  return {robot.found, robot.parameters, robot.parameters};
}

}  // namespace

std::vector<Seat> tuning_seats(const Snapshot& snapshot) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (tuning_of(snapshot, seat).found) {
      seats.push_back(seat);
    }
  }
  return seats;
}

Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter) {
  Reading reading{.lowest = info(parameter).initial, .highest = info(parameter).initial};
  for (const Seat each : seat ? std::vector{*seat} : tuning_seats(snapshot)) {
    const RobotTuning robot = tuning_of(snapshot, each);
    const int value = robot.wanted[parameter];
    const bool first = reading.values.empty();
    reading.lowest = first ? value : std::min(reading.lowest, value);
    reading.highest = first ? value : std::max(reading.highest, value);
    reading.values.push_back({each, value, value != robot.confirmed[parameter]});
    reading.pending |= reading.values.back().pending;
  }
  return reading;
}

std::string value_text(const ParameterInfo& parameter, int lowest, int highest) {
  if (parameter.choices != nullptr) {
    return lowest == highest ? choice_names(parameter).at(lowest) : "mixed";
  }
  const std::string unit = *parameter.unit != '\0' ? fmt::format(" {}", parameter.unit) : "";
  if (lowest == highest) {
    return fmt::format("{}{}", lowest, unit);
  }
  // A dash would be hard to tell from a minus sign.
  return fmt::format("{}{}{}{}", lowest, lowest < 0 ? " to " : "–", highest, unit);
}

std::string reading_text(const ParameterInfo& parameter, const Reading& reading) {
  if (!reading.pending && !reading.mixed()) {
    return reading.values.size() == 1 ? "Confirmed by the robot" : "Confirmed by every robot";
  }
  std::string lines;
  for (const SeatValue& each : reading.values) {
    lines += fmt::format("{}{}: {}, {}", lines.empty() ? "" : "\n", seat_names[each.seat],
                         value_text(parameter, each.value, each.value),
                         each.pending ? "pending" : "confirmed");
  }
  return lines;
}

std::string help_text(const ParameterInfo& parameter) {
  const std::string range =
      parameter.choices != nullptr
          ? ""
          : fmt::format("\nRange: {}", value_text(parameter, parameter.minimum, parameter.maximum));
  return fmt::format("{}\n{}\nDefault: {}", parameter.help, range,
                     value_text(parameter, parameter.initial, parameter.initial));
}

std::vector<std::string> choice_names(const ParameterInfo& parameter) {
  std::vector<std::string> names;
  std::istringstream list(parameter.choices != nullptr ? parameter.choices : "");
  for (std::string name; std::getline(list, name, ',');) {
    names.push_back(name);
  }
  return names;
}

float share_of(const ParameterInfo& parameter, int value) {
  return static_cast<float>(value - parameter.minimum) / (parameter.maximum - parameter.minimum);
}

int value_at(const ParameterInfo& parameter, float share) {
  const float above = std::clamp(share, 0.0F, 1.0F) * (parameter.maximum - parameter.minimum);
  return parameter.minimum + static_cast<int>(std::lround(above));
}

const char* why_not_tunable(const Snapshot& snapshot) {
  if (snapshot.source == Source::recording) {
    return "A replay cannot be tuned. These are the values that the robots had at this moment.";
  }
  if (tuning_seats(snapshot).empty()) {
    return "The board has found no robot yet, so there is nothing to tune.";
  }
  return "The robots are out of reach: the board has stopped or is no longer connected.";
}

}  // namespace rally
