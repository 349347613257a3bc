#include "viewer/panels/dial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "host/files/input.hpp"
#include "host/parameters/parameter_file.hpp"

namespace rally {
namespace {

// The power of ten that gives a slider 100 to 1,000 stops.
double step_of(const Dial& dial) {
  return dial.whole ? 1 : std::pow(10, std::floor(std::log10(dial.maximum - dial.minimum)) - 2);
}

// A unit that is a word, as "steps" is and "ms" and "steps/s" are not, has a singular.
std::string_view unit_of_one(std::string_view unit) {
  const bool plural = unit.size() > 3 && unit.ends_with('s') &&
                      std::ranges::all_of(unit, [](char c) { return c >= 'a' && c <= 'z'; });
  return unit.substr(0, unit.size() - (plural ? 1 : 0));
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
  const bool one = lowest == highest && std::abs(lowest) == 1;
  const std::string unit =
      dial.unit.empty() ? "" : fmt::format(" {}", one ? unit_of_one(dial.unit) : dial.unit);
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
  const bool number =
      error == std::errc() && (unit.empty() || unit == dial.unit || unit == unit_of_one(dial.unit));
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
