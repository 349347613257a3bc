// The LPC2124's clock, interrupt controller, timers, ports, watchdog and sleep.
#pragma once

#include "firmware/chips/start.hpp"
#include "firmware/protocol/instant.hpp"

namespace rally::lpc {

inline constexpr std::uint32_t crystal_hz = 14'745'600;

// For the processor and the peripherals alike.
inline constexpr std::uint32_t clock_hz = 4 * crystal_hz;

// By the watchdog, since a jump to 0 would leave the peripherals as they are.
[[noreturn]] void reset_chip();

// A source of interrupts.
enum class Channel : std::uint32_t {
  timer0 = 1U << 4,
  timer1 = 1U << 5,
  uart0 = 1U << 6,
  pwm = 1U << 8,
  eint0 = 1U << 14,
};

inline constexpr std::uint32_t vic = 0xfffff000;
inline constexpr std::uint32_t external_flags = 0xe01fc140;
inline constexpr std::uint32_t pin_select = 0xe002c000;

[[gnu::always_inline]] inline bool is_pending(Channel channel) {
  return (reg(vic) & static_cast<std::uint32_t>(channel)) != 0;
}

inline void enable(Channel channel) {
  reg(vic + 0x10) = static_cast<std::uint32_t>(channel);
}

inline void make_fast(Channel channel) {
  reg(vic + 0x0c) = reg(vic + 0x0c) | static_cast<std::uint32_t>(channel);
}

// Has its handler run, which must `lower` it.
[[gnu::always_inline]] inline void raise(Channel channel) {
  reg(vic + 0x18) = static_cast<std::uint32_t>(channel);
}

[[gnu::always_inline]] inline void lower(Channel channel) {
  reg(vic + 0x1c) = static_cast<std::uint32_t>(channel);
}

template <std::uint32_t Base>
struct Port {
  [[gnu::always_inline]] static std::uint32_t read() { return reg(Base); }
  [[gnu::always_inline]] static void set(std::uint32_t pins) { reg(Base + 4) = pins; }
  [[gnu::always_inline]] static void set_outputs(std::uint32_t pins) { reg(Base + 8) = pins; }
  [[gnu::always_inline]] static void clear(std::uint32_t pins) { reg(Base + 12) = pins; }
};

using Port0 = Port<0xe0028000>;
using Port1 = Port<0xe0028010>;

// Counts microseconds, 0.03 % slow, and has one alarm.
template <std::uint32_t Base, Channel Source>
struct Timer {
  static constexpr Channel channel = Source;

  static void start() {
    reg(Base + 0x0c) = (clock_hz + 500'000) / 1'000'000 - 1;
    reg(Base + 0x14) = 1;  // an interrupt at match 0
    reg(Base + 0x04) = 1;
    enable(Source);
  }

  [[gnu::always_inline]] static Instant now() { return {reg(Base + 0x08)}; }

  // The timer only compares for equality, so a time that has just passed is raised by hand.
  [[gnu::always_inline]] static void set_alarm(Instant at) {
    reg(Base + 0x18) = at.us;
    if (now().us_until(at) <= 0) {
      raise(Source);
    }
  }

  [[gnu::always_inline]] static void acknowledge() {
    reg(Base) = 1;
    lower(Source);
  }
};

using WireTimer = Timer<0xe0004000, Channel::timer0>;
using MainTimer = Timer<0xe0008000, Channel::timer1>;

// The main loop's rest between two runs of the firmware.
class Rest {
 public:
  // The next run is then, or after a short while at the latest. Feeds the watchdog.
  void plan(Deadline deadline, Instant now);

  [[nodiscard]] Instant ends_at() const { return {ends_at_us_}; }
  [[nodiscard]] bool over(Instant now) const { return now.us_until(ends_at()) <= 0; }

  // For the main timer's interrupt: `other`, unless the rest ends before. One that is over is
  // called to mind again soon, since the main loop may have been just about to sleep.
  [[nodiscard]] Instant alarm(Instant other, Instant now) const {
    constexpr std::uint32_t reminder_us = 500;
    const Instant own = over(now) ? now.after(reminder_us) : ends_at();
    return own.us_until(other) < 0 ? other : own;
  }

  // Until the next interrupt.
  static void sleep() { reg(0xe01fc0c0) = 1; }

 private:
  volatile std::uint32_t ends_at_us_ = 0;
};

}  // namespace rally::lpc
