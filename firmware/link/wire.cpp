#include "firmware/link/wire.hpp"

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

constexpr int kind_shift = 6;
constexpr std::uint8_t sequence_mask = (1U << kind_shift) - 1;

// The neighbour's longest frame, ours, and the answers to both.
constexpr std::uint32_t answer_timeout_us = 12'000;
constexpr std::uint32_t back_off_us = 1'000;
constexpr std::uint8_t quick_tries = 24;
constexpr std::uint32_t probe_interval_us = 250'000;

}  // namespace

void Wire::send(const Packet& packet, Instant now) {
  sequence_ = (sequence_ + 1) & sequence_mask;
  frame_ = {};
  frame_.append(sequence_);
  append_packet(frame_, packet);
  append_crc16(frame_);
  tries_ = 0;
  transmit(now);
}

void Wire::transmit(Instant now) {
  port_.send_wire(side_, frame_);
  ++counts_.frames;
  if (tries_ == quick_tries) {
    retry_at_ = now.after(probe_interval_us);
    return;
  }
  ++tries_;
  // Two ends that started together must not retry together.
  const std::uint32_t slots = scramble(now.us + index(side_)) & 7U;
  retry_at_ = now.after(answer_timeout_us + slots * back_off_us);
}

void Wire::poll(Instant now, bool may_leave) {
  if (!is_due(retry_at_, now)) {
    return;
  }
  if ((!heard_ || may_leave) && tries_ == quick_tries) {
    open_end_ = true;
    retry_at_.reset();
    return;
  }
  counts_.repeats += heard_ ? 1 : 0;
  transmit(now);
}

void Wire::answer(Kind kind, std::uint8_t sequence) {
  WireFrame frame;
  frame.append(static_cast<std::uint8_t>(static_cast<int>(kind) << kind_shift | sequence));
  append_crc16(frame);
  port_.send_wire(side_, frame);
  ++counts_.frames;
}

std::optional<Packet> Wire::receive(const WireFrame& frame, bool room) {
  const auto body = strip_crc16(frame.view());
  if (!body) {
    ++counts_.bad_frames;
    return std::nullopt;
  }
  heard_ = true;
  open_end_ = false;
  const auto kind = static_cast<Kind>(body->front() >> kind_shift);
  const std::uint8_t sequence = body->front() & sequence_mask;
  if (kind != Kind::data) {
    if (sequence == sequence_) {
      tries_ = 0;
      retry_at_ = kind == Kind::acknowledged ? std::nullopt : retry_at_;
    }
    return std::nullopt;
  }
  const bool repeated = sequence == last_received_;
  answer(repeated || room ? Kind::acknowledged : Kind::busy, sequence);
  if (repeated || !room) {
    return std::nullopt;
  }
  last_received_ = sequence;
  return parse_packet(body->subspan(1));
}

}  // namespace rally
