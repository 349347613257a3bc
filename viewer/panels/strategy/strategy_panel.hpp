// The side panel's Strategy tab: a bot's tactic and weights, or a program's note and what it was
// sent and answered.
#pragma once

#include "viewer/panels/parameter_row.hpp"

namespace rally {

struct Shell;
class StrategyDesk;

void strategy_panel(const Theme& theme, Rect place, const Snapshot& snapshot,
                    const CommandSink& send, StrategyDesk& desk, Typing& typing, Shell& shell);

}  // namespace rally
