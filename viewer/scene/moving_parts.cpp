#include "viewer/scene/moving_parts.hpp"

#include "viewer/scene/beams.hpp"
#include "viewer/scene/cues.hpp"
#include "viewer/scene/flag_cues.hpp"
#include "viewer/scene/ghost.hpp"
#include "viewer/scene/heat_map.hpp"
#include "viewer/scene/laser_leds.hpp"
#include "viewer/scene/machines.hpp"
#include "viewer/scene/robot_figures.hpp"
#include "viewer/scene/routes.hpp"
#include "viewer/scene/shadow_ghosts.hpp"
#include "viewer/scene/strategy_marks.hpp"

namespace rally {

// Sprites blend in order, so they are added from the floor upwards.
MovingParts moving_parts_of(const Snapshot& snapshot, const Scenery& scenery, const View& view,
                            const Layers& layers, const ProgramPreview* preview) {
  MovingParts parts{.sprites = Sprites(view), .marks = Sprites(view)};
  const std::vector<Figure> figures = figures_of(snapshot);
  add_floor_machines(parts.sprites, snapshot, scenery);
  add_heat_map(parts.sprites, snapshot, layers.heat);
  if (layers.strategy) {
    add_slopes(parts.sprites, *layers.strategy);
  }
  if (layers.leds) {
    add_laser_leds(parts.sprites, snapshot, scenery.fixtures);
    add_blink_leds(parts.sprites, snapshot);
    for (const Figure& figure : figures) {
      add_trip_leds(parts.sprites, snapshot.state.table[figure.seat]);
    }
  }
  add_flag_cues(parts.solids, parts.sprites, snapshot);
  for (const Figure& figure : figures) {
    // Old trails would be taken for the way of the ghost.
    if (layers.trails && preview == nullptr) {
      add_trail(parts.sprites, snapshot, figure);
    }
  }
  for (const Figure& figure : figures) {
    add_floor_cues(parts.sprites, snapshot, figure);
    if (layers.paths_ahead) {
      add_path_ahead(parts.sprites, snapshot, figure);
    }
  }
  if (preview != nullptr) {
    add_ghost_way(parts.sprites, *preview);
    add_ghost_marks(parts.marks, *preview);
    if (const auto ghost = ghost_of(*preview, snapshot.state.table[preview->seat])) {
      parts.ghosts.push_back(*ghost);
    }
  } else {
    add_shadow_ghosts(parts.ghosts, parts.sprites, snapshot);
    if (layers.strategy) {
      add_plan(parts.sprites, parts.marks, *layers.strategy);
    }
  }
  for (const Figure& figure : figures) {
    add_robot(parts.solids, parts.sprites, snapshot, figure,
              scenery.own_robot_height_mm[figure.seat]);
  }
  add_beams(parts.sprites, snapshot, scenery.fixtures, figures);
  add_standing_machines(parts.solids, parts.sprites, snapshot, scenery, figures);
  for (const Figure& figure : figures) {
    if (carries_camera(figure, view)) {
      continue;
    }
    add_air_cues(parts.solids, parts.sprites, snapshot, figure);
    if (layers.estimated_poses && snapshot.true_poses) {
      add_estimated_pose(parts.sprites, snapshot, figure);
    }
  }
  return parts;
}

}  // namespace rally
