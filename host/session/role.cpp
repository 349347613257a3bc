#include "host/session/role.hpp"

namespace rally {
namespace {

constexpr std::chrono::seconds asking_time{2};

// Enough to outlast the time for which the board keeps the place of a master that has gone.
constexpr int most_refusals = 7;

}  // namespace

std::optional<Address> Role::other_master() const {
  const bool other = master_address_.kind == Address::Kind::host && master_address_ != own_address_;
  return other ? std::optional(master_address_) : std::nullopt;
}

void Role::heard(const Packet& packet, const BoardState& state, bool leading, BoardTime now) {
  own_address_ = packet.target;
  if (packet.source.kind != Address::Kind::host) {
    if (const auto news = decode<MasterAddress>(packet)) {
      master_address_ = news->address;
    }
    // Between matches another host may still take the board from one that has claimed it.
    const bool told = packet.type == Codec<Progress>::type || packet.type == Codec<StateEnds>::type;
    if (leader() != nullptr && leading && told && in_match(state.progress.phase) &&
        master_address_ == own_address_) {
      begun_ = true;
      joined_.reset();
    }
  } else if (begun_ && !led_) {
    master_->hear_host(packet, now);
  } else if (joins() && packet.source == other_master()) {
    joined_->heard(packet, state, now);
    if (joined_->seats().any()) {
      master_.reset();
    }
  }
}

BoardTime Role::poll(const BoardState& state, BoardTime now, Outbox& outbox) {
  if (begun_ && !led_) {
    return master_->answer_hosts(now, outbox);
  }
  if (!joins()) {
    return BoardTime::max();
  }
  asking_since_ = asking_since_.value_or(now);
  if (master_ && (!other_master() || now >= *asking_since_ + asking_time)) {
    may_lead_ = true;
    return now;
  }
  return joined_->poll(state, other_master(), now, outbox);
}

bool Role::give_way() {
  if (!joined_ || !master_ || ++refusals_ > most_refusals) {
    return false;
  }
  master_->start_over();
  may_lead_ = false;
  asking_since_.reset();
  return true;
}

bool Role::idle() const {
  return master_ ? led_ : !joined_ || joined_->finished();
}

bool Role::pending() const {
  return master_ ? !begun_ : joined_ && !joined_->has_sat();
}

OwnSeats* Role::own_seats() const {
  if (joins()) {
    return joined_.get();
  }
  return master_ ? master_->own_seats() : nullptr;
}

std::string Role::notice(BoardTime now) const {
  if (!joins() || joined_->finished()) {
    return {};
  }
  if (joined_->master_gone()) {
    return "the master has gone; the match goes on once that PC runs play --resume";
  }
  const bool overdue = asking_since_ && now > *asking_since_ + asking_time;
  return !master_ && pending() && overdue ? "waiting for a master to start a match" : "";
}

}  // namespace rally
