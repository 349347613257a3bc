// The LPC2124: memory, clocks, interrupt controller and watchdog, round its pins, timers and UART.
// Of the boot block it has the check that the flash holds a program, and the flash calls.
#pragma once

#include <array>
#include <vector>

#include "twin/chips/chip.hpp"
#include "twin/chips/lpc_iap.hpp"
#include "twin/chips/lpc_pins.hpp"
#include "twin/chips/lpc_timer.hpp"
#include "twin/chips/lpc_uart.hpp"

namespace rally {

// What is soldered to the chip.
class LpcSurroundings {
 public:
  virtual void drive(int port, DrivenPins pins, Picos now_ps) = 0;

  // At the start of each period of PWM5: the share for which its pin is high.
  virtual void pulse(double /*share*/) {}

  virtual SerialCable* serial_cable() { return nullptr; }

 protected:
  ~LpcSurroundings() = default;
};

class Lpc2124 final : public Chip {
 public:
  static constexpr std::size_t flash_size = std::size_t{256} * 1024;

  // It is switched on at `now_ps`. `seed` fixes its crystal's error and the rubbish in its RAM.
  Lpc2124(LpcSurroundings& surroundings, std::span<std::uint8_t> flash, Picos now_ps,
          std::uint64_t seed);

  // The levels that port 0 has where the chip does not drive it.
  void set_outside(std::uint32_t levels, Picos at_ps);

  // The last thing before it is destroyed. Flash that is being changed is left half so.
  void lose_power(Picos at_ps) { iap_.end(at_ps); }

  [[nodiscard]] const std::optional<LpcIap::Change>& flash_change() const { return iap_.change(); }

  // Bytes have been put on the serial cable.
  using Chip::notice;

 private:
  static constexpr std::uint32_t shortest_watchdog = 0xff;

  struct Pll {
    std::uint32_t control = 0;
    std::uint32_t configuration = 0;
  };

  std::uint32_t read(std::uint32_t address) override;
  void write(std::uint32_t address, std::uint32_t value) override;
  Requests update() override;
  Picos begin_call(const Call& call) override;
  void end_call() override;

  [[nodiscard]] std::uint32_t read_control(std::uint32_t address) const;
  void write_control(std::uint32_t address, std::uint32_t value);
  [[nodiscard]] std::uint32_t read_vic(std::uint32_t address) const;
  void write_vic(std::uint32_t address, std::uint32_t value);
  void write_watchdog(std::uint32_t address, std::uint32_t value);
  bool completes_feed(std::uint32_t address, std::uint32_t value);
  void apply_pll();
  void apply_clocks();
  void tell_surroundings();
  [[nodiscard]] std::uint32_t raw_interrupts() const;

  LpcSurroundings& surroundings_;
  Picos crystal_ps_;
  Picos bus_ps_ = 1;
  LpcPins pins_;
  std::array<DrivenPins, 2> told_{};
  std::array<LpcTimer, 2> timers_;
  LpcPwm pwm_;
  LpcUart uart_;
  LpcIap iap_;

  Pll written_pll_;
  Pll pll_;
  Picos locked_at_ps_ = never_ps;
  std::uint32_t bus_divider_ = 0;
  std::uint32_t accelerator_ = 0;
  std::uint32_t fetch_clocks_ = 7;
  std::uint32_t half_fed_ = 0;  // the register that has had the first word of a feed

  std::uint32_t enabled_ = 0;
  std::uint32_t fast_ = 0;
  std::uint32_t raised_ = 0;

  std::uint32_t watchdog_mode_ = 0;
  std::uint32_t watchdog_count_ = shortest_watchdog;
  Picos watchdog_ps_ = never_ps;
  bool means_reset_ = false;
};

}  // namespace rally
