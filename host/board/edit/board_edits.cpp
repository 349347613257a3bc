#include "host/board/edit/board_edits.hpp"

#include <algorithm>

#include "firmware/rules/robot.hpp"
#include "firmware/rules/turned_fields.hpp"
#include "host/board/parking.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

constexpr int most_numbered = max_checkpoints;
static_assert(max_robots == most_numbered);

std::vector<Point> numbered(const Board& board, std::uint8_t Field::*marking) {
  return marking == &Field::dock ? board.docks() : board.checkpoints();
}

// The tiles at `places` in the smallest rectangle that holds them. One that the board lacks is
// plain.
Board reframed(const Board& board, const std::vector<TilePoint>& places) {
  const auto [west_end, east_end] = std::ranges::minmax(places, {}, &TilePoint::x);
  const auto [south_end, north_end] = std::ranges::minmax(places, {}, &TilePoint::y);
  Board result({west_end.x, south_end.y}, east_end.x - west_end.x + 1,
               north_end.y - south_end.y + 1);
  if (std::max(result.width, result.height) > max_board_side) {
    refuse("a board has at most {0}x{0} fields", max_board_side);
  }
  for (const TilePoint at : places) {
    result.set_tile(at, board.tile(at) != nullptr ? *board.tile(at) : BoardTile{});
  }
  result.name = board.name;
  result.parking = board.parking;
  if (!is_free_edge(result, result.parking)) {
    result.parking = default_parking(result);
  }
  return result;
}

}  // namespace

std::optional<Brush> brush_at(const Board& board, const Aim& aim, Brush brush) {
  const Field* field = board.field(aim.at);
  if (field == nullptr) {
    return std::nullopt;
  }
  const auto take_registers = [&](Registers registers) {
    brush.registers = registers.any() ? registers : brush.registers;
  };
  if (const Edge edge = edge_between(board, aim.at, aim.side); aim.at_edge && edge != Edge{}) {
    brush.tool = edge.beams > 0 ? Tool::laser : Tool::wall;
    brush.tool = edge.pusher.any() ? Tool::pusher : brush.tool;
    brush.tool = edge.door.any() ? Tool::door : brush.tool;
    brush.direction = edge == field->edge(aim.side) ? opposite(aim.side) : aim.side;
    brush.beams = edge.beams > 0 ? edge.beams : brush.beams;
    take_registers(edge.door.any() ? edge.door : edge.pusher);
  } else if (field->dock != 0 || field->has_socket()) {
    brush.tool = field->checkpoint != 0 ? Tool::checkpoint : Tool::socket;
    brush.tool = field->dock != 0 ? Tool::dock : brush.tool;
    brush.number = 0;
  } else {
    brush.tool = static_cast<Tool>(field->floor);
    brush.direction = field->is_belt() ? field->exit : brush.direction;
    brush.portal_color = field->floor == Floor::portal ? field->portal_color : brush.portal_color;
    take_registers(field->active);
  }
  return brush;
}

void paint_floor(Board& board, Point at, const Brush& brush) {
  Field* field = board.field(at);
  if (field == nullptr) {
    return;
  }
  field->floor = static_cast<Floor>(brush.tool);
  field->exit = field->is_belt() ? brush.direction : Direction::north;
  field->active =
      brush.tool == Tool::crusher || brush.tool == Tool::flamer ? brush.registers : Registers{};
  field->portal_color =
      static_cast<std::uint8_t>(brush.tool == Tool::portal ? brush.portal_color : 0);
}

void paint_edge(Board& board, Point at, Direction side, const Brush& brush) {
  Field* field = board.field(at);
  if (field == nullptr) {
    return;
  }
  const Edge old = edge_between(board, at, side);
  if (brush.tool == Tool::door || old.door.any()) {
    clear_edge(board, at, side);
  }
  Edge& edge = field->edge(side);
  if (brush.tool == Tool::door) {
    edge.door = brush.registers;
  } else if (brush.tool == Tool::laser) {
    edge.beams = static_cast<std::uint8_t>(brush.beams);
  } else if (brush.tool == Tool::pusher) {
    // Two pushers of one field never act together.
    for (Edge& other : field->edges) {
      other.pusher.bits &= ~brush.registers.bits;
    }
    edge.pusher = brush.registers;
  } else if (!edge_between(board, at, side).solid()) {
    edge.wall = true;
  }
}

