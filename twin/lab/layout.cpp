#include "twin/lab/layout.hpp"

#include <algorithm>
#include <cstdlib>

#include "firmware/rules/random.hpp"
#include "firmware/rules/turned_fields.hpp"

namespace rally {
namespace {

template <class Unit>
int distance(Coordinates<Unit> a, Coordinates<Unit> b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

TilePlan plan_tile(const BoardTile& tile, TilePoint at, Random& random) {
  const int drawn = random.below(4);
  TilePlan plan{at, tile.top ? quarters_between(Direction::north, *tile.top) : drawn};
  plan.memory.fields = turned(tile.fields, -plan.rotation);
  return plan;
}

// Those who leave first stand nearest the board.
std::vector<Point> parking_places(const Board& board) {
  const auto fields_to_board = [&board](Point field) {
    int nearest = max_board_side;
    for (const Direction side : all_directions) {
      if (board.tile(board.parking.towards(side)) != nullptr) {
        nearest = std::min(nearest, distance(field, field_of(board.parking, 4).towards(side, 2)));
      }
    }
    return nearest;
  };
  std::vector<Point> places(fields_per_tile);
  for (int number = 0; number < fields_per_tile; ++number) {
    places[number] = field_of(board.parking, number);
  }
  std::stable_sort(places.begin(), places.end(),
                   [&](Point a, Point b) { return fields_to_board(a) < fields_to_board(b); });
  return places;
}

// Nearest the parking tile first. An adapter is as wide as a tile, so no two face one place.
std::vector<HostPlan> free_edges(const Board& board) {
  std::vector<TilePoint> tiles = board.tile_points();
  tiles.push_back(board.parking);
  std::stable_sort(tiles.begin(), tiles.end(), [&board](TilePoint a, TilePoint b) {
    return distance(a, board.parking) < distance(b, board.parking);
  });
  std::vector<TilePoint> taken{board.parking};
  std::vector<HostPlan> edges;
  for (const TilePoint tile : tiles) {
    for (const Direction side : all_directions) {
      const TilePoint place = tile.towards(side);
      if (board.tile(place) == nullptr &&
          std::find(taken.begin(), taken.end(), place) == taken.end()) {
        taken.push_back(place);
        edges.push_back({tile, side});
      }
    }
  }
  return edges;
}

}  // namespace

TablePlan lay_out(const Board& board, std::uint64_t seed, int robots, int hosts) {
  Random random(seed, Concern::rotation);
  TablePlan plan;
  plan.tiles.push_back({board.parking, 0, {{}, board.parking}});
  for (const TilePoint at : board.tile_points()) {
    plan.tiles.push_back(plan_tile(*board.tile(at), at, random));
  }
  const std::vector<Point> places = parking_places(board);
  for (int robot = 0; robot < robots; ++robot) {
    plan.robots.push_back({places.at(robot), all_directions[random.below(4)]});
  }
  plan.hosts = free_edges(board);
  plan.hosts.resize(hosts);
  plan.flags = board.checkpoints();
  return plan;
}

}  // namespace rally
