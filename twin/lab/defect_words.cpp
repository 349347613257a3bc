#include "twin/lab/defect_words.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>
#include <vector>

#include "host/files/input.hpp"

namespace rally {
namespace {

using Values = std::vector<std::string>;

[[noreturn]] void refuse_form() {
  refuse("that is no defect; give {}", defect_forms);
}

int small_number(const std::string& text) {
  std::int8_t number = 0;
  const char* end = text.data() + text.size();
  if (const auto read = std::from_chars(text.data(), end, number);
      read.ec != std::errc{} || read.ptr != end) {
    refuse_form();
  }
  return number;
}

Direction side_in(const std::string& letter) {
  const std::size_t side =
      letter.size() == 1 ? std::string_view("nesw").find(letter) : std::string::npos;
  if (side == std::string::npos) {
    refuse("a side is N, E, S or W");
  }
  return all_directions[side];
}

TilePlan& tile_in(TablePlan& plan, TilePoint at) {
  const auto tile = std::ranges::find(plan.tiles, at, &TilePlan::at);
  if (tile == plan.tiles.end()) {
    refuse("the table has no tile {},{}", int{at.x}, int{at.y});
  }
  return *tile;
}

void break_robot(TablePlan& plan, const std::string& kind, int number) {
  if (number < 1 || number > std::ssize(plan.robots)) {
    refuse("the table has robots 1 to {}", plan.robots.size());
  }
  RobotDefects& defects = plan.robots[number - 1].defects;
  if (kind == "motors-swapped") {
    defects.motors_swapped = true;
  } else if (kind == "front-sensor") {
    defects.dead_front_sensor = true;
  } else if (kind == "left-reversed" || kind == "left-dead") {
    defects.left_motor = kind == "left-dead" ? 0 : -1;
  } else if (kind == "right-reversed" || kind == "right-dead") {
    defects.right_motor = kind == "right-dead" ? 0 : -1;
  } else {
    refuse_form();
  }
}

void break_field(TablePlan& plan, const std::string& kind, const Values& values) {
  static const std::map<std::string, std::uint16_t TileDefects::*> masks{
      {"sensor", &TileDefects::dead_sensors},
      {"sensor-lit", &TileDefects::dazzled_sensors},
      {"switch-closed", &TileDefects::closed_switches},
      {"switch-open", &TileDefects::open_switches}};
  const Point at{small_number(values[0]), small_number(values[1])};
  TilePlan& tile = tile_in(plan, tile_of(at));
  const int own_number = turned_number(number_in_tile(at), -tile.rotation);
  if (kind.starts_with("switch") && !tile.memory.fields[own_number].has_socket()) {
    refuse("that field has no flag socket");
  }
  if (kind == "led" && values.size() == 3) {
    tile.defects.dead_leds[own_number] |= navigation_led(side_in(values[2]));
  } else if (kind == "centre-led" && values.size() == 2) {
    tile.defects.dead_leds[own_number] |= centre_led;
  } else if (masks.contains(kind) && values.size() == 2) {
    tile.defects.*masks.at(kind) |= 1U << own_number;
  } else {
    refuse_form();
  }
}

void break_part(TablePlan& plan, const std::string& words) {
  std::istringstream stream(words);
  std::string kind;
  std::getline(stream, kind, ':');
  Values values;
  for (std::string value; std::getline(stream, value, ',');) {
    values.push_back(value);
  }
  if (kind == "wire" && values.size() == 3) {
    const TilePoint at{small_number(values[0]), small_number(values[1])};
    const Direction side = side_in(values[2]);
    tile_in(plan, at).defects.cut_wires.add(side);
    tile_in(plan, at.towards(side));  // for its check
  } else if (values.size() == 1) {
    break_robot(plan, kind, small_number(values[0]));
  } else if (values.empty()) {
    refuse_form();
  } else {
    break_field(plan, kind, values);
  }
}

}  // namespace

void add_defect(TablePlan& plan, const std::string& words) {
  within("the defect " + excerpt(words), [&] { break_part(plan, plain_word(words)); });
}

void make_blank(TablePlan& plan) {
  for (TilePlan& tile : plan.tiles) {
    tile.blank = true;
  }
  for (RobotPlan& robot : plan.robots) {
    robot.id = 0;
    robot.stored = {};
  }
}

}  // namespace rally
