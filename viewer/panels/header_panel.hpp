// The strip along the top: the source, the round and register, what is happening, and how far
// the picture can be trusted.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/panels/shown.hpp"

namespace rally {

struct HeaderRoom {
  Rect menu;  // above the switch
  Rect rest;  // the workspace's own
  std::optional<Shown> clicked;
};

// What all workspaces have: the switch between them. Returns the room that is left.
HeaderRoom header_start(Pane& pane, std::optional<Shown> shown);

// The session's name and its source, which take their room from the left of `rest`.
void source_title(Pane& pane, Rect& rest, const Snapshot& snapshot);

// One for each register, which fills when that is complete.
void progress_cells(Pane& pane, const Rect& rect, const Progress& progress, Font font);

void match_header(Pane& pane, Rect rest, const Snapshot& snapshot);

}  // namespace rally
