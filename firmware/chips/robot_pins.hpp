// How a robot's AT91SAM7S32 is wired, to a 12 MHz crystal and the PLL's filter besides. PA0 to PA2,
// PA9 and PA10 stay free for SAM-BA.
#pragma once

namespace rally::robot_pins {

// The direction of the current in a motor's two coils. A wheel rolls forwards when A leads B.
struct Coils {
  int a = 0;
  int b = 0;
};

inline constexpr Coils left_motor{11, 12};
inline constexpr Coils right_motor{13, 14};

// High powers both motors. A pull-down must beat the chip's own pull-up during reset.
inline constexpr int motors_on = 15;

inline constexpr int led = 3;  // low lights it

// Channels of the ADC. Light raises a reading.
inline constexpr int centre_sensor = 4;
inline constexpr int front_sensor = 5;
inline constexpr int battery = 6;  // half the cell's voltage, with a capacitor

}  // namespace rally::robot_pins
