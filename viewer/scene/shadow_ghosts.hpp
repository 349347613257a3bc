// The robots of the shadow twin or of another recording, as ghosts among the board's own.
#pragma once

#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/scene/models.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

void add_shadow_ghosts(std::vector<Instance>& ghosts, Sprites& sprites, const Snapshot& snapshot);

}  // namespace rally
