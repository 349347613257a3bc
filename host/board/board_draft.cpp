#include "host/board/board_draft.hpp"

#include <utility>

#include "firmware/rules/robot.hpp"
#include "host/board/board_check.hpp"
#include "host/board/board_words.hpp"
#include "host/board/parking.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

Board plain_within_limits(int width, int height) {
  if (width < 1 || height < 1 || width > max_board_side || height > max_board_side) {
    refuse("the board has {0}x{1} fields; the limits are 1x1 and {2}x{2}", width, height,
           max_board_side);
  }
  return Board::plain(width, height);
}

void mark(std::uint8_t& marking, std::string_view kind, Point at, int number, int limit) {
  if (number > limit) {
    refuse("a board has at most {} {}s; remove the one at {}", limit, kind, written(at));
  }
  if (marking != 0) {
    refuse("{}s {} and {} are both at {}; move one", kind, marking, number, written(at));
  }
  marking = static_cast<std::uint8_t>(number);
}

}  // namespace

BoardDraft::BoardDraft(std::string name, int width, int height)
    : board_(plain_within_limits(width, height)) {
  board_.name = std::move(name);
}

bool BoardDraft::has_field(Point at) const {
  return board_.field(at) != nullptr && !board_.is_filling(at);
}

void BoardDraft::remove_tile(TilePoint at) {
  tile(at);
  board_.set_tile(at, std::nullopt);
}

void BoardDraft::turn_tile(TilePoint at, std::optional<Direction> top) {
  tile(at).top = top;
}

void BoardDraft::set_floor(Point at, const Field& print) {
  Field& old = field(at);
  Field changed = old;
  changed.floor = print.floor;
  changed.exit = print.exit;
  changed.active = print.active;
  changed.portal_color = print.portal_color;
  if (old.floor != Floor::plain && changed != old) {
    refuse("field {} has two floors, {} and {}; keep one", written(at), word_for(old.floor),
           word_for(print.floor));
  }
  old = changed;
}

void BoardDraft::add_wall(Point at, Direction side) {
  field(at).edge(side).wall = true;
}

void BoardDraft::add_laser(Point at, Direction side, int beams) {
  Edge& edge = field(at).edge(side);
  if (edge.beams != 0) {
    refuse("field {} has two lasers on one side; use one with more beams", written(at));
  }
  edge.beams = static_cast<std::uint8_t>(beams);
}

void BoardDraft::add_pusher(Point at, Direction side, Registers registers) {
  for (const Edge& other : field(at).edges) {
    for (int number = 1; number <= registers_per_round; ++number) {
      if (other.pusher.has(number) && registers.has(number)) {
        refuse("field {} has two pushers that act in register {}; keep one", written(at), number);
      }
    }
  }
  field(at).edge(side).pusher.bits |= registers.bits;
}

void BoardDraft::add_door(Point at, Direction side, Registers registers) {
  Edge& edge = field(at).edge(side);
  if (edge.door.any()) {
    refuse("field {} has two doors on one side; keep one", written(at));
  }
  edge.door = registers;
}

void BoardDraft::add_checkpoint(Point at, int number) {
  mark(field(at).checkpoint, "checkpoint", at, number, max_checkpoints);
}

void BoardDraft::add_dock(Point at, int number) {
  mark(field(at).dock, "dock", at, number, max_robots);
}

void BoardDraft::add_socket(Point at) {
  if (std::exchange(field(at).socket, true)) {
    refuse("the socket at {} is listed twice; keep one", written(at));
  }
}

void BoardDraft::replace_checkpoints(const std::vector<Point>& checkpoints) {
  for (const Point at : board_.checkpoints()) {
    field(at).checkpoint = 0;
  }
  int number = 0;
  for (const Point at : checkpoints) {
    ++number;
    within(fmt::format("checkpoint {}", number), [&] { add_checkpoint(at, number); });
  }
}

Board BoardDraft::unchecked() const {
  Board board = board_;
  board.parking = parking_ ? *parking_ : default_parking(board);
  return board;
}

Board BoardDraft::finish() const {
  Board board = unchecked();
  check_board(board);
  return board;
}

BoardTile& BoardDraft::tile(TilePoint at) {
  BoardTile* found = board_.tile(at);
  if (found == nullptr) {
    refuse("tile {} is off the board, whose tiles go from [0, 0] to [{}, {}] (fields / 3)",
           written(at), board_.tiles_wide() - 1, board_.tiles_high() - 1);
  }
  return *found;
}

Field& BoardDraft::field(Point at) {
  if (at.x < 0 || at.y < 0 || board_.is_filling(at)) {
    refuse("field {} is off the board, whose fields go from [0, 0] to [{}, {}]", written(at),
           board_.width - 1, board_.height - 1);
  }
  if (!has_field(at)) {
    refuse("field {} is in a hole: tile {} is absent", written(at), written(tile_of(at)));
  }
  return *board_.field(at);
}

}  // namespace rally
