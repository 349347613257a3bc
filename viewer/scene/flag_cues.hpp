// The sockets while flags are being registered: their marks, and which one a click means.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/scene/models.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// Rings round the flags to pull, or else round the free sockets.
void add_flag_cues(Solids& solids, Sprites& sprites, const Snapshot& snapshot);

// The socket whose field or flag is at `spot`, as `View::on_screen` counts.
std::optional<Point> socket_at(const Board& board, const View& view, glm::vec2 spot);

}  // namespace rally
