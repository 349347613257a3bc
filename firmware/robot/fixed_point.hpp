// Numbers with 16 binary places, and the few functions of them that steering needs. The robot has
// neither floating point nor a divider: a product costs it tens of cycles, a quotient hundreds.
#pragma once

#include <cstdint>

namespace rally {

// From -32,768 to 32,768.
class Fixed {
 public:
  static constexpr int places = 16;
  static constexpr int one = 1 << places;

  constexpr Fixed() = default;
  constexpr Fixed(int whole) : raw_(whole * one) {}

  static constexpr Fixed from_raw(std::int32_t raw) {
    Fixed number;
    number.raw_ = raw;
    return number;
  }

  // For constants.
  static consteval Fixed percent(int hundredths) { return from_raw(hundredths * one / 100); }

  // A quotient that is too large gives the nearest end of the range. `denominator` is above 0.
  static Fixed ratio(std::int64_t numerator, std::int64_t denominator);

  [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }
  [[nodiscard]] constexpr int rounded() const { return (raw_ + one / 2) >> places; }

  // For whole numbers beyond the range.
  [[nodiscard]] constexpr std::int64_t of(std::int64_t whole) const {
    return (whole * raw_ + one / 2) >> places;
  }

  constexpr Fixed operator-() const { return from_raw(-raw_); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
  friend constexpr Fixed operator*(Fixed a, int b) { return from_raw(a.raw_ * b); }
  friend constexpr Fixed operator/(Fixed a, int b) { return from_raw(a.raw_ / b); }
  // In halves, as Thumb code has no product of 64 bits.
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    const std::uint32_t a_low = a.raw_ & (one - 1);
    const std::uint32_t b_low = b.raw_ & (one - 1);
    const std::uint32_t a_high = a.raw_ >> places;
    const std::uint32_t b_high = b.raw_ >> places;
    const std::uint32_t lowest = (a_low * b_low + one / 2) >> places;
    return from_raw(static_cast<std::int32_t>(a_high * b.raw_ + a_low * b_high + lowest));
  }
  friend Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw_, b.raw_); }

  friend constexpr bool operator==(Fixed, Fixed) = default;
  friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw_ < b.raw_; }
  friend constexpr bool operator>(Fixed a, Fixed b) { return a.raw_ > b.raw_; }

 private:
  std::int32_t raw_ = 0;
};

template <class Number>
constexpr Number magnitude(Number value) {
  return value < 0 ? -value : value;
}

template <class Number>
constexpr Number squared(Number value) {
  return value * value;
}

// `value`, but no further from 0 than `limit`.
template <class Number>
constexpr Number limited(Number value, Number limit) {
  if (value > limit) {
    return limit;
  }
  return value < -limit ? -limit : value;
}

// Rounded down: the second to 8 binary places. Neither takes a value below 0.
int square_root(int value);
Fixed square_root(Fixed value);

// The natural logarithm of 1,024 / `value`, for values from 1 to 1,023, to within 0.001.
Fixed log_of_1024_over(int value);

// About exp(-x * x / 2), where x is `sixteenths` / 16, out of `bell_top`.
inline constexpr int bell_top = 1 << 15;
constexpr int bell(int sixteenths) {
  // exp(-t) is about (1 - t / 64) to the power of 64.
  int height = bell_top - squared(limited(sixteenths, 128));
  for (int doubling = 0; doubling < 6; ++doubling) {
    height = squared(height) >> 15;
  }
  return height;
}

}  // namespace rally
