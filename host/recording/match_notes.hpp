// The JSON in which a master's recording keeps keyframes, hands, choices and reasoning. Seats count
// from 1, cards are their priorities, and other enumerators their numbers in the protocol.
#pragma once

#include <string>
#include <string_view>

#include "host/match/keyframe.hpp"

namespace rally {

struct SeatReasoning;

// A keyframe's board is left out: the recording has it in the board's own words.
std::string note_json(const Keyframe& keyframe);
std::string note_json(const DealtHand& hand);
std::string note_json(const Decision& decision);
std::string note_json(const SeatReasoning& note);

// For each of those. Throws std::invalid_argument if `text` is none, or is out of range.
template <class Note>
Note parse_note(std::string_view text);

template <class Note>
std::string note_schema();

}  // namespace rally
