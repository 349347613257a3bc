// What a player's program was sent and answered: a row for each passage, which unfolds to its
// lines.
#pragma once

#include <span>

#include "host/bots/reasoning.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// It takes its room from the top of `rest`.
void transcript_list(Pane& pane, Rect& rest, std::span<const Reasoning::Line> lines);

}  // namespace rally
