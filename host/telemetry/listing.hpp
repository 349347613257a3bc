// Several things in one phrase.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rally {

// "a, b, c". Of more than `most`, the last place goes to "and 3 more".
inline std::string listed(std::vector<std::string> things, std::size_t most = SIZE_MAX) {
  if (const std::size_t count = things.size(); count > most) {
    things.resize(most);
    things.back() = fmt::format("and {} more", count - most + 1);
  }
  return fmt::format("{}", fmt::join(things, ", "));
}

// "a, b and c".
inline std::string listed_with_and(std::span<const std::string> things,
                                   std::string_view joint = ", ") {
  if (things.size() < 2) {
    return things.empty() ? "" : things.front();
  }
  return fmt::format("{} and {}", fmt::join(things.first(things.size() - 1), joint), things.back());
}

}  // namespace rally
