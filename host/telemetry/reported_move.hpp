// The moves that robots have reported, from which they can be measured.
#pragma once

#include <array>
#include <optional>

#include "host/telemetry/board_state.hpp"

namespace rally {

struct ReportedMove {
  Seat seat = 0;
  Motion motion;
  MoveReport report;
  Parameters parameters;  // that it drove with
};

class MoveFinder {
 public:
  // The move that has just ended, if one has; call it after every packet.
  std::optional<ReportedMove> notice(const BoardState& state) {
    std::optional<ReportedMove> ended;
    for (const Seat seat : all_seats) {
      const TableRobot& robot = state.table[seat];
      if (state.current && under_way_[seat] && robot.arrivals != arrivals_[seat]) {
        ended = ReportedMove{seat, under_way_[seat]->motion, robot.last_report, robot.parameters};
      }
      under_way_[seat] = robot.trip;
      arrivals_[seat] = robot.arrivals;
    }
    return ended;
  }

 private:
  std::array<std::optional<Trip>, max_robots> under_way_{};
  std::array<int, max_robots> arrivals_{};
};

}  // namespace rally
