// The order in which fields are tried when a robot enters: its archive, then ring after ring
// round it, each clockwise from north.
#pragma once

#include <optional>

#include "firmware/rules/survey.hpp"

namespace rally {

class EntrySearch {
 public:
  explicit EntrySearch(Point archive) : archive_(archive) {}

  // None when all of `bounds` has been offered.
  std::optional<Point> next(const Bounds& bounds);

 private:
  void walk();

  Point archive_;
  int radius_ = 0;
  int east_ = 0;
  int north_ = 0;
};

}  // namespace rally
