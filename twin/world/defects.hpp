// What is broken in a device from the start, on the plain twin and on emulated chips alike.
#pragma once

#include <array>
#include <utility>

#include "firmware/rules/small_set.hpp"
#include "twin/world/floor_lights.hpp"

namespace rally {

// Fields are by the tile's own numbers, a bit for each, and sides as they point on the table.
struct TileDefects {
  std::array<FieldLeds, fields_per_tile> dead_leds{};
  std::uint16_t dead_sensors = 0;
  std::uint16_t dazzled_sensors = 0;
  std::uint16_t closed_switches = 0;
  std::uint16_t open_switches = 0;
  SmallSet<Direction> cut_wires;

  // What the phototransistors see of the centre LEDs that are switched on, and of robots.
  [[nodiscard]] unsigned sensed(unsigned centres, unsigned robots = 0) const {
    for (int field = 0; field < fields_per_tile && centres >> field != 0; ++field) {
      centres &= (dead_leds[field] & centre_led) != 0 ? ~(1U << field) : ~0U;
    }
    return ((centres | robots) & ~unsigned{dead_sensors}) | dazzled_sensors;
  }

  // The handshake with a robot needs both the centre LED and the phototransistor.
  [[nodiscard]] bool can_talk(int field) const {
    return ((sensed(1U << field) & ~sensed(0)) >> field & 1U) != 0;
  }

  [[nodiscard]] unsigned switches(unsigned pressed) const {
    return (pressed | closed_switches) & ~unsigned{open_switches};
  }
};

struct RobotDefects {
  // Of the motor on each connector: -1 if it is reversed, and 0 if it is dead.
  int left_motor = 1;
  int right_motor = 1;
  bool motors_swapped = false;
  bool dead_front_sensor = false;

  [[nodiscard]] bool miswired() const {
    return left_motor != 1 || right_motor != 1 || motors_swapped;
  }

  // The steps of the left and the right wheel, for those at the connectors.
  [[nodiscard]] std::pair<int, int> wheel_steps(int left, int right) const {
    return motors_swapped ? std::pair(right * right_motor, left * left_motor)
                          : std::pair(left * left_motor, right * right_motor);
  }
};

}  // namespace rally
