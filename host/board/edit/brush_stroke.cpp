#include "host/board/edit/brush_stroke.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "host/board/edit/board_edits.hpp"

namespace rally {
namespace {

bool lays_belts(Tool tool) {
  return tool == Tool::belt || tool == Tool::express;
}

// A drag carries it along, and it lands where that ends.
bool places_one(Tool tool) {
  return tool == Tool::portal || tool == Tool::checkpoint || tool == Tool::dock ||
         tool == Tool::parking || tool == Tool::turn_tile;
}

std::uint8_t Field::*marking_of(Tool tool) {
  return tool == Tool::dock ? &Field::dock : &Field::checkpoint;
}

// Along the axis on which they are further apart.
Direction heading(Point from, Point to) {
  if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) {
    return to.x > from.x ? Direction::east : Direction::west;
  }
  return to.y > from.y ? Direction::north : Direction::south;
}

}  // namespace

BrushStroke::BrushStroke(std::shared_ptr<const Board> before, const Brush& brush, const Aim& start)
    : before_(std::move(before)), brush_(brush), path_{start.at} {
  const Tool tool = brush.tool;
  const bool mounted = tool == Tool::laser || tool == Tool::pusher;
  const bool erases_edges = tool == Tool::eraser && start.at_edge &&
                            edge_between(*before_, start.at, start.side) != Edge{};
  if (paints_edges(tool) || erases_edges) {
    side_ = mounted && !start.at_edge ? opposite(brush.direction) : start.side;
  }
  const Field* field = before_->field(start.at);
  if (side_ && field == nullptr && start.at_edge) {
    // The outer half of the rim counts as well.
    path_ = {start.at.towards(start.side)};
    side_ = opposite(start.side);
  }
  if ((tool == Tool::checkpoint || tool == Tool::dock) && field != nullptr && brush.number == 0) {
    brush_.number = field->*marking_of(tool);
  }
}

bool BrushStroke::extend(Point to) {
  if (side_) {
    // A straight line, however the hand wavers.
    const Point start = path_.front();
    to = step_x(*side_) == 0 ? Point{to.x, start.y} : Point{start.x, to.y};
  }
  const bool moved = to != path_.back();
  const Point from = path_.back();
  const int across = std::abs(to.x - from.x);
  const int up = std::abs(to.y - from.y);
  while (path_.back() != to) {
    // The step that stays nearer to the straight line.
    const Point at = path_.back();
    const bool sideways =
        (2 * std::abs(at.x - from.x) + 1) * up < (2 * std::abs(at.y - from.y) + 1) * across;
    step_to(at.towards(heading(at, sideways ? Point{to.x, at.y} : Point{at.x, to.y})));
  }
  return moved;
}

void BrushStroke::step_to(Point next) {
  const bool goes_back = path_.size() > 1 && path_[path_.size() - 2] == next;
  if (places_one(brush_.tool)) {
    path_ = {next};
  } else if (goes_back && (side_ || lays_belts(brush_.tool))) {
    path_.pop_back();
  } else {
    path_.push_back(next);
  }
}

StrokeResult BrushStroke::result() const {
  StrokeResult result{*before_};
  if (lays_belts(brush_.tool)) {
    lay_belt(result.board);
  } else {
    for (const Point at : path_) {
      try {
        apply_at(result.board, at);
      } catch (const std::invalid_argument& error) {
        result.refusal = error.what();
      }
    }
  }
  tidy_up(result.board);
  return result;
}

void BrushStroke::lay_belt(Board& board) const {
  Brush brush = brush_;
  for (std::size_t step = 0; step + 1 < path_.size(); ++step) {
    brush.direction = heading(path_[step], path_[step + 1]);
    paint_floor(board, path_[step], brush);
  }
  // One that ends in the side of a belt feeds it, which also closes a loop.
  const Field* last = board.field(path_.back());
  const bool feeds = path_.size() > 1 && last != nullptr && last->is_belt() &&
                     quarters_between(last->exit, brush.direction) % 2 == 1;
  if (!feeds) {
    paint_floor(board, path_.back(), brush);
  }
}

void BrushStroke::apply_at(Board& board, Point at) const {
  switch (brush_.tool) {
    case Tool::checkpoint:
    case Tool::dock:
      return place_numbered(board, at, marking_of(brush_.tool), brush_.number);
    case Tool::socket:
      if (Field* field = board.field(at)) {
        field->socket = true;
      }
      return;
    case Tool::parking:
      return place_parking(board, tile_of(at));
    case Tool::add_tile:
      return add_tile(board, tile_of(at));
    case Tool::turn_tile:
      return turn_tile(board, tile_of(at));
    case Tool::remove_tile:
      return remove_tile(board, tile_of(at));
    case Tool::eraser:
      if (side_) {
        return clear_edge(board, at, *side_);
      }
      return path_.size() == 1 ? clear_topmost(board, at) : clear_field(board, at);
    default:
      return side_ ? paint_edge(board, at, *side_, brush_) : paint_floor(board, at, brush_);
  }
}

}  // namespace rally
