// What each piece of news from the parking tile does to the board's state.
#pragma once

#include "firmware/protocol/packet.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

// Ignores a packet that is no such news.
void apply_news(BoardState& state, const Packet& packet, BoardTime time);

}  // namespace rally
