#include "twin/world/light_sensor.hpp"

#include <cstddef>

namespace rally {

LightSensor::LightSensor(const Condition& condition, const FloorFlaws& floor, Noise& build)
    : gain_(build.factor(condition.gain_sd_percent)),
      dark_counts_(gain_ * condition.ambient_counts + 0.5),
      noise_sd_(condition.adc_noise_sd),
      floor_(floor),
      has_dirt_(condition.dirt_percent > 0),
      through_dirt_(1 - condition.dirt_dimming_percent / 100) {
  static const Spot spot = make_spot();
  spot_ = &spot;
  find_nearest_led(0, 0);
}

LightSensor::Spot LightSensor::make_spot() {
  const auto counts = [](double square_mm) {
    return spot_peak_counts * std::exp(-square_mm / (2 * spot_sigma_mm * spot_sigma_mm));
  };
  constexpr double width = 1.0 / pieces_per_square_mm;
  Spot spot;
  for (std::size_t number = 0; number < spot.size(); ++number) {
    const double start = static_cast<double>(number) * width;
    const double slope = (counts(start + width) - counts(start)) / width;
    spot[number] = {.intercept = counts(start) - slope * start, .slope = slope};
  }
  return spot;
}

void LightSensor::find_nearest_led(double x_mm, double y_mm) {
  const auto nearest = [](double value) { return static_cast<int>(std::lround(value)); };
  const int column = nearest(x_mm / dimension::led_spacing_mm);
  const int row = nearest(y_mm / dimension::led_spacing_mm);
  const int field_x = nearest(column / 3.0);
  const int field_y = nearest(row / 3.0);
  led_x_mm_ = column * dimension::led_spacing_mm;
  led_y_mm_ = row * dimension::led_spacing_mm;
  field_ = {field_x, field_y};

  const Point from_centre(column - 3 * field_x, row - 3 * field_y);
  led_ = from_centre == Point{} ? centre_led : 0;
  for (const Direction side : all_directions) {
    if (from_centre == Point{}.towards(side)) {
      led_ = navigation_led(side);
    }
  }
  const bool flawed = floor_.spoils_light_of(field_);
  led_gain_ = flawed ? gain_ * floor_.led_strength(column, row, led_ == centre_led) : gain_;
  may_be_dirty_ = flawed && has_dirt_;
}

}  // namespace rally
