#include "twin/chips/lpc_uart.hpp"

#include <algorithm>
#include <utility>

#include "firmware/link/serial_frame.hpp"

namespace rally {
namespace {

constexpr Picos pc_byte_ps = 10 * 1'000'000 * ps_per_us / serial_baud;
constexpr std::uint32_t offset_mask = 0x3fff;
constexpr std::uint32_t byte_received = 4;
constexpr std::uint32_t fifo_emptied = 2;

std::uint8_t take_first(std::deque<std::uint8_t>& bytes) {
  const std::uint8_t first = bytes.front();
  bytes.pop_front();
  return first;
}

}  // namespace

void SerialCable::send(std::span<const std::uint8_t> bytes, Picos now_ps) {
  constexpr std::size_t buffer_size = 4096;
  for (const std::uint8_t byte : bytes) {
    if (to_chip.size() < buffer_size) {
      const Picos free_ps = to_chip.empty() ? now_ps : std::max(now_ps, to_chip.back().arrives_ps);
      to_chip.push_back({free_ps + pc_byte_ps, byte});
    }
  }
}

LpcUart::LpcUart(SerialCable* cable, Picos now_ps) : cable_(cable) {
  update(now_ps);
}

void LpcUart::connect(bool transmits, bool receives) {
  transmits_ = transmits;
  receives_ = receives;
}

void LpcUart::check_format() const {
  demand((format_ & 0x7f) == 3, "uses the UART in another format than the PC's 8N1");
  demand(std::abs(byte_ps() - pc_byte_ps) < pc_byte_ps / 40,
         "uses the UART at another rate than the PC's");
}

Picos LpcUart::move_bytes(Picos now_ps) {
  auto& coming = cable_->to_chip;
  for (; !coming.empty() && coming.front().arrives_ps <= now_ps; coming.pop_front()) {
    // Until it is set up, a real one takes in rubbish, which emptying the FIFO drops.
    if (receives_ && interrupts_ != 0) {
      check_format();
      overrun_ = overrun_ || received_.size() == fifo_size_;
      if (received_.size() < fifo_size_) {
        received_.push_back(coming.front().value);
      }
    }
  }
  while (shifted_ps_ <= now_ps) {
    if (transmits_) {
      cable_->to_pc.push_back(shifting_);
    }
    shift_out(std::exchange(shifted_ps_, never_ps));
  }
  return std::min(shifted_ps_, coming.empty() ? never_ps : coming.front().arrives_ps);
}

void LpcUart::shift_out(Picos now_ps) {
  if (shifted_ps_ == never_ps && !waiting_.empty()) {
    check_format();
    shifting_ = take_first(waiting_);
    shifted_ps_ = now_ps + byte_ps();
    emptied_ = waiting_.empty();
  }
}

std::uint32_t LpcUart::cause() const {
  if ((interrupts_ & 1) != 0 && !received_.empty()) {
    return byte_received;
  }
  return (interrupts_ & 2) != 0 && emptied_ ? fifo_emptied : no_cause;
}

std::uint32_t LpcUart::read(std::uint32_t address) {
  const std::uint32_t offset = address & offset_mask;
  if (offset == 0x00 && !shows_divisor()) {
    return received_.empty() ? 0 : take_first(received_);
  }
  if (offset == 0x08) {
    const std::uint32_t told = cause();
    emptied_ = emptied_ && told != fifo_emptied;
    return told | (fifo_size_ > 1 ? 0xc0 : 0);
  }
  if (offset == 0x14) {
    const std::uint32_t sent = shifted_ps_ == never_ps ? 0x60 : 0x20;
    return (received_.empty() ? 0 : 1) | (std::exchange(overrun_, false) ? 2 : 0) |
           (waiting_.empty() ? sent : 0);
  }
  unmodelled("reads", address);
}

void LpcUart::write(std::uint32_t address, std::uint32_t value, Picos now_ps) {
  const std::uint32_t offset = address & offset_mask;
  value &= 0xff;
  if (offset <= 0x04 && shows_divisor()) {
    divisor_ = offset == 0 ? (divisor_ & 0xff00) | value : (divisor_ & 0xff) | value << 8;
  } else if (offset == 0x00) {
    demand(waiting_.size() < fifo_size_, "overflows the UART's transmit FIFO");
    waiting_.push_back(static_cast<std::uint8_t>(value));
    emptied_ = false;
    shift_out(now_ps);
  } else if (offset == 0x04) {
    demand(value <= 3, "uses the UART's line interrupt, which is not modelled");
    interrupts_ = value;
  } else if (offset == 0x08) {
    demand(value < 0x40, "uses a trigger level of the UART that is not modelled");
    fifo_size_ = (value & 1) != 0 ? 16 : 1;
    received_.resize((value & 2) != 0 ? 0 : received_.size());
    waiting_.resize((value & 4) != 0 ? 0 : waiting_.size());
  } else if (offset == 0x0c) {
    format_ = value;
  } else {
    unmodelled("writes", address);
  }
}

}  // namespace rally
