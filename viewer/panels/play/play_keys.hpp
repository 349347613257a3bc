// The keys of the programming screen.
#pragma once

#include <string_view>

#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/play/play_desk.hpp"

namespace rally {

// Those of the cards in a hand, in order.
inline constexpr std::string_view card_keys = "1234567890-";

// Of no kind if the screen that is shown has no use for the key.
Gesture gesture_for(const InputFrame& input, const PlayDesk& desk, Seats away);

}  // namespace rally
