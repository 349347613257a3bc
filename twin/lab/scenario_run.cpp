#include "twin/lab/scenario_run.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

#include "host/forecast/forecast.hpp"
#include "host/session/session.hpp"
#include "host/telemetry/names.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

class ScenarioMaster final : public Master {
 public:
  ScenarioMaster(const Scenario& scenario, const GameState& start, const Plays& plays)
      : robots_(first_seats(scenario.robots.size())),
        checkpoints_(static_cast<int>(scenario.board.checkpoints().size())),
        requests_(opening_requests(start)) {
    for (const Job& job : register_script(plays, scenario.register_number)) {
      requests_.push_back(request_for(job));
    }
  }

  [[nodiscard]] Seats robots_needed() const override { return robots_; }

  std::optional<MasterRequest> next(const BoardState& state, BoardTime /*now*/) override {
    if (sent_ == requests_.size() || winner_of(state.robots, checkpoints_)) {
      return std::nullopt;
    }
    return requests_[sent_++];
  }

 private:
  Seats robots_;
  int checkpoints_;
  std::vector<MasterRequest> requests_;
  std::size_t sent_ = 0;
};

Robot as_expected(Robot robot, const Expectation& expected) {
  robot.presence = expected.destroyed ? Presence::destroyed : Presence::playing;
  robot.at = expected.at.value_or(robot.at);
  robot.facing = expected.facing.value_or(robot.facing);
  robot.damage = static_cast<std::uint8_t>(expected.damage.value_or(robot.damage));
  return robot;
}

bool stands_right(const Robot& robot, const TruePose& pose, TilePoint parking) {
  if (!robot.playing()) {
    return tile_of(field_under(pose)) == parking;
  }
  const double off_rad = pose.heading_rad - centred_on(robot.at, robot.facing).heading_rad;
  return field_under(pose) == robot.at && std::cos(off_rad) > std::cos(10 * dimension::degree_rad);
}

void judge(const Scenario& scenario, const Robots& forecast, const Tabletop& tabletop,
           ScenarioResult& result) {
  for (std::size_t seat = 0; seat < result.robots.size(); ++seat) {
    const Robot& robot = result.robots[seat];
    const std::string found = fmt::format("robot {} is {}", seat + 1, describe_robot(robot));
    if (!scenario.expect.empty()) {
      const std::string wanted = describe_robot(as_expected(robot, scenario.expect[seat]));
      if (wanted != describe_robot(robot)) {
        result.failures.push_back(fmt::format("{}, but should be {}", found, wanted));
      }
    }
    if (forecast[seat] != robot) {
      result.failures.push_back(
          fmt::format("{}, but the forecast has it {}", found, describe_robot(forecast[seat])));
    }
    if (!stands_right(robot, tabletop.chassis(seat).pose(), scenario.board.parking)) {
      result.failures.push_back(found + ", but stands elsewhere on the table");
    }
  }
  if (result.contacts > 0) {
    result.failures.push_back(fmt::format("there were {} contacts", result.contacts));
  }
}

}  // namespace

std::string describe_robot(const Robot& robot) {
  if (!robot.playing()) {
    return "destroyed";
  }
  return fmt::format("at {} facing {} with damage {}", place_text(robot.at),
                     direction_letters[index(robot.facing)], robot.damage);
}

ScenarioResult run_scenario(const Scenario& scenario, const WorldSettings& settings) {
  GameState start{{}, {scenario.robot_lasers}};
  Plays plays{};
  TablePlan plan = lay_out(scenario.board, settings.seed, 0, 1);
  for (const ScenarioRobot& given : scenario.robots) {
    const std::size_t seat = plan.robots.size();
    start.robots[seat] = {.presence = Presence::playing,
                          .at = given.at,
                          .facing = given.facing,
                          .lives = 1,
                          .archive = given.at};
    take_damage(start.robots[seat], given.damage);
    start.robots[seat].options = given.options;
    start.robots[seat].down = given.down;
    plays[seat] = {given.action, given.priority, given.twist, given.partner};
    plan.robots.push_back({given.at, given.facing});
  }

  Forecast forecast(scenario.board);
  forecast.restore(start);
  forecast.play_register(plays, scenario.register_number);

  auto link = std::make_unique<TwinLink>(plan, settings);
  TwinLink& twin = *link;
  Session session({.title = "the twin",
                   .link = std::move(link),
                   .probe = &twin,
                   .script = std::make_unique<ScenarioMaster>(scenario, start, plays)});
  while (!session.client().finished() || !twin.world().idle()) {
    session.step(session.now() + std::chrono::seconds(1));
    if (session.now() > std::chrono::hours(10)) {
      throw std::runtime_error("the scenario '" + scenario.name + "' does not end on the twin");
    }
  }

  const Robots& played = session.client().state().robots;
  ScenarioResult result{{played.begin(), played.begin() + scenario.robots.size()},
                        twin.faults().contacts};
  judge(scenario, forecast.robots(), twin.world().tabletop(), result);
  return result;
}

}  // namespace rally
