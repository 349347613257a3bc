// Reads a decimal number from a word of a file or of the command line.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace rally {

// None unless all of `text` is the number.
template <class Number>
std::optional<Number> number_from(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace rally
