// How the doctor deals with one robot, which is known by its place in the page's list.
#pragma once

#include "host/doctor/visit.hpp"

namespace rally {

// Lights `leds` on its field, and on the one that it is to drive to. A robot that does not answer,
// or does not get there, is blamed, and `then` gets none.
void check_robot(Visit& visit, std::size_t robot, RobotCheck check, Leds leds,
                 const std::function<void(const std::optional<RobotCheckAnswer>&)>& then);

// Of a turn on the spot from LED to LED, with one lit at a time.
struct LedRound {
  static constexpr std::array order{Direction::north, Direction::west, Direction::south,
                                    Direction::east};

  SmallSet<Direction> found;
  std::array<int, 4> steps{};  // by `Direction`, from the one before
  std::optional<Direction> facing;

  // 1 if the robot turned left and -1 if right; 0 if the steps do not say.
  [[nodiscard]] int sense() const;
};

// `spin` must turn the robot on the spot. `then` gets none if that has failed, and the robot has
// been blamed.
void go_round(Visit& visit, std::size_t robot, MotorSigns spin,
              const std::function<void(const std::optional<LedRound>&)>& then);

// Blames the LEDs of the robot's field that a round has missed.
void judge_leds(Visit& visit, Point at, const LedRound& round);

// The centre LED and one other.
constexpr Leds centre_and(Direction side) {
  Leds leds{{}, true};
  leds.navigation.add(side);
  return leds;
}

bool shows_led(int reading, const TrialReadings& readings);

}  // namespace rally
