// An application for the LPC2124, as it lies in flash. It begins with four words, which the build
// fills in: a CRC-32 of all that follows it, a mark for the kind of device, the size, the version.
#pragma once

#include <optional>
#include <span>

#include "firmware/protocol/version_messages.hpp"

namespace rally {

// The digit stands for the layout of the flash, and what the resident loader expects.
inline constexpr std::uint32_t tile_mark = 0x31'54'54'52;            // "RTT1"
inline constexpr std::uint32_t host_interface_mark = 0x31'48'54'52;  // "RTH1"

struct ImageHeader {
  static constexpr std::size_t length = 16;

  std::uint32_t mark = 0;
  std::uint32_t size = 0;  // with the header
  FirmwareVersion version;
};

// As zlib's.
std::uint32_t crc32(std::span<const std::uint8_t> bytes);

// Of at least `ImageHeader::length` bytes, whatever they hold.
ImageHeader read_header(std::span<const std::uint8_t> bytes);

// They begin with a whole tile image, whose check sum is right.
bool holds_tile_image(std::span<const std::uint8_t> bytes);

}  // namespace rally
