#include "firmware/rules/entry.hpp"

namespace rally {

std::optional<Point> EntrySearch::next(const Bounds& bounds) {
  while (radius_ < max_board_side) {
    const int x = archive_.x + east_;
    const int y = archive_.y + north_;
    walk();
    if (bounds.contains(x, y)) {
      return Point{x, y};
    }
  }
  return std::nullopt;
}

void EntrySearch::walk() {
  if (north_ == radius_ && east_ < radius_) {
    ++east_;
  } else if (east_ == radius_ && north_ > -radius_) {
    --north_;
  } else if (north_ == -radius_ && east_ > -radius_) {
    --east_;
  } else if (radius_ > 0) {
    ++north_;
  }
  const bool ring_closed = east_ == 0 && north_ == radius_;
  if (ring_closed) {
    north_ = ++radius_;
  }
}

}  // namespace rally
