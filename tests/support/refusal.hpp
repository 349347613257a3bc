// Catches the message with which bad input is refused.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace rally {

inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace rally
