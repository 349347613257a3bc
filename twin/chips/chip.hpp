// An ARM7TDMI on Unicorn, in board time. A model of a microcontroller derives from it and supplies
// the registers.
//
// Unicorn knows no clock cycles, so they are estimated: two for a Thumb instruction, four for an
// ARM one, and more for each register of a peripheral and each interrupt.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

struct uc_struct;

namespace rally {

// Board time, fine enough to count the clocks of crystals that differ.
using Picos = std::int64_t;

inline constexpr Picos ps_per_us = 1'000'000;
inline constexpr Picos never_ps = std::numeric_limits<Picos>::max() / 2;

// The program did what the real chip would punish, or what the model does not cover.
class ChipFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[noreturn]] void unmodelled(const char* access, std::uint32_t address);

// Throws a ChipFault unless `kept`.
inline void demand(bool kept, const char* misuse) {
  if (!kept) {
    throw ChipFault(misuse);
  }
}

class Chip {
 public:
  Chip(const Chip&) = delete;
  Chip& operator=(const Chip&) = delete;
  virtual ~Chip();

  [[nodiscard]] Picos now_ps() const { return now_ps_; }

  // When it next does something by itself. A sleeping chip costs nothing until then.
  [[nodiscard]] Picos next_ps() const { return asleep_ ? event_ps_ : now_ps_; }

  // May overrun by a few instructions. Throws ChipFault.
  void run_until(Picos until_ps);

  // While it runs: it has woken another chip, which must get its turn.
  void stop_by(Picos until_ps);

  // It has reset itself, and does nothing more. A new chip takes its place.
  [[nodiscard]] bool has_reset() const { return has_reset_; }

  [[nodiscard]] Picos awake_ps() const { return awake_ps_; }

  // The bytes at the start of RAM that still hold their rubbish. The main stack grows into them.
  [[nodiscard]] std::size_t untouched_ram() const;

 protected:
  // What the peripherals ask of the processor.
  struct Requests {
    bool irq = false;
    bool fiq = false;
    Picos event_ps = never_ps;  // when they next change by themselves
  };

  Chip(Picos now_ps, Picos cycle_ps);

  void map_flash(std::uint32_t address, std::span<std::uint8_t> bytes);

  // It starts full of rubbish.
  void map_ram(std::uint32_t address, std::size_t size, std::uint64_t seed);

  // From there to the end of the address space.
  void map_registers(std::uint32_t address);

  virtual std::uint32_t read(std::uint32_t address) = 0;
  virtual void write(std::uint32_t address, std::uint32_t value) = 0;
  virtual void write_flash(std::uint32_t address, int size, std::uint32_t value);

  // A call to an address where there is no memory, with the processor's registers.
  struct Call {
    std::uint32_t address = 0;  // odd for Thumb
    std::uint32_t first_argument = 0;
    std::uint32_t second_argument = 0;
    std::uint32_t stack = 0;
    bool irq_masked = false;
    bool fiq_masked = false;
  };

  // For code in ROM that is modelled. It returns to its caller at the time that this gives, and
  // `end_call` comes just before.
  virtual Picos begin_call(const Call& call);
  virtual void end_call() {}

  // Throws unless it is all RAM.
  std::span<std::uint8_t> ram(std::uint32_t address, std::uint32_t size);

  // The flash has changed there.
  void forget_code(std::uint32_t address, std::size_t size);

  // Brings the peripherals up to `now_ps()`.
  virtual Requests update() = 0;

  // An input has changed at that time.
  void notice(Picos at_ps);

  void sleep() { asleep_ = true; }
  void reset() { asleep_ = has_reset_ = true; }
  [[nodiscard]] Picos cycle_ps() const { return cycle_ps_; }
  void set_cycle(Picos cycle_ps) { cycle_ps_ = cycle_ps; }

  // Code below this address cannot be fetched for now.
  void set_busy_flash_end(std::uint32_t address) { busy_flash_end_ = address; }

 private:
  struct Hooks;
  struct CloseEngine {
    void operator()(uc_struct* engine) const;
  };

  void refresh();
  void execute();
  void serve_call();
  [[nodiscard]] std::uint32_t value_of(int processor_register) const;
  [[nodiscard]] std::uint32_t status() const;
  [[nodiscard]] bool interrupted(std::uint32_t status) const;
  void access(std::uint32_t address, unsigned size, const auto& action);

  std::vector<std::uint8_t> ram_;
  std::uint32_t ram_start_ = 0;
  std::uint64_t ram_seed_ = 0;
  std::unique_ptr<uc_struct, CloseEngine> engine_;
  Picos now_ps_;
  Picos cycle_ps_;
  Picos until_ps_ = 0;
  Picos event_ps_ = 0;
  Picos stop_ps_ = 0;  // the earlier of those two, or 0 to stop at once
  Picos awake_ps_ = 0;
  std::uint32_t block_ = 0;  // the address of the instructions that run, or come next
  std::uint32_t registers_ = 0;
  std::uint32_t busy_flash_end_ = 0;
  std::uint32_t requests_ = 0;  // as the bits that would mask them
  bool asleep_ = false;
  bool has_reset_ = false;
  bool in_call_ = false;
  std::string fault_;
};

}  // namespace rally
