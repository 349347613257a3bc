// A timer of the LPC2124 with its match 0, and the PWM unit, which is such a timer with an output.
#pragma once

#include "twin/chips/chip.hpp"

namespace rally {

class LpcTimer {
 public:
  void set_bus_clock(Picos bus_ps, Picos now_ps);

  [[nodiscard]] std::uint32_t read(std::uint32_t address, Picos now_ps) const;
  void write(std::uint32_t address, std::uint32_t value, Picos now_ps);

  // Call when `match_ps` has come.
  void match();

  [[nodiscard]] Picos match_ps() const { return match_ps_; }
  [[nodiscard]] bool requests() const { return flag_; }
  [[nodiscard]] std::uint32_t match_value() const { return match_; }

 private:
  [[nodiscard]] Picos tick_ps() const { return bus_ps_ * (Picos{prescaler_} + 1); }
  void count_up_to(Picos now_ps);
  void plan_match();

  Picos bus_ps_ = 1;
  Picos counted_at_ps_ = 0;  // when the counter became `count_`
  Picos match_ps_ = never_ps;
  std::uint32_t count_ = 0;
  std::uint32_t prescaler_ = 0;
  std::uint32_t match_ = 0;
  std::uint32_t on_match_ = 0;
  bool running_ = false;
  bool flag_ = false;
};

// Only output 5, with a single edge.
class LpcPwm {
 public:
  void write(std::uint32_t address, std::uint32_t value, Picos now_ps);

  // At the timer's match. Returns the share of the new period for which the output is high.
  double begin_period();

  LpcTimer timer;

 private:
  std::uint32_t written_width_ = 0;
  std::uint32_t width_ = 0;
  bool latches_ = false;
  bool pwm_mode_ = false;
  bool output_on_ = false;
};

}  // namespace rally
