#include "twin/chips/chip.hpp"

#include <fmt/format.h>
#include <unicorn/unicorn.h>

#include <algorithm>
#include <utility>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

// Of the processor's status register.
constexpr std::uint32_t thumb = 0x20;
constexpr std::uint32_t fiq_masked = 0x40;
constexpr std::uint32_t irq_masked = 0x80;

constexpr int register_cycles = 6;
constexpr int interrupt_cycles = 20;

void check(uc_err result) {
  if (result != UC_ERR_OK) {
    throw std::runtime_error(fmt::format("the emulator failed: {}", uc_strerror(result)));
  }
}

std::uint8_t rubbish(std::uint64_t seed, std::size_t offset) {
  return static_cast<std::uint8_t>(scramble(seed + offset + 1));
}

}  // namespace

void unmodelled(const char* access, std::uint32_t address) {
  throw ChipFault(fmt::format("{} {:#010x}, which is no modelled register", access, address));
}

// An exception must not pass through Unicorn, and stopping it within an access would repeat that.
// So a fault is noted, and stops the next block.
void Chip::access(std::uint32_t address, unsigned size, const auto& action) {
  if (!fault_.empty()) {
    return;
  }
  try {
    if (size != 4 || address % 4 != 0) {
      unmodelled("touches a part of", address);
    }
    now_ps_ += register_cycles * cycle_ps_;
    if (now_ps_ >= event_ps_) {
      refresh();
    }
    action();
    refresh();
  } catch (const ChipFault& fault) {
    fault_ = fault.what();
    stop_ps_ = 0;
  }
}

struct Chip::Hooks {
  static void block(uc_engine* engine, std::uint64_t address, std::uint32_t size, void* self) {
    Chip& chip = *static_cast<Chip*>(self);
    if (chip.fault_.empty()) {
      chip.block_ = static_cast<std::uint32_t>(address);
    }
    if (chip.now_ps_ >= chip.stop_ps_ || (chip.requests_ != 0 && chip.interrupted(chip.status()))) {
      uc_emu_stop(engine);
    } else if (address < chip.busy_flash_end_) {
      chip.fault_ = "runs from flash while that is being written";
      uc_emu_stop(engine);
    } else {
      chip.now_ps_ += size * chip.cycle_ps_;
    }
  }

  static std::uint64_t read(uc_engine* /*engine*/, std::uint64_t offset, unsigned size,
                            void* self) {
    Chip& chip = *static_cast<Chip*>(self);
    const auto address = static_cast<std::uint32_t>(chip.registers_ + offset);
    std::uint32_t value = 0;
    chip.access(address, size, [&] { value = chip.read(address); });
    return value;
  }

  static void write(uc_engine* /*engine*/, std::uint64_t offset, unsigned size, std::uint64_t value,
                    void* self) {
    Chip& chip = *static_cast<Chip*>(self);
    const auto address = static_cast<std::uint32_t>(chip.registers_ + offset);
    chip.access(address, size, [&] { chip.write(address, static_cast<std::uint32_t>(value)); });
  }

  static bool stray(uc_engine* /*engine*/, uc_mem_type type, std::uint64_t address, int size,
                    std::int64_t value, void* self) {
    Chip& chip = *static_cast<Chip*>(self);
    if (type == UC_MEM_FETCH_UNMAPPED && chip.fault_.empty()) {
      chip.in_call_ = true;
      return false;
    }
    try {
      if (type != UC_MEM_WRITE_PROT) {
        throw ChipFault(fmt::format("touches {:#010x}, where there is no memory", address));
      }
      chip.write_flash(static_cast<std::uint32_t>(address), size,
                       static_cast<std::uint32_t>(value));
    } catch (const ChipFault& fault) {
      chip.fault_ = fault.what();
    }
    return chip.fault_.empty();
  }
};

void Chip::CloseEngine::operator()(uc_struct* engine) const {
  uc_close(engine);
}

Chip::Chip(Picos now_ps, Picos cycle_ps) : now_ps_(now_ps), cycle_ps_(cycle_ps) {
  uc_engine* engine = nullptr;
  check(uc_open(UC_ARCH_ARM, UC_MODE_ARM, &engine));
  engine_.reset(engine);
  // The ARMv4T among its models, which refuses later instructions as an ARM7TDMI does.
  check(uc_ctl_set_cpu_model(engine, UC_CPU_ARM_TI925T));
  check(uc_ctl_exits_enable(engine));  // and there are none: only the block hook stops it
  uc_hook hook = 0;
  check(uc_hook_add(engine, &hook, UC_HOOK_BLOCK, reinterpret_cast<void*>(&Hooks::block), this, 1,
                    0));
  check(uc_hook_add(engine, &hook, UC_HOOK_MEM_INVALID, reinterpret_cast<void*>(&Hooks::stray),
                    this, 1, 0));
  const std::uint32_t at_reset = irq_masked | fiq_masked | 0x13;
  check(uc_reg_write(engine, UC_ARM_REG_CPSR, &at_reset));
}

Chip::~Chip() = default;

void Chip::map_flash(std::uint32_t address, std::span<std::uint8_t> bytes) {
  check(uc_mem_map_ptr(engine_.get(), address, bytes.size(), UC_PROT_READ | UC_PROT_EXEC,
                       bytes.data()));
}

