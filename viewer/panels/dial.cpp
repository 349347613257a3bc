#include "viewer/panels/dial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "host/board/input.hpp"
#include "host/parameters/parameter_file.hpp"

namespace rally {
namespace {

// The power of ten that gives a slider 100 to 1,000 stops.
double step_of(const Dial& dial) {
  return dial.whole ? 1 : std::pow(10, std::floor(std::log10(dial.maximum - dial.minimum)) - 2);
}

}  // namespace

Dial dial_of(const ParameterInfo& parameter) {
  Dial dial{parameter.name, parameter.label, parameter.unit, parameter.help};
  // "5 0.1 %" would read as two numbers.
  if (std::isdigit(*parameter.unit) != 0) {
    dial.unit = "× " + dial.unit;
  }
  dial.minimum = parameter.minimum;
  dial.maximum = parameter.maximum;
  dial.initial = parameter.initial;
  if (parameter.choices != nullptr) {
    dial.choices = choices_of(parameter);
  }
  return dial;
}

std::string number_text(double value) {
  return fmt::format("{:.5g}", value + 0.0);  // the sum turns -0 into 0
}

std::string value_text(const Dial& dial, double lowest, double highest) {
  if (!dial.choices.empty()) {
    return lowest == highest ? dial.choices.at(static_cast<std::size_t>(lowest)) : "mixed";
  }
  const std::string unit = dial.unit.empty() ? "" : fmt::format(" {}", dial.unit);
  if (lowest == highest) {
    return number_text(lowest) + unit;
  }
  // A dash would be hard to tell from a minus sign.
  return number_text(lowest) + (lowest < 0 ? " to " : "–") + number_text(highest) + unit;
}

std::string value_text(const Dial& dial, double value) {
  return value_text(dial, value, value);
}

std::string help_text(const Dial& dial) {
  const std::string range =
      dial.choices.empty() ? "\nRange: " + value_text(dial, dial.minimum, dial.maximum) : "";
  return fmt::format("{}\n{}\nDefault: {}", dial.help, range, value_text(dial, dial.initial));
}

float share_of(const Dial& dial, double value) {
  return static_cast<float>((value - dial.minimum) / (dial.maximum - dial.minimum));
}

double value_at(const Dial& dial, float share) {
  const double stops_a_unit = 1 / step_of(dial);
  const double exact = dial.minimum + share * (dial.maximum - dial.minimum);
  return std::clamp(std::round(exact * stops_a_unit) / stops_a_unit, dial.minimum, dial.maximum);
}

std::optional<double> typed_value(const Dial& dial, std::string_view text) {
  std::string plain(trimmed(text));
  std::ranges::replace(plain, ',', '.');
  const char* start = plain.c_str() + (plain.starts_with('+') ? 1 : 0);
  double value = 0;
  const auto [rest, error] = std::from_chars(start, plain.c_str() + plain.size(), value);
  const std::string_view unit = trimmed(rest);
  const bool number = error == std::errc() && (unit.empty() || unit == dial.unit);
  const bool within_range = value >= dial.minimum && value <= dial.maximum;
  if (!number || !within_range || (dial.whole && value != std::round(value))) {
    return std::nullopt;
  }
  return value;
}

std::string typing_advice(const Dial& dial) {
  return fmt::format("Type a {}number from {} to {}", dial.whole ? "whole " : "",
                     number_text(dial.minimum), number_text(dial.maximum));
}

}  // namespace rally
