#include "firmware/robot/spot_fit.hpp"

#include <algorithm>

namespace rally {
namespace {

// Added to the spread of the path, so that a direction in which it has none comes out as unknown.
constexpr int least_spread = 64;

// A few readings may fit well by luck. So the misfit is pooled with that of some imaginary ones,
// which have an ADC noise of 8 counts.
constexpr int imaginary_readings = 16;
constexpr int imaginary_misfit = 75'000;

// More misfit than noise and slip explain is a flaw, such as the edge of a patch of dirt. That
// misleads many readings alike, so it does not average out.
constexpr int most_random_misfit = 500'000;
constexpr int readings_in_a_flaw = 30;
constexpr std::int64_t hopeless_misfit = 1'000'000'000'000;  // keeps a quotient in range

// The slope is 2 e for a step, and so e / 2 for a quarter step.
Estimate error_from(Fixed slope, std::int64_t spread, std::int64_t misfit) {
  return {limited(slope, Fixed(SpotFit::reach_steps / 2)) * 2,
          std::min(Fixed::ratio(4 * std::min(misfit, hopeless_misfit), spread), Estimate::unknown)};
}

}  // namespace

void SpotFit::add(const Reading& reading) {
  if (readings_ == most_readings) {
    return;
  }
  // The noise of a logarithm is that of the reading, divided by the reading.
  const int weight = squared(reading.counts) / 1024 + 1;
  const int x = (reading.along * 4).rounded();
  const int y = (reading.left * 4).rounded();
  const std::int64_t z = reading.residue;
  const int weighted_x = weight * x;
  const int weighted_y = weight * y;
  const int weighted_z = weight * reading.residue;
  ++readings_;
  weight_ += weight;
  x_ += weighted_x;
  y_ += weighted_y;
  z_ += weighted_z;
  xx_ += weighted_x * x;
  xy_ += weighted_x * y;
  yy_ += weighted_y * y;
  xz_ += weighted_x * z;
  yz_ += weighted_y * z;
  zz_ += weighted_z * z;
}

SpotFit::Result SpotFit::solve() const {
  if (!saw_light()) {
    return {};
  }
  // Sums about the means.
  const Fixed mean_x = Fixed::ratio(x_, weight_);
  const Fixed mean_y = Fixed::ratio(y_, weight_);
  const Fixed mean_z = Fixed::ratio(z_, weight_);
  const std::int64_t xx = std::max<std::int64_t>(xx_ - mean_x.of(x_), 0) + least_spread;
  const std::int64_t xy = xy_ - mean_x.of(y_);
  const std::int64_t xz = xz_ - mean_x.of(z_);

  // What a straight line along x leaves of y is the bend in the path.
  const Fixed slant = Fixed::ratio(xy, xx);
  const Fixed line_slope = Fixed::ratio(xz, xx);
  const std::int64_t bend =
      std::max<std::int64_t>(yy_ - mean_y.of(y_) - slant.of(xy), 0) + least_spread;
  const std::int64_t bend_z = yz_ - mean_y.of(z_) - slant.of(xz);
  const Fixed left_slope = Fixed::ratio(bend_z, bend);

  // Noise, dirt and a spot of another shape all show in the misfit, and make the result less sure.
  const std::int64_t unexplained = zz_ - mean_z.of(z_) - line_slope.of(xz) - left_slope.of(bend_z);
  std::int64_t misfit =
      (std::max<std::int64_t>(unexplained, 0) + imaginary_readings * imaginary_misfit) /
      (readings_ + imaginary_readings);
  misfit += std::max<std::int64_t>(misfit - most_random_misfit, 0) * readings_in_a_flaw;

  Result result;
  result.left = error_from(left_slope, bend, misfit);
  result.along_alone = error_from(line_slope, xx, misfit);
  const Fixed mixing = limited(slant, Fixed(2));
  result.along = {result.along_alone.steps - mixing * result.left.steps,
                  result.along_alone.variance + squared(mixing) * result.left.variance};
  const Fixed error = result.along_alone.steps;
  result.level_residue = mean_z.rounded() - (error * (mean_x / 2 + error)).rounded();
  return result;
}

}  // namespace rally
