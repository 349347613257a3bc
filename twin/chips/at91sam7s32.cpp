#include "twin/chips/at91sam7s32.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace rally {
namespace {

constexpr std::uint32_t flash_start = 0x100000;
constexpr std::uint32_t ram_start = 0x200000;

constexpr std::uint32_t block_mask = ~0x3fffU;
constexpr std::uint32_t timer = 0xfffa0000;
constexpr std::uint32_t adc = 0xfffd8000;
constexpr std::uint32_t aic = 0xfffff000;
constexpr std::uint32_t pio = 0xfffff400;
constexpr std::uint32_t pmc = 0xfffffc00;
constexpr std::uint32_t reset_mode = 0xfffffd08;
constexpr std::uint32_t watchdog = 0xfffffd40;
constexpr std::uint32_t efc = 0xffffff60;

constexpr int adc_id = 4;
constexpr int timer_id = 12;
constexpr std::uint32_t key = 0xa5;

}  // namespace

At91sam7s32::At91sam7s32(Sam7Surroundings& surroundings, std::span<std::uint8_t> flash,
                         Picos now_ps, std::uint64_t seed)
    : Chip(now_ps, slow_clock_ps),
      surroundings_(surroundings),
      flash_(flash),
      visible_flash_(flash.begin(), flash.end()),
      clocks_(seed),
      converter_([this](int channel) { return surroundings_.analogue(channel, this->now_ps()); }) {
  map_flash(0, visible_flash_);
  map_flash(flash_start, visible_flash_);
  map_ram(ram_start, std::size_t{8} * 1024, seed);
  map_registers(0xf0000000);
  page_buffer_.fill(0xff);
  if (std::ranges::all_of(flash.first(4), [](std::uint8_t byte) { return byte == 0xff; })) {
    sleep();  // a blank one does nothing that shows
  } else {
    write_watchdog(watchdog, key << 24 | 1);
  }
}

bool At91sam7s32::timer_asks() const {
  return timer_.requests() && (enabled_ >> timer_id & 1) != 0;
}

Chip::Requests At91sam7s32::update() {
  demand(now_ps() < watchdog_ps_, "lets its watchdog run out");
  if (now_ps() >= page_done_ps_) {
    finish_page();
  }
  const Picos next_ps = std::min({watchdog_ps_, page_done_ps_, timer_.update(now_ps())});
  return {.irq = timer_asks() && !serving_, .event_ps = next_ps};
}

void At91sam7s32::demand_clock(int id) const {
  demand((clocked_ >> id & 1) != 0, "uses a peripheral whose clock is off");
}

std::uint32_t At91sam7s32::read(std::uint32_t address) {
  if ((address & block_mask) == timer) {
    return timer_.read(address, now_ps());
  }
  if ((address & block_mask) == adc) {
    return converter_.read(address, now_ps());
  }
  switch (address) {
    case aic + 0x100:  // no vector can have been set
      demand(!std::exchange(serving_, true), "has not ended the interrupt before");
      return 0;
    case pmc + 0x68:
      return clocks_.status(now_ps());
    case efc + 8:
      return page_done_ps_ == never_ps ? 1 : 0;
    default:
      unmodelled("reads", address);
  }
}

void At91sam7s32::write(std::uint32_t address, std::uint32_t value) {
  if ((address & block_mask) == timer) {
    demand_clock(timer_id);
    timer_.write(address, value, now_ps(), cycle_ps());
  } else if ((address & block_mask) == adc) {
    demand_clock(adc_id);
    converter_.write(address, value, now_ps(), cycle_ps());
  } else if (address >= aic && address < aic + 0x200) {
    write_interrupts(address, value);
  } else if (address >= pio && address < pio + 0x200) {
    write_pins(address, value);
  } else {
    write_system(address, value);
  }
}

