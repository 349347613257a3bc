// Fits the twin to one robot's test drive, in the background.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <stdexcept>
#include <string>

#include "twin/lab/calibration.hpp"
#include "twin/lab/parallel.hpp"

namespace rally {

class BackgroundFit {
 public:
  struct Result {
    std::optional<Condition> condition;
    std::string words;  // what was found, or why nothing was
  };

  // Its end waits for the fit, so keep it until there is a result.
  BackgroundFit(const std::vector<ReportedMove>& moves, Seat seat)
      : job_([this, moves, seat](const std::stop_token&) { result_.set(fit(moves, seat)); }) {}

  // Null until the fit is over.
  [[nodiscard]] std::shared_ptr<const Result> result() const {
    job_.check();
    return result_.get();
  }

 private:
  static Result fit(const std::vector<ReportedMove>& moves, Seat seat) {
    const auto text = [](const FittedValue& fitted) {
      return fmt::format("{:.2f} ({:.2f} to {:.2f})", fitted.value, fitted.low, fitted.high);
    };
    try {
      const RobotCalibration robot = calibrate_robot(moves, seat);
      return {fitted_condition(robot),
              fmt::format("Its wheels measure {} and {} mm, and its wheel base {} mm. On a third "
                          "of a field it errs by up to {} degrees and {} mm.",
                          text(robot.left_wheel_mm), text(robot.right_wheel_mm),
                          text(robot.wheel_base_mm), text(robot.heading_bound_deg),
                          text(robot.distance_bound_mm))};
    } catch (const std::invalid_argument& error) {
      return {std::nullopt, fmt::format("The twin could not be fitted: {}.", error.what())};
    }
  }

  Published<Result> result_;
  BackgroundJob job_;
};

}  // namespace rally
