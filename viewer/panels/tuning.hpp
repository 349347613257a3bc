// What a slider shows for one robot or for all: the value, and whether the robots have it yet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"

namespace rally {

struct SeatValue {
  Seat seat = 0;
  int value = 0;
  bool pending = false;  // the robot has yet to confirm it
};

struct Reading {
  std::vector<SeatValue> values;  // empty if there is no robot
  int lowest = 0;                 // both the default if there is no robot
  int highest = 0;
  bool pending = false;

  [[nodiscard]] bool mixed() const { return lowest != highest; }
};

// The robots whose parameters are known.
std::vector<Seat> tuning_seats(const Snapshot& snapshot);

// Of one seat, or of all. In a replay, the values are those at the cursor.
Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter);

// "780 steps", "760–790 steps", "classic".
std::string value_text(const ParameterInfo& parameter, int lowest, int highest);

// Whether the robots have the value, and if they differ, what each one has.
std::string reading_text(const ParameterInfo& parameter, const Reading& reading);

// The help, the range and the default.
std::string help_text(const ParameterInfo& parameter);

// Empty for a number.
std::vector<std::string> choice_names(const ParameterInfo& parameter);

// Between a value and its share of the range, from 0 to 1.
float share_of(const ParameterInfo& parameter, int value);
int value_at(const ParameterInfo& parameter, float share);

// For a snapshot that is not `tunable`.
const char* why_not_tunable(const Snapshot& snapshot);

}  // namespace rally
