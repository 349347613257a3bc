#include "firmware/robot/fixed_point.hpp"

#include <array>

namespace rally {
namespace {

constexpr unsigned piece_length = 16;

// ln(1,024 / value) with 16 binary places, for every 16th value from 512 to 1,024. It is the series
// of -ln(1 - x), summed by the compiler.
constexpr auto octave = [] {
  std::array<std::uint16_t, 512 / piece_length + 1> table{};
  for (unsigned piece = 0; piece < table.size(); ++piece) {
    const std::uint64_t x = 512 - piece * piece_length;
    std::uint64_t sum = 0;
    for (std::uint64_t n = 1, power = x << 22; power != 0; ++n, power = power * x / 1024) {
      sum += power / n;
    }
    table[piece] = static_cast<std::uint16_t>((sum + (1U << 15)) >> 16);
  }
  return table;
}();

}  // namespace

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

Fixed log_of_1024_over(int value) {
  constexpr int log_of_2 = 45'426;
  int logarithm = 0;
  for (; value < 512; value *= 2) {
    logarithm += log_of_2;
  }
  const auto piece = static_cast<unsigned>(value - 512) / piece_length;
  const auto within = static_cast<unsigned>(value) % piece_length;
  const unsigned start = octave[piece];
  return Fixed::from_raw(logarithm + start - (start - octave[piece + 1]) * within / piece_length);
}

}  // namespace rally
