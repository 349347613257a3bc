// Turns a tile's nine fields as a whole.
#pragma once

#include <array>

#include "firmware/rules/field.hpp"

namespace rally {

// Clockwise: each field goes to its new place, and is turned there.
constexpr std::array<Field, fields_per_tile> turned(
    const std::array<Field, fields_per_tile>& fields, int quarters) {
  std::array<Field, fields_per_tile> result;
  for (int number = 0; number < fields_per_tile; ++number) {
    result[turned_number(number, quarters)] = turned(fields[number], quarters);
  }
  return result;
}

}  // namespace rally
