// What is measured of a match. Each measurement has one definition in gauges.cpp, from which its
// plot, its rows in a CSV file, its key in a recording and its row in the manual follow.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/telemetry/reported_move.hpp"

namespace rally {

// Where a race leads.
struct RaceCourse {
  static RaceCourse of(const Board& board);

  std::vector<Point> checkpoints;
  std::vector<Point> docks;
};

// All that a gauge may look at. It follows from the board's public messages alone.
struct Observation {
  const BoardState& state;
  const RaceCourse& course;
  std::optional<double> messages_per_s;
  Seat seat = 0;
  ReportedMove move;

  [[nodiscard]] const Robot& robot() const { return state.robots[seat]; }
};

struct Gauge {
  // A robot and the link are sampled whenever the value changes, and a move when it has ended.
  enum class Subject { robot, move, link };

  const char* key = "";
  const char* title = "";
  const char* unit = "";
  const char* help = "";
  Subject subject = Subject::robot;
  int decimals = 0;                                             // samples are rounded to them
  bool from_zero = true;                                        // its plot includes 0
  std::optional<double> (*read)(const Observation&) = nullptr;  // nothing while it is not known

  [[nodiscard]] bool has_seats() const { return subject != Subject::link; }

  // With a decimal point in any locale, and without the unit.
  [[nodiscard]] std::string text(double value) const;
};

// A gauge's number is its place here.
std::span<const Gauge> gauges();

// Every gauge has a series for each seat. Those of the link use the first.
constexpr std::size_t series_number(std::size_t gauge, Seat seat) {
  return gauge * max_robots + seat;
}

inline std::size_t series_count() {
  return gauges().size() * max_robots;
}

// "forward".
const char* motion_word(MotionKind kind);

}  // namespace rally
