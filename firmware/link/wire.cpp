#include "firmware/link/wire.hpp"

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

constexpr int kind_shift = 6;
constexpr std::uint8_t sequence_mask = (1U << kind_shift) - 1;

// The neighbour's longest frame, ours, and the answers to both.
constexpr std::uint32_t answer_timeout_us = 12'000;
constexpr std::uint32_t back_off_us = 1'000;

// A neighbour gets a second: even if half of all frames are lost, it is given up wrongly only once
// in a hundred million packets.
constexpr std::uint8_t tries_for_a_neighbour = 64;
constexpr std::uint8_t tries_for_a_stranger = 24;

}  // namespace

void Wire::send(const Packet& packet, Instant now) {
  const Kind kind = in_step_ ? Kind::data : Kind::resumed;
  in_step_ = false;
  sequence_ = (sequence_ + 1) & sequence_mask;
  frame_ = {};
  frame_.append(static_cast<std::uint8_t>(static_cast<int>(kind) << kind_shift | sequence_));
  append_packet(frame_, packet);
  append_crc16(frame_);
  tries_left_ = heard_ ? tries_for_a_neighbour : tries_for_a_stranger;
  transmit(now);
}

void Wire::probe(const Packet& packet, Instant now) {
  send(packet, now);
  tries_left_ = 1;
}

void Wire::transmit(Instant now) {
  port_.send_wire(side_, frame_);
  ++counts_.frames;
  --tries_left_;
  // Two ends that started together must not retry together, even if their clocks agree.
  const std::uint32_t slots = scramble(now.us + index(side_) + (frame_.view().back() << 8)) & 7U;
  retry_at_ = now.after(answer_timeout_us + slots * back_off_us);
}

bool Wire::repeat(Instant now) {
  if (tries_left_ == 0) {
    heard_ = false;
    open_end_ = true;
    retry_at_.reset();
    return false;
  }
  counts_.repeats += heard_ ? 1 : 0;
  transmit(now);
  return true;
}

void Wire::start_afresh() {
  retry_at_.reset();
  open_end_ = false;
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
  if (kind == Kind::acknowledged || kind == Kind::busy) {
    if (sequence == sequence_ && retry_at_) {
      tries_left_ = tries_for_a_neighbour;
      in_step_ = kind == Kind::acknowledged;
      retry_at_ = in_step_ ? std::nullopt : retry_at_;
    }
    return std::nullopt;
  }
  const bool repeated = kind == Kind::data && sequence == last_received_;
  answer(repeated || room ? Kind::acknowledged : Kind::busy, sequence);
  if (repeated || !room) {
    return std::nullopt;
  }
  last_received_ = sequence;
  return parse_packet(body->subspan(1));
}

}  // namespace rally
