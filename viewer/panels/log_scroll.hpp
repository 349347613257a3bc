// Which lines of the event log are in view. It looks only at those, so the log's length costs
// nothing, and lines may wrap to any height.
#pragma once

#include <functional>
#include <vector>

#include "host/session/snapshot.hpp"

namespace rally {

class LogScroll {
 public:
  struct Row {
    std::size_t line = 0;
    bool headed = false;  // it is the first in view of its part of a round
  };

  using Height = std::function<float(const Row&)>;

  LogFilter filter;
  bool shows_ahead = false;  // of the furthest place at which the cursor has been

  // Once a frame: the rows that fit in `room`, from the top.
  std::vector<Row> rows(const Snapshot& snapshot, float room, const Height& height);

  // Negative towards the start. Both leave the cursor, until the end is reached or `follow`.
  void scroll(const EventLog& log, int lines);
  void scroll_to(float share);
  void follow() { following_ = true; }
  // A seek takes some frames to show, and the list stays until the cursor has come to `time`.
  void follow_from(BoardTime time) {
    following_ = false;
    sought_ = time;
  }

  [[nodiscard]] bool following() const { return following_; }
  // The lines that may be shown, whatever the filter.
  [[nodiscard]] std::size_t known() const { return known_; }

 private:
  [[nodiscard]] std::optional<std::size_t> before(const EventLog& log, std::size_t line) const;
  [[nodiscard]] std::optional<std::size_t> from(const EventLog& log, std::size_t line) const;
  [[nodiscard]] std::vector<Row> ending_at(const EventLog& log, std::size_t end, float room,
                                           const Height& height) const;

  BoardTime furthest_{};
  std::size_t known_ = 0;
  std::size_t end_ = 0;  // behind the lowest line in view
  bool following_ = true;
  std::optional<BoardTime> sought_;
};

}  // namespace rally
