// What a slider shows for one robot or for all: the value, and whether the robots have it yet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/panels/dial.hpp"

namespace rally {

// How far a value has come on its way to a robot. Of several robots, the greatest counts.
enum class Delivery {
  none,  // it is meant for no robot
  confirmed,
  unsent,  // only the bench has it
  pending,
  refused,
};

struct SeatValue {
  Seat seat = 0;
  int value = 0;
  Delivery delivery = Delivery::confirmed;
  int refused_value = 0;
};

struct Reading {
  std::vector<SeatValue> values;  // empty if there is no robot
  double lowest = 0;              // both the default if there is no robot
  double highest = 0;
  Delivery delivery = Delivery::none;

  [[nodiscard]] bool mixed() const { return lowest != highest; }
};

std::vector<Parameter> every_parameter();
std::vector<Parameter> differences(const Parameters& a, const Parameters& b);

// In a replay, it is that at the cursor.
RobotTuning tuning_of(const Snapshot& snapshot, Seat seat);

// The robots whose parameters are known.
std::vector<Seat> tuning_seats(const Snapshot& snapshot);

// Those of them that are meant by one seat, or by none.
std::vector<Seat> tuning_seats(const Snapshot& snapshot, std::optional<Seat> seat);

// Of one seat, or of all. In a replay, the values are those at the cursor.
Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter);

// The bench's `value`, and whether those robots have it too.
Reading reading_of(const Snapshot& snapshot, std::optional<Seat> seat, Parameter parameter,
                   int value);

// Whether the robots have the value, and if not all do, what each one has.
std::string reading_text(const Dial& dial, const Reading& reading);

// For a snapshot that is not `tunable`.
const char* why_not_tunable(const Snapshot& snapshot);

}  // namespace rally
