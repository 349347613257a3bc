#include "firmware/rules/steps.hpp"

namespace rally {
namespace {

Footing footing_of(const Field& field) {
  Footing footing;
  switch (field.floor) {
    case Floor::express:
      footing.add(Stage::express_belts);
      [[fallthrough]];
    case Floor::belt:
      footing.add(Stage::belts);
      break;
    case Floor::gear_left:
    case Floor::gear_right:
      footing.add(Stage::gears);
      break;
    case Floor::crusher:
      footing.add(Stage::crushers);
      break;
    case Floor::flamer:
      footing.add(Stage::flamers);
      break;
    case Floor::oil:
      footing.oil = true;
      break;
    case Floor::portal:
      footing.portal = field.portal_color;
      break;
    default:
      break;
  }
  for (const Edge& edge : field.edges) {
    if (edge.pusher.any()) {
      footing.add(Stage::pushers);
    }
  }
  if (repairs_of(field) > 0) {
    footing.add(Stage::checkpoints);
    footing.add(Stage::repairs);
  }
  return footing;
}

void touch(Robot& robot, const Field& field, bool takes_checkpoint) {
  if (takes_checkpoint && field.checkpoint == robot.checkpoints + 1) {
    ++robot.checkpoints;
  }
  if (repairs_of(field) > 0) {
    robot.archive = robot.at;
  }
}

Outcome report(Seat seat, Cause cause, const Field& field, Robots& robots) {
  const Report result{seat, robots[seat], cause, footing_of(field)};
  if (!robots[seat].playing()) {
    robots[seat] = {};
  }
  return Reply{result};
}

Outcome handle(Query query, const Field& field, Robots& robots) {
  const auto answer = [&query](bool possible) {
    return Reply{QueryResponse{query.seat, query.direction, possible, query.row, query.at}};
  };
  if (query.row.any()) {
    if (field.edge(opposite(query.direction)).blocks(query.register_number)) {
      return answer(false);
    }
    const auto other = occupant(robots, query.at);
    if (!other || query.force == Force::carry) {
      return answer(true);
    }
    if (query.force == Force::slide && field.floor != Floor::oil) {
      return answer(false);
    }
    query.row.add(*other);
  }
  query.row.add(query.seat);
  if (field.edge(query.direction).blocks(query.register_number)) {
    return answer(false);
  }
  query.at = query.at.towards(query.direction);
  return Request{query};
}

Outcome start_pusher(const Act& act, const Field& field) {
  for (const Direction side : all_directions) {
    if (field.edge(side).pusher.has(act.register_number)) {
      return Request{Query{act.at, act.seat, opposite(side), Force::push, act.register_number}};
    }
  }
  return Reply{QueryResponse{act.seat}};
}

Outcome handle(const Act& act, const Field& field, Robots& robots) {
  Robot& robot = robots[act.seat];
  switch (act.stage) {
    case Stage::express_belts:
    case Stage::belts:
      return Request{Query{act.at, act.seat, field.exit, Force::carry, act.register_number}};
    case Stage::pushers:
      return start_pusher(act, field);
    case Stage::gears:
      if (!robot.options.works(Option::gyro)) {
        robot.facing = turned(robot.facing, field.floor == Floor::gear_right ? 1 : -1);
      }
      return report(act.seat, Cause::gear, field, robots);
    case Stage::crushers:
      if (field.active.has(act.register_number)) {
        robot.presence = Presence::destroyed;
      }
      return report(act.seat, Cause::crusher, field, robots);
    case Stage::flamers:
      take_damage(robot, field.active.has(act.register_number) ? 1 : 0);
      return report(act.seat, Cause::flamer, field, robots);
    case Stage::repairs:
      repair(robot, earns_option(robot, field) ? 0 : repairs_of(field));
      return report(act.seat, Cause::end_of_round, field, robots);
    default:
      touch(robot, field, true);
      return report(act.seat, Cause::checkpoint, field, robots);
  }
}

Outcome handle(const Shift& shift, const Field& /*field*/, Robots& robots) {
  RobotState moving{shift.seat,  robots[shift.seat],    shift.direction,
                    shift.cause, shift.register_number, shift.takes_in_passing};
  moving.robot.at = shift.to;
  robots[shift.seat] = {};
  return Request{moving};
}

void arrive(Robot& robot, const RobotState& state, const Field& field) {
  if (field.floor == Floor::pit) {
    robot.presence = Presence::destroyed;
    return;
  }
  const int bend = quarters_between(state.direction, field.exit);
  if (state.cause == Cause::belt && field.is_belt() && bend % 2 == 1 &&
      !robot.options.works(Option::gyro)) {
    robot.facing = turned(robot.facing, bend);
  }
  touch(robot, field, state.takes_in_passing);
  if (field.floor == Floor::flamer && field.active.has(state.register_number)) {
    take_damage(robot, 1);
  }
}

Outcome handle(const RobotState& state, const Field& field, Robots& robots) {
  Robot& robot = robots[state.seat];
  robot = state.robot;
  if (state.cause == Cause::entry) {
    // A pit refuses, and the robot goes on waiting.
    if (field.floor != Floor::pit) {
      robot.presence = Presence::playing;
      touch(robot, field, state.takes_in_passing);
    }
  } else if (is_travel(state.cause)) {
    arrive(robot, state, field);
  }
  return report(state.seat, state.cause, field, robots);
}

Outcome handle(Reach reach, const Field& field, Robots& /*robots*/) {
  const Direction side = reach.left_home ? opposite(reach.direction) : reach.direction;
  const bool open = !field.edge(side).blocks(reach.register_number);
  if (reach.left_home || !open) {
    return Reply{
        QueryResponse{reach.seat, reach.direction, open && field.checkpoint == reach.checkpoint}};
  }
  reach.left_home = true;
  reach.at = reach.at.towards(reach.direction);
  return Request{reach};
}

Outcome handle(const Change& change, const Field& field, Robots& robots) {
  Robot& robot = robots[change.seat];
  robot.facing = turned(robot.facing, change.quarters);
  take_damage(robot, change.damage);
  return report(change.seat, change.cause, field, robots);
}

Outcome handle(const RobotDead& dead, const Field& field, Robots& robots) {
  robots[dead.seat] = {};
  return report(dead.seat, Cause::restore, field, robots);
}

// Uses up the beam's one pass through a wall, if it has one.
bool passes(Laser& laser, const Edge& edge) {
  if (!edge.blocks(laser.register_number)) {
    return true;
  }
  const bool pierces = laser.pierces_wall;
  laser.pierces_wall = false;
  return pierces;
}

Outcome handle(Laser laser, const Field& field, Robots& robots) {
  const auto end_at = [&laser](Point end) {
    return Reply{
        BeamEnd{laser.seat, laser.direction, laser.looking, end, laser.strength, laser.hit}};
  };
  if (laser.left_home) {
    if (!laser.in_wall && !passes(laser, field.edge(opposite(laser.direction)))) {
      return end_at(laser.at.towards(opposite(laser.direction)));
    }
    if (const auto other = occupant(robots, laser.at)) {
      if (!laser.looking) {
        laser.hit.add(*other);
      }
      if (!laser.pierces_robot) {
        return end_at(laser.at);
      }
      laser.pierces_robot = false;
    }
  }
  const Edge& far_edge = field.edge(laser.direction);
  if (laser.looking && far_edge.beams > 0) {
    laser.strength = far_edge.beams;
    laser.hit.add(laser.seat);
  }
  if (laser.range == 0 || !passes(laser, far_edge)) {
    return end_at(laser.at);
  }
  laser.in_wall = far_edge.blocks(laser.register_number);
  laser.left_home = true;
  laser.at = laser.at.towards(laser.direction);
  --laser.range;
  return Request{laser};
}

Point field_for(const RobotState& state) {
  return state.robot.at;
}

Point field_for(const auto& record) {
  return record.at;
}

// While a record keeps its kind it stays out of the variants, which makes a beam much quicker.
template <class Record>
[[gnu::flatten]] Reply follow_kind(Record record, const WholeFloor& floor, Robots& robots) {
  while (true) {
    const Outcome outcome = handle(record, floor.field_at(field_for(record)), robots);
    const auto* next = std::get_if<Request>(&outcome);
    if (next == nullptr) {
      return *std::get_if<Reply>(&outcome);
    }
    const auto* same = std::get_if<Record>(next);
    if (same == nullptr) {
      return follow(*next, floor, robots);
    }
    record = *same;
  }
}

}  // namespace

int repairs_of(const Field& field) {
  if (field.floor == Floor::repair2) {
    return 2;
  }
  return field.floor == Floor::repair || field.checkpoint != 0 ? 1 : 0;
}

bool earns_option(const Robot& robot, const Field& field) {
  return field.floor == Floor::repair2 && robot.wishes.option_card;
}

Point target_of(const Request& request) {
  return std::visit([](const auto& record) { return field_for(record); }, request);
}

Outcome step(const Request& request, const Field& field, Robots& robots) {
  return std::visit([&](const auto& record) { return handle(record, field, robots); }, request);
}

[[gnu::noinline]] Reply follow(const Request& request, const WholeFloor& floor, Robots& robots) {
  return std::visit([&](const auto& record) { return follow_kind(record, floor, robots); },
                    request);
}

}  // namespace rally
