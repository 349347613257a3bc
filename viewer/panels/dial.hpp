// A number that the user can set, be it a robot's parameter or a figure of the twin's world: its
// range, its wording, and how typed text becomes a value.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "firmware/protocol/parameters.hpp"

namespace rally {

struct Dial {
  const char* name = "";
  std::string_view label;
  std::string unit;
  std::string_view help;
  double minimum = 0;
  double maximum = 1;
  double initial = 0;
  bool whole = true;
  std::vector<std::string> choices;  // the names of the values from 0; empty for a number
};

Dial dial_of(const ParameterInfo& parameter);

// "780", "0.45".
std::string number_text(double value);

// "780 steps", "760–790 steps", "classic".
std::string value_text(const Dial& dial, double lowest, double highest);
std::string value_text(const Dial& dial, double value);

// The help, the range and the default.
std::string help_text(const Dial& dial);

// Between a value and its share of the range, from 0 to 1. Values are round numbers.
float share_of(const Dial& dial, double value);
double value_at(const Dial& dial, float share);

// With a decimal point or a decimal comma, and with or without the unit. Nothing if it is not a
// value of the dial.
std::optional<double> typed_value(const Dial& dial, std::string_view text);

// What `typed_value` accepts.
std::string typing_advice(const Dial& dial);

}  // namespace rally
