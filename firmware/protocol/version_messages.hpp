// The messages by which a tile tells a host which firmware it runs.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// From the header of an image. All zero for a tile of the plain twin that has not been given one.
struct FirmwareVersion {
  std::array<std::uint8_t, 3> number{};  // major, minor, patch
  std::uint32_t build = 0;               // the image's check sum

  friend constexpr bool operator==(const FirmwareVersion&, const FirmwareVersion&) = default;
};

constexpr void pack_check_sum(auto& io, std::uint32_t& sum) {
  auto low = static_cast<std::uint16_t>(sum);
  auto high = static_cast<std::uint16_t>(sum >> 16);
  io.number(low, word_range);
  io.number(high, word_range);
  sum = std::uint32_t{high} << 16 | low;
}

constexpr void pack(auto& io, FirmwareVersion& version) {
  for (std::uint8_t& part : version.number) {
    io.number(part, byte_range);
  }
  pack_check_sum(io, version.build);
}

// From a host to a tile, at any time.
struct AskVersion {};

template <>
struct Codec<AskVersion> {
  static constexpr std::uint8_t type = 160;
  static constexpr const char* name = "Ask version";
  static constexpr void fields(auto& /*io*/, AskVersion& /*message*/) {}
};

struct TileVersion {
  FirmwareVersion version;
};

template <>
struct Codec<TileVersion> {
  static constexpr std::uint8_t type = 161;
  static constexpr const char* name = "Tile version";
  static constexpr void fields(auto& io, TileVersion& message) { pack(io, message.version); }
};

}  // namespace rally
