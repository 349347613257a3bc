// A slider or a choice for each parameter, for all robots or for one.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/rect.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

// `chosen` is the robot that is being tuned, or none for all.
void tuning_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const CommandSink& send,
                  std::optional<Seat>& chosen);

}  // namespace rally
