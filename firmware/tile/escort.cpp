#include "firmware/tile/escort.hpp"

#include <algorithm>

namespace rally {
namespace {

using Kind = OpticalFrame::Kind;

OpticalFrame move_of(const Drive& drive) {
  return {.kind = Kind::move,
          .sequence = drive.sequence,
          .motion = drive.trip.motion,
          .seat = drive.seat};
}

bool answers(Kind answer, Kind call) {
  return (call == Kind::move && answer == Kind::moving) ||
         (call == Kind::look && answer == Kind::seen) ||
         (call == Kind::errand && answer == Kind::result);
}

}  // namespace

// A dead or dirty LED may be the very reason why the robot was lost. Unless another one is clearly
// ahead, the robot faces as the hand was told to put it.
Direction Escort::HeadingSearch::heading(std::optional<Direction> instructed) const {
  constexpr int clearly_brighter = 150;
  const auto* brightest = std::max_element(readings.begin(), readings.end());
  if (instructed && *brightest - readings[index(*instructed)] < clearly_brighter) {
    return *instructed;
  }
  return all_directions[brightest - readings.begin()];
}

// A robot that has stopped in mid-turn sees no LED well, and must wait to be put straight.
bool Escort::HeadingSearch::clear() const {
  constexpr int least_lead = 60;
  const int brightest = *std::max_element(readings.begin(), readings.end());
  return std::count_if(readings.begin(), readings.end(),
                       [brightest](int reading) { return brightest - reading < least_lead; }) == 1;
}

void Escort::drop_drive() {
  drive_.reset();
  drive_stale_ = false;
  drive_due_.reset();
  if (call_ && call_->kind == Kind::move) {
    call_.reset();
  }
}

void Escort::enter_epoch(const EscortPost& post) {
  constexpr std::uint32_t lights_stay_us = 15'000'000;
  if (drive_ && !drive_stale_) {
    drive_stale_ = true;
    drive_due_ = post.now.after(lights_stay_us);
  }
  wrong_field_.reset();
  if (search_) {
    return;
  }
  call_.reset();
  if (unread_at_) {
    call(*unread_at_, {.kind = Kind::introduce, .seat = seat_}, post);
  }
}

void Escort::handle(const Drive& drive, const EscortPost& post) {
  drop_drive();
  drive_ = drive;
  if (!post.floor.has(drive.trip.from)) {
    post.node.send(Address::of(drive.trip.from), drive);
  } else if (!search_) {
    call(drive.trip.from, move_of(drive), post);
  }
}

void Escort::handle(const DriveAgain& drive, const EscortPost& post) {
  handle(static_cast<const Drive&>(drive), post);
  if (drive.trip.motion.fields > 0) {
    drive_due_ = post.now;
  }
}

void Escort::handle(const CallOff& call_off, const EscortPost& post) {
  drop_drive();
  post.node.send(post.floor.has(call_off.from) ? parking_address : Address::of(call_off.from),
                 call_off);
}

void Escort::handle(const Arrived& arrived, const EscortPost& post) {
  const Point start = drive_ ? drive_->trip.from : arrived.at;
  drop_drive();
  post.node.send(post.floor.has(start) ? parking_address : Address::of(start), arrived);
}

// A robot that is starting over will be found anew, which ends the errand.
void Escort::handle(const SendErrand& request, const EscortPost& post) {
  if (call_ && call_->field == request.at && (search_ || call_->kind == Kind::introduce)) {
    return;
  }
  search_.reset();
  seat_ = request.seat;
  ask(request.at, {.kind = Kind::errand, .errand = request.errand}, post);
}

void Escort::handle(const Misplaced& verdict, const EscortPost& post) {
  if (call_ && call_->kind == Kind::misplaced) {
    call_.reset();
  }
  wrong_field_ = verdict.still ? std::optional(verdict.at) : std::nullopt;
  if (verdict.still && !search_) {
    unread_at_.reset();  // the parking tile knows, and will not read it here
    call(verdict.at, {.kind = Kind::misplaced, .seat = verdict.seat}, post);
  }
}

void Escort::call(Point field, OpticalFrame frame, const EscortPost& post) {
  call_ = Call{field, frame.kind, frame.sequence, encode_optical(frame), 0, post.now};
  poll(post);
}

// A question has a number of its own, so a late answer to the one before is not taken for it.
void Escort::ask(Point field, OpticalFrame frame, const EscortPost& post) {
  questions_ = (questions_ + 1) & sequence_range.maximum;
  frame.sequence = questions_;
  call(field, frame, post);
}

void Escort::poll(const EscortPost& post) {
  if (is_due(drive_due_, post.now) && drive_stale_) {
    drop_drive();
  } else if (is_due(drive_due_, post.now)) {
    post.floor.send(drive_->trip.destination(), move_of(*drive_));
    drive_due_ = post.now.after(2 * tile_retry_us);
  }
  if (call_ && is_due(call_->retry_at, post.now)) {
    repeat_call(post);
  }
}

// A heading search is given up when its robot has gone. Settling may take a hand's help.
void Escort::repeat_call(const EscortPost& post) {
  constexpr int most_looks = 8;
  constexpr int most_calls_to_settle = 40;
  if (search_ && call_->tries == (search_->done() ? most_calls_to_settle : most_looks)) {
    search_.reset();
    call_.reset();
    return;
  }
  ++call_->tries;
  post.floor.send(call_->field, call_->frame);
  call_->retry_at = post.now.after(tile_retry_us);
}

void Escort::hear(Point field, const OpticalFrame& frame, const EscortPost& post) {
  if (frame.kind == Kind::greeting) {
    hear_greeting(field, frame, post);
  } else if (call_ && call_->field == field && call_->sequence == frame.sequence &&
             answers(frame.kind, call_->kind)) {
    call_.reset();
    hear_answer(frame, post);
  }
}

void Escort::hear_answer(const OpticalFrame& answer, const EscortPost& post) {
  if (answer.kind == Kind::result) {
    unread_at_ = answer.result.kind == Errand::Kind::read ? std::nullopt : unread_at_;
    post.node.send(parking_address, ErrandDone{seat_, answer.result});
  } else if (answer.kind == Kind::seen && search_) {
    search_->readings[search_->looked++] = static_cast<std::int16_t>(answer.reading);
    if (search_->done() && search_->fresh && !search_->clear()) {
      search_.reset();
    } else {
      ask(search_->field, {.kind = search_->done() ? Kind::settle : Kind::look}, post);
    }
  }
}

void Escort::hear_greeting(Point field, const OpticalFrame& greeting, const EscortPost& post) {
  seat_ = greeting.seat;
  // A fresh robot greets with number 0, and has made no trip of that number.
  const bool expected = !greeting.fresh && drive_ && !drive_stale_ &&
                        drive_->trip.destination() == field &&
                        drive_->sequence == greeting.sequence;
  if (greeting.put_down && (expected || greeting.fresh)) {
    hear_put_down(field, greeting.fresh, post);
    return;
  }
  if (search_ && (search_->field != field || search_->fresh != greeting.fresh) && expected) {
    search_.reset();
  }
  const bool settled = search_ && search_->done() && search_->field == field;
  if (!greeting.put_down && (greeting.fresh ? settled : expected && (settled || !search_))) {
    report_arrival(field, greeting, post);
    thanked_ = Thanked{field, greeting.sequence};
  }
  if (!greeting.put_down && thanked_ && thanked_->field == field &&
      thanked_->sequence == greeting.sequence) {
    post.floor.send(field, {.kind = Kind::thanks, .sequence = greeting.sequence});
  } else {
    hear_stranger(field, greeting, post);
  }
}

// A robot on a wrong field of its trip's tiles gets no thanks, and greets until it is put right.
// Of any other, this tile or the parking tile has lost track.
void Escort::hear_stranger(Point field, const OpticalFrame& greeting, const EscortPost& post) {
  constexpr int greetings_while_the_mesh_recovers = 5;
  if (!drive_ && ++strange_greetings_ > greetings_while_the_mesh_recovers) {
    post.floor.send(field, {.kind = Kind::introduce, .seat = greeting.seat});
    strange_greetings_ = 0;
  }
}

void Escort::hear_put_down(Point field, bool fresh, const EscortPost& post) {
  if (fresh && wrong_field_ == field) {
    if (call_ && call_->kind == Kind::misplaced) {
      call_.reset();
    }
    return;
  }
  // A robot stops greeting once it has looked. If it greets again it has restarted, and may have
  // been turned.
  if (!search_ || search_->field != field || search_->fresh != fresh || search_->looked > 0) {
    unread_at_.reset();
    search_ = HeadingSearch{field, fresh};
    ask(field, {.kind = Kind::look}, post);
  }
}

void Escort::report_arrival(Point field, const OpticalFrame& greeting, const EscortPost& post) {
  std::optional<Direction> due;
  if (drive_ && !greeting.fresh) {
    due = drive_->trip.motion.heading_after(drive_->trip.heading);
  }
  const Direction heading = search_ ? search_->heading(due) : due.value_or(Direction::north);
  search_.reset();
  call_.reset();
  strange_greetings_ = 0;
  if (greeting.fresh) {
    drop_drive();  // it has restarted, and the parking tile grants its trip again
    unread_at_ = field;
    post.node.send(parking_address, RobotFound{greeting.seat, field, heading});
  } else {
    unread_at_.reset();
    handle(Arrived{greeting.seat, field, heading, greeting.report, greeting.battery_low}, post);
  }
}

void Escort::add_lights(const FloorPanel& floor, FloorPanel::Pattern& pattern) const {
  for (int number = 0; drive_ && number <= drive_->trip.motion.fields; ++number) {
    if (const Point field = drive_->trip.field(number); floor.has(field)) {
      pattern[number_in_tile(field)] = all_leds;
    }
  }
  if (search_) {
    Leds& leds = pattern[number_in_tile(search_->field)];
    leds = all_leds;
    if (!search_->done()) {
      leds.navigation = {};
      leds.navigation.add(all_directions[search_->looked]);
    }
  }
}

}  // namespace rally
