// The part of the timeline that all plots show, and how zooming, dragging and the cursor move it.
#pragma once

#include <optional>
#include <vector>

#include "host/measure/period.hpp"

namespace rally {

class TimeWindow {
 public:
  static constexpr BoardTime shortest = std::chrono::seconds(2);

  // Nothing for all of the timeline. It follows the cursor from then on.
  void set_span(std::optional<BoardTime> span);
  [[nodiscard]] std::optional<BoardTime> span() const { return span_; }

  void set_following(bool following) { following_ = following; }
  [[nodiscard]] bool following() const { return following_; }

  // Before each frame, and before any other change.
  void update(BoardTime cursor, BoardTime end, bool playing);

  // What is at `pivot` stays where it is. Notches above 0 zoom in. Following ends if the cursor
  // is left behind.
  void zoom(BoardTime pivot, float notches);

  // It ends following.
  void pan(BoardTime later_by);

  [[nodiscard]] Period period() const { return {from_, from_ + length()}; }

 private:
  [[nodiscard]] BoardTime length() const;
  void move_to(BoardTime from);

  std::optional<BoardTime> span_;
  bool following_ = true;
  BoardTime from_{};
  BoardTime cursor_{};
  BoardTime end_{};
};

// Round times of a clock within `period`, and no more than about `most` of them.
std::vector<BoardTime> clock_ticks(const Period& period, int most);

}  // namespace rally
