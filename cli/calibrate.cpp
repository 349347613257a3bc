#include "cli/choices.hpp"
#include "cli/json_output.hpp"
#include "cli/recording_file.hpp"
#include "cli/text_output.hpp"
#include "host/files/input.hpp"
#include "twin/lab/calibration.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

std::string describe(const RobotCalibration& robot) {
  std::string text = fmt::format("Robot {}, from {} of its {} moves:\n", robot.robot_id,
                                 robot.moves_used, robot.moves);
  for (const CalibratedNumber& number : calibrated_numbers) {
    const FittedValue& fitted = robot.*number.value;
    text += fmt::format("  {:<15} {:6.3f} {:<8} 95 % sure: {:6.3f} to {:6.3f}", number.label,
                        fitted.value, number.unit, fitted.low, fitted.high);
    if (number.designed > 0) {
      text += fmt::format("   {:+.2f} +/- {:.2f} % from the design",
                          100 * (fitted.value / number.designed - 1),
                          50 * (fitted.high - fitted.low) / number.designed);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

int run_calibrate(const CalibrateOptions& options) {
  const std::string& recorded = options.recording.file;
  protect_input(recorded, "the recording itself", "--out", options.out);
  protect_other_files("--out", options.out, "condition",
                      [](const std::string& file) { load_condition(file); });
  const Condition assumed = load_condition(options.condition);
  const RecordingFile file(options.recording);
  const Calibration calibration =
      within(recorded, [&] { return calibrate_robots(file.recording.history.moves(), assumed); });

  std::string report;
  for (const RobotCalibration& robot : calibration.robots) {
    report += describe(robot);
  }
  for (const std::string& reason : calibration.left_out) {
    report += fmt::format("Left out: {}\n", reason);
  }
  save_condition(fitted_condition(calibration, assumed), options.out, report);
  if (options.recording.json) {
    fmt::print("{}\n", calibration_json(calibration));
  } else {
    fmt::print("{}Wrote {}\n", report, printable(options.out));
  }
  return exit_done;
}

}  // namespace rally
