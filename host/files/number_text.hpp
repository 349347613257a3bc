// Reads decimal numbers from a word of a file or of the command line.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <utility>

#include "host/files/input.hpp"

namespace rally {

inline constexpr std::string_view comma_advice =
    "write numbers with a decimal point, not a decimal comma, and with no thousands separator";

// None unless all of `text` is the number.
template <class Number>
std::optional<Number> number_from(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

// Two whole numbers with `separator` between them, and any spaces round each.
inline std::optional<std::pair<int, int>> number_pair(std::string_view text, char separator) {
  const std::size_t middle = text.find(separator);
  if (middle == std::string_view::npos) {
    return std::nullopt;
  }
  const auto first = number_from<int>(trimmed(text.substr(0, middle)));
  const auto second = number_from<int>(trimmed(text.substr(middle + 1)));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

}  // namespace rally
