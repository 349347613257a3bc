// A robot's wheels, cell and light sensors, with the errors that it was built with. The plain twin
// and the emulated chips drive the same body.
#pragma once

#include <optional>

#include "twin/world/battery.hpp"
#include "twin/world/defects.hpp"
#include "twin/world/light_sensor.hpp"
#include "twin/world/traction.hpp"
#include "twin/world/wheels.hpp"

namespace rally {

class RobotBody {
 public:
  // Draws its constant errors from `seed` and `number`. The floor's flaws follow from `seed` and
  // where it starts.
  RobotBody(const Condition& condition, std::uint64_t seed, int number, Point start)
      : RobotBody(condition, FloorFlaws(condition, seed, start),
                  Noise(Random(seed, Concern::robot, number)), Random(seed, Concern::drive, number),
                  Random(seed, Concern::light, number)) {}

  void set_defects(const RobotDefects& defects) {
    defects_ = defects;
    if (defects.dead_front_sensor) {
      front_sensor_.kill();
    }
  }

  [[nodiscard]] bool miswired() const { return defects_.miswired(); }

  // By the steps at the motors' connectors.
  void roll(int left_connector, int right_connector) {
    const auto [left, right] = defects_.wheel_steps(left_connector, right_connector);
    if (left != 0 || right != 0) {
      traction ? traction->roll(left, right, wheels) : wheels.roll(left, right);
    }
  }

  void put_down(const TruePose& pose) {
    wheels.place(pose);
    if (traction) {
      traction->lift();
    }
  }

  std::uint16_t sense_centre(const FloorLights& lights, std::int64_t now_us) {
    return centre_sensor_.read(wheels.pose().x_mm, wheels.pose().y_mm, lights, now_us,
                               light_noise_);
  }

  std::uint16_t sense_front(const FloorLights& lights, std::int64_t now_us) {
    const double x_mm =
        wheels.pose().x_mm + front_ahead_mm_ * wheels.ahead_x() - front_left_mm_ * wheels.ahead_y();
    const double y_mm =
        wheels.pose().y_mm + front_ahead_mm_ * wheels.ahead_y() + front_left_mm_ * wheels.ahead_x();
    return front_sensor_.read(x_mm, y_mm, lights, now_us, light_noise_);
  }

  Wheels wheels;
  std::optional<Traction> traction;
  Battery battery;

 private:
  RobotBody(const Condition& condition, const FloorFlaws& floor, Noise build, Random errors,
            Random light_noise)
      : wheels(condition, build, errors),
        traction(Traction::of(condition, floor)),
        battery(condition),
        centre_sensor_(condition, floor, build),
        front_sensor_(condition, floor, build),
        front_ahead_mm_(dimension::front_sensor_mm +
                        condition.sensor_offset_sd_mm * build.normal()),
        front_left_mm_(condition.sensor_offset_sd_mm * build.normal()),
        light_noise_(light_noise) {}

  LightSensor centre_sensor_;
  LightSensor front_sensor_;
  double front_ahead_mm_;  // where the front sensor really sits
  double front_left_mm_;
  Noise light_noise_;
  RobotDefects defects_;
};

}  // namespace rally
