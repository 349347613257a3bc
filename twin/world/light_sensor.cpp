#include "twin/world/light_sensor.hpp"

#include <cstddef>

namespace rally {

LightSensor::LightSensor(double gain, double noise_sd) : gain_(gain), noise_sd_(noise_sd) {
  static const Spot spot = make_spot();
  spot_ = &spot;
}

LightSensor::Spot LightSensor::make_spot() {
  const auto counts = [](double square_mm) {
    return ambient_counts +
           spot_peak_counts * std::exp(-square_mm / (2 * spot_sigma_mm * spot_sigma_mm));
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
}

}  // namespace rally
