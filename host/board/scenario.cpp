#include "host/board/scenario.hpp"

#include <algorithm>

#include "host/board/board_words.hpp"
#include "host/board/json_board.hpp"
#include "host/board/rule_words.hpp"

namespace rally {
namespace {

constexpr int max_priority = 9999;
constexpr std::size_t max_scenarios = 5000;

void read_option(Options& options, const JsonValue& value) {
  const auto option = static_cast<Option>(value.choice(option_keys));
  if (options.holds(option)) {
    return;
  }
  if (options.count == max_held_options) {
    value.fail(fmt::format("a robot holds at most {} option cards", max_held_options));
  }
  if (replaces_laser(option) && options.weapon()) {
    value.fail("only one option card can fire instead of the laser");
  }
  options.add({option});
}

// Every option card is switched on, so the first that fits the card changes it.
void read_twist(ScenarioRobot& robot, const JsonValue* partner) {
  if (partner != nullptr) {
    robot.partner = static_cast<Action>(partner->choice(card_words));
  }
  const auto* twist = std::ranges::find_if(all_twists, [&](Twist candidate) {
    return robot.options.works(option_for(candidate)) && robot.action == action_for(candidate) &&
           (partner != nullptr ? needs_partner(candidate) && is_partner(robot.partner)
                               : !needs_partner(candidate));
  });
  if (twist != all_twists.end()) {
    robot.twist = *twist;
  } else if (partner != nullptr) {
    partner->fail(
        "only left or right can go with a card, and that needs move1 and crab_legs or "
        "dual_processor");
  }
}

ScenarioRobot read_robot(const JsonValue& entry) {
  entry.allow_keys(
      {"at", "facing", "damage", "options", "card", "with", "priority", "powered_down"});
  ScenarioRobot robot{.at = read_point(entry.member("at")),
                      .facing = read_direction(entry.member("facing"))};
  if (const JsonValue* damage = entry.find("damage")) {
    robot.damage = damage->integer(0, fatal_damage - 1);
  }
  for (const JsonValue& option : entry.items_of("options")) {
    read_option(robot.options, option);
  }
  if (const JsonValue* card = entry.find("card")) {
    robot.action = static_cast<Action>(card->choice(card_words));
  }
  if (const JsonValue* priority = entry.find("priority")) {
    robot.priority = priority->integer(0, max_priority);
  }
  if (const JsonValue* down = entry.find("powered_down")) {
    robot.down = down->boolean();
    if (robot.down && robot.action != Action::none) {
      down->fail("a robot that is powered down plays no card");
    }
  }
  read_twist(robot, entry.find("with"));
  return robot;
}

void check_place(const Scenario& scenario, Point at) {
  const Field* field = scenario.board.field(at);
  if (field == nullptr || field->floor == Floor::pit) {
    refuse("the robot at {} is off the board or in a pit; move it", written(at));
  }
  for (const ScenarioRobot& other : scenario.robots) {
    if (other.at == at) {
      refuse("two robots stand at {}; move one", written(at));
    }
  }
}

void read_robots(Scenario& scenario, const JsonValue& list) {
  if (list.items().empty() || list.items().size() > max_robots) {
    list.fail(fmt::format("expected 1 to {} robots, not {}", max_robots, list.items().size()));
  }
  for (const JsonValue& entry : list.items()) {
    const ScenarioRobot robot = read_robot(entry);
    entry.blame([&] { check_place(scenario, robot.at); });
    scenario.robots.push_back(robot);
  }
}

Expectation read_expectation(const JsonValue& entry) {
  entry.allow_keys({"at", "facing", "damage", "destroyed"});
  Expectation expected;
  if (const JsonValue* at = entry.find("at")) {
    expected.at = read_point(*at);
  }
  if (const JsonValue* facing = entry.find("facing")) {
    expected.facing = read_direction(*facing);
  }
  if (const JsonValue* damage = entry.find("damage")) {
    expected.damage = damage->integer(0, 99);
  }
  if (const JsonValue* destroyed = entry.find("destroyed")) {
    expected.destroyed = destroyed->boolean();
  }
  return expected;
}

Scenario read_scenario(const JsonValue& root, const std::string& name) {
  const BoardDraft draft =
      read_json_board(root, name, {"source", "register", "robot_lasers", "robots", "expect"});
  Scenario scenario{.board = root.blame([&] { return draft.finish(); })};
  scenario.name = scenario.board.name;
  if (const JsonValue* number = root.find("register")) {
    scenario.register_number = number->integer(1, registers_per_round);
  }
  if (const JsonValue* lasers = root.find("robot_lasers")) {
    scenario.robot_lasers = lasers->boolean();
  }
  read_robots(scenario, root.member("robots"));
  for (const JsonValue& entry : root.items_of("expect")) {
    scenario.expect.push_back(read_expectation(entry));
  }
  if (!scenario.expect.empty() && scenario.expect.size() != scenario.robots.size()) {
    root.member("expect").fail(fmt::format("expected one entry for each of the {} robots, not {}",
                                           scenario.robots.size(), scenario.expect.size()));
  }
  return scenario;
}

}  // namespace

std::vector<Scenario> load_scenarios(const std::filesystem::path& file) {
  return within(file.string(), [&] {
    const JsonValue root = JsonValue::parse(read_input(file));
    const auto entries = root.is_object() ? std::span(&root, 1) : root.items();
    if (entries.empty() || entries.size() > max_scenarios) {
      refuse("expected 1 to {} scenarios, not {}", max_scenarios, entries.size());
    }
    std::vector<Scenario> scenarios;
    for (const JsonValue& entry : entries) {
      const std::string label = fmt::format("scenario {}", scenarios.size() + 1);
      scenarios.push_back(within(label, [&] { return read_scenario(entry, label); }));
    }
    return scenarios;
  });
}

}  // namespace rally
