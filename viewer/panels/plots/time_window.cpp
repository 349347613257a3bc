#include "viewer/panels/plots/time_window.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace rally {
namespace {

using namespace std::chrono_literals;

// The first seconds of a session would otherwise race across the plots.
constexpr BoardTime least_timeline = 30s;

BoardTime scaled(BoardTime time, double factor) {
  return std::chrono::round<BoardTime>(time * factor);
}

}  // namespace

void TimeWindow::set_span(std::optional<BoardTime> span) {
  span_ = span;
  following_ = true;
  move_to(cursor_ - length() / 2);
}

void TimeWindow::update(BoardTime cursor, BoardTime end, bool playing) {
  cursor_ = cursor;
  end_ = std::max(end, least_timeline);
  // While it plays, a little of what is to come stays in sight.
  const BoardTime furthest = scaled(length(), playing ? 0.85 : 1);
  if (following_ && (cursor < from_ || cursor > from_ + (playing ? 2 : 1) * length())) {
    move_to(cursor - length() / 2);
  } else {
    move_to(following_ ? std::max(from_, cursor - furthest) : from_);
  }
}

void TimeWindow::zoom(BoardTime pivot, float notches) {
  const BoardTime before = length();
  const double share = std::chrono::duration<double>(pivot - from_) / before;
  const BoardTime wanted = std::max(scaled(before, std::pow(0.75, notches)), shortest);
  span_ = wanted < end_ ? std::optional(wanted) : std::nullopt;
  // Whoever zooms in near the present wants to stay there.
  const bool at_present = following_ && share > 0.9 && end_ - cursor_ < before / 50;
  move_to(at_present ? end_ : pivot - scaled(length(), share));
  following_ = !span_ || (following_ && period().holds({cursor_, cursor_}));
}

void TimeWindow::pan(BoardTime later_by) {
  if (length() < end_) {
    following_ = false;
    move_to(from_ + later_by);
  }
}

BoardTime TimeWindow::length() const {
  return std::min(span_.value_or(end_), end_);
}

void TimeWindow::move_to(BoardTime from) {
  from_ = std::clamp(from, BoardTime{}, end_ - length());
}

std::vector<BoardTime> clock_ticks(const Period& period, int most) {
  constexpr std::array<BoardTime, 16> steps{1s,   2s,    5s,    10s,   15s, 30s, 1min, 2min,
                                            5min, 10min, 15min, 30min, 1h,  2h,  3h,   6h};
  const BoardTime least = period.length() / std::max(most, 2);
  BoardTime step = *std::min(std::ranges::lower_bound(steps, least), steps.end() - 1);
  while (step < least) {
    step *= 2;
  }
  std::vector<BoardTime> ticks;
  for (BoardTime tick = (period.from + step - 1us) / step * step; tick <= period.to; tick += step) {
    ticks.push_back(tick);
  }
  return ticks;
}

}  // namespace rally
