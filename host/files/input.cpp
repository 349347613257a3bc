#include "host/files/input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

namespace rally {

std::string read_bytes(const std::string& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text;
  std::array<char, 16384> block{};
  while (stream && text.size() <= max_input_bytes) {
    stream.read(block.data(), block.size());
    text.append(block.data(), stream.gcount());
  }
  if (text.size() > max_input_bytes) {
    refuse("the file is larger than the limit of {} MiB", max_input_bytes >> 20);
  }
  if (!stream.eof()) {
    refuse("cannot read the file: {}", std::strerror(errno));
  }
  return text;
}

std::string read_input(const std::string& file) {
  std::string text = read_bytes(file);
  if (text.find('\0') != std::string::npos) {
    refuse("the file is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
  if (trimmed(text).empty()) {
    refuse("the file is empty");
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string plain_word(std::string_view text) {
  std::string word(trimmed(text));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') {
      letter += 'a' - 'A';
    }
  }
  return word;
}

std::string excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 80);
  // Never cut inside a UTF-8 sequence.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
    --length;
  }
  std::string shown(text.substr(0, length));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  return fmt::format("\"{}{}\"", shown, length < text.size() ? "..." : "");
}

}  // namespace rally
