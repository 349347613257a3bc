// What a real board can tell of a test drive, and whether one drive went worse than another.
#pragma once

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

}  // namespace rally
