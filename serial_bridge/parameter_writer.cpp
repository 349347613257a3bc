#include "serial_bridge/parameter_writer.hpp"

#include <algorithm>

namespace rally {
namespace {

using namespace std::chrono_literals;

// Leaves the host interface's queue to the match.
constexpr BoardTime packet_interval = 20ms;
constexpr BoardTime repeat_interval = 3s;

}  // namespace

void ParameterWriter::set(Seat seat, Parameter parameter, int value) {
  Pending& pending = robots_[seat];
  pending.values[parameter] = static_cast<std::int16_t>(value);
  pending.ticket.reset();
  pending.refused.reset();
  pending.send_at = {};
}

void ParameterWriter::set(Seat seat, const Parameters& parameters) {
  for (std::size_t number = 0; number < parameter_count; ++number) {
    const auto parameter = static_cast<Parameter>(number);
    set(seat, parameter, parameters[parameter]);
  }
}

void ParameterWriter::request(Seat seat, Errand::Kind kind) {
  robots_[seat].requests.add(kind);
  robots_[seat].send_at = {};
}

void ParameterWriter::heard(const Packet& packet) {
  if (const auto done = decode<WriteDone>(packet);
      done && robots_[done->seat].ticket == done->ticket) {
    Pending& pending = robots_[done->seat];
    pending = {.requests = pending.requests};
    if (done->refused) {
      pending.refused = RefusedValue{done->parameter, done->value};
      pending.requests.remove(Errand::Kind::store);
    }
  } else if (const auto report = decode<RobotReport>(packet);
             report && robots_[report->seat].values.empty()) {
    robots_[report->seat].requests.remove(report->after);
    robots_[report->seat].send_at = {};
  }
}

BoardTime ParameterWriter::poll(BoardTime now, Outbox& outbox) {
  BoardTime next = BoardTime::max();
  for (int turn = 1; turn <= max_robots; ++turn) {
    const auto seat = static_cast<Seat>((last_served_ + turn) % max_robots);
    Pending& pending = robots_[seat];
    if (!pending.any()) {
      continue;
    }
    if (now >= std::max(pending.send_at, quiet_until_)) {
      last_served_ = seat;
      pending.send_at = now + repeat_interval;
      quiet_until_ = now + packet_interval * send(seat, outbox);
      return quiet_until_;
    }
    next = std::min(next, std::max(pending.send_at, quiet_until_));
  }
  return next;
}

// Returns the number of packets.
int ParameterWriter::send(Seat seat, Outbox& outbox) {
  Pending& pending = robots_[seat];
  if (pending.values.empty()) {
    outbox.send(encode(parking_address, RobotRequest{seat, *pending.requests}));
    return 1;
  }
  if (!pending.ticket) {
    pending.ticket = ++last_ticket_;
  }
  auto parts_left = static_cast<std::uint8_t>(pending.values.size());
  for (const auto& [parameter, value] : pending.values) {
    const bool first = parts_left-- == pending.values.size();
    outbox.send(encode(parking_address,
                       SetParameter{seat, *pending.ticket, first, parts_left, parameter, value}));
  }
  return static_cast<int>(pending.values.size());
}

bool ParameterWriter::idle() const {
  return std::none_of(robots_.begin(), robots_.end(),
                      [](const Pending& pending) { return pending.any(); });
}

Parameters ParameterWriter::wanted(Seat seat, Parameters confirmed) const {
  for (const auto& [parameter, value] : robots_[seat].values) {
    confirmed.set(parameter, value);
  }
  return confirmed;
}

}  // namespace rally
