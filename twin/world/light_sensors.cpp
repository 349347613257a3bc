#include "twin/world/light_sensors.hpp"

#include <cmath>
#include <cstddef>

namespace rally {

LightSensors::LightSensors(const Condition& condition, Noise& build, Random noise)
    : centre_gain_(1 + condition.gain_sd * build.normal()),
      front_gain_(1 + condition.gain_sd * build.normal()),
      ahead_mm_(dimension::front_sensor_mm + condition.sensor_offset_sd_mm * build.normal()),
      left_mm_(condition.sensor_offset_sd_mm * build.normal()),
      noise_sd_(condition.adc_noise_sd),
      noise_(noise) {
  static const Spot spot = spot_table();
  spot_ = &spot;
}

LightSensors::Spot LightSensors::spot_table() {
  constexpr double sigma = spot_sigma_mm / dimension::led_spacing_mm;
  Spot spot{};
  for (std::size_t entry = 0; entry < spot.size(); ++entry) {
    const double squared = static_cast<double>(entry) / entries_per_square;
    spot[entry] = ambient_counts + spot_peak_counts * std::exp(-squared / (2 * sigma * sigma));
  }
  return spot;
}

}  // namespace rally
