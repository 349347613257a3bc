// The clock generator, timer 0 and converter of the AT91SAM7S32.
#pragma once

#include <array>
#include <functional>

#include "twin/chips/chip.hpp"

namespace rally {

inline constexpr Picos slow_clock_ps = 1'000'000 * ps_per_us / 32'768;

class Sam7Clocks {
 public:
  // 12 MHz, with an error that `seed` fixes.
  explicit Sam7Clocks(std::uint64_t seed);

  // The registers MOR, PLLR, MCKR and SR, by their offsets.
  void write(std::uint32_t offset, std::uint32_t value, Picos now_ps);
  [[nodiscard]] std::uint32_t status(Picos now_ps) const;

  [[nodiscard]] Picos master_ps() const;

 private:
  Picos crystal_ps_;
  Picos pll_ps_ = 0;
  Picos crystal_ready_ps_ = never_ps;
  Picos pll_ready_ps_ = never_ps;
  Picos master_ready_ps_ = 0;
  std::uint32_t master_ = 0;
};

// It runs freely, and compares with RC.
class Sam7Timer {
 public:
  std::uint32_t read(std::uint32_t address, Picos now_ps);
  void write(std::uint32_t address, std::uint32_t value, Picos now_ps, Picos master_ps);

  // Returns when it next reaches RC.
  Picos update(Picos now_ps);

  [[nodiscard]] bool requests() const { return compared_ && interrupts_; }

 private:
  Picos tick_ps_ = 0;  // 0 until it runs
  Picos started_ps_ = 0;
  Picos compare_ps_ = never_ps;
  std::uint32_t mode_ = 0;
  std::uint32_t compare_ = 0;
  bool compared_ = false;
  bool interrupts_ = false;
};

class Sam7Converter {
 public:
  using Input = std::function<std::uint16_t(int channel)>;

  explicit Sam7Converter(Input input) : input_(std::move(input)) {}

  std::uint32_t read(std::uint32_t address, Picos now_ps);
  void write(std::uint32_t address, std::uint32_t value, Picos now_ps, Picos master_ps);

 private:
  struct Channel {
    std::uint16_t value = 0;
    std::uint16_t next_value = 0;
    Picos done_ps = never_ps;
    bool done = false;
  };

  void start(Picos now_ps, Picos master_ps);
  void finish(Picos now_ps);

  Input input_;
  std::array<Channel, 8> channels_{};
  std::uint32_t mode_ = 0;
  std::uint32_t enabled_ = 0;
  bool awake_ = false;
};

}  // namespace rally
