// What each piece of news from the parking tile does to the board's state.
#pragma once

#include "firmware/protocol/packet.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

// Not another host's mail, and not this host's own packet that a line has echoed.
bool is_board_message(const Packet& packet);

// The parking tile numbers what it tells a host, so that a gap shows.
bool has_running_count(const Packet& packet);

// It is on the list of what the parking tile tells every host alike, and well formed.
bool is_public_news(const Packet& packet);

// Ignores a packet that is no such news.
void apply_news(BoardState& state, const Packet& packet, BoardTime time);

}  // namespace rally