void clear_edge(Board& board, Point at, Direction side) {
  if (Field* field = board.field(at)) {
    field->edge(side) = {};
  }
  if (Field* beyond = board.field(at.towards(side))) {
    beyond->edge(opposite(side)) = {};
  }
}

void clear_topmost(Board& board, Point at) {
  Field* field = board.field(at);
  if (field == nullptr) {
    return;
  }
  if (field->dock != 0) {
    field->dock = 0;
  } else if (field->has_socket()) {
    field->socket = field->socket && field->checkpoint != 0;
    field->checkpoint = 0;
  } else {
    paint_floor(board, at, {.tool = Tool::plain});
  }
}

void clear_field(Board& board, Point at) {
  if (Field* field = board.field(at)) {
    *field = {};
    std::ranges::for_each(all_directions, [&](Direction side) { clear_edge(board, at, side); });
  }
}

void place_numbered(Board& board, Point at, std::uint8_t Field::*marking, int number) {
  Field* field = board.field(at);
  if (field == nullptr) {
    return;
  }
  const std::vector<Point> places = numbered(board, marking);
  if (number >= 1 && number <= std::ssize(places)) {
    // One that is in the way changes places with it.
    std::swap(board.field(places[number - 1])->*marking, field->*marking);
  } else if (field->*marking == 0) {
    if (places.size() >= most_numbered) {
      refuse("a board has at most {} {}; drag one to move it", most_numbered,
             marking == &Field::dock ? "docks" : "checkpoints");
    }
    field->*marking = static_cast<std::uint8_t>(places.size() + 1);
  }
}

void turn_tile(Board& board, TilePoint at) {
  BoardTile* tile = board.tile(at);
  if (tile == nullptr) {
    return;
  }
  tile->fields = turned(tile->fields, 1);
  if (tile->top) {
    tile->top = turned(*tile->top, 1);
  }
}

void remove_tile(Board& board, TilePoint at) {
  std::vector<TilePoint> places = board.tile_points();
  if (std::erase(places, at) == 0) {
    return;
  }
  if (places.empty()) {
    refuse("a board needs at least one tile");
  }
  board = reframed(board, places);
}

void add_tile(Board& board, TilePoint at) {
  if (board.tile(at) == nullptr) {
    std::vector<TilePoint> places = board.tile_points();
    places.push_back(at);
    board = reframed(board, places);
  }
}

void place_parking(Board& board, TilePoint at) {
  if (!is_free_edge(board, at)) {
    refuse("the parking tile lies beside a tile of the board, outside or in a hole");
  }
  board.parking = at;
}

Edge edge_between(const Board& board, Point at, Direction side) {
  const Field* field = board.field(at);
  if (field != nullptr && field->edge(side) != Edge{}) {
    return field->edge(side);
  }
  const Field* beyond = board.field(at.towards(side));
  return beyond != nullptr ? beyond->edge(opposite(side)) : Edge{};
}

void tidy_up(Board& board) {
  for (const auto marking : {&Field::checkpoint, &Field::dock}) {
    std::uint8_t number = 0;
    for (const Point at : numbered(board, marking)) {
      board.field(at)->*marking = number < most_numbered ? ++number : 0;
    }
  }
  if (std::ranges::any_of(board.field_points(), [&](Point at) {
        return board.is_filling(at) && *board.field(at) != Field{.floor = Floor::pit};
      })) {
    board.width = board.tiles_wide() * fields_per_tile_side;
    board.height = board.tiles_high() * fields_per_tile_side;
  }
}

Board moved_to_origin(const Board& board) {
  const TilePoint corner = board.south_west();
  Board result({0, 0}, board.tiles_wide(), board.tiles_high());
  for (const TilePoint at : board.tile_points()) {
    result.set_tile({at.x - corner.x, at.y - corner.y}, *board.tile(at));
  }
  result.name = board.name;
  result.width = board.width;
  result.height = board.height;
  result.parking = {board.parking.x - corner.x, board.parking.y - corner.y};
  return result;
}

}  // namespace rally
