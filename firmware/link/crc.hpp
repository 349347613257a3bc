// The check sums of the links, and frames that end with one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace rally {

// CRC-16/IBM-3740: polynomial 0x1021, starting from 0xffff.
constexpr std::uint16_t crc16(std::span<const std::uint8_t> bytes) {
  std::uint16_t crc = 0xffff;
  for (const std::uint8_t byte : bytes) {
    // A whole byte of the division at once, which this polynomial allows without a table.
    unsigned top = (crc >> 8) ^ byte;
    top ^= top >> 4;
    crc = static_cast<std::uint16_t>((crc << 8) ^ (top << 12) ^ (top << 5) ^ top);
  }
  return crc;
}

// CRC-8/SAE-J1850: polynomial 0x1d, starting from 0xff, inverted at the end.
constexpr std::uint8_t crc8(std::span<const std::uint8_t> bytes) {
  std::uint8_t crc = 0xff;
  for (const std::uint8_t byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) {
      crc = static_cast<std::uint8_t>((crc << 1) ^ ((crc & 0x80) != 0 ? 0x1d : 0));
    }
  }
  return static_cast<std::uint8_t>(~crc);
}

inline constexpr std::size_t crc16_size = 2;

constexpr void append_crc16(auto& frame) {
  const std::uint16_t crc = crc16(frame.view());
  frame.append(static_cast<std::uint8_t>(crc >> 8));
  frame.append(static_cast<std::uint8_t>(crc));
}

// The frame without its check sum; none if it is corrupt.
constexpr std::optional<std::span<const std::uint8_t>> strip_crc16(
    std::span<const std::uint8_t> frame) {
  if (frame.size() <= crc16_size || crc16(frame) != 0) {
    return std::nullopt;
  }
  return frame.first(frame.size() - crc16_size);
}

}  // namespace rally
