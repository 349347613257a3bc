// One drag of a brush over a board. It is worked out afresh from the board as it was, so a belt
// bends where the pointer turns, and shrinks when the pointer goes back.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "host/board/edit/brush.hpp"

namespace rally {

struct StrokeResult {
  Board board;
  std::string refusal;  // why a part of it was not done; empty if all was
};

class BrushStroke {
 public:
  BrushStroke(std::shared_ptr<const Board> before, const Brush& brush, const Aim& start);

  // With every field on the way there. False if that changes nothing.
  bool extend(Point to);

  [[nodiscard]] StrokeResult result() const;

  [[nodiscard]] const Brush& brush() const { return brush_; }
  [[nodiscard]] const std::vector<Point>& path() const { return path_; }
  // Of the fields of its path, if it runs along edges.
  [[nodiscard]] std::optional<Direction> side() const { return side_; }

 private:
  void step_to(Point next);
  void lay_belt(Board& board) const;
  void apply_at(Board& board, Point at) const;

  std::shared_ptr<const Board> before_;
  Brush brush_;
  std::optional<Direction> side_;
  std::vector<Point> path_;
};

}  // namespace rally
