// Watches the robots' true poses for what must never happen.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "firmware/mesh/tile_set.hpp"
#include "firmware/rules/robot.hpp"
#include "twin/world/chassis.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

// Each is counted once, however long it lasts.
struct Mishaps {
  int robot_contacts = 0;
  int flag_contacts = 0;
  int falls = 0;  // a robot's centre left the table
  int strays = 0;

  [[nodiscard]] int contacts() const { return robot_contacts + flag_contacts + falls; }
};

// The field whose centre is nearest.
Point field_under(const TruePose& pose);

class ContactWatch {
 public:
  explicit ContactWatch(const TablePlan& plan);

  // False if the flag is so already.
  bool set_flag(Point field, bool plugged);
  [[nodiscard]] const std::vector<Point>& flags() const { return flags_; }

  // After `robot` has moved; `poses` are those of all robots.
  void check(Seat robot, std::span<const TruePose> poses, Mishaps& mishaps);

 private:
  struct Touching {
    Seats robots;
    bool flag = false;
    bool off_table = false;
  };

  TileSet tiles_;
  std::vector<Point> flags_;
  std::array<Touching, max_robots> touching_{};
};

}  // namespace rally