void Chip::map_ram(std::uint32_t address, std::size_t size, std::uint64_t seed) {
  ram_start_ = address;
  ram_seed_ = seed;
  while (ram_.size() < size) {
    ram_.push_back(rubbish(seed, ram_.size()));
  }
  check(uc_mem_map_ptr(engine_.get(), address, size, UC_PROT_ALL, ram_.data()));
}

// In whole words, since a byte may have been given the value that it had.
std::size_t Chip::untouched_ram() const {
  std::size_t bytes = 0;
  while (bytes < ram_.size() && ram_[bytes] == rubbish(ram_seed_, bytes)) {
    ++bytes;
  }
  return bytes / 4 * 4;
}

std::span<std::uint8_t> Chip::ram(std::uint32_t address, std::uint32_t size) {
  if (std::uint64_t{address - ram_start_} + size > ram_.size()) {
    throw ChipFault(fmt::format("takes {:#010x} for {} bytes of RAM", address, size));
  }
  return std::span(ram_).subspan(address - ram_start_, size);
}

void Chip::forget_code(std::uint32_t address, std::size_t size) {
  check(uc_ctl_remove_cache(engine_.get(), std::uint64_t{address}, std::uint64_t{address} + size));
}

Picos Chip::begin_call(const Call& call) {
  throw ChipFault(fmt::format("jumps to {:#010x}, where there is no memory", call.address));
}

// The clock goes on to the end of the call at once, so the other chips have their turns until then.
void Chip::serve_call() {
  const std::uint32_t before = status();
  now_ps_ = begin_call({value_of(UC_ARM_REG_PC) | ((before & thumb) != 0 ? 1 : 0),
                        value_of(UC_ARM_REG_R0), value_of(UC_ARM_REG_R1), value_of(UC_ARM_REG_SP),
                        (before & irq_masked) != 0, (before & fiq_masked) != 0});
  const std::uint32_t link = value_of(UC_ARM_REG_LR);
  uc_reg_write(engine_.get(), UC_ARM_REG_PC, &link);
  block_ = link & ~1U;
}

void Chip::map_registers(std::uint32_t address) {
  registers_ = address;
  check(uc_mmio_map(engine_.get(), address, (std::uint64_t{1} << 32) - address, &Hooks::read, this,
                    &Hooks::write, this));
}

void Chip::write_flash(std::uint32_t address, int /*size*/, std::uint32_t /*value*/) {
  throw ChipFault(fmt::format("writes to {:#010x}, which is flash", address));
}

void Chip::refresh() {
  const Requests requests = update();
  requests_ = (requests.irq ? irq_masked : 0) | (requests.fiq ? fiq_masked : 0);
  event_ps_ = requests.event_ps;
  asleep_ = asleep_ && requests_ == 0;
  stop_ps_ = asleep_ ? 0 : std::min(until_ps_, event_ps_);
}

void Chip::notice(Picos at_ps) {
  if (asleep_) {
    now_ps_ = std::max(now_ps_, std::min(at_ps, event_ps_));
  }
  refresh();
}

void Chip::stop_by(Picos until_ps) {
  until_ps_ = std::min(until_ps_, until_ps);
  stop_ps_ = std::min(stop_ps_, until_ps_);
}

void Chip::run_until(Picos until_ps) {
  until_ps_ = until_ps;
  try {
    while (next_ps() < until_ps_) {
      now_ps_ = std::max(now_ps_, next_ps());
      refresh();
      if (!asleep_) {
        execute();
      }
    }
  } catch (const ChipFault& fault) {
    throw ChipFault(fmt::format("{} (in the code at {:#x})", fault.what(), block_));
  }
}

std::uint32_t Chip::value_of(int processor_register) const {
  std::uint32_t value = 0;
  uc_reg_read(engine_.get(), processor_register, &value);
  return value;
}

std::uint32_t Chip::status() const {
  return value_of(UC_ARM_REG_CPSR);
}

bool Chip::interrupted(std::uint32_t status) const {
  return (requests_ & ~status) != 0;
}

void Chip::execute() {
  if (std::exchange(in_call_, false)) {
    end_call();
  }
  const Picos start_ps = now_ps_;
  const std::uint32_t before = status();
  std::uint32_t entry = block_ | ((before & thumb) != 0 ? 1 : 0);
  if (interrupted(before)) {
    const bool fast = (requests_ & ~before & fiq_masked) != 0;
    const std::uint32_t after = (before & ~0x3fU) | irq_masked | (fast ? fiq_masked | 0x11 : 0x12);
    const std::uint32_t link = block_ + 4;
    uc_reg_write(engine_.get(), UC_ARM_REG_CPSR, &after);
    uc_reg_write(engine_.get(), UC_ARM_REG_SPSR, &before);
    uc_reg_write(engine_.get(), UC_ARM_REG_LR, &link);
    entry = fast ? 0x1c : 0x18;
    now_ps_ += interrupt_cycles * cycle_ps_;
  }
  const uc_err result = uc_emu_start(engine_.get(), entry, 0, 0, 0);
  awake_ps_ += now_ps_ - start_ps;
  if (!fault_.empty()) {
    throw ChipFault(fault_);
  }
  if (in_call_) {
    serve_call();
  } else if (result != UC_ERR_OK) {
    throw ChipFault(fmt::format("stops with: {}", uc_strerror(result)));
  }
}

}  // namespace rally
