// The messages by which a tile tells a host how its wires fare.
#pragma once

#include <array>
#include <optional>

#include "firmware/protocol/packet.hpp"

namespace rally {

enum class SideState : std::uint8_t {
  nothing,
  tile,
  host,
  cut,  // something was there, and no longer answers
};

// Of one end of a wire, since its tile was switched on. They wrap.
struct WireCounts {
  std::uint32_t frames = 0;      // sent, with repeats and acknowledgements; 24 bits are told
  std::uint16_t repeats = 0;     // to a neighbour that had answered before
  std::uint16_t bad_frames = 0;  // arrived with a wrong check sum; 14 bits are told

  friend constexpr bool operator==(const WireCounts&, const WireCounts&) = default;
};

struct SideInfo {
  SideState state = SideState::nothing;
  WireCounts counts;

  friend constexpr bool operator==(const SideInfo&, const SideInfo&) = default;
};

// From a host to a tile, which answers with two `LinkInfo`.
struct DescribeLinks {};

template <>
struct Codec<DescribeLinks> {
  static constexpr std::uint8_t type = 130;
  static constexpr const char* name = "Describe links";
  static constexpr void fields(auto& /*io*/, DescribeLinks& /*message*/) {}
};

struct LinkInfo {
  std::uint16_t hops = 0;
  std::optional<Direction> parent;  // none for the parking tile
  bool second_half = false;         // south and west, and otherwise north and east
  std::array<SideInfo, 2> sides{};
};

template <>
struct Codec<LinkInfo> {
  static constexpr std::uint8_t type = 131;
  static constexpr const char* name = "Link info";
  static constexpr void fields(auto& io, LinkInfo& message) {
    io.number(message.hops, up_to(511));
    pack_optional(io, message.parent, up_to(Direction::west));
    pack(io, message.second_half);
    for (SideInfo& side : message.sides) {
      auto low = static_cast<std::uint16_t>(side.counts.frames);
      auto high = static_cast<std::uint8_t>(side.counts.frames >> 16);
      io.number(side.state, up_to(SideState::cut));
      io.number(low, word_range);
      io.number(high, byte_range);
      side.counts.frames = std::uint32_t{high} << 16 | low;
      io.number(side.counts.repeats, word_range);
      io.number(side.counts.bad_frames, up_to(0x3fff));
    }
  }
};

}  // namespace rally
