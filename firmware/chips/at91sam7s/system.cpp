#include "firmware/chips/at91sam7s/system.hpp"

#include "firmware/chips/flash_layout.hpp"
#include "firmware/chips/robot_pins.hpp"

namespace rally::sam7 {
namespace {

constexpr std::uint32_t power = 0xfffffc00;
constexpr std::uint32_t flash_control = 0xffffff60;
constexpr std::uint32_t interrupts = 0xfffff000;
constexpr std::uint32_t watchdog = 0xfffffd40;
constexpr std::uint32_t timer = 0xfffa0000;
constexpr std::uint32_t adc = 0xfffd8000;

constexpr int adc_id = 4;
constexpr int timer_id = 12;

constexpr std::uint32_t count_mask = 0xffff;

void wait_for_power(std::uint32_t status_bit) {
  while ((reg(power + 0x68) >> status_bit & 1U) == 0) {
  }
}

// 48 MHz and not the crystal's own 12, at which early chips are said to misread their flash.
void start_pll() {
  reg(flash_control) = 72U << 16 | 1U << 8;  // 72 clocks are 1.5 us; one wait state
  reg(power + 0x20) = 8U << 8 | 1;
  wait_for_power(0);
  reg(power + 0x2c) = 7U << 16 | 32U << 8 | 1;  // times 8
  wait_for_power(2);
  reg(power + 0x30) = 1U << 2;  // halved
  wait_for_power(3);
  reg(power + 0x30) = 1U << 2 | 3;
  wait_for_power(3);
}

// Flash cannot be read meanwhile.
[[gnu::section(".ram_code"), gnu::noinline]] void run_flash_command(std::uint32_t command) {
  reg(flash_control + 4) = command;
  while ((reg(flash_control + 8) & 1U) == 0) {
  }
}

}  // namespace

extern "C" void start_chip() {
  using namespace robot_pins;
  constexpr std::uint32_t motors = 1U << motors_on | 1U << left_motor.a | 1U << left_motor.b |
                                   1U << right_motor.a | 1U << right_motor.b;
  clear_pins(motors);
  set_pins(1U << led);
  reg(pio + 0x10) = motors | 1U << led;
  reg(pio + 0x60) = motors | 1U << led;  // no pull-ups

  constexpr std::uint32_t two_seconds = 512;
  reg(watchdog + 4) = two_seconds << 16 | 1U << 13 | two_seconds;
  reg(0xfffffd08) = 0xa5000001;  // the reset pin works
  start_pll();
  reg(power + 0x10) = 1U << adc_id;
  reg(adc + 0x04) = 3U << 24 | 11U << 16 | 4U << 8;  // 4.8 MHz; 20 us to start, 625 ns to sample
}

// The alarm only ends the sleep. It comes again shortly, in case that had not quite begun.
extern "C" void on_irq() {
  constexpr std::uint32_t reminder_counts = 300;
  [[maybe_unused]] const std::uint32_t vector = reg(interrupts + 0x100);  // reading acknowledges
  [[maybe_unused]] const std::uint32_t status = reg(timer + 0x20);
  reg(timer + 0x1c) = (reg(timer + 0x10) + reminder_counts) & count_mask;
  reg(interrupts + 0x130) = 0;
}

extern "C" void on_fiq() {}

Clock::Clock() {
  reg(power + 0x10) = 1U << timer_id;
  reg(timer + 0x04) = 1U << 15 | 2;  // counts every 32nd clock, and wraps by itself
  reg(timer + 0x24) = 1U << 4;
  reg(timer) = 5;
  reg(interrupts + 4 * timer_id) = 0;
  reg(interrupts + 0x120) = 1U << timer_id;
}

// The processor divides in software. This product is never too large, and the rest is kept.
Instant Clock::now() {
  const std::uint32_t count = reg(timer + 0x10);
  thirds_ += 2 * ((count - count_) & count_mask);
  count_ = count;
  const std::uint32_t whole_us = thirds_ * 21845 >> 16;
  thirds_ -= 3 * whole_us;
  now_ = now_.after(whole_us);
  return now_;
}

// The timer only compares for equality, so it is read again in case it has passed the alarm
// meanwhile.
void Clock::sleep_until(Instant at) {
  constexpr int shortest_us = 3;
  for (int left_us = now().us_until(at); left_us > 0; left_us = now().us_until(at)) {
    reg(timer + 0x1c) = (count_ + left_us + left_us / 2 + 1) & count_mask;
    if (now().us_until(at) >= shortest_us) {
      reg(power + 0x04) = 1;
      asm volatile("b 1f\n1:");  // empties the pipeline, so that what follows comes after the sleep
    }
  }
}

std::uint16_t convert(int channel) {
  reg(adc + 0x10) = 1U << channel;
  reg(adc) = 2;
  while ((reg(adc + 0x1c) >> channel & 1U) == 0) {
  }
  const auto reading = static_cast<std::uint16_t>(reg(adc + 0x30 + 4 * channel));
  reg(adc + 0x14) = 1U << channel;
  return reading;
}

void write_flash_page(std::uint32_t page, std::span<const std::uint8_t> bytes) {
  for (std::uint32_t offset = 0; offset < robot_flash::page_size; offset += 4) {
    std::uint32_t word = 0;
    for (std::uint32_t at = offset; at < offset + 4; ++at) {
      word = word >> 8 | (at < bytes.size() ? bytes[at] : 0xffU) << 24;
    }
    reg(robot_flash::start + page * robot_flash::page_size + offset) = word;
  }
  mask_interrupts();
  run_flash_command(0x5aU << 24 | page << 8 | 1);
  unmask_interrupts();
}

void feed_watchdog() {
  reg(watchdog) = 0xa5000001;
}

}  // namespace rally::sam7
