// The three columns of the new-match dialog.
#pragma once

#include <span>

#include "serial_bridge/port.hpp"
#include "viewer/panels/lobby/match_form.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// Each offers all that those before it do.
enum class PlayerRange { people_and_bots, programs, other_pcs };

// Returns the player that was clicked, as in `MatchSettings::seats`.
std::optional<std::string_view> player_choice(Pane& pane, const Rect& rect, Seat seat,
                                              std::string_view player, PlayerRange range);

enum class TableWish { none, list_ports, choose_file };

// The twin and its board, or a port.
TableWish table_column(Pane& pane, Rect rest, MatchForm& form, std::span<const PortInfo> ports);

void seats_column(Pane& pane, Rect rest, MatchForm& form);
void variants_column(Pane& pane, Rect rest, MatchForm& form);

}  // namespace rally
