#include "twin/chips/lpc2124.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

// Each peripheral has 16 KiB of addresses.
enum Block : std::uint32_t {
  watchdog = 0xe0000000,
  timer0 = 0xe0004000,
  timer1 = 0xe0008000,
  uart0 = 0xe000c000,
  pwm = 0xe0014000,
  ports = 0xe0028000,
  pin_select = 0xe002c000,
  control = 0xe01fc000,
  vic_block = 0xffffc000,
};

constexpr std::uint32_t block_mask = ~0x3fffU;
constexpr std::uint32_t ram_start = 0x40000000;
constexpr std::uint32_t ram_size = 16 * 1024;
constexpr std::uint32_t vic = 0xfffff000;

// 14.7456 MHz, give or take 100 ppm.
Picos crystal_period_ps(std::uint64_t seed) {
  return 67'817 + static_cast<Picos>(scramble(seed) % 15) - 7;
}

double megahertz(Picos period_ps) {
  return 1e6 / static_cast<double>(period_ps);
}

bool holds_program(std::span<const std::uint8_t> flash) {
  std::array<std::uint32_t, 8> vectors{};
  std::memcpy(vectors.data(), flash.data(), sizeof vectors);
  return std::accumulate(vectors.begin(), vectors.end(), std::uint32_t{0}) == 0;
}

}  // namespace

Lpc2124::Lpc2124(LpcSurroundings& surroundings, std::span<std::uint8_t> flash, Picos now_ps,
                 std::uint64_t seed)
    : Chip(now_ps, crystal_period_ps(seed)),
      surroundings_(surroundings),
      crystal_ps_(cycle_ps()),
      uart_(surroundings.serial_cable(), now_ps),
      iap_(flash, seed) {
  map_flash(0, flash);
  map_ram(ram_start, ram_size, seed);
  map_registers(watchdog);
  apply_clocks();
  if (!holds_program(flash)) {
    sleep();  // it waits in its serial boot loader
  }
}

void Lpc2124::set_outside(std::uint32_t levels, Picos at_ps) {
  const std::uint32_t flags = pins_.flags();
  pins_.set_outside(levels);
  if (pins_.flags() != flags) {
    notice(at_ps);
  }
}

std::uint32_t Lpc2124::raw_interrupts() const {
  return raised_ | (timers_[0].requests() ? 1U << 4 : 0) | (timers_[1].requests() ? 1U << 5 : 0) |
         (uart_.requests() ? 1U << 6 : 0) | (pwm_.timer.requests() ? 1U << 8 : 0) |
         pins_.flags() << 14;
}

Picos Lpc2124::begin_call(const Call& call) {
  if (call.address != LpcIap::entry) {
    return Chip::begin_call(call);
  }
  constexpr std::uint32_t own_ram = 32;
  constexpr std::uint32_t own_stack = 128;
  std::ranges::fill(ram(ram_start + ram_size - own_ram, own_ram), 0xa5);
  std::ranges::fill(ram(call.stack - own_stack, own_stack), 0xa5);
  LpcIap::Command command{};
  std::memcpy(command.data(), ram(call.first_argument, sizeof command).data(), sizeof command);
  iap_.begin(
      command, [this](auto address, auto size) { return ram(address, size); }, now_ps(),
      cycle_ps());
  std::ranges::fill(ram(call.second_argument, 4), 0);  // success
  const std::uint32_t unmasked = (call.irq_masked ? 0 : ~fast_) | (call.fiq_masked ? 0 : fast_);
  demand(!iap_.change() || (enabled_ & unmasked) == 0,
         "changes flash with interrupts on, whose vectors cannot be read meanwhile");
  return iap_.change() ? iap_.change()->ends_ps : now_ps();
}

void Lpc2124::end_call() {
  if (const auto& change = iap_.change()) {
    forget_code(change->start, change->bytes.size());
  }
  iap_.end(now_ps());
}

