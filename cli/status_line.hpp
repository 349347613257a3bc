// Tells on standard error how a session without a window is going: a line that keeps changing on a
// terminal, and anywhere a line for each robot that needs a hand.
#pragma once

#include <string>

#include "host/telemetry/board_state.hpp"

namespace rally {

class StatusLine {
 public:
  explicit StatusLine(bool shows_progress = true);
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  void update(const BoardState& state);

  // For work that is no match.
  void update(const std::string& activity, double share);

  void clear() const;

 private:
  bool terminal_;
  std::optional<Progress> shown_;
  std::string shown_text_;
  Seats lost_;
  std::string pause_;
};

}  // namespace rally
