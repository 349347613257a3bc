#include "host/recording/json_bytes.hpp"

#include <array>

namespace rally {
namespace {

constexpr std::string_view opening = R"({"data":")";
constexpr std::string_view closing = R"("})";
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

std::string json_of_bytes(ByteView bytes) {
  std::string json(opening);
  json.reserve(opening.size() + (bytes.size() + 2) / 3 * 4 + closing.size());
  std::uint32_t pending = 0;
  int pending_bits = 0;
  for (const std::uint8_t byte : bytes) {
    pending = pending << 8U | byte;
    for (pending_bits += 8; pending_bits >= digit_bits; pending_bits -= digit_bits) {
      json += digits[(pending >> (pending_bits - digit_bits)) % digits.size()];
    }
  }
  if (pending_bits > 0) {
    json += digits[(pending << (digit_bits - pending_bits)) % digits.size()];
    json.append((digit_bits - pending_bits) / 2, '=');
  }
  return json += closing;
}

std::optional<Bytes> bytes_of_json(std::string_view json) {
  if (!json.starts_with(opening) || !json.substr(opening.size()).ends_with(closing)) {
    return std::nullopt;
  }
  json = json.substr(opening.size(), json.size() - opening.size() - closing.size());
  Bytes bytes;
  bytes.reserve(json.size() / 4 * 3);
  std::uint32_t pending = 0;
  int pending_bits = 0;
  for (const char digit : json.substr(0, json.find('='))) {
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
