#include "firmware/rules/conductor.hpp"

#include <algorithm>
#include <utility>

#include "firmware/rules/steps.hpp"

namespace rally {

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
    case Stage::checkpoints:
      spent_shields_ = {};
      reach_for_checkpoints();
      to_act_ = true;
      break;
    case Stage::repairs:
      amend_all(close_round, Cause::end_of_round);
      to_act_ = true;
      break;
    case Stage::power:
      amend_all(open_round, Cause::power);
      break;
    default:
      act_on_fields();
  }
}

void Conductor::start(const Enter& enter) {
  entering_ = Entering{enter, EntrySearch(robots_[enter.seat].archive)};
}

void Conductor::start(const Prepare& prepare) {
  Robot robot = robots_[prepare.seat];
  robot.facing = prepare.facing;
  robot.options = prepare.options;
  robot.wishes = prepare.wishes;
  take_damage(robot, prepare.recompiled ? 1 : 0);
  amend(prepare.seat, robot, prepare.recompiled ? Cause::recompile : Cause::choice);
}

void Conductor::start(const Grant& grant) {
  Robot robot = robots_[grant.seat];
  if (grant.option) {
    robot.options.add(fresh_option(*grant.option));
  } else {
    repair(robot, repairs_of(Field{Floor::repair2}));
  }
  amend(grant.seat, robot, grant.option ? Cause::option_card : Cause::end_of_round);
}

void Conductor::start(const GameState& state) {
  variants_ = state.variants;
  spent_shields_ = {};
  restoring_ = &state.robots;
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    send(RobotDead{robots_[seat].at, seat});
  }
}

bool Conductor::advance() {
  if (gathering_ != Gathering::nothing) {
    commit_intents();
  } else if (damaged_.any()) {
    deal_damage();
  } else if (interfered_.any()) {
    interfere();
  } else if (reached_.any()) {
    take_reached();
  } else if (std::exchange(to_act_, false)) {
    act_on_fields();
  } else if (jumping_.any()) {
    jump(jumping_.take_first());
  } else if (fields_left_ > 0) {
    drive_one_field();
  } else if (sliding_.any()) {
    const Seat seat = sliding_.take_first();
    ask_row(seat, travel_[seat], Force::slide, Cause::slide);
  } else if (const auto quarters = static_cast<std::uint8_t>(std::exchange(quarters_left_, 0));
             quarters != 0 && robots_[driver_].playing()) {
    send(Change{robots_[driver_].at, driver_, quarters, 0, Cause::card});
  } else if (to_push_.any()) {
    const Seat seat = to_push_.take_first();
    ask_row(seat, travel_[seat], Force::push,
            stage_ == Stage::pushers ? Cause::pusher : Cause::beam);
  } else if (to_blast_.any()) {
    blast(to_blast_.take_first());
  } else if (to_beam_.any()) {
    fire_robot(to_beam_.take_first());
  } else if (entering_) {
    try_entry();
  } else if (restoring_ != nullptr) {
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
  if (stage_ != Stage::checkpoints) {
    intents_[response.seat] = response;
  } else if (response.possible) {
    reached_.add(response.seat);
  }
}

void Conductor::take(const Report& report) {
  const bool entry_refused = report.cause == Cause::entry && !report.robot.playing();
  // Robots are lifted before a restore, but they only set off once they know their new fields.
  const bool lifted = report.cause == Cause::restore && restoring_ != nullptr;
  if (entry_refused || lifted) {
    return;
  }
  note_landing(report);
  record(report);
}

void Conductor::record(Report report) {
  // The card or stage is played out after a win, but only the first takes the last checkpoint.
  const int goal = variants_.checkpoints_to_win(survey_.last_checkpoint());
  const auto has_won = [goal](const Robot& robot) { return robot.checkpoints >= goal; };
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

// The tile under a robot in play holds it, so the change goes by way of that tile.
void Conductor::amend(Seat seat, const Robot& robot, Cause cause) {
  if (!robots_[seat].playing()) {
    record({seat, robot, cause});
  } else if (robot != robots_[seat]) {
    send(RobotState{seat, robot, robot.facing, cause});
  }
}

void Conductor::amend_all(void (*rule)(Robot&), Cause cause) {
  for (const Seat seat : all_seats) {
    Robot robot = robots_[seat];
    rule(robot);
    amend(seat, robot, cause);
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

void Conductor::reach_for_checkpoints() {
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    const Robot& robot = robots_[seat];
    if (!robot.options.works(Option::mechanical_arm) || robot.checkpoints == max_checkpoints) {
      continue;
    }
    for (const Direction side : all_directions) {
      send(Reach{robot.at, seat, side, register_number_,
                 static_cast<std::uint8_t>(robot.checkpoints + 1)});
    }
  }
}

// One at a time, so that of two that reach the last checkpoint the lower seat wins.
void Conductor::take_reached() {
  const Seat seat = reached_.take_first();
  Robot robot = robots_[seat];
  ++robot.checkpoints;
  amend(seat, robot, Cause::arm);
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
    send(RobotState{order.seat, robot, order.facing, Cause::entry, 1, !variants_.stand});
  }
}

void Conductor::place_restored() {
  const Robots& restored = *std::exchange(restoring_, nullptr);
  for (const Seat seat : all_seats) {
    if (restored[seat].playing()) {
      send(RobotState{seat, restored[seat], restored[seat].facing, Cause::restore});
    } else {
      record({seat, restored[seat], Cause::restore});
    }
  }
}

}  // namespace rally
