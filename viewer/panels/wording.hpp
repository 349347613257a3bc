// The state of a match in plain words.
#pragma once

#include <string>

#include "host/session/snapshot.hpp"

namespace rally {

struct Status {
  std::string headline;
  std::string detail;
};

// What is happening now, or who has won.
Status status_of(const BoardState& state);

// "4:07", and from an hour on "1:04:07".
std::string clock_text(BoardTime time);

// "1 round", "2 rounds".
std::string counted(int count, std::string_view noun);

// "Red takes checkpoint 2".
std::string mark_text(const Mark& mark);

// "Move 2", "Left".
std::string_view action_text(Action action);

}  // namespace rally
