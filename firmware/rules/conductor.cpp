#include "firmware/rules/conductor.hpp"

#include <algorithm>

namespace rally {

void Conductor::start(const Order& order) {
  stage_ = Stage::cards;
  register_number_ = order.register_number;
  order_ = order;
  const Robot& robot = robots_[order.seat];
  if (!robot.playing()) {
    return;
  }
  may_ram_ = robot.options.has(Option::ram);
  fields_left_ = distance_of(order.action) - (footings_[order.seat].oil ? 1 : 0);
  if (const auto quarters = static_cast<std::uint8_t>(quarters_of(order.action))) {
    send(Change{robot.at, order.seat, quarters, 0, Cause::card});
  }
}

void Conductor::start(const FactoryElement& element) {
  stage_ = element.stage;
  register_number_ = element.register_number;
  switch (stage_) {
    case Stage::tractor_beams:
      tractors_firing_ = {};
      [[fallthrough]];
    case Stage::pressure_beams:
      to_beam_ = seats_with(robots_, Presence::playing);
      break;
    case Stage::lasers:
      fire_lasers();
      break;
    case Stage::repairs:
      take_lives();
      act_on_fields();
      break;
    default:
      act_on_fields();
  }
}

void Conductor::start(const Enter& enter) {
  entering_ = Entering{enter, EntrySearch(robots_[enter.seat].archive)};
}

void Conductor::start(const GameState& state) {
  robot_lasers_ = state.robot_lasers;
  restoring_ = state.robots;
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    send(RobotDead{robots_[seat].at, seat});
  }
}

bool Conductor::advance() {
  if (gathering_ != Gathering::nothing) {
    commit_intents();
  } else if (damaged_.any()) {
    deal_damage();
  } else if (jumping_.any()) {
    jump(jumping_.take_first());
  } else if (fields_left_ > 0) {
    drive_one_field();
  } else if (sliding_.any()) {
    const Seat seat = sliding_.take_first();
    ask_row(seat, travel_[seat], Force::slide, Cause::slide);
  } else if (to_push_.any()) {
    const Seat seat = to_push_.take_first();
    ask_row(seat, travel_[seat], Force::push,
            stage_ == Stage::pushers ? Cause::pusher : Cause::beam);
  } else if (to_beam_.any()) {
    fire_robot(to_beam_.take_first());
  } else if (entering_) {
    try_entry();
  } else if (restoring_) {
    place_restored();
  } else {
    return false;
  }
  return true;
}

void Conductor::send(const Request& request) {
  ++outstanding_;
  venue_.send(request);
}

void Conductor::accept(const Reply& reply) {
  if (outstanding_ == 0) {
    return;
  }
  --outstanding_;
  std::visit([this](const auto& record) { this->take(record); }, reply);
}

void Conductor::take(const QueryResponse& response) {
  intents_[response.seat] = response;
}

void Conductor::take(const Report& report) {
  const bool entry_refused = report.cause == Cause::entry && !report.robot.playing();
  // Robots are lifted before a restore, but they only set off once they know their new fields.
  const bool lifted = report.cause == Cause::restore && restoring_;
  if (entry_refused || lifted) {
    return;
  }
  note_landing(report);
  record(report);
}

void Conductor::record(Report report) {
  // The card or stage is played out after a win, but only the first takes the last checkpoint.
  const auto has_won = [this](const Robot& robot) {
    return robot.checkpoints == survey_.last_checkpoint();
  };
  if (report.cause != Cause::restore && has_won(report.robot) &&
      std::any_of(robots_.begin(), robots_.end(), has_won)) {
    report.robot.checkpoints = robots_[report.seat].checkpoints;
  }
  footings_[report.seat] = report.footing;
  if (robots_[report.seat] != report.robot) {
    robots_[report.seat] = report.robot;
    venue_.announce(report);
  }
}

void Conductor::act_on_fields() {
  intents_ = {};
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    if (!footings_[seat].acts_in(stage_)) {
      continue;
    }
    if (stage_ == Stage::express_belts || stage_ == Stage::belts) {
      gathering_ = Gathering::belts;
    } else if (stage_ == Stage::pushers) {
      gathering_ = Gathering::pushers;
    }
    send(Act{robots_[seat].at, seat, stage_, register_number_});
  }
}

void Conductor::take_lives() {
  for (const Seat seat : seats_with(robots_, Presence::destroyed)) {
    Robot robot = robots_[seat];
    lose_life(robot);
    record({seat, robot, Cause::end_of_round});
  }
}

void Conductor::try_entry() {
  const Enter order = entering_->order;
  Robot robot = robots_[order.seat];
  const auto field = entering_->search.next(survey_.bounds());
  if (robot.presence != Presence::waiting || !field) {
    entering_.reset();
    return;
  }
  if (!occupant(robots_, *field)) {
    robot.at = *field;
    robot.facing = order.facing;
    send(RobotState{order.seat, robot, order.facing, Cause::entry});
  }
}

void Conductor::place_restored() {
  const Robots restored = *restoring_;
  restoring_.reset();
  for (const Seat seat : all_seats) {
    if (restored[seat].playing()) {
      send(RobotState{seat, restored[seat], restored[seat].facing, Cause::restore});
    } else {
      record({seat, restored[seat], Cause::restore});
    }
  }
}

}  // namespace rally
