// One robot on a floor, with no firmware but its steering.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstdint>

#include "twin/lab/standard_drive.hpp"

namespace rally {

inline constexpr std::int64_t minute_us = 60'000'000;

inline constexpr auto every_kind_of_motion = std::to_array<Motion>({{MotionKind::centre},
                                                                    {MotionKind::forward, 1},
                                                                    {MotionKind::forward, 3},
                                                                    {MotionKind::back, 1},
                                                                    {MotionKind::back, 2},
                                                                    {MotionKind::left},
                                                                    {MotionKind::right},
                                                                    {MotionKind::about}});

inline Parameters with(Parameter parameter, int value, Parameters parameters) {
  EXPECT_TRUE(parameters.set(parameter, value));
  return parameters;
}

inline Parameters defaults_of(Correction correction) {
  return with(Parameter::correction, static_cast<int>(correction), {});
}

inline const Parameters classic = defaults_of(Correction::classic);
inline const Parameters tracking = defaults_of(Correction::tracking);

// The robot starts at the origin, heading east.
struct Rig {
  explicit Rig(const Condition& condition, int number = 0)
      : chassis(condition, 1, number, trip.from, trip.heading) {}

  void begin(Motion motion, const Parameters& parameters) {
    trip = {trip.destination(), trip.motion.heading_after(trip.heading), motion};
    steering.start(motion, parameters);
    chassis.begin_move(motion, chassis.clock_us());
  }

  // A whole motion, with its fields lit meanwhile.
  DrivenMove drive(Motion motion, const Parameters& parameters) {
    const std::int64_t start_us = chassis.clock_us();
    const std::int64_t steps_before = chassis.motor_steps();
    begin(motion, parameters);
    light_trip(every_led);
    EXPECT_TRUE(chassis.drive(steering, lights, start_us + 5 * minute_us));
    light_trip(0);
    return {.motion = motion,
            .report = steering.report(),
            .outcome = chassis.outcome(),
            .duration_us = chassis.clock_us() - start_us,
            .motor_steps = chassis.motor_steps() - steps_before};
  }

  void light_trip(FieldLeds leds) {
    for (int number = 0; number <= trip.motion.fields; ++number) {
      lights.set(trip.field(number), leds);
    }
  }

  void light_row(int fields) {
    for (int x = 0; x < fields; ++x) {
      lights.set({x, 0}, every_led);
    }
  }

  Trip trip{.heading = Direction::east};  // the latest
  Chassis chassis;
  Steering steering;
  FloorLights lights;
};

}  // namespace rally
