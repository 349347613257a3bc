// The table from above as the doctor has found it, with its faults marked. It needs no board, as a
// blank table has none.
#pragma once

#include <optional>

#include "host/doctor/checkup.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// The page must have tiles. Returns the one that was clicked.
std::optional<TilePoint> checkup_map(Pane& pane, Rect area, const CheckupPage& page,
                                     std::optional<TilePoint> selected,
                                     std::optional<TilePoint> lit);

}  // namespace rally
