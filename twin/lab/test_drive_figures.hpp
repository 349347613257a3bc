// Measuring a robot by test drives: with which values, what a real board can tell of a drive, and
// whether one went worse than another.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "host/telemetry/reported_move.hpp"

namespace rally {

struct TestDriveFigures {
  struct Mean {
    double value = 0;
    double standard_error = 0;
  };

  int moves = 0;
  int lost = 0;
  // Of the moves on which it was not lost.
  Mean time_ratio;  // to the bare drive
  Mean corrected_steps;
};

TestDriveFigures figures_of(const std::vector<ReportedMove>& moves);

// As in "200 moves, never lost, 1.12 times the bare time and 8.1 corrected steps a move".
std::string describe_figures(const TestDriveFigures& figures);

// Completes "It ...", if `after` is worse than noise explains. `allowed_time` is the factor by
// which it was meant to be slower, for safety, or else 1.
std::optional<std::string> how_it_got_worse(const TestDriveFigures& before,
                                            const TestDriveFigures& after, double allowed_time);

// Enough to end a drive early: on a real board each loss takes somebody's hand.
bool keeps_getting_lost(const TestDriveFigures& figures);

// What to measure with, until a set gets the robot round. Without a correction a robot cannot
// tell how far it is off.
std::deque<Parameters> sets_to_measure_with(const Parameters& own);

}  // namespace rally
