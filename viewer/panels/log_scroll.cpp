#include "viewer/panels/log_scroll.hpp"

#include <algorithm>

namespace rally {

std::optional<std::size_t> LogScroll::before(const EventLog& log, std::size_t line) const {
  while (line > 0) {
    if (filter.passes(log[--line])) {
      return line;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> LogScroll::from(const EventLog& log, std::size_t line) const {
  for (; line < known_; ++line) {
    if (filter.passes(log[line])) {
      return line;
    }
  }
  return std::nullopt;
}

std::vector<LogScroll::Row> LogScroll::ending_at(const EventLog& log, std::size_t end, float room,
                                                 const Height& height) const {
  std::vector<Row> rows;
  for (auto line = before(log, end); line; line = before(log, *line)) {
    const bool takes_heading = !rows.empty() && log[rows.back().line].when == log[*line].when;
    room -= height({*line, !takes_heading});
    if (room < 0) {
      break;
    }
    if (takes_heading) {
      rows.back().headed = false;
    }
    rows.push_back({*line, true});
  }
  std::ranges::reverse(rows);
  return rows;
}

std::vector<LogScroll::Row> LogScroll::rows(const Snapshot& snapshot, float room,
                                            const Height& height) {
  const EventLog& log = snapshot.timeline.log;
  // A timeline that has become shorter is another one.
  furthest_ =
      furthest_ > snapshot.timeline.end ? snapshot.time : std::max(furthest_, snapshot.time);
  known_ = shows_ahead ? log.size() : log.lines_by(furthest_);
  end_ = std::min(end_, known_);
  // A cursor that plays is already a little further when it is first seen there.
  const auto slack = std::chrono::duration<double>(snapshot.timeline.speed);
  if (sought_ && std::chrono::abs(snapshot.time - *sought_) <= slack) {
    sought_.reset();
    following_ = true;
  }
  std::vector<Row> rows = ending_at(log, end_, room, height);

  // The list stands still while the cursor's line is in view, so a click moves nothing.
  const std::size_t reached = std::min(log.lines_by(snapshot.time), known_);
  const std::size_t current = before(log, reached).value_or(from(log, 0).value_or(0));
  if (following_ && (rows.empty() || current < rows.front().line || current >= end_)) {
    end_ = std::min(current + 1, known_);
    rows = ending_at(log, end_, room, height);
  }
  // Near the start, later lines take up the room that is left.
  for (auto next = from(log, end_); next; next = from(log, end_)) {
    std::vector<Row> longer = ending_at(log, *next + 1, room, height);
    if (longer.size() <= rows.size() || (!rows.empty() && before(log, rows.front().line))) {
      break;
    }
    end_ = *next + 1;
    rows = std::move(longer);
  }
  following_ = following_ || (!sought_ && !from(log, end_) && !from(log, reached));
  return rows;
}

void LogScroll::scroll(const EventLog& log, int lines) {
  following_ = false;
  sought_.reset();
  for (; lines < 0; ++lines) {
    end_ = before(log, end_).value_or(0);
  }
  for (; lines > 0; --lines) {
    const auto next = from(log, end_);
    end_ = next ? *next + 1 : end_;
  }
}

void LogScroll::scroll_to(float share) {
  following_ = false;
  sought_.reset();
  end_ = static_cast<std::size_t>(std::clamp<double>(share, 0, 1) * known_);
}

}  // namespace rally
