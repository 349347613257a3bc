// A robot's two phototransistors and their ADC: what they read of the LEDs in the floor.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "firmware/robot/stride.hpp"
#include "twin/world/condition.hpp"
#include "twin/world/floor_lights.hpp"
#include "twin/world/noise.hpp"
#include "twin/world/wheels.hpp"

namespace rally {

class LightSensors {
 public:
  static constexpr double spot_sigma_mm = 1.5;
  static constexpr double spot_peak_counts = 800;
  static constexpr double ambient_counts = 60;

  // Draws the gains and the front sensor's offset from `build`, and the ADC's noise from `noise`.
  LightSensors(const Condition& condition, Noise& build, Random noise);

  Light read(const Wheels& wheels, const FloorLights& lights, std::int64_t now_us) {
    const double x_mm = wheels.pose().x_mm;
    const double y_mm = wheels.pose().y_mm;
    const double front_x_mm = x_mm + ahead_mm_ * wheels.ahead_x() - left_mm_ * wheels.ahead_y();
    const double front_y_mm = y_mm + ahead_mm_ * wheels.ahead_y() + left_mm_ * wheels.ahead_x();
    return {convert(centre_gain_ * brightness(x_mm, y_mm, lights, now_us)),
            convert(front_gain_ * brightness(front_x_mm, front_y_mm, lights, now_us))};
  }

 private:
  // The spot by the square of the distance, which is in LED spacings. Between entries a straight
  // line is within 0.03 counts of the bell.
  static constexpr int entries_per_square = 4096;
  static constexpr double reach_squared = 0.25;
  using Spot = std::array<double, entries_per_square / 4 + 1>;

  static Spot spot_table();

  // All LEDs lie on a square grid, and any but the nearest adds less than 0.001 counts.
  [[nodiscard]] double brightness(double x_mm, double y_mm, const FloorLights& lights,
                                  std::int64_t now_us) const {
    // Measured from the corner of a distant field, so that truncation rounds down.
    constexpr int origin_fields = 1 << 10;
    constexpr double origin = 3 * origin_fields + 1.5;
    const double x = x_mm * (1 / dimension::led_spacing_mm) + origin;
    const double y = y_mm * (1 / dimension::led_spacing_mm) + origin;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const double east = x - column - 0.5;
    const double north = y - row - 0.5;
    const double squared = east * east + north * north;

    const FieldLeds led = led_in_field(column % 3U, row % 3U);
    const Point field(static_cast<int>(column / 3U) - origin_fields,
                      static_cast<int>(row / 3U) - origin_fields);
    if (!(squared < reach_squared) || (lights.at(field) & led) == 0 ||
        (led == centre_led && in_calling_gap(now_us))) {
      return ambient_counts;
    }
    const double place = squared * entries_per_square;
    const int entry = static_cast<int>(place);
    const double nearer = (*spot_)[entry];
    return nearer + ((*spot_)[entry + 1] - nearer) * (place - entry);
  }

  std::uint16_t convert(double counts) {
    const int rounded = static_cast<int>(counts + 0.5 + noise_sd_ * noise_.normal());
    return static_cast<std::uint16_t>(std::clamp(rounded, 0, max_light));
  }

  double centre_gain_;
  double front_gain_;
  double ahead_mm_;  // where the front sensor sits
  double left_mm_;
  double noise_sd_;
  Noise noise_;
  const Spot* spot_;
};

}  // namespace rally
