// Locates an LED from the readings that a sensor takes on its way through the spot of light.
//
// The spot is a bell, so the logarithm of a reading gives its *dimness*: the square of the distance
// to the LED, plus a constant for the LED's brightness and the sensor's gain. If the sensor is
// believed to be at p and is really at p + e, then
//
//     dimness - |p|^2  =  2 e . p + constant.
//
// That is a plane over p, and its slope is the error e, with its sign, however bright the LED is.
// A straight path shows the slope only along itself. It takes a bend to show it sideways.
#pragma once

#include <cstdint>

#include "firmware/robot/belief.hpp"
#include "firmware/robot/fixed_point.hpp"

namespace rally {

// Weighted least squares, from running sums.
class SpotFit {
 public:
  static constexpr int reach_steps = 100;

  struct Reading {
    int counts = 0;   // above the room's light
    int residue = 0;  // dimness - |p|^2, in square steps
    Fixed along;      // p, within `reach_steps`
    Fixed left;
  };

  struct Result {
    // The error e, from the plane.
    Estimate along;
    Estimate left;
    // From a line that takes no notice of `Reading::left`.
    Estimate along_alone;
    int level_residue = 0;  // that it would have if there were no error along
  };

  void add(const Reading& reading);

  [[nodiscard]] bool has_begun() const { return readings_ > 0; }
  [[nodiscard]] bool saw_light() const { return readings_ >= fewest_readings; }

  // Nine long divisions. Everything is unknown unless the sensor saw light.
  [[nodiscard]] Result solve() const;

 private:
  static constexpr int fewest_readings = 8;
  static constexpr int most_readings = 250;  // keeps the sums in range

  // x is along and y is left, both in quarter steps, and z is the residue.
  int readings_ = 0;
  int weight_ = 0;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t z_ = 0;
  std::int64_t xx_ = 0;
  std::int64_t xy_ = 0;
  std::int64_t yy_ = 0;
  std::int64_t xz_ = 0;
  std::int64_t yz_ = 0;
  std::int64_t zz_ = 0;
};

}  // namespace rally
