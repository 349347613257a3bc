#include "twin/lab/drive_json.hpp"

#include <nlohmann/json.hpp>

namespace rally {

std::string drive_json(const DriveStatistics& statistics) {
  using Json = nlohmann::ordered_json;
  Json drive{{"moves", statistics.moves},
             {"strays", statistics.strays},
             {"lost", statistics.lost},
             {"motor_steps", statistics.motor_steps}};
  Json intervals;
  for (const auto& [name, figure] : drive_figures) {
    const Measured& measured = statistics.*figure;
    drive[name] = statistics.moves > 0 ? Json(measured.value) : Json();
    intervals[name] = statistics.moves > 0 ? Json{measured.low, measured.high} : Json();
  }
  drive["ci95"] = intervals;
  return drive.dump();
}

}  // namespace rally
