#include "host/session/client.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime answer_patience = 10s;
constexpr BoardTime robot_patience = 60s;

}  // namespace

void Client::receive(std::span<const std::uint8_t> bytes, BoardTime now) {
  tracker_.feed(bytes, now, [this, now](const Packet& packet) {
    if (packet.target.kind == Address::Kind::host) {
      take(packet, now);
    }
  });
}

void Client::take(const Packet& packet, BoardTime now) {
  heard_at_ = now;
  subscription_.heard(packet, now);
  parameters_.heard(packet);
  hold_.heard(packet);
  match_begun_ = match_begun_ || (leading_ && state().progress.phase == Phase::starting);
  if (flags_.active()) {
    flags_.heard(packet, state(), requester_);
    return;
  }
  if (!drive_) {
    requester_.heard(packet);
    return;
  }
  if (const auto move = move_finder_.notice(state())) {
    drive_->notice(*move);
    drive_state_.moves = std::make_shared<const std::vector<ReportedMove>>(drive_->moves());
  }
  try {
    requester_.heard(packet);
  } catch (const std::runtime_error& error) {
    end_test_drive(error.what());
  }
}

BoardTime Client::poll(BoardTime now, Outbox& outbox) {
  const BoardTime subscription_due = subscription_.poll(tracker_, now, outbox);
  if (!knows_board()) {
    return subscription_due;
  }
  if (flags_.active()) {
    flags_.lead(state(), now, requester_);
  }
  const BoardTime master_due = try_to_lead(now);
  const BoardTime reminder_due =
      leading_ && subscription_.pings() ? requester_.remind(now, outbox) : BoardTime::max();
  return std::min({subscription_due, master_due, reminder_due, requester_.poll(now, outbox),
                   parameters_.poll(now, outbox), hold_.poll(now, outbox)});
}

BoardTime Client::try_to_lead(BoardTime now) {
  try {
    return lead(now);
  } catch (const std::runtime_error& error) {
    if (!drive_) {
      throw;
    }
    end_test_drive(error.what());
    return BoardTime::max();
  }
}

Master* Client::leader() const {
  return master_ && !master_finished_ ? master_.get() : drive_.get();
}

BoardTime Client::lead(BoardTime now) {
  if (leader() == nullptr || flags_.active() || requester_.busy()) {
    return BoardTime::max();
  }
  if (const auto id = missing_robot()) {
    robots_due_at_ = robots_due_at_.value_or(now + robot_patience);
    if (now < *robots_due_at_) {
      return *robots_due_at_;
    }
    throw std::runtime_error(fmt::format(
        "the board has not found robot {}; switch it on and put it on the centre of a field", *id));
  }
  robots_due_at_.reset();
  // Values that were set beforehand are in the robots when they set off.
  if (!leading_ && !parameters_.idle()) {
    return BoardTime::max();
  }
  const auto request = leader()->next(state(), now);
  const auto wait = request ? std::nullopt : leader()->waits_until();
  leading_ = request || wait;
  awaits_people_ = wait == BoardTime::max();
  if (request) {
    requester_.start(*request);
  } else if (wait) {
    return *wait;
  } else if (drive_) {
    end_test_drive({});
  } else {
    master_finished_ = true;
  }
  return BoardTime::max();
}

std::vector<OwnSeat> Client::own_seats() const {
  const OwnSeats* seats = master_ ? master_->own_seats() : nullptr;
  return seats != nullptr ? seats->own_seats() : std::vector<OwnSeat>{};
}

void Client::act(Seat seat, const SeatAction& action) {
  if (OwnSeats* seats = master_ ? master_->own_seats() : nullptr) {
    seats->act(seat, action);
    awaits_people_ = false;
  }
}

std::optional<int> Client::missing_robot() const {
  for (const Seat seat : leader()->robots_needed()) {
    if (!state().table[seat].status.parameters_read) {
      return seat + 1;
    }
  }
  return std::nullopt;
}

std::optional<int> Client::awaited_robot(BoardTime now) const {
  constexpr BoardTime usual_wait = 5s;
  const bool overdue = robots_due_at_ && now > *robots_due_at_ - robot_patience + usual_wait;
  return overdue && leader() != nullptr ? missing_robot() : std::nullopt;
}

bool Client::can_test_drive() const {
  const Phase phase = state().progress.phase;
  return knows_board() && !flags_.active() && (!master_ || master_finished_) &&
         (phase == Phase::no_match || phase == Phase::finished);
}

void Client::start_test_drive(Seat seat, int moves, std::uint64_t seed) {
  if (drive_) {
    return;
  }
  drive_state_ = {drive_state_.number + 1, seat, moves, can_test_drive(),
                  std::make_shared<const std::vector<ReportedMove>>()};
  if (drive_state_.running) {
    drive_ = std::make_unique<TestDrive>(seat, moves, seed);
    move_finder_ = {};
  } else {
    drive_state_.problem = "test moves have to wait until the match is over";
  }
}

void Client::stop_test_drive() {
  if (drive_ && leading_) {
    drive_->stop();
  } else if (drive_) {
    end_test_drive({});
  }
}

void Client::end_test_drive(const std::string& problem) {
  drive_.reset();
  requester_.abandon();
  leading_ = false;
  robots_due_at_.reset();
  drive_state_.running = false;
  drive_state_.problem = problem;
}

void Client::register_flags() {
  if (can_register_flags()) {
    flags_.begin(*state().board);
  } else if (!flags_.active()) {
    flags_.refuse();
  }
}

bool Client::finished() const {
  return master_ ? master_finished_ : knows_board() && state().progress.phase == Phase::finished;
}

bool Client::unanswered(BoardTime now) const {
  return (subscription_.pings() || !knows_board() || requester_.busy()) &&
         now - heard_at_ > answer_patience;
}

}  // namespace rally
