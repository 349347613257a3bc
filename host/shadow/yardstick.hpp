// What a board is held against, section by section, and the measures that all such share.
#pragma once

#include <stop_token>

#include "host/recording/pose_tracks.hpp"
#include "host/shadow/section.hpp"

namespace rally {

struct Hearing {
  Section section;
  std::vector<Episode> episodes;
  bool wants_ghosts = false;
  std::stop_token stop;
};

struct Judgement {
  struct Haunt {
    BoardTime begin{};
    BoardTime end{};
    Seats seats;
  };

  std::vector<Difference> differences;  // in order of time
  int registers_checked = 0;
  PoseTracks ghosts;          // in the board's time
  std::vector<Haunt> haunts;  // when which of them are to be seen
  std::string remark;         // why there are none at other times
};

class Yardstick {
 public:
  virtual ~Yardstick() = default;

  // Empty for the twin. Any thread may ask.
  [[nodiscard]] virtual std::string file() const { return {}; }

  // For one thread at a time. The result depends on nothing that was asked before.
  virtual Judgement judge(const Hearing& hearing) = 0;
};

// The words for the two sides: "the board" and "the twin", or two files.
struct Sides {
  std::string own;
  std::string other;
};

std::string lapse_text(BoardTime time);

// One for each of field, facing, damage and score in which the two differ.
std::vector<Difference> robot_differences(const Episode& episode, BoardTime time, Seat seat,
                                          const Robot& own, const Robot& other, const Sides& sides);

// What a register may take longer, beside one of this length.
BoardTime register_allowance(BoardTime length);

struct Findings {
  std::vector<Difference> differences;  // in order of time
  int registers_checked = 0;
  int registers_unchecked = 0;
};

// Of a whole history, on this thread.
Findings judge_all(const History& history, Yardstick& yardstick);

}  // namespace rally
