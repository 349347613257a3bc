// Holds a timeline against a yardstick while it is being watched. A thread of its own judges the
// cursor's section first and then the others, nearest first. Only the cursor's ghosts are kept.
#pragma once

#include <memory>

#include "host/shadow/shadow_view.hpp"

namespace rally {

class History;
class Yardstick;

// For the history's thread.
class Shadow {
 public:
  Shadow(const History& history, std::unique_ptr<Yardstick> yardstick);
  ~Shadow();

  // It works only while it is shown, and keeps what it has found.
  void show(bool shown);

  // Takes in results and hands out work. It reads little of the history, and never waits.
  void follow(BoardTime cursor);

  // There is more to come of following the same cursor.
  [[nodiscard]] bool busy() const;

  [[nodiscard]] ShadowView view(BoardTime time) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rally
