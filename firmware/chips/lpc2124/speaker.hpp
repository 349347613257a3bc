// Plays 8-bit samples at 8 kHz as the pulse widths of PWM5. Between sounds the unit stands still.
#pragma once

#include <atomic>
#include <span>

#include "firmware/chips/lpc2124/system.hpp"

namespace rally::lpc {

class Speaker {
 public:
  Speaker() {
    reg(base + 0x18) = period - 1;
    reg(base + 0x14) = 3;  // at match 0: an interrupt, and a new period
    reg(base + 0x4c) = 1U << 13;
    enable(Channel::pwm);
  }

  // In place of what it plays. The samples must last until then.
  void play(std::span<const std::uint8_t> samples) {
    reg(base + 0x04) = 0;
    left_ = samples;
    silent_periods_ = 0;
    std::atomic_signal_fence(std::memory_order_release);
    reg(base + 0x04) = 9;  // run, as PWM
  }

  // A new width counts from the next period on, so the pin is low only after two of silence.
  void on_interrupt() {
    reg(base) = 1;
    reg(base + 0x44) = left_.empty() ? 0 : left_.front() * period / 256;
    reg(base + 0x50) = 1U << 5;
    if (!left_.empty()) {
      left_ = left_.subspan(1);
    } else if (++silent_periods_ > 2) {
      reg(base + 0x04) = 0;
    }
  }

 private:
  static constexpr std::uint32_t base = 0xe0014000;
  static constexpr std::uint32_t period = (clock_hz + 4000) / 8000;

  std::span<const std::uint8_t> left_;
  int silent_periods_ = 0;
};

}  // namespace rally::lpc
