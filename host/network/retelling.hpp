// The packets from which a tracker gets a state that is known here, as if a board had told it.
#pragma once

#include <vector>

#include "firmware/protocol/packet.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

inline constexpr Address viewer_address{Address::Kind::host};

// The answer to `Watch`, and then those to all questions about the board, which must be known.
// They have no running count yet.
std::vector<Packet> retell(const BoardState& state);

}  // namespace rally
