// Decides which robot drives where, and when. The rules say where the robots belong; the
// dispatcher gets them there without contact. It knows nothing of the mesh.
#pragma once

#include <array>
#include <optional>

#include "firmware/traffic/planner.hpp"

namespace rally {

class Dispatcher {
 public:
  struct Vehicle {
    Point at;
    Direction heading = Direction::north;
    std::optional<Trip> trip;
  };

  explicit Dispatcher(const Outline& outline) : planner_(outline) {}

  // A robot that is already known has restarted. It is taken back only where it stood or where it
  // was going.
  bool add_robot(Seat seat, Point at, Direction heading);

  // Takes on the rules' next state. Call it again with the same state until it returns true,
  // which may need trips to end first; only then may the rules go on.
  bool follow(const Robots& robots);

  // The next trip of a robot that stands, if it has one and may go. A robot turns to its way while
  // it waits, and enters only fields that everyone before it has fully left.
  std::optional<Trip> grant(Seat seat);

  // `heading` is the trip's, unless someone put the robot down by hand.
  void arrived(Seat seat, Direction heading);

  // Call it after arrivals: robots on their way home get their next legs. It is not part of
  // `arrived`, which runs deep in a tile's stack.
  void send_home();

  // Every robot in play stands and faces as the rules say. Others may be on their way home.
  [[nodiscard]] bool settled() const;

  // None for a robot that has not been found.
  [[nodiscard]] const std::optional<Vehicle>& vehicle(Seat seat) const { return vehicles_[seat]; }
  [[nodiscard]] const LegQueue& legs() const { return legs_; }

 private:
  std::optional<Trip> next_trip(Seat seat);

  Planner planner_;
  LegQueue legs_;
  std::array<std::optional<Vehicle>, max_robots> vehicles_{};
  bool trip_ended_ = false;
};

}  // namespace rally