Chip::Requests Lpc2124::update() {
  if (now_ps() >= watchdog_ps_) {
    demand(means_reset_, "lets its watchdog run out");
    reset();
    return {};
  }
  Picos next_ps = std::min(watchdog_ps_, uart_.update(now_ps()));
  for (LpcTimer& timer : timers_) {
    while (timer.match_ps() <= now_ps()) {
      timer.match();
    }
    next_ps = std::min(next_ps, timer.match_ps());
  }
  while (pwm_.timer.match_ps() <= now_ps()) {
    const double share = pwm_.begin_period();
    if (pins_.function(21) == 1) {
      surroundings_.pulse(share);
    }
  }
  const std::uint32_t asking = raw_interrupts() & enabled_;
  return {(asking & ~fast_) != 0, (asking & fast_) != 0, std::min(next_ps, pwm_.timer.match_ps())};
}

std::uint32_t Lpc2124::read(std::uint32_t address) {
  demand(half_fed_ == 0, "breaks a feed sequence");
  switch (address & block_mask) {
    case timer0:
      return timers_[0].read(address, now_ps());
    case timer1:
      return timers_[1].read(address, now_ps());
    case pwm:
      return pwm_.timer.read(address, now_ps());
    case uart0:
      return uart_.read(address);
    case ports:
      return pins_.read_port(address);
    case control:
      return read_control(address);
    case vic_block:
      return read_vic(address);
    default:
      unmodelled("reads", address);
  }
}

void Lpc2124::write(std::uint32_t address, std::uint32_t value) {
  demand(half_fed_ == 0 || half_fed_ == address, "breaks a feed sequence");
  switch (address & block_mask) {
    case watchdog:
      return write_watchdog(address, value);
    case timer0:
      return timers_[0].write(address, value, now_ps());
    case timer1:
      return timers_[1].write(address, value, now_ps());
    case pwm:
      return pwm_.write(address, value, now_ps());
    case uart0:
      return uart_.write(address, value, now_ps());
    case ports:
      pins_.write_port(address, value);
      return tell_surroundings();
    case control:
      return write_control(address, value);
    case vic_block:
      return write_vic(address, value);
    default:
      if (address != pin_select && address != pin_select + 4) {
        unmodelled("writes", address);
      }
      pins_.select(address == pin_select ? 0 : 1, value);
      uart_.connect(pins_.function(0) == 1, pins_.function(1) == 1);
      return tell_surroundings();
  }
}

void Lpc2124::tell_surroundings() {
  for (int port = 0; port < 2; ++port) {
    if (const DrivenPins pins = pins_.driven(port); pins != told_[port]) {
      told_[port] = pins;
      surroundings_.drive(port, pins, now_ps());
    }
  }
}

// The vectored slots are not modelled.
std::uint32_t Lpc2124::read_vic(std::uint32_t address) const {
  switch (address - vic) {
    case 0x00:
      return raw_interrupts() & enabled_ & ~fast_;
    case 0x04:
      return raw_interrupts() & enabled_ & fast_;
    case 0x08:
      return raw_interrupts();
    case 0x0c:
      return fast_;
    default:
      unmodelled("reads", address);
  }
}

void Lpc2124::write_vic(std::uint32_t address, std::uint32_t value) {
  switch (address - vic) {
    case 0x0c:
      fast_ = value;
      break;
    case 0x10:
      enabled_ |= value;
      break;
    case 0x14:
      enabled_ &= ~value;
      break;
    case 0x18:
      raised_ |= value;
      break;
    case 0x1c:
      raised_ &= ~value;
      break;
    default:
      unmodelled("writes", address);
  }
}

bool Lpc2124::completes_feed(std::uint32_t address, std::uint32_t value) {
  const bool second = half_fed_ != 0;
  demand(value == (second ? 0x55 : 0xaa), "breaks a feed sequence");
  half_fed_ = second ? 0 : address;
  return second;
}

