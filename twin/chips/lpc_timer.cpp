#include "twin/chips/lpc_timer.hpp"

#include <algorithm>

namespace rally {
namespace {

constexpr std::uint32_t offset_mask = 0x3fff;
constexpr std::uint32_t interrupt_on_match = 1;
constexpr std::uint32_t reset_on_match = 2;

}  // namespace

void LpcTimer::count_up_to(Picos now_ps) {
  if (!running_) {
    counted_at_ps_ = now_ps;
  } else if (now_ps > counted_at_ps_) {
    const Picos ticks = (now_ps - counted_at_ps_) / tick_ps();
    count_ += static_cast<std::uint32_t>(ticks);
    counted_at_ps_ += ticks * tick_ps();
  }
}

// It compares for equality as it counts, so a value that it has reached is 2^32 ticks away.
void LpcTimer::plan_match() {
  const Picos ticks = Picos{match_ - count_ - 1} + 1;
  const bool matters = running_ && on_match_ != 0 && ticks < never_ps / 2 / tick_ps();
  match_ps_ = matters ? counted_at_ps_ + ticks * tick_ps() : never_ps;
}

void LpcTimer::set_bus_clock(Picos bus_ps, Picos now_ps) {
  count_up_to(now_ps);
  bus_ps_ = bus_ps;
  plan_match();
}

void LpcTimer::match() {
  flag_ = flag_ || (on_match_ & interrupt_on_match) != 0;
  const bool resets = (on_match_ & reset_on_match) != 0;
  count_ = resets ? 0 : match_;
  counted_at_ps_ = match_ps_ + (resets ? tick_ps() : 0);
  plan_match();
}

std::uint32_t LpcTimer::read(std::uint32_t address, Picos now_ps) const {
  switch (address & offset_mask) {
    case 0x00:
      return flag_ ? 1 : 0;
    case 0x08:
      if (now_ps < counted_at_ps_) {
        return match_;
      }
      return count_ + (running_ ? (now_ps - counted_at_ps_) / tick_ps() : 0);
    default:
      unmodelled("reads", address);
  }
}

void LpcTimer::write(std::uint32_t address, std::uint32_t value, Picos now_ps) {
  if ((address & offset_mask) == 0) {
    flag_ = flag_ && (value & 1) == 0;
    return;
  }
  count_up_to(now_ps);
  switch (address & offset_mask) {
    case 0x04:
      running_ = (value & 3) == 1;
      count_ = (value & 2) != 0 ? 0 : count_;
      break;
    case 0x0c:
      prescaler_ = value;
      break;
    case 0x14:
      demand(value <= 3, "uses a match action that is not modelled");
      on_match_ = value;
      break;
    case 0x18:
      match_ = value;
      break;
    default:
      unmodelled("writes", address);
  }
  plan_match();
}

void LpcPwm::write(std::uint32_t address, std::uint32_t value, Picos now_ps) {
  switch (address & offset_mask) {
    case 0x44:
      written_width_ = value;
      break;
    case 0x4c:
      demand((value & ~(1U << 13)) == 0, "uses a PWM output that is not modelled");
      output_on_ = value != 0;
      break;
    case 0x50:
      latches_ = latches_ || (value & 1U << 5) != 0;
      break;
    case 0x04:
      pwm_mode_ = (value & 8) != 0;
      [[fallthrough]];
    default:
      demand(!pwm_mode_ || (address & offset_mask) != 0x18,
             "changes the PWM's period in PWM mode, which is not modelled");
      timer.write(address, value, now_ps);
  }
}

double LpcPwm::begin_period() {
  timer.match();
  width_ = latches_ ? written_width_ : width_;
  latches_ = false;
  return pwm_mode_ && output_on_ ? std::min(1.0, width_ / (timer.match_value() + 1.0)) : 0;
}

}  // namespace rally
