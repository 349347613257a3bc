#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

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

}  // namespace rally
