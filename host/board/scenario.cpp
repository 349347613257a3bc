#include "host/board/scenario.hpp"

#include <algorithm>

#include "host/board/board_words.hpp"
#include "host/board/json_board.hpp"

namespace rally {
namespace {

constexpr int max_priority = 9999;
constexpr std::size_t max_scenarios = 5000;

// By Action.
constexpr std::array<std::string_view, 8> card_words{"none", "uturn", "left",  "right",
                                                     "back", "move1", "move2", "move3"};

// By Option.
constexpr std::array<std::string_view, 7> option_words{
    "ram",        "gyro",          "double_laser", "high_power_laser",
    "rear_laser", "pressure_beam", "tractor_beam"};

// Cards of the game that the tiles do not act on.
constexpr std::array<std::string_view, 16> unsupported_option_words{
    "extra_memory",   "recompile",         "flywheel",         "brakes",
    "fourth_gear",    "reverse_gear",      "crab_legs",        "dual_processor",
    "mechanical_arm", "turbo_blaster",     "radio_control",    "scrambler",
    "ablative_coat",  "power_down_shield", "superior_archive", "circuit_breaker"};

Option read_option(const JsonValue& value) {
  const std::string word = plain_word(value.text());
  if (std::count(unsupported_option_words.begin(), unsupported_option_words.end(), word) != 0) {
    value.fail(fmt::format("the option card \"{}\" is not supported yet", word));
  }
  return static_cast<Option>(value.choice(option_words));
}

ScenarioRobot read_robot(const JsonValue& entry) {
  entry.allow_keys({"at", "facing", "damage", "options", "card", "priority"});
  ScenarioRobot robot{.at = read_point(entry.member("at")),
                      .facing = read_direction(entry.member("facing"))};
  if (const JsonValue* damage = entry.find("damage")) {
    robot.damage = damage->integer(0, fatal_damage - 1);
  }
  for (const JsonValue& option : entry.items_of("options")) {
    robot.options.add(read_option(option));
  }
  if (const JsonValue* card = entry.find("card")) {
    robot.action = static_cast<Action>(card->choice(card_words));
  }
  if (const JsonValue* priority = entry.find("priority")) {
    robot.priority = priority->integer(0, max_priority);
  }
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
