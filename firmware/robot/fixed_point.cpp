#include "firmware/robot/fixed_point.hpp"

namespace rally {

Fixed Fixed::ratio(std::int64_t numerator, std::int64_t denominator) {
  constexpr std::int64_t largest = INT32_MAX - one;
  return from_raw(static_cast<std::int32_t>(limited(numerator * one / denominator, largest)));
}

int square_root(int value) {
  std::uint32_t root = 0;
  for (std::uint32_t bit = 1U << 15; bit != 0; bit >>= 1) {
    if (squared(root | bit) <= static_cast<std::uint32_t>(value)) {
      root |= bit;
    }
  }
  return static_cast<int>(root);
}

Fixed square_root(Fixed value) {
  return Fixed::from_raw(square_root(value.raw()) << Fixed::places / 2);
}

// Squaring a number doubles its logarithm, and so brings one binary place after another to light.
Fixed log_of_1024_over(int value) {
  constexpr int places = 11;
  constexpr std::uint32_t unit = 1U << 15;
  auto mantissa = static_cast<std::uint32_t>(value) << 5;
  int halvings = 0;
  for (; mantissa < unit; mantissa *= 2) {
    ++halvings;
  }
  for (int place = 0; place < places; ++place) {
    mantissa = squared(mantissa) / unit;
    const std::uint32_t bit = mantissa / (2 * unit);
    mantissa >>= bit;
    halvings = 2 * halvings - static_cast<int>(bit);
  }
  constexpr int log_of_2 = 45'426;  // with 16 places
  return Fixed::from_raw(halvings * log_of_2 >> places);
}

}  // namespace rally
