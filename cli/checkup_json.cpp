#include "cli/checkup_json.hpp"

#include <nlohmann/json.hpp>

#include "host/doctor/checkup_wording.hpp"
#include "host/telemetry/names.hpp"
#include "serial_bridge/version_text.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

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

}  // namespace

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
  return json.dump();
}

}  // namespace rally
