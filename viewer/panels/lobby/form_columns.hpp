// The three columns of the new-match dialog.
#pragma once

#include <span>

#include "serial_bridge/port.hpp"
#include "viewer/panels/lobby/match_form.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

enum class TableWish { none, list_ports, choose_file };

// The twin and its board, or a port.
TableWish table_column(Pane& pane, Rect rest, MatchForm& form, std::span<const PortInfo> ports);

void seats_column(Pane& pane, Rect rest, MatchForm& form);
void variants_column(Pane& pane, Rect rest, MatchForm& form);

}  // namespace rally
