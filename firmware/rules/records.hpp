// The small records by which a rule travels from field to field. A request names the field that
// handles it next, and every request ends in exactly one reply to the conductor.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "firmware/rules/robot.hpp"
#include "firmware/rules/stage.hpp"

namespace rally {

// Runs a stage for the robot on a field.
struct Act {
  Point at;
  Seat seat = 0;
  Stage stage = Stage::cards;
  std::uint8_t register_number = 1;
};

// What a moving robot does about a robot in its way.
enum class Force : std::uint8_t {
  push,   // takes it along
  slide,  // takes it along if it stands on oil
  carry,  // nothing: the belts are resolved together
};

// Asks whether a robot can go one field, and collects the row that it would push.
struct Query {
  Point at;
  Seat seat = 0;
  Direction direction = Direction::north;
  Force force = Force::push;
  std::uint8_t register_number = 1;
  Seats row;  // empty on the robot's own field
};

// Lifts a robot off its field and sends it to another.
struct Shift {
  Point at;
  Seat seat = 0;
  Point to;
  Direction direction = Direction::north;
  Cause cause = Cause::card;
  std::uint8_t register_number = 1;
  bool takes_in_passing = true;  // a checkpoint
};

// A robot on its way to the field `robot.at`, or a new state for one that stands there.
struct RobotState {
  Seat seat = 0;
  Robot robot;
  Direction direction = Direction::north;
  Cause cause = Cause::card;
  std::uint8_t register_number = 1;
  bool takes_in_passing = true;
};

// A mechanical arm feels for a checkpoint on the next field.
struct Reach {
  Point at;
  Seat seat = 0;
  Direction direction = Direction::north;
  std::uint8_t register_number = 1;
  std::uint8_t checkpoint = 0;
  bool left_home = false;
};

inline constexpr int max_damage_at_once = 31;

// Turns or damages a robot where it stands.
struct Change {
  Point at;
  Seat seat = 0;
  std::uint8_t quarters = 0;
  std::uint8_t damage = 0;
  Cause cause = Cause::card;
};

// Takes a robot off its field.
struct RobotDead {
  Point at;
  Seat seat = 0;
};

// A line from a robot's field. A robot's beam runs along it; the board's lasers are found by
// looking along it from the robot, so the work does not grow with the number of lasers.
struct Laser {
  Point at;
  Seat seat = 0;
  Direction direction = Direction::north;
  std::uint8_t register_number = 1;
  std::uint8_t range = 0;  // fields left to the rim of the board
  bool looking = false;    // for a mount, and not firing
  std::uint8_t strength = 0;
  bool pierces_wall = false;
  bool pierces_robot = false;
  bool left_home = false;  // it is past the robot's own field
  bool in_wall = false;    // it pierced the last field's edge, so this field's is the same wall
  Seats hit;
};

using Request = std::variant<Act, Query, Shift, RobotState, Reach, Change, RobotDead, Laser>;

struct QueryResponse {
  Seat seat = 0;
  Direction direction = Direction::north;
  bool possible = false;
  Seats row;  // as far as the query came, with the robot itself
  Point end;  // the field that the front of the row would enter
};

// What a robot's field holds in store for it, so that the conductor asks only where it matters.
struct Footing {
  std::uint16_t stages = 0;
  bool oil = false;
  std::optional<std::uint8_t> portal;  // its colour

  [[nodiscard]] constexpr bool acts_in(Stage stage) const {
    return (stages >> static_cast<int>(stage) & 1) != 0;
  }
  constexpr void add(Stage stage) { stages |= 1U << static_cast<int>(stage); }
};

// A robot after a request has dealt with it.
struct Report {
  Seat seat = 0;
  Robot robot;
  Cause cause = Cause::card;
  Footing footing;
};

// Where a `Laser` stopped. If it was looking, `end` holds the mount that hits the robot.
struct BeamEnd {
  Seat seat = 0;
  Direction direction = Direction::north;
  bool looking = false;
  Point end;
  std::uint8_t strength = 0;
  Seats hit;
  std::optional<Option> weapon;  // none for a laser; the conductor fills it in
};

using Reply = std::variant<QueryResponse, Report, BeamEnd>;

// What one step leaves: the request for the next field, or the reply.
using Outcome = std::variant<Request, Reply>;

// The field that handles `request`.
Point target_of(const Request& request);

}  // namespace rally
