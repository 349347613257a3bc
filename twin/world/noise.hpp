// Uniform and normal random numbers from one of our seeded streams.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "firmware/rules/random.hpp"

namespace rally {

class Noise {
 public:
  explicit Noise(Random random);

  // From -1 to 1.
  double uniform() { return signed_fraction(random_.next()); }

  // With mean 0 and standard deviation 1, tails included. This is Marsaglia and Tsang's ziggurat:
  // the bell is cut into layers of equal area, and nearly every draw falls well inside its layer.
  double normal() {
    const std::uint64_t bits = random_.next();
    const std::size_t layer = bits % layer_count;
    const double x = signed_fraction(bits) * (*widths_)[layer];
    return std::abs(x) < (*widths_)[layer + 1] ? x : normal_at_edge(layer, x);
  }

  // Normal about 1.
  double factor(double sd_percent) { return 1 + sd_percent / 100 * normal(); }

 private:
  static constexpr std::size_t layer_count = 256;
  using Widths = std::array<double, layer_count + 1>;

  // Uses the upper 53 bits, which leaves the lower ones free to pick a layer.
  static double signed_fraction(std::uint64_t bits) {
    return static_cast<double>(static_cast<std::int64_t>(bits) >> 11) * 0x1p-52;
  }

  static Widths layer_widths();
  double normal_at_edge(std::size_t layer, double x);
  double above_zero();

  Random random_;
  const Widths* widths_;
};

}  // namespace rally
