#include "host/files/base64.hpp"

#include <array>

namespace rally {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int digit_bits = 6;

constexpr auto digit_values = [] {
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::size_t value = 0; value < digits.size(); ++value) {
    values[static_cast<std::uint8_t>(digits[value])] = static_cast<std::int8_t>(value);
  }
  return values;
}();

}  // namespace

void append_base64(std::string& text, std::span<const std::uint8_t> bytes) {
  std::uint32_t pending = 0;
  int pending_bits = 0;
  for (const std::uint8_t byte : bytes) {
    pending = pending << 8U | byte;
    for (pending_bits += 8; pending_bits >= digit_bits; pending_bits -= digit_bits) {
      text += digits[(pending >> (pending_bits - digit_bits)) % digits.size()];
    }
  }
  if (pending_bits > 0) {
    text += digits[(pending << (digit_bits - pending_bits)) % digits.size()];
    text.append((digit_bits - pending_bits) / 2, '=');
  }
}

std::optional<Bytes> bytes_of_base64(std::string_view text) {
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3);
  std::uint32_t pending = 0;
  int pending_bits = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    const int value = digit_values[static_cast<std::uint8_t>(digit)];
    if (value < 0) {
      return std::nullopt;
    }
    pending = pending << digit_bits | value;
    pending_bits += digit_bits;
    if (pending_bits >= 8) {
      pending_bits -= 8;
      bytes.push_back(static_cast<std::uint8_t>(pending >> pending_bits));
    }
  }
  return bytes;
}

}  // namespace rally
