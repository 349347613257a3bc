// Injects faults on a twin, lists those in force, and says what the board does about them.
#pragma once

#include "viewer/panels/parameter_row.hpp"
#include "viewer/scene/network_map.hpp"

namespace rally {

struct FaultsView {
  bool of_light = false;  // the sliders are those of the optical links
  Typing typing;
};

void faults_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const NetworkMap& map,
                  FaultsView& view, const CommandSink& send);

}  // namespace rally
