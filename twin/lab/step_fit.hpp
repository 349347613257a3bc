// What the steps of reported moves say of a robot, taken at face value: every corrected move runs
// from centre to centre and ends square to the grid, so the floor is the ruler.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "firmware/protocol/motion.hpp"

namespace rally {

// A move that neither was lost nor drove blind.
struct MeasuredMove {
  double travel_steps = 0;  // the mean of both wheels
  double spin_steps = 0;    // half their difference; anticlockwise
  int fields = 0;           // net, along the robot's own axis
  int quarters = 0;         // net, anticlockwise
  int quarters_turned = 0;  // whichever way

  MeasuredMove(Motion motion, const MoveReport& report);

  // Turning on the way moves a robot sideways too, which its steps do not tell from travel.
  [[nodiscard]] bool is_straight() const { return fields != 0 && quarters_turned == 0; }
};

// A logarithm, with the variance of its error.
struct LogFigure {
  double value = 0;
  double variance = 0;
};

struct StepFit {
  enum Figure : std::size_t {
    left_wheel,  // the sizes are in mm
    right_wheel,
    mean_wheel,
    wheel_base,
    heading_scatter,  // the square of a uniform bound with the scatter seen, in degrees and in mm
    distance_scatter,
    figure_count,
  };

  std::array<LogFigure, figure_count> figures{};
  int moves_used = 0;  // the others did not fit the rest
};

// Errors come from leaving out each of this many stretches of the moves in turn, and so have one
// degree of freedom less.
inline constexpr int fit_stretches = 20;

// `moves` are in the order in which they were driven. Throws std::invalid_argument if there are too
// few straight moves or turns.
StepFit fit_steps(std::vector<MeasuredMove> moves);

}  // namespace rally
