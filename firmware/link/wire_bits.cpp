#include "firmware/link/wire_bits.hpp"

namespace rally {
namespace {

// Receiving and sending each take half of a tile's processor. Both at full speed would leave none
// for the light, whose frame would be spoiled, so a device that receives sends more slowly.
constexpr std::uint8_t slow_bit_us = 2 * wire_bit_us;

// Without a pulse for this long, the sender has finished.
constexpr std::uint32_t silence_us = 4 * wire_bit_us;

// Longer than the other end takes to notice the silence, so that its answer goes first.
constexpr std::uint32_t rest_us = 2 * silence_us + wire_bit_us;

constexpr std::uint32_t least_ask_us = silence_us + 2 * wire_bit_us;
constexpr std::uint8_t most_asks = 6;

constexpr unsigned all_sides = 0xf;

constexpr bool reached(Instant due, Instant now) {
  return now.us_until(due) <= 0;
}

}  // namespace

void WireBits::send(Direction side, const WireFrame& frame) {
  sides_[index(side)].outgoing.push_frame(frame.view());
  posted_ = true;
}

std::optional<WireFrame> WireBits::take(Direction side) {
  Ring& incoming = sides_[index(side)].incoming;
  return incoming.empty() ? std::nullopt : std::optional(incoming.take_frame<WireFrame>());
}

[[gnu::flatten]] WirePins WireBits::step(WirePins seen, Instant now) {
  pins_.clock_pulses = 0;
  if (!talking_ && (posted_ || busy_ == 0)) {
    tick_at_ = now;
  }
  Side* side = sides_.data();
  for (unsigned mask = 1; mask <= seen.clock_pulses; mask <<= 1, ++side) {
    if ((seen.clock_pulses & mask) != 0) {
      hear_pulse(*side, mask, (seen.data_low & mask) != 0, now);
    }
  }
  ticked_ = reached(tick_at_, now);
  if (ticked_) {
    tick(seen, now);
  }
  return pins_;
}

Deadline WireBits::deadline(Instant now) {
  if (ticked_) {
    ticked_ = false;
    tick_at_ = tick_at_.after(talking_ ? bit_us_ : silence_us);
    if (reached(tick_at_, now.after(wire_hold_us))) {
      tick_at_ = now.after(wire_hold_us);
    }
  }
  return busy_ != 0 ? Deadline(tick_at_) : std::nullopt;
}

void WireBits::hear_pulse(Side& side, unsigned mask, bool low, Instant now) {
  if (side.state == State::sending) {
    return;
  }
  const bool in_time = !reached(side.due, now);
  side.due = now.after(silence_us);
  if (side.state == State::receiving && in_time) {
    side.byte = static_cast<std::uint8_t>(side.byte >> 1 | (low ? 0 : 0x80));
    if (++side.bits == 8) {
      hear_byte(side);
    }
  } else if (side.state == State::granting && in_time) {
    pins_.data_low &= ~mask;
    side.state = State::receiving;
    side.bits = 0;
    side.bytes_left = 0;
  } else {
    pins_.data_low |= mask;
    side.state = State::granting;
    side.incoming.abandon();
    busy_ |= mask;
  }
}

void WireBits::hear_byte(Side& side) {
  side.bits = 0;
  if (side.bytes_left == 0) {
    side.bytes_left = side.byte;
    side.keeps_frame =
        side.byte > 0 && side.byte <= WireFrame::capacity && side.incoming.has_room(1U + side.byte);
  } else {
    --side.bytes_left;
  }
  if (side.keeps_frame) {
    side.incoming.put(side.byte);
    if (side.bytes_left == 0) {
      side.incoming.commit();
      arrived_ = true;
    }
  }
}

void WireBits::tick(WirePins seen, Instant now) {
  unsigned sides = busy_;
  if (posted_) {
    posted_ = false;
    sides = all_sides;
  }
  talking_ = false;
  bit_us_ = wire_bit_us;
  Side* side = sides_.data();
  for (unsigned mask = 1; mask <= sides; mask <<= 1, ++side) {
    if ((sides & mask) != 0) {
      act(*side, mask, (seen.data_low & mask) != 0, now);
    }
  }
}

void WireBits::act(Side& side, unsigned mask, bool low, Instant now) {
  if (side.state == State::sending) {
    send_bit(side, mask, now);
  } else if (side.state == State::asking) {
    talking_ = true;
    if (low) {
      pins_.clock_pulses |= mask;
      side.state = State::sending;
      side.bits = 0;
    } else if (reached(side.due, now)) {
      ask(side, mask, now);
    }
  } else if (side.state == State::idle || reached(side.due, now)) {
    pins_.data_low &= ~mask;
    side.state = State::idle;
    busy_ &= ~mask;
    if (!side.outgoing.empty()) {
      side.asks_left = most_asks;
      ask(side, mask, now);
    }
  } else if (side.state == State::receiving) {
    bit_us_ = slow_bit_us;
  }
}

void WireBits::ask(Side& side, unsigned mask, Instant now) {
  if (side.asks_left-- == 0) {
    side.outgoing.clear();
    side.state = State::resting;
    return;
  }
  luck_ = (luck_ + now.us) * 0x9e3779b1U;
  side.due = now.after(least_ask_us + (luck_ >> 29) * wire_bit_us);
  side.state = State::asking;
  pins_.clock_pulses |= mask;
  busy_ |= mask;
  talking_ = true;
}

void WireBits::send_bit(Side& side, unsigned mask, Instant now) {
  pins_.data_low &= ~mask;
  if (side.bits == 0) {
    if (side.outgoing.empty()) {
      side.state = State::resting;
      side.due = now.after(rest_us);
      return;
    }
    side.byte = side.outgoing.take();
    side.bits = 8;
  }
  pins_.data_low |= (side.byte & 1) != 0 ? 0 : mask;
  pins_.clock_pulses |= mask;
  side.byte >>= 1;
  --side.bits;
  talking_ = true;
}

}  // namespace rally
