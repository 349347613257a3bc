#include "firmware/tile/escort.hpp"

#include <algorithm>

namespace rally {
namespace {

using Kind = OpticalFrame::Kind;

constexpr Leds all_leds{{0xf}, true};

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

void Escort::handle(const Drive& drive, const EscortPost& post) {
  if (restarted_ && post.floor.has(drive.trip.from)) {
    return;
  }
  drive_ = drive;
  if (post.floor.has(drive.trip.from)) {
    call(drive.trip.from,
         {.kind = Kind::move, .sequence = drive.sequence, .motion = drive.trip.motion}, post);
  } else {
    post.node.send(Address::of(drive.trip.from), drive);
  }
}

void Escort::handle(const Arrived& arrived, const EscortPost& post) {
  const Point start = drive_ ? drive_->trip.from : arrived.at;
  drive_.reset();
  call_.reset();
  post.node.send(post.floor.has(start) ? parking_address : Address::of(start), arrived);
}

void Escort::handle(const SendErrand& request, const EscortPost& post) {
  if (search_) {
    return;
  }
  seat_ = request.seat;
  ask(request.at, {.kind = Kind::errand, .errand = request.errand}, post);
}

void Escort::handle(const Misplaced& verdict, const EscortPost& post) {
  if (call_ && call_->frame.kind == Kind::misplaced) {
    call_.reset();
  }
  wrong_field_ = verdict.still ? std::optional(verdict.at) : std::nullopt;
  if (verdict.still && !search_) {
    restarted_ = false;  // the parking tile knows, and will not read it here
    call(verdict.at, {.kind = Kind::misplaced, .seat = verdict.seat}, post);
  }
}

void Escort::call(Point field, OpticalFrame frame, const EscortPost& post) {
  call_ = Call{field, frame, post.now};
  poll(post);
}

// A question has a number of its own, so a late answer to the one before is not taken for it.
void Escort::ask(Point field, OpticalFrame frame, const EscortPost& post) {
  questions_ = (questions_ + 1) & sequence_range.maximum;
  frame.sequence = questions_;
  call(field, frame, post);
}

void Escort::poll(const EscortPost& post) {
  if (is_due(deadline(), post.now)) {
    post.floor.send(call_->field, call_->frame);
    call_->retry_at = post.now.after(tile_retry_us);
  }
}

void Escort::hear(Point field, const OpticalFrame& frame, const EscortPost& post) {
  if (frame.kind == Kind::greeting) {
    hear_greeting(field, frame, post);
  } else if (call_ && call_->field == field && call_->frame.sequence == frame.sequence &&
             answers(frame.kind, call_->frame.kind)) {
    call_.reset();
    hear_answer(frame, post);
  }
}

void Escort::hear_answer(const OpticalFrame& answer, const EscortPost& post) {
  if (answer.kind == Kind::result) {
    restarted_ = restarted_ && answer.result.kind != Errand::Kind::read;
    post.node.send(parking_address, ErrandDone{seat_, answer.result});
  } else if (answer.kind == Kind::seen && search_) {
    search_->readings[search_->looked++] = static_cast<std::int16_t>(answer.reading);
    ask(search_->field, {.kind = search_->done() ? Kind::settle : Kind::look}, post);
  }
}

void Escort::hear_greeting(Point field, const OpticalFrame& greeting, const EscortPost& post) {
  // A fresh robot greets with number 0, and has made no trip of that number.
  const bool expected = !greeting.fresh && drive_ && drive_->trip.destination() == field &&
                        drive_->sequence == greeting.sequence;
  if (greeting.put_down) {
    if (expected || greeting.fresh) {
      hear_put_down(field, greeting.fresh, post);
    }
    return;
  }
  if (search_ ? search_->done() : expected) {
    report_arrival(field, greeting, post);
    thanked_ = Thanked{field, greeting.sequence};
  }
  // A robot on a wrong field gets no thanks, and so goes on greeting until it is put right.
  if (thanked_ && thanked_->field == field && thanked_->sequence == greeting.sequence) {
    post.floor.send(field, {.kind = Kind::thanks, .sequence = greeting.sequence});
  }
}

void Escort::hear_put_down(Point field, bool fresh, const EscortPost& post) {
  if (fresh && wrong_field_ == field) {
    if (call_ && call_->frame.kind == Kind::misplaced) {
      call_.reset();
    }
    return;
  }
  // A robot stops greeting once it has looked. If it greets again it has restarted, and may have
  // been turned.
  if (!search_ || search_->field != field || search_->looked > 0) {
    restarted_ = fresh;
    search_ = HeadingSearch{field};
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
  if (greeting.fresh) {
    drive_.reset();  // it has restarted, and the parking tile grants its trip again
    post.node.send(parking_address, RobotFound{greeting.seat, field, heading});
  } else {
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
