#include "firmware/chips/lpc2124/system.hpp"

namespace rally::lpc {
namespace {

constexpr std::uint32_t control = 0xe01fc000;
constexpr std::uint32_t bus_divider = control + 0x100;
constexpr std::uint32_t watchdog = 0xe0000000;

// Generous, since the parking tile plans its robots' ways within one run of the firmware.
constexpr std::uint32_t watchdog_seconds = 8;

// Nothing may come between the two writes, so interrupts must be masked.
void feed(std::uint32_t address) {
  reg(address) = 0xaa;
  reg(address) = 0x55;
}

// An erratum spoils the bus divider or the value, unless they are written like this.
void configure_external(std::uint32_t offset, std::uint32_t value) {
  reg(bus_divider) = 0;
  reg(control + offset) = value;
  reg(bus_divider) = value;
}

void start_pll() {
  constexpr std::uint32_t locked = 1U << 10;
  reg(control + 0x84) = 0x23;  // times 4, from an oscillator at 236 MHz
  reg(control + 0x80) = 1;
  feed(control + 0x8c);
  while ((reg(control + 0x88) & locked) == 0) {
  }
  reg(control + 0x80) = 3;
  feed(control + 0x8c);
}

}  // namespace

extern "C" void start_chip() {
  reg(control + 0x00) = 0;  // the flash accelerator: off, three clocks a fetch, fully on
  reg(control + 0x04) = 3;
  reg(control + 0x00) = 2;
  start_pll();
  configure_external(0x148, 0xf);  // edges
  configure_external(0x14c, 0);    // falling
  reg(bus_divider) = 1;
  reg(watchdog + 4) = watchdog_seconds * (clock_hz / 4);
  reg(watchdog) = 3;
  feed(watchdog + 8);
}

void reset_chip() {
  constexpr std::uint32_t shortest = 0xff;
  reg(vic + 0x14) = ~0U;  // no interrupts
  reg(watchdog + 4) = shortest;
  feed(watchdog + 8);
  while (true) {
    asm volatile("");
  }
}

void Rest::plan(Deadline deadline, Instant now) {
  constexpr std::uint32_t longest_us = 1'000'000;
  ends_at_us_ = earlier(deadline, now.after(longest_us))->us;
  mask_interrupts();
  feed(watchdog + 8);
  unmask_interrupts();
  raise(MainTimer::channel);
}

}  // namespace rally::lpc
