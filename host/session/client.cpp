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
    if (packet.target.kind != Address::Kind::host) {
      return;
    }
    heard_at_ = now;
    subscription_.heard(packet, now);
    requester_.heard(packet);
    parameters_.heard(packet);
  });
}

BoardTime Client::poll(BoardTime now, Outbox& outbox) {
  const BoardTime subscription_due = subscription_.poll(tracker_, now, outbox);
  if (!knows_board()) {
    return subscription_due;
  }
  const BoardTime master_due = lead(now);
  return std::min({master_due, requester_.poll(now, outbox), parameters_.poll(now, outbox)});
}

BoardTime Client::lead(BoardTime now) {
  if (!master_ || master_finished_ || requester_.busy()) {
    return BoardTime::max();
  }
  if (const auto id = missing_robot()) {
    robots_due_at_ = robots_due_at_.value_or(now + robot_patience);
    if (now < *robots_due_at_) {
      return *robots_due_at_;
    }
    throw std::runtime_error(
        fmt::format("the board has not found robot {}; switch it on and put it on the centre of a "
                    "field, or play with fewer seats",
                    *id));
  }
  const auto request = master_->next(state());
  master_finished_ = !request;
  if (request) {
    requester_.start(*request);
  }
  return BoardTime::max();
}

std::optional<int> Client::missing_robot() const {
  for (int seat = 0; seat < master_->robots_needed(); ++seat) {
    if (!state().table[seat].found) {
      return seat + 1;
    }
  }
  return std::nullopt;
}

bool Client::finished() const {
  return master_ ? master_finished_ : knows_board() && state().progress.phase == Phase::finished;
}

bool Client::unanswered(BoardTime now) const {
  return (!knows_board() || requester_.busy()) && now - heard_at_ > answer_patience;
}

}  // namespace rally