void At91sam7s32::write_system(std::uint32_t address, std::uint32_t value) {
  switch (address) {
    case pmc + 0x04:
      return (value & 1) != 0 ? sleep() : void();
    case pmc + 0x10:
      clocked_ |= value;
      return;
    case pmc + 0x20:
    case pmc + 0x2c:
    case pmc + 0x30:
      demand((clocked_ >> timer_id & 1) == 0, "changes the clock under the timer: not modelled");
      clocks_.write(address - pmc, value, now_ps());
      return apply_clock();
    case reset_mode:
      return demand(value >> 24 == key, "writes to the reset controller without its key");
    case watchdog:
    case watchdog + 4:
      return write_watchdog(address, value);
    case efc:
      flash_mode_ = value;
      return apply_clock();
    case efc + 4:
      return begin_page(value);
    default:
      unmodelled("writes", address);
  }
}

void At91sam7s32::apply_clock() {
  set_cycle(clocks_.master_ps());
  demand(cycle_ps() >= 1'000'000 / 30 || (flash_mode_ & 0x300) != 0,
         "runs at over 30 MHz without a wait state for its flash");
}

// Only the timer can interrupt, by its level.
void At91sam7s32::write_interrupts(std::uint32_t address, std::uint32_t value) {
  switch (address - aic) {
    case 4 * timer_id:
      return demand(value <= 7, "uses an interrupt mode that is not modelled");
    case 0x120:
      demand(value == 1U << timer_id, "enables an interrupt that is not modelled");
      enabled_ |= value;
      break;
    case 0x124:
      enabled_ &= ~value;
      break;
    case 0x130:
      serving_ = false;
      break;
    default:
      unmodelled("writes", address);
  }
}

void At91sam7s32::write_pins(std::uint32_t address, std::uint32_t value) {
  demand(value < 1U << 21, "uses a pin above PA20, which this chip lacks");
  switch (address - pio) {
    case 0x10:
      outputs_ |= value;
      break;
    case 0x14:
      outputs_ &= ~value;
      break;
    case 0x30:
      latches_ |= value;
      break;
    case 0x34:
      latches_ &= ~value;
      break;
    case 0x60:  // pull-ups, which matter to no output
    case 0x64:
      return;
    default:
      unmodelled("writes", address);
  }
  surroundings_.drive(outputs_, latches_ & outputs_, now_ps());
}

void At91sam7s32::write_watchdog(std::uint32_t address, std::uint32_t value) {
  if (address == watchdog) {
    demand(value >> 24 == key, "restarts the watchdog without its key");
  } else {
    demand(!std::exchange(watchdog_set_, true), "sets the watchdog twice, which the chip ignores");
    demand((value >> 16 & 0xfff) >= (value & 0xfff), "uses the watchdog's window: not modelled");
    watchdog_mode_ = value;
  }
  const bool disabled = (watchdog_mode_ >> 15 & 1) != 0;
  watchdog_ps_ = disabled ? never_ps : now_ps() + 128 * slow_clock_ps * (watchdog_mode_ & 0xfff);
}

void At91sam7s32::write_flash(std::uint32_t address, int size, std::uint32_t value) {
  demand(size == 4 && address % 4 == 0, "fills the flash's page buffer with less than words");
  std::memcpy(&page_buffer_[address % page_size], &value, sizeof value);
}

void At91sam7s32::begin_page(std::uint32_t command) {
  const Picos timing_ps = cycle_ps() * (flash_mode_ >> 16 & 0xff);
  page_ = command >> 8 & 0x3ff;
  demand(command >> 24 == 0x5a, "gives a flash command without its key");
  demand((command & 0xf) == 1 && (flash_mode_ & 0x80) == 0, "gives an unmodelled flash command");
  demand(page_ < flash_size / page_size, "writes a page of flash that it does not have");
  demand(timing_ps > 1'490'000 && timing_ps < 1'500'000 + 2 * cycle_ps(),
         "writes flash while FMCN is not the clocks in 1.5 us");
  std::ranges::fill(flash_.subspan(page_ * page_size, page_size), 0xff);
  page_done_ps_ = now_ps() + 6000 * ps_per_us;
  set_busy_flash_end(ram_start);
}

void At91sam7s32::finish_page() {
  std::ranges::copy(page_buffer_, flash_.subspan(page_ * page_size).begin());
  std::ranges::copy(flash_, visible_flash_.begin());
  page_buffer_.fill(0xff);
  page_done_ps_ = never_ps;
  set_busy_flash_end(0);
}

}  // namespace rally
