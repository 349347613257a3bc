#include "host/board/board_check.hpp"

#include <algorithm>
#include <utility>

#include "host/board/board_places.hpp"
#include "host/board/board_words.hpp"
#include "host/board/parking.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

using Faults = std::vector<BoardFinding>;

template <class... Arguments>
void fault(Faults& found, std::optional<Point> at, fmt::format_string<Arguments...> cause,
           Arguments&&... arguments) {
  found.push_back({fmt::format(cause, std::forward<Arguments>(arguments)...), at});
}

void check_connected(const Board& board, Faults& found) {
  const std::vector<TilePoint> tiles = board.tile_points();
  if (tiles.empty()) {
    fault(found, std::nullopt, "every tile is absent; a board needs at least one");
    return;
  }
  Board unreached = board;
  std::vector<TilePoint> frontier{tiles.front()};
  while (!frontier.empty()) {
    const TilePoint at = frontier.back();
    frontier.pop_back();
    if (unreached.tile(at) != nullptr) {
      unreached.set_tile(at, std::nullopt);
      for (const Direction side : all_directions) {
        frontier.push_back(at.towards(side));
      }
    }
  }
  if (const std::vector<TilePoint> rest = unreached.tile_points(); !rest.empty()) {
    fault(found, middle_of(rest.front()),
          "the board is disconnected: no row of tiles leads from tile {} to tile {}; join them",
          written(tiles.front()), written(rest.front()));
  }
}

void check_parking(const Board& board, Faults& found) {
  if (!is_free_edge(board, board.parking)) {
    fault(found, middle_of(board.parking), "the parking tile at {} {}; a free edge is {}",
          written(board.parking),
          board.tile(board.parking) != nullptr ? "lies on a tile of the board"
                                               : "shares no edge with a tile of the board",
          written(default_parking(board)));
  }
}

void check_portals(const Board& board, Faults& found) {
  const Portals portals = portals_of(board);
  for (int color = 0; color < portal_colors; ++color) {
    if (portals[color].size() == 1) {
      fault(found, portals[color].front(),
            "the {} portal at {} has no twin; add a second of its colour", portal_words[color],
            written(portals[color].front()));
    }
    if (portals[color].size() > 2) {
      fault(found, portals[color][2],
            "the portal at {} is a third {} one; each colour has one pair",
            written(portals[color][2]), portal_words[color]);
    }
  }
}

void check_doors(const Board& board, Faults& found) {
  for (const Point at : board.field_points()) {
    for (const Direction side : all_directions) {
      const Edge& edge = board.field(at)->edge(side);
      const Field* beyond = board.field(at.towards(side));
      const Edge back = beyond != nullptr ? beyond->edge(opposite(side)) : Edge{};
      if (edge.door.any() && (edge.solid() || back.solid() || back.door.any())) {
        fault(found, at,
              "the door between {} and {} shares its edge with a wall, mount or door; keep one",
              written(at), written(at.towards(side)));
      }
    }
  }
}

void check_numbering(const Board& board, const std::vector<Point>& points,
                     std::uint8_t Field::*marking, std::string_view kind, Faults& found) {
  for (int before = 0; before < static_cast<int>(points.size()); ++before) {
    const int number = board.field(points[before])->*marking;
    if (number == before) {
      fault(found, points[before], "{} {} is both at {} and at {}; keep one", kind, number,
            written(points[before - 1]), written(points[before]));
      return;
    }
    if (number != before + 1) {
      fault(found, points[before],
            "there is a {0} {1} at {2} but no {0} {3}; number them from 1 without gaps", kind,
            number, written(points[before]), before + 1);
      return;
    }
  }
}

void check_sockets(const Board& board, Faults& found) {
  std::optional<TilePoint> latest_tile;
  for (const Point at : board.sockets()) {
    const Field& field = *board.field(at);
    if (!takes_socket(field.floor)) {
      fault(found, at, "{} at {} is on the floor \"{}\"; move it to a plain or repair field",
            field.checkpoint != 0 ? fmt::format("checkpoint {}", field.checkpoint) : "the socket",
            written(at), word_for(field.floor));
    }
    const int on_tile = sockets_on(board, tile_of(at));
    if (std::exchange(latest_tile, tile_of(at)) != tile_of(at) && on_tile > max_sockets_per_tile) {
      fault(found, at,
            "tile {} has {} fields with a checkpoint or socket, but room for only {} sockets; move "
            "the one at {}",
            written(tile_of(at)), on_tile, max_sockets_per_tile, written(at));
    }
  }
}

void check_docks(const Board& board, Faults& found) {
  const std::vector<Point> docks = board.docks();
  check_numbering(board, docks, &Field::dock, "dock", found);
  for (const Point at : docks) {
    if (board.field(at)->floor == Floor::pit) {
      fault(found, at, "dock {} at {} is in a pit; move it", board.field(at)->dock, written(at));
    }
  }
}

}  // namespace

int sockets_on(const Board& board, TilePoint tile) {
  return static_cast<int>(std::ranges::count_if(board.tile(tile)->fields, &Field::has_socket));
}

std::vector<BoardFinding> faults_of(const Board& board) {
  Faults found;
  check_connected(board, found);
  check_parking(board, found);
  check_portals(board, found);
  check_doors(board, found);
  check_numbering(board, board.checkpoints(), &Field::checkpoint, "checkpoint", found);
  check_sockets(board, found);
  check_docks(board, found);
  return found;
}

void check_board(const Board& board) {
  if (const Faults found = faults_of(board); !found.empty()) {
    refuse("{}", found.front().words);
  }
}

}  // namespace rally
