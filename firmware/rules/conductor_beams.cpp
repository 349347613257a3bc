// The conductor's part in lasers and what fires instead of them. All hits are gathered before
// any damage is dealt, so a robot that is killed still fires and still shields.
#include <algorithm>
#include <utility>

#include "firmware/rules/conductor.hpp"

namespace rally {
namespace {

constexpr int radio_range = 6;

Stage stage_of(std::optional<Option> weapon) {
  if (weapon == Option::pressure_beam) {
    return Stage::pressure_beams;
  }
  return weapon == Option::tractor_beam ? Stage::tractor_beams : Stage::lasers;
}

}  // namespace

Laser Conductor::line_from(Seat seat, Direction direction) const {
  const Point at = robots_[seat].at;
  const auto range = static_cast<std::uint8_t>(survey_.bounds().fields_to_rim(at, direction));
  return {at, seat, direction, register_number_, range};
}

// None if it fires its laser.
std::optional<Option> Conductor::weapon_of(Seat seat) const {
  const auto weapon = robots_[seat].options.weapon();
  const bool useless = (weapon == Option::tractor_beam && tractors_firing_.has(seat)) ||
                       (weapon == Option::scrambler && register_number_ == registers_per_round);
  return useless ? std::nullopt : weapon;
}

void Conductor::fire_lasers() {
  scrambled_ = {};
  for (const Seat seat : all_seats) {
    controllers_[seat] = robots_[seat].controller;
  }
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    for (const Direction direction : all_directions) {
      if (survey_.may_see_laser(robots_[seat].at, direction)) {
        Laser look = line_from(seat, direction);
        look.looking = true;
        send(look);
      }
    }
    fire_robot(seat);
  }
}

void Conductor::fire_robot(Seat seat) {
  const Robot& robot = robots_[seat];
  if (!robot.playing() || robot.down) {
    return;
  }
  const bool lasers = stage_ == Stage::lasers && variants_.robot_lasers;
  const auto weapon = weapon_of(seat);
  Laser front = line_from(seat, robot.facing);
  if (weapon == Option::radio_control && stage_ == Stage::lasers) {
    fire_radio(seat);
  } else if (weapon && stage_ == stage_of(weapon)) {
    front.strength = weapon == Option::turbo_blaster ? 1 : 0;
    send(front);
  } else if (!weapon && lasers) {
    front.strength = robot.options.works(Option::double_laser) ? 2 : 1;
    front.pierces_wall = robot.options.works(Option::high_power_laser);
    front.pierces_robot = front.pierces_wall;
    send(front);
  }
  if (lasers && robot.options.works(Option::rear_laser)) {
    Laser rear = line_from(seat, opposite(robot.facing));
    rear.strength = 1;
    send(rear);
  }
}

// Nothing stops it, so no field need be asked. A robot that is powered down runs no cards.
void Conductor::fire_radio(Seat seat) {
  const Robot& robot = robots_[seat];
  const int range = std::min<int>(radio_range, line_from(seat, robot.facing).range);
  std::optional<Seat> target;
  for (int distance = 1; distance <= range; ++distance) {
    const auto other = occupant(robots_, robot.at.towards(robot.facing, distance));
    const bool listens = other && other != controllers_[seat] && !robots_[*other].down;
    if (listens && (!target || other == robot.wishes.radio_target)) {
      target = other;
    }
  }
  BeamEnd beam{seat, robot.facing, false, robot.at.towards(robot.facing, range)};
  if (target) {
    beam.end = robots_[*target].at;
    beam.hit.add(*target);
  }
  take(beam);
}

void Conductor::take(const BeamEnd& beam) {
  BeamEnd named = beam;
  if (!beam.looking && beam.direction == robots_[beam.seat].facing) {
    named.weapon = weapon_of(beam.seat);
  }
  if (!beam.looking || beam.hit.any()) {
    venue_.announce(named);
  }
  for (const Seat target : beam.hit) {
    strike(named, target);
  }
}

void Conductor::strike(const BeamEnd& beam, Seat target) {
  hurt(target, beam.strength, beam.looking ? beam.direction : opposite(beam.direction));
  if (beam.weapon == Option::turbo_blaster) {
    blasted_[beam.seat] = target;
    to_blast_.add(beam.seat);
  } else if (beam.weapon == Option::radio_control) {
    controllers_[target] = std::min(controllers_[target].value_or(beam.seat), beam.seat);
    interfered_.add(target);
  } else if (beam.weapon == Option::scrambler) {
    scrambled_.add(target);
    interfered_.add(target);
  } else if (beam.weapon == Option::tractor_beam &&
             beam.end == robots_[beam.seat].at.towards(beam.direction)) {
    tractors_firing_.add(beam.seat);
  } else if (beam.weapon) {
    travel_[target] =
        beam.weapon == Option::tractor_beam ? opposite(beam.direction) : beam.direction;
    to_push_.add(target);
  }
}

void Conductor::hurt(Seat seat, int points, Direction side) {
  const Robot& robot = robots_[seat];
  if (points > 0 && robot.down && robot.options.works(Option::power_down_shield) &&
      !spent_shields_[seat].has(side)) {
    spent_shields_[seat].add(side);
    --points;
  }
  if (points > 0) {
    damage_[seat] = std::min(damage_[seat] + points, max_damage_at_once);
    damaged_.add(seat);
  }
}

void Conductor::deal_damage() {
  const Cause cause = stage_ == Stage::lasers ? Cause::laser : Cause::ram;
  for (const Seat seat : std::exchange(damaged_, {})) {
    const std::uint8_t points = std::exchange(damage_[seat], 0);
    if (robots_[seat].playing()) {
      send(Change{robots_[seat].at, seat, 0, points, cause});
    }
  }
}

void Conductor::interfere() {
  for (const Seat seat : std::exchange(interfered_, {})) {
    if (Robot robot = robots_[seat]; robot.playing()) {
      robot.controller = controllers_[seat];
      robot.scrambled = scrambled_.has(seat) && !robot.down;
      amend(seat, robot, Cause::interference);
    }
  }
}

void Conductor::blast(Seat shooter) {
  travel_[blasted_[shooter]] = robots_[shooter].facing;
  to_push_.add(blasted_[shooter]);
}

}  // namespace rally
