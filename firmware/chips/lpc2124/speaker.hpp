// Plays sounds, as 8-bit samples at 8 kHz, as the pulse widths of PWM5. Between sounds the unit
// stands still.
#pragma once

#include <atomic>

#include "firmware/chips/lpc2124/system.hpp"
#include "firmware/sound/synth.hpp"

namespace rally::lpc {

class Speaker final : public SoundPort {
 public:
  Speaker() {
    reg(base + 0x18) = period - 1;
    reg(base + 0x14) = 3;  // at match 0: an interrupt, and a new period
    reg(base + 0x4c) = 1U << 13;
    enable(Channel::pwm);
  }

  void play(Sound sound) override {
    reg(base + 0x04) = 0;
    std::atomic_signal_fence(std::memory_order_acquire);
    synth_.start(sound);
    silent_periods_ = 0;
    std::atomic_signal_fence(std::memory_order_release);
    reg(base + 0x04) = 9;  // run, as PWM
  }

  // A new width counts from the next period on, so the pin is low only after two of silence.
  void on_interrupt() {
    if (!synth_.playing() && ++silent_periods_ > 2) {
      reg(base + 0x04) = 0;
    }
    reg(base + 0x44) = synth_.next() * period / 256;
    reg(base + 0x50) = 1U << 5;
    // Acknowledged last. If a period ends meanwhile, this width is then late but not overwritten.
    reg(base) = 1;
  }

 private:
  static constexpr std::uint32_t base = 0xe0014000;
  static constexpr std::uint32_t period = (clock_hz + samples_per_second / 2) / samples_per_second;

  Synth synth_;
  int silent_periods_ = 0;
};

}  // namespace rally::lpc
