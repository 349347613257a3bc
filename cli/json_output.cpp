#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include "host/parameters/parameter_file.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json parameters_json(const Parameters& parameters) {
  Json values = Json::object();
  for (std::size_t number = 0; number < parameter_count; ++number) {
    const ParameterInfo& parameter = parameter_table[number];
    const int value = parameters[static_cast<Parameter>(number)];
    values[parameter.name] =
        parameter.choices != nullptr ? Json(choices_of(parameter)[value]) : Json(value);
  }
  return values;
}

Json drive_object(const DriveStatistics& statistics) {
  return Json::parse(drive_json(statistics));
}

}  // namespace

std::string tune_json(const TuneResult& result) {
  return line_of({{"improved", result.improved},
                  {"within_budget", result.within_budget},
                  {"interrupted", result.cancelled},
                  {"parameters", parameters_json(result.parameters)},
                  {"before", drive_object(result.before)},
                  {"after", drive_object(result.after)},
                  {"verdict", result.verdict},
                  {"notes", result.notes}});
}

std::string scenarios_json(const std::vector<Scenario>& scenarios,
                           const std::vector<ScenarioResult>& results) {
  Json list = Json::array();
  for (const ScenarioResult& result : results) {
    Json robots = Json::array();
    for (const Robot& robot : result.robots) {
      robots.push_back({{"at", {int{robot.at.x}, int{robot.at.y}}},
                        {"facing", direction_letters[index(robot.facing)]},
                        {"damage", robot.damage},
                        {"destroyed", !robot.playing()}});
    }
    list.push_back({{"name", scenarios[list.size()].name},
                    {"robots", robots},
                    {"contacts", result.contacts},
                    {"failures", result.failures}});
  }
  return line_of(list);
}

std::string calibration_json(const Calibration& calibration) {
  Json robots = Json::array();
  for (const RobotCalibration& robot : calibration.robots) {
    Json entry{{"id", robot.robot_id}, {"moves", robot.moves}, {"moves_used", robot.moves_used}};
    for (const CalibratedNumber& number : calibrated_numbers) {
      const FittedValue& fitted = robot.*number.value;
      entry[number.name] = {{"value", fitted.value}, {"low", fitted.low}, {"high", fitted.high}};
    }
    robots.push_back(entry);
  }
  return line_of({{"robots", robots}, {"left_out", calibration.left_out}});
}

std::string census_json(const Census& census) {
  return line_of({{"size", {census.width, census.height}},
                  {"tiles", census.tiles},
                  {"pits", census.pits},
                  {"belts", census.belts},
                  {"express", census.express},
                  {"gears", census.gears},
                  {"lasers", census.lasers},
                  {"pushers", census.pushers},
                  {"checkpoints", census.checkpoints},
                  {"docks", census.docks}});
}

std::string names_json(const std::vector<std::string>& names) {
  return line_of(names);
}

std::string ports_json(const std::vector<PortInfo>& ports) {
  Json list = Json::array();
  for (const PortInfo& port : ports) {
    list.push_back({{"name", port.name}, {"description", port.description}});
  }
  return line_of(list);
}

std::string robot_json(Seat seat, const RobotTuning& robot) {
  const LearnedTrims& trims = robot.status.trims;
  return line_of({{"robot", seat + 1},
                  {"parameters", parameters_json(robot.confirmed)},
                  {"stored", robot.status.stored},
                  {"trims_percent",
                   {{"left_wheel", trims.left_wheel / 100.0},
                    {"right_wheel", trims.right_wheel / 100.0},
                    {"wheel_base", trims.wheel_base / 100.0}}}});
}

std::string fix_json(const FixStatus& status) {
  constexpr std::array outcomes{"improved", "unchanged", "rolled_back", "cancelled", "failed"};
  return line_of({{"outcome", outcomes[static_cast<std::size_t>(*status.outcome)]},
                  {"headline", status.headline},
                  {"findings", status.findings},
                  {"before", parameters_json(status.before)},
                  {"proposed", status.proposed ? parameters_json(*status.proposed) : Json()},
                  {"stored", status.stored}});
}

std::string with_differences(const std::string& summary, const Findings& findings) {
  constexpr std::array kinds{"field", "facing", "damage",   "score",
                             "lost",  "late",   "duration", "ending"};
  Json all = Json::parse(summary);
  all["registers_checked"] = findings.registers_checked;
  all["registers_unchecked"] = findings.registers_unchecked;
  Json& list = all["differences"] = Json::array();
  for (const Difference& difference : findings.differences) {
    list.push_back(
        {{"seconds", std::chrono::duration<double>(difference.time).count()},
         {"round", difference.round},
         {"register", difference.register_number > 0 ? Json(difference.register_number) : Json()},
         {"seat", difference.seat ? Json(*difference.seat + 1) : Json()},
         {"kind", kinds[static_cast<std::size_t>(difference.kind)]},
         {"text", difference.words}});
  }
  return line_of(all);
}

std::string test_drive_json(const TestDriveFigures& figures) {
  return line_of(
      {{"moves", figures.moves},
       {"strays", nullptr},
       {"lost", figures.lost},
       {"time_ratio", figures.moves > figures.lost ? Json(figures.time_ratio.value) : Json()},
       {"position_p95_mm", nullptr},
       {"heading_p95_deg", nullptr},
       {"motor_steps", nullptr}});
}

}  // namespace rally
