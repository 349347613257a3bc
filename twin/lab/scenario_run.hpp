// Plays a scenario on the tile firmware and on the forecast, and judges both.
#pragma once

#include <string>
#include <vector>

#include "host/board/scenario.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

struct ScenarioResult {
  std::vector<Robot> robots;  // as the tiles played it
  int contacts = 0;
  // In words: each expectation that the tiles or the forecast missed, a difference between the
  // two, a contact, or a robot that does not stand where the rules have it.
  std::vector<std::string> failures;
};

// What a scenario can expect of a robot, in words.
std::string describe_robot(const Robot& robot);

ScenarioResult run_scenario(const Scenario& scenario, const WorldSettings& settings);

}  // namespace rally
