// The AT91SAM7S32: memory, flash controller, interrupt controller, pins and watchdog, round its
// clocks, timer 0 and converter.
#pragma once

#include <vector>

#include "twin/chips/sam7_parts.hpp"

namespace rally {

// What is soldered to the chip.
class Sam7Surroundings {
 public:
  // A bit for each pin that is an output, and for each of those that is high.
  virtual void drive(std::uint32_t outputs, std::uint32_t high, Picos now_ps) = 0;

  // In counts of the ADC.
  virtual std::uint16_t analogue(int channel, Picos now_ps) = 0;

 protected:
  ~Sam7Surroundings() = default;
};

class At91sam7s32 final : public Chip {
 public:
  static constexpr std::size_t flash_size = std::size_t{32} * 1024;

  // It is switched on at `now_ps`. `seed` fixes its crystal's error and the rubbish in its RAM. A
  // page of `flash` is erased when its write begins, and written when that ends.
  At91sam7s32(Sam7Surroundings& surroundings, std::span<std::uint8_t> flash, Picos now_ps,
              std::uint64_t seed);

 private:
  static constexpr std::size_t page_size = 128;

  std::uint32_t read(std::uint32_t address) override;
  void write(std::uint32_t address, std::uint32_t value) override;
  void write_flash(std::uint32_t address, int size, std::uint32_t value) override;
  Requests update() override;

  void write_system(std::uint32_t address, std::uint32_t value);
  void write_pins(std::uint32_t address, std::uint32_t value);
  void write_interrupts(std::uint32_t address, std::uint32_t value);
  void write_watchdog(std::uint32_t address, std::uint32_t value);
  void begin_page(std::uint32_t command);
  void finish_page();
  void apply_clock();
  void demand_clock(int id) const;
  [[nodiscard]] bool timer_asks() const;

  Sam7Surroundings& surroundings_;
  std::span<std::uint8_t> flash_;
  std::vector<std::uint8_t> visible_flash_;  // a store would reach this, so it is only a copy
  Sam7Clocks clocks_;
  Sam7Timer timer_;
  Sam7Converter converter_;
  std::uint32_t clocked_ = 0;  // a bit for each peripheral's id

  std::array<std::uint8_t, page_size> page_buffer_{};
  std::uint32_t flash_mode_ = 0;
  std::size_t page_ = 0;
  Picos page_done_ps_ = never_ps;

  std::uint32_t enabled_ = 0;
  bool serving_ = false;

  std::uint32_t outputs_ = 0;
  std::uint32_t latches_ = 0;

  std::uint32_t watchdog_mode_ = 0x3fff2fff;
  bool watchdog_set_ = false;
  Picos watchdog_ps_ = never_ps;
};

}  // namespace rally
