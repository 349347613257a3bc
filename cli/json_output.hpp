// The JSON that commands print, apart from a match's summary. Each is one line.
#pragma once

#include <string>
#include <vector>

#include "host/board/census.hpp"
#include "host/doctor/checkup.hpp"
#include "host/shadow/yardstick.hpp"
#include "serial_bridge/port.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "twin/lab/auto_tune.hpp"
#include "twin/lab/calibration.hpp"
#include "twin/lab/drive_json.hpp"
#include "twin/lab/fix_flow.hpp"
#include "twin/lab/scenario_run.hpp"
#include "twin/lab/test_drive_figures.hpp"

namespace rally {

// The results are those of the first scenarios, in order.
std::string scenarios_json(const std::vector<Scenario>& scenarios,
                           const std::vector<ScenarioResult>& results);
std::string tune_json(const TuneResult& result);
std::string calibration_json(const Calibration& calibration);
std::string census_json(const Census& census);
std::string names_json(const std::vector<std::string>& names);
std::string ports_json(const std::vector<PortInfo>& ports);
std::string robot_json(Seat seat, const RobotTuning& robot);
std::string fix_json(const FixStatus& status);

// Of `doctor`, `board upload` and `board download`.
std::string checkup_json(const CheckupPage& page);

// There is no image if the tiles were only listed.
std::string flash_json(const Flasher& flasher, const std::optional<TileImage>& image);

// Adds them to the JSON of a summary.
std::string with_differences(const std::string& summary, const Findings& findings);

// With the keys of `drive`; what a board cannot measure is null.
std::string test_drive_json(const TestDriveFigures& figures);

}  // namespace rally
