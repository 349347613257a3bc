// The conductor's part in lasers, pressure beams and tractor beams. All hits are gathered before
// any damage is dealt, so a robot that is killed still fires and still shields.
#include <algorithm>
#include <utility>

#include "firmware/rules/conductor.hpp"

namespace rally {
namespace {

bool has_beam_for(const Robot& robot, Stage stage) {
  return robot.options.has(stage == Stage::pressure_beams ? Option::pressure_beam
                                                          : Option::tractor_beam);
}

}  // namespace

Laser Conductor::line_from(Seat seat, Direction direction) const {
  const Point at = robots_[seat].at;
  const auto range = static_cast<std::uint8_t>(survey_.bounds().fields_to_rim(at, direction));
  return {at, seat, direction, register_number_, range};
}

void Conductor::fire_lasers() {
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    for (const Direction direction : all_directions) {
      if (survey_.may_see_laser(robots_[seat].at, direction)) {
        Laser look = line_from(seat, direction);
        look.looking = true;
        send(look);
      }
    }
    if (robot_lasers_) {
      fire_robot(seat);
    }
  }
}

void Conductor::fire_robot(Seat seat) {
  const Robot& robot = robots_[seat];
  if (!robot.playing()) {
    return;
  }
  Laser front = line_from(seat, robot.facing);
  if (stage_ != Stage::lasers) {
    if (has_beam_for(robot, stage_)) {
      send(front);
    }
    return;
  }
  const bool replaced = robot.options.has(Option::pressure_beam) ||
                        (robot.options.has(Option::tractor_beam) && !tractors_firing_.has(seat));
  if (!replaced) {
    front.strength = robot.options.has(Option::double_laser) ? 2 : 1;
    front.pierces_wall = robot.options.has(Option::high_power_laser);
    front.pierces_robot = front.pierces_wall;
    send(front);
  }
  if (robot.options.has(Option::rear_laser)) {
    Laser rear = line_from(seat, opposite(robot.facing));
    rear.strength = 1;
    send(rear);
  }
}

void Conductor::take(const BeamEnd& beam) {
  if (!beam.looking || beam.hit.any()) {
    venue_.announce(beam);
  }
  for (const Seat target : beam.hit) {
    if (stage_ == Stage::lasers) {
      damage_[target] = std::min(damage_[target] + beam.strength, fatal_damage);
      damaged_.add(target);
    } else if (stage_ == Stage::tractor_beams &&
               beam.end == robots_[beam.seat].at.towards(beam.direction)) {
      tractors_firing_.add(beam.seat);
    } else {
      travel_[target] = stage_ == Stage::tractor_beams ? opposite(beam.direction) : beam.direction;
      to_push_.add(target);
    }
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

}  // namespace rally
