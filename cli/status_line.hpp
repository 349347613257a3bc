// Tells on standard error how a session without a window is going: a line that keeps changing on a
// terminal, and anywhere a line for each robot that needs a hand and each change of the cable.
#pragma once

#include <string>

#include "host/session/session.hpp"

namespace rally {

class StatusLine {
 public:
  explicit StatusLine(bool shows_progress = true);
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  void update(const BoardState& state);

  // The same, and how its line fares.
  void update(const Session& session);

  // For work that is no match.
  void update(const std::string& activity, double share);

  void clear() const;

  [[nodiscard]] bool on_terminal() const { return terminal_; }

 private:
  void print(const std::string& line);
  void say(const std::string& sentence) { print("rallytwin: " + sentence); }

  bool terminal_;
  std::optional<Progress> shown_;
  std::string shown_text_;
  Seats lost_;
  std::string pause_;
  std::string trouble_;
  bool catching_up_ = false;
  int gaps_ = 0;
  int restarts_ = 0;
};

}  // namespace rally
