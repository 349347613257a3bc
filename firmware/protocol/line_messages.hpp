// What a PC, or its host interface, notes of the line between them. These go among the bytes from
// the board, so that they are recorded and replayed with them.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

enum class LineStatus : std::uint8_t {
  catching_up,  // the line is there, and the whole state has yet to come
  restarted,    // the same, after the board or its host interface was switched on
  silent,
  unplugged,
  disconnected,  // of a remote viewer: from the PC that relays the board
  connected,
};

// Nothing comes from the board.
constexpr bool is_down(LineStatus status) {
  return status >= LineStatus::silent && status != LineStatus::connected;
}

// It is addressed to the parking tile, so no other host can have the mesh deliver one.
struct LineNote {
  LineStatus status = LineStatus::catching_up;
  bool missed = false;     // news may have been lost
  bool forgotten = false;  // the parking tile has restarted, and not just the host interface
};

template <>
struct Codec<LineNote> {
  static constexpr std::uint8_t type = 200;
  static constexpr const char* name = "Line note";
  static constexpr void fields(auto& io, LineNote& message) {
    io.number(message.status, up_to(LineStatus::disconnected));
    pack_all(io, message.missed, message.forgotten);
  }
};

constexpr std::optional<LineNote> line_note_in(const Packet& packet) {
  return packet.target == parking_address ? decode<LineNote>(packet) : std::nullopt;
}

}  // namespace rally
