// Optical frames as bytes, and the timing that both ends of that link keep.
#pragma once

#include "firmware/link/crc.hpp"
#include "firmware/protocol/optical_frame.hpp"

namespace rally {

inline constexpr std::uint32_t optical_byte_us = 31'250;

// Longer than the longest frame and its answer. The two differ, so that the ends cannot keep
// calling at the same moment.
inline constexpr std::uint32_t tile_retry_us = 500'000;
inline constexpr std::uint32_t robot_retry_us = 730'000;

using OpticalBytes = ShortBytes<10>;

constexpr OpticalBytes encode_optical(OpticalFrame frame) {
  OpticalBytes bytes;
  bytes.append_bits([&frame](BitWriter& writer) { frame.fields(writer); });
  bytes.append(crc8(bytes.view()));
  return bytes;
}

constexpr std::optional<OpticalFrame> decode_optical(std::span<const std::uint8_t> bytes) {
  if (bytes.empty() || crc8(bytes.first(bytes.size() - 1)) != bytes.back()) {
    return std::nullopt;
  }
  OpticalFrame frame;
  BitReader reader(bytes.first(bytes.size() - 1));
  frame.fields(reader);
  return reader.valid() ? std::optional(frame) : std::nullopt;
}

}  // namespace rally
