#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include "host/doctor/checkup_wording.hpp"
#include "host/parameters/parameter_file.hpp"
#include "host/telemetry/names.hpp"
#include "serial_bridge/version_text.hpp"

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

// By `Ailment::Part`, and by `CheckedRobot::Fitness`.
constexpr std::array part_words{"tile",  "wire",   "centre",       "led",    "switch",
                                "robot", "motors", "front_sensor", "battery"};
constexpr std::array fitness_words{"untested", "sound", "faulty"};

Json place_json(auto at) {
  return {at.x, at.y};
}

Json fault_json(const CheckupPage& page, const Ailment& fault) {
  return {{"part", part_words[static_cast<std::size_t>(fault.part)]},
          {"tile", place_json(fault.tile)},
          {"field", fault.field ? place_json(*fault.field) : Json()},
          {"side", fault.side ? Json(direction_letters[index(*fault.side)]) : Json()},
          {"robot", fault.robot ? Json(page.robots[*fault.robot].identity.id) : Json()},
          {"words", ailment_text(page, fault)}};
}

void add_findings(const CheckupPage& page, Json& json) {
  json["ok"] = page.faults.empty() && page.problem.empty();
  json["robots"] = Json::array();
  json["faults"] = Json::array();
  for (const CheckedRobot& robot : page.robots) {
    json["robots"].push_back({{"id", robot.identity.id},
                              {"former_id", robot.former_id},
                              {"at", place_json(robot.at)},
                              {"battery_mv", robot.battery.millivolts()},
                              {"drive", fitness_words[static_cast<std::size_t>(robot.fitness)]},
                              {"plays", robot.identity.plays()}});
  }
  for (const Ailment& fault : page.faults) {
    json["faults"].push_back(fault_json(page, fault));
  }
  json["untested"] = page.untested;
}

Json version_json(const FirmwareVersion& version) {
  return version == FirmwareVersion{}
             ? Json()
             : Json{{"number", version_number(version)}, {"build", version_build(version)}};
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
      robots.push_back({{"at", place_json(robot.at)},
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

std::string checkup_json(const CheckupPage& page) {
  Json json{{"parking", page.has_parking_tile ? place_json(page.tiles.front().at) : Json()},
            {"tiles", Json::array()},
            {"notes", page.notes}};
  for (const CheckedTile& tile : page.tiles) {
    json["tiles"].push_back(
        {{"at", place_json(tile.at)},
         {"rotation", 90 * index(tile.top)},
         {"firmware", tile.version ? Json(version_text(*tile.version)) : Json()}});
  }
  if (page.job == CheckupRequest::Job::examine) {
    add_findings(page, json);
  }
  return line_of(json);
}

std::string flash_json(const Flasher& flasher, const std::optional<TileImage>& image) {
  Json tiles = Json::array();
  for (const FlashedTile& tile : flasher.tiles()) {
    tiles.push_back({{"at", place_json(tile.at)},
                     {"parking", tile.parking},
                     {"version", version_json(tile.status.running)},
                     {"before", version_json(tile.before.value_or(tile.status.running))},
                     {"updated", tile.updated()}});
  }
  return line_of({{"image", image ? version_json(image->version()) : Json()},
                  {"seconds", std::chrono::duration<double>(flasher.now()).count()},
                  {"tiles", tiles}});
}

}  // namespace rally
