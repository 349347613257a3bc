#include "host/session/client.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/doctor/doctor.hpp"

namespace rally {

void Client::receive(std::span<const std::uint8_t> bytes, BoardTime now) {
  tracker_.feed(bytes, now, [this, now](const Packet& packet) {
    if (packet.target.kind == Address::Kind::host) {
      take(packet, now);
    } else if (const auto note = line_note_in(packet);
               note && note->status == LineStatus::restarted) {
      subscription_.allow_for_set_up(now);
    }
  });
}

void Client::take(const Packet& packet, BoardTime now) {
  role_.heard(packet, state(), lead_.under_way(), now);
  if (packet.source.kind == Address::Kind::host) {
    return;
  }
  expected_since_ = now;
  if (doctor_) {
    doctor_->heard(packet, now);
  }
  subscription_.heard(packet, now);
  parameters_.heard(packet);
  hold_.heard(packet);
  if (flags_.active()) {
    flags_.heard(packet, state(), requester_);
  } else {
    take_answer(packet);
  }
}

void Client::take_answer(const Packet& packet) {
  if (driver_.drive() != nullptr) {
    driver_.follow(state());
  }
  try {
    requester_.heard(packet);
    const auto master = decode<MasterAddress>(packet);
    if (master && master->address.kind != Address::Kind::host && lead_.under_way()) {
      note_restart();
    }
  } catch (const BoardRestarted&) {
    note_restart();
  } catch (const std::runtime_error& error) {
    if (driver_.drive() != nullptr) {
      end_test_drive(error.what());
    } else if (dynamic_cast<const BoardTaken*>(&error) != nullptr && role_.give_way()) {
      stop_leading();
    } else {
      throw;
    }
  }
}

void Client::note_restart() {
  if (driver_.drive() != nullptr) {
    end_test_drive(BoardRestarted().what());
  } else if (role_.leader() != nullptr && !role_.leader()->survive_restart()) {
    throw BoardRestarted();
  } else {
    requester_.abandon();
    lead_.restart();
    restart_.begin();
  }
}

BoardTime Client::poll(BoardTime now, Outbox& outbox) {
  expected_since_ = expects_answer() ? expected_since_ : now;
  // The doctor needs no board that can describe itself.
  const BoardTime subscription_due =
      std::min(subscription_.poll(tracker_, now, outbox),
               doctor_ ? doctor_->poll(now, outbox) : BoardTime::max());
  if (!knows_board()) {
    return subscription_due;
  }
  if (role_.joins() && !role_.pending()) {
    flags_.before_match(FlagChoice::never);
  }
  if (flags_.active() && (!role_.joins() || role_.idle())) {
    flags_.lead(state(), now, requester_);
  }
  const BoardTime restart_due = restart_.poll(role_.leader(), state(), now, outbox);
  const BoardTime master_due = try_to_lead(now);
  const BoardTime hosts_due = role_.poll(state(), now, outbox);
  const BoardTime reminder_due = lead_.under_way() && subscription_.pings()
                                     ? requester_.remind(now, outbox)
                                     : BoardTime::max();
  return std::min({subscription_due, restart_due, master_due, hosts_due, reminder_due,
                   requester_.poll(now, outbox), parameters_.poll(now, outbox),
                   hold_.poll(now, outbox), links_.poll(*state().board, now, outbox),
                   questions_.poll(now, outbox)});
}

BoardTime Client::try_to_lead(BoardTime now) {
  try {
    return lead(now);
  } catch (const std::runtime_error& error) {
    if (driver_.drive() == nullptr) {
      throw;
    }
    end_test_drive(error.what());
    return BoardTime::max();
  }
}

BoardTime Client::lead(BoardTime now) {
  Master* leader = role_.leader() != nullptr ? role_.leader() : driver_.drive();
  if (leader == nullptr || flags_.active() || requester_.busy() || restart_.misses_tiles()) {
    return BoardTime::max();
  }
  // Values that were set beforehand are in the robots when they set off.
  const auto due = lead_.step(*leader, state(), now, requester_, parameters_.idle());
  if (!due && driver_.drive() != nullptr) {
    end_test_drive({});
  } else if (!due) {
    role_.end_leading();
  }
  return due.value_or(BoardTime::max());
}

void Client::stop_leading() {
  requester_.abandon();
  lead_ = {};
}

std::vector<OwnSeat> Client::own_seats() const {
  const OwnSeats* seats = role_.own_seats();
  return seats != nullptr ? seats->own_seats() : std::vector<OwnSeat>{};
}

void Client::act(Seat seat, const SeatAction& action) {
  if (OwnSeats* seats = role_.own_seats()) {
    seats->act(seat, action);
    lead_.wake();
  }
}

void Client::rule(const RulingRequest& request) {
  if (Master* master = role_.leader()) {
    master->rule(request);
    lead_.wake();
  }
}

bool Client::can_test_drive() const {
  return knows_board() && !flags_.active() && role_.idle() && !in_match(state().progress.phase) &&
         !(doctor_ && doctor_->busy());
}

// The parking tile refuses during the match of any other PC.
void Client::examine(const CheckupRequest& request) {
  if (!doctor_) {
    doctor_ = std::make_shared<Doctor>();
  }
  using enum CheckupRequest::Job;
  if (request.job == blink || request.job == point_out || request.job == stop ||
      (role_.idle() && !flags_.active() && driver_.drive() == nullptr)) {
    doctor_->take(request);
  } else {
    doctor_->refuse(request.job, "a match or a test drive is under way; let it end first");
  }
}

void Client::start_test_drive(Seat seat, int moves, std::uint64_t seed) {
  if (driver_.drive() == nullptr) {
    driver_.start(seat, moves, seed, can_test_drive());
  }
}

void Client::stop_test_drive() {
  if (driver_.drive() != nullptr && lead_.under_way()) {
    driver_.drive()->stop();
  } else if (driver_.drive() != nullptr) {
    end_test_drive({});
  }
}

void Client::end_test_drive(const std::string& problem) {
  driver_.end(problem);
  stop_leading();
}

void Client::register_flags() {
  if (can_register_flags()) {
    flags_.begin(*state().board);
  } else if (!flags_.active()) {
    flags_.refuse();
  }
}

bool Client::finished() const {
  return role_.watches() ? knows_board() && state().progress.phase == Phase::finished
                         : role_.idle();
}

bool Client::expects_answer() const {
  return subscription_.pings() || !knows_board() || requester_.busy();
}

bool Client::unanswered(BoardTime now, BoardTime patience) const {
  return expects_answer() && now - expected_since_ > patience;
}

}  // namespace rally
