#include "twin/world/noise.hpp"

#include <numbers>

namespace rally {
namespace {

// Where the tail must begin for 256 layers of equal area to end at the top of the bell.
constexpr double tail_start = 3.6541528853610088;

double bell(double x) {
  return std::exp(-x * x / 2);
}

}  // namespace

Noise::Noise(Random random) : random_(random) {
  static const Widths widths = layer_widths();
  widths_ = &widths;
}

Noise::Widths Noise::layer_widths() {
  const double tail_area =
      std::sqrt(std::numbers::pi / 2) * std::erfc(tail_start / std::numbers::sqrt2);
  const double layer_area = tail_start * bell(tail_start) + tail_area;
  Widths widths{layer_area / bell(tail_start), tail_start};
  for (std::size_t layer = 2; layer < layer_count; ++layer) {
    const double below = widths[layer - 1];
    widths[layer] = std::sqrt(-2 * std::log(bell(below) + layer_area / below));
  }
  return widths;
}

double Noise::normal_at_edge(std::size_t layer, double x) {
  if (layer == 0) {
    double beyond = 0;
    do {
      beyond = -std::log(above_zero()) / tail_start;
    } while (above_zero() > bell(beyond));
    return std::copysign(tail_start + beyond, x);
  }
  const double height =
      std::lerp(bell((*widths_)[layer]), bell((*widths_)[layer + 1]), above_zero());
  return height < bell(x) ? x : normal();
}

// Up to 1.
double Noise::above_zero() {
  return (1 - uniform()) / 2;
}

}  // namespace rally
