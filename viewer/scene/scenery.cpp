#include "viewer/scene/scenery.hpp"

#include "viewer/scene/table_surfaces.hpp"

namespace rally {
namespace {

bool is_lively(const Field& field) {
  return field.checkpoint != 0 || field.floor == Floor::gear_left ||
         field.floor == Floor::gear_right || field.floor == Floor::portal ||
         field.floor == Floor::crusher || field.floor == Floor::flamer || field.floor == Floor::oil;
}

void add_fixtures(Solids& solids, const Fixtures& fixtures) {
  for (const Fixture& wall : fixtures.walls) {
    solids.add(Model::wall, standing_on(wall));
  }
  for (const Fixture& laser : fixtures.lasers) {
    for (int beam = 0; beam < laser.edge.beams; ++beam) {
      solids.add(Model::laser, standing_on(laser, {0, beam_offset_mm(beam, laser.edge.beams), 0}));
    }
  }
  for (const Fixture& pusher : fixtures.pushers) {
    solids.add(Model::pusher_housing, standing_on(pusher));
  }
  for (const Fixture& door : fixtures.doors) {
    solids.add(Model::door_frame, standing_on(door));
  }
}

}  // namespace

Scenery scenery_of(const Board& board) {
  Scenery scenery{.fixtures = fixtures_of(board), .tiles = table_tiles(board)};
  add_table_trim(scenery.solids, board);
  add_fixtures(scenery.solids, scenery.fixtures);
  for (const Point at : board.field_points()) {
    const Field& field = *board.field(at);
    if (is_lively(field)) {
      scenery.lively_fields.push_back(at);
    }
    if (field.checkpoint != 0) {
      scenery.solids.add(Model::flag_pole, {{flag_foot(at), 0}});
    }
    if (field.floor == Floor::crusher) {
      scenery.solids.add(Model::crusher_frame, crusher_on(at, 0));
    }
  }
  return scenery;
}

}  // namespace rally
