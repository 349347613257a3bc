// A slider or a choice for each parameter, for all robots or for one.
#pragma once

#include <functional>
#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/parameter_row.hpp"

namespace rally {

// `chosen` is the robot that is being tuned, or none for all.
void tuning_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const CommandSink& send,
                  std::optional<Seat>& chosen, Typing& typing);

// These two are the tuning workspace's as well.
void robot_picker(Pane& pane, Rect rect, const std::vector<Seat>& seats,
                  std::optional<Seat>& chosen, bool offers_all = true);
void parameter_list(Pane& pane, Typing& typing, bool enabled,
                    const std::function<Reading(Parameter)>& read,
                    const std::function<void(Parameter, int value, bool goes_on)>& ask);

}  // namespace rally
