// Keeps text from files from steering the terminal.
#pragma once

#include <algorithm>
#include <string>

namespace rally {

inline std::string printable(std::string text) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
  std::replace_if(text.begin(), text.end(), is_control, '?');
  return text;
}

}  // namespace rally
