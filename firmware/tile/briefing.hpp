// The whole public state as a numbered list of messages, for a host that begins to watch.
#pragma once

#include <optional>

#include "firmware/tile/match_desk.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

inline constexpr int briefing_rows = max_table_side / fields_per_tile_side;
inline constexpr int briefing_items_per_robot = 7 + static_cast<int>(parameter_count);
inline constexpr int briefing_items = 9 + briefing_rows + max_robots * briefing_items_per_robot;

// None if there is nothing to say under this number.
std::optional<Packet> briefing_item(int item, const RollCall& roll_call, const Fleet& fleet,
                                    const MatchDesk& desk);

}  // namespace rally
