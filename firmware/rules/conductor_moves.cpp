// The conductor's part in moving robots. Every move goes one field at a time: gather the intents,
// resolve them, and shift all who go.
#include <utility>

#include "firmware/rules/conductor.hpp"
#include "firmware/rules/stride.hpp"

namespace rally {

void Conductor::start(const Order& order) {
  stage_ = Stage::cards;
  register_number_ = order.register_number;
  Robot robot = robots_[order.seat];
  if (!robot.playing()) {
    return;
  }
  driver_ = order.seat;
  may_ram_ = robot.options.works(Option::ram);
  const bool twisted = order.twist != Twist::none && robot.options.works(option_for(order.twist));
  const CardStride stride =
      stride_of(order.action, twisted ? order.twist : Twist::none, order.partner);
  drive_direction_ = turned(robot.facing, stride.bearing);
  fields_left_ = stride.fields - (footings_[order.seat].oil ? 1 : 0);
  quarters_left_ = stride.turn;
  robot.scrambled = false;
  amend(order.seat, robot, Cause::interference);
}

void Conductor::ask_row(Seat seat, Direction direction, Force force, Cause cause) {
  if (!robots_[seat].playing()) {
    return;
  }
  gathering_ = Gathering::row;
  row_leader_ = seat;
  row_cause_ = cause;
  send(Query{robots_[seat].at, seat, direction, force, register_number_});
}

void Conductor::drive_one_field() {
  --fields_left_;
  ask_row(driver_, drive_direction_, Force::push, Cause::card);
}

void Conductor::commit_intents() {
  switch (std::exchange(gathering_, Gathering::nothing)) {
    case Gathering::belts:
      for (const Seat seat : resolve_belts(intents_, robots_)) {
        shift(seat, intents_[seat].end, intents_[seat].direction, Cause::belt);
      }
      break;
    case Gathering::pushers:
      // Rows may cross, so those that strike go in seat order, and each asks again.
      to_push_ = resolve_pushers(intents_, robots_);
      for (const Seat seat : to_push_) {
        travel_[seat] = intents_[seat].direction;
      }
      break;
    default:
      commit_row(intents_[row_leader_]);
  }
}

void Conductor::commit_row(const QueryResponse& intent) {
  const auto victim = occupant(robots_, robots_[intent.seat].at.towards(intent.direction));
  if (row_cause_ == Cause::card && may_ram_ && victim && intent.row.has(*victim)) {
    may_ram_ = false;
    hurt(*victim, 1, opposite(intent.direction));
  }
  if (!intent.possible) {
    fields_left_ = 0;
    return;
  }
  for (const Seat seat : intent.row) {
    shift(seat, robots_[seat].at.towards(intent.direction), intent.direction,
          seat == intent.seat ? row_cause_ : Cause::pushed);
  }
}

void Conductor::shift(Seat seat, Point to, Direction direction, Cause cause) {
  travel_[seat] = direction;
  to_push_.remove(seat);  // it has left its pusher
  send(Shift{robots_[seat].at, seat, to, direction, cause, register_number_, !variants_.stand});
}

void Conductor::note_landing(const Report& report) {
  if (!is_travel(report.cause) || report.robot.at == robots_[report.seat].at) {
    return;
  }
  sliding_.remove(report.seat);
  if (report.footing.oil) {
    sliding_.add(report.seat);
  }
  if (report.footing.portal && report.cause != Cause::portal) {
    jumping_.add(report.seat);
  }
}

void Conductor::jump(Seat seat) {
  if (!robots_[seat].playing()) {
    return;
  }
  const auto exit = survey_.other_portal(*footings_[seat].portal, robots_[seat].at);
  if (exit && !occupant(robots_, *exit)) {
    shift(seat, *exit, travel_[seat], Cause::portal);
  }
}

}  // namespace rally
