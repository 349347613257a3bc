// Turns changes in the rules into legs, as if only one robot moved at a time. A way home is planned
// only one leg ahead, so play never queues behind it, and a robot that comes back into play turns
// round where it is.
#pragma once

#include <array>
#include <optional>

#include "firmware/traffic/leg_queue.hpp"
#include "firmware/traffic/manoeuvre.hpp"

namespace rally {

class Planner {
 public:
  explicit Planner(const Outline& outline) : outline_(outline) {}

  void add_robot(Seat seat, Point at) { places_[seat] = at; }

  // Robots in play are to stand where the rules have them, and all others on the parking tile.
  void follow(const Robots& robots);

  // Plans as far as `legs` has room. True once the way of every robot in play is planned.
  bool plan(LegQueue& legs);

  // Gives its next leg to each robot on its way home that has none.
  void send_home(LegQueue& legs);

  // None for a robot that is out of play, whose facing does not matter.
  [[nodiscard]] std::optional<Direction> facing(Seat seat) const { return goals_[seat].facing; }

  // Of whatever the robot drives now, apart from its legs.
  [[nodiscard]] Purpose purpose(Seat seat) const { return goals_[seat].purpose; }

 private:
  struct Goal {
    std::optional<Point> field;  // none for anywhere on the parking tile
    std::optional<Direction> facing;
    Purpose purpose = Purpose::park;
  };

  [[nodiscard]] Purpose making_way(Seat seat) const {
    return goals_[seat].field ? Purpose::detour : Purpose::park;
  }

  [[nodiscard]] Seats unplaced();
  [[nodiscard]] Seats homebound() const;
  [[nodiscard]] Point parking_place(Seat seat) const;
  [[nodiscard]] std::optional<Seat> next_free_to_go(Seats waiting) const;
  void go_home(Seat seat, LegQueue& legs);
  bool step_aside(Seat waiting, LegQueue& legs);
  bool move(Seat seat, Point goal, Purpose purpose, LegQueue& legs);
  void add_hop(Hop hop, Purpose purpose, LegQueue& legs);

  const Outline& outline_;
  Places places_{};                               // once all planned legs are driven
  std::array<Direction, max_robots> headings_{};  // to save turns on the way home
  std::array<Goal, max_robots> goals_{};
  std::optional<Seat> under_way_;  // planned in part
};

}  // namespace rally
