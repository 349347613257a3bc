// One phototransistor under a robot, and its ADC: what it reads of the LEDs in the floor.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "firmware/robot/stride.hpp"
#include "twin/world/dimensions.hpp"
#include "twin/world/floor_flaws.hpp"
#include "twin/world/floor_lights.hpp"
#include "twin/world/noise.hpp"

namespace rally {

class LightSensor {
 public:
  // Draws its gain from `build`.
  LightSensor(const Condition& condition, const FloorFlaws& floor, Noise& build);

  std::uint16_t read(double x_mm, double y_mm, const FloorLights& lights, std::int64_t now_us,
                     Noise& noise) {
    const double error = noise_sd_ * noise.normal();
    const double counts = led_counts(x_mm, y_mm, lights, now_us) + (error + dark_counts_);
    return static_cast<std::uint16_t>(std::clamp(static_cast<int>(counts), 0, max_light));
  }

  // It reads only noise from now on.
  void kill() { gain_ = led_gain_ = dark_counts_ = 0; }

 private:
  static constexpr double spot_sigma_mm = 1.5;
  static constexpr double spot_peak_counts = 800;

  // The spot over the square of the distance, in straight pieces that are within 0.02 counts of it.
  struct Piece {
    double intercept = 0;
    double slope = 0;
  };
  static constexpr int pieces_per_square_mm = 16;
  static constexpr int reach_square_mm = 70;
  using Spot = std::array<Piece, std::size_t{reach_square_mm} * pieces_per_square_mm>;

  static Spot make_spot();
  void find_nearest_led(double x_mm, double y_mm);

  // The LEDs lie on a square grid, and any but the nearest adds less than 0.001 counts.
  double led_counts(double x_mm, double y_mm, const FloorLights& lights, std::int64_t now_us) {
    constexpr double half_spacing_mm = dimension::led_spacing_mm / 2;
    if (std::abs(x_mm - led_x_mm_) > half_spacing_mm ||
        std::abs(y_mm - led_y_mm_) > half_spacing_mm) {
      find_nearest_led(x_mm, y_mm);
    }
    const double east_mm = x_mm - led_x_mm_;
    const double north_mm = y_mm - led_y_mm_;
    const double square_mm = east_mm * east_mm + north_mm * north_mm;
    if (square_mm >= reach_square_mm || (lights.at(field_) & led_) == 0 ||
        (led_ == centre_led && in_calling_gap(now_us))) {
      return 0;
    }
    const Piece& piece = (*spot_)[static_cast<int>(square_mm * pieces_per_square_mm)];
    const double counts = led_gain_ * (piece.intercept + piece.slope * square_mm);
    return may_be_dirty_ && floor_.is_dirty({x_mm, y_mm}) ? counts * through_dirt_ : counts;
  }

  double gain_;
  double dark_counts_;  // the room's light, and a half to round by
  double noise_sd_;
  FloorFlaws floor_;
  bool has_dirt_;
  double through_dirt_;
  const Spot* spot_;

  // The nearest point of the grid, which stays the same for hundreds of steps.
  double led_x_mm_ = 0;
  double led_y_mm_ = 0;
  double led_gain_ = 0;  // the sensor's gain and that LED's strength
  bool may_be_dirty_ = false;
  Point field_;
  FieldLeds led_ = centre_led;  // none at a field's corners
};

}  // namespace rally
