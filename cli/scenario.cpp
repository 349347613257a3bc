#include <fmt/core.h>

#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/text_output.hpp"

namespace rally {

int run_scenarios(const ScenarioOptions& options) {
  const WorldSettings settings = chosen_world(options.twin);
  const std::vector<Scenario> scenarios = load_scenarios(options.file);
  std::vector<ScenarioResult> results;
  std::size_t failed = 0;
  catch_interrupts();
  while (results.size() < scenarios.size() && !interrupted()) {
    const Scenario& scenario = scenarios[results.size()];
    const ScenarioResult& result = results.emplace_back(run_scenario(scenario, settings));
    failed += result.failures.empty() ? 0 : 1;
    const std::string name = printable(scenario.name);
    if (!options.json) {
      fmt::print("{} {}\n", result.failures.empty() ? "ok    " : "FAILED", name);
      for (std::size_t seat = 0; scenario.expect.empty() && seat < result.robots.size(); ++seat) {
        fmt::print("         robot {} is {}\n", seat + 1, describe_robot(result.robots[seat]));
      }
    }
    for (const std::string& failure : result.failures) {
      std::fflush(stdout);
      fmt::print(stderr, "{}: {}\n", name, failure);
    }
  }
  if (options.json) {
    fmt::print("{}\n", scenarios_json(scenarios, results));
  } else {
    fmt::print("{} passed, {} failed\n", results.size() - failed, failed);
  }
  if (results.size() < scenarios.size()) {
    throw std::runtime_error(
        fmt::format("stopped after {} of {} scenarios", results.size(), scenarios.size()));
  }
  return failed == 0 ? exit_done : exit_failed;
}

}  // namespace rally