void Lpc2124::write_watchdog(std::uint32_t address, std::uint32_t value) {
  if (address == watchdog) {
    watchdog_mode_ |= value & 3;  // software cannot stop it
  } else if (address == watchdog + 4) {
    watchdog_count_ = std::max(value, shortest_watchdog);
  } else if (address != watchdog + 8) {
    unmodelled("writes", address);
  } else if (completes_feed(address, value) && (watchdog_mode_ & 1) != 0) {
    // A program that shortens a running watchdog as far as it can wants a reset. Any other hangs.
    means_reset_ =
        watchdog_ps_ != never_ps && watchdog_count_ == shortest_watchdog && watchdog_mode_ == 3;
    watchdog_ps_ = now_ps() + 4 * bus_ps_ * watchdog_count_;
  }
}

std::uint32_t Lpc2124::read_control(std::uint32_t address) const {
  switch (address - control) {
    case 0x88:
      return pll_.configuration | pll_.control << 8 | (now_ps() >= locked_at_ps_ ? 1U << 10 : 0);
    case 0x140:
      return pins_.flags();
    default:
      unmodelled("reads", address);
  }
}

void Lpc2124::write_control(std::uint32_t address, std::uint32_t value) {
  switch (address - control) {
    case 0x00:
      accelerator_ = value;
      break;
    case 0x04:
      demand(accelerator_ == 0, "changes the flash timing while the accelerator is on");
      fetch_clocks_ = value;
      return apply_clocks();
    case 0x80:
      written_pll_.control = value & 3;
      break;
    case 0x84:
      written_pll_.configuration = value & 0x7f;
      break;
    case 0x8c:
      return completes_feed(address, value) ? apply_pll() : void();
    case 0xc0:
      demand(value == 1, "powers down, which is not modelled");
      return sleep();
    case 0x100:
      bus_divider_ = (value & 3) == 3 ? bus_divider_ : value & 3;
      return apply_clocks();
    case 0x140:
      return pins_.clear_flags(value);
    case 0x148:
    case 0x14c:
      demand(bus_divider_ == 0, "sets EXTMODE or EXTPOLAR while VPBDIV is not 0 (an erratum)");
      return address == control + 0x148 ? pins_.set_edge_mode(value) : pins_.set_rising(value);
    default:
      unmodelled("writes", address);
  }
}

void Lpc2124::apply_pll() {
  constexpr Picos lock_ps = 100 * ps_per_us;
  const bool enabled = (written_pll_.control & 1) != 0;
  if (!enabled || (pll_.control & 1) == 0 || pll_.configuration != written_pll_.configuration) {
    locked_at_ps_ = enabled ? now_ps() + lock_ps : never_ps;
  }
  pll_ = written_pll_;
  const double clock_mhz = megahertz(crystal_ps_) * ((pll_.configuration & 0x1f) + 1);
  const double oscillator_mhz = clock_mhz * (2 << (pll_.configuration >> 5));
  demand(!enabled || clock_mhz <= 60, "sets the PLL to over 60 MHz");
  demand(!enabled || (oscillator_mhz >= 156 && oscillator_mhz <= 320),
         "runs the PLL's oscillator outside 156 to 320 MHz");
  demand(pll_.control != 3 || now_ps() >= locked_at_ps_, "connects the PLL before it has locked");
  apply_clocks();
}

void Lpc2124::apply_clocks() {
  constexpr Picos flash_ps = 50'000;
  set_cycle(crystal_ps_ / (pll_.control == 3 ? (pll_.configuration & 0x1f) + 1 : 1));
  demand(fetch_clocks_ * cycle_ps() >= flash_ps, "fetches faster than its flash can answer");
  bus_ps_ = cycle_ps() * (bus_divider_ == 0 ? 4 : bus_divider_);
  for (LpcTimer* timer : {&timers_[0], &timers_[1], &pwm_.timer}) {
    timer->set_bus_clock(bus_ps_, now_ps());
  }
  uart_.set_bus_clock(bus_ps_);
}

}  // namespace rally
