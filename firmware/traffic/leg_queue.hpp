// The straight runs that are planned and not yet driven. They were planned one after another, so
// driving them in that order is safe. A leg may go early if it shares no field with any leg before
// it; the first always may, so nothing can lock up.
#pragma once

#include "firmware/protocol/motion.hpp"
#include "firmware/rules/robot.hpp"
#include "firmware/traffic/short_list.hpp"

namespace rally {

struct Leg {
  Point from;
  Seat seat : 3 = 0;
  Direction direction : 2 = Direction::north;
  std::uint8_t fields : 2 = 1;
  Purpose purpose : 2 = Purpose::play;
  bool started : 1 = false;
};

static_assert(max_robots <= 8 && max_fields_per_motion <= 3, "a leg's fields have no more bits");

class LegQueue {
 public:
  static constexpr int capacity = 192;

  [[nodiscard]] int room() const { return capacity - legs_.size(); }

  // Joins a leg of one field to the robot's last, if that is safe.
  void add(const Leg& hop);

  // Null if the robot has none.
  [[nodiscard]] const Leg* first_of(Seat seat) const;

  // Starts the robot's first leg, if all its fields are vacated.
  bool try_start(Seat seat);

  // Removes the robot's first leg.
  void finish(Seat seat);

  [[nodiscard]] bool any_for(Purpose purpose) const;

 private:
  [[nodiscard]] int position_of(Seat seat) const;

  ShortList<Leg, capacity> legs_;
};

}  // namespace rally
