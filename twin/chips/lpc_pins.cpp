#include "twin/chips/lpc_pins.hpp"

#include "twin/chips/chip.hpp"

namespace rally {
namespace {

constexpr std::uint32_t ports = 0xe0028000;
constexpr std::uint32_t existing_in_port0 = 0x7bffffff;
constexpr std::uint32_t open_drain = 1U << 2 | 1U << 3;

struct InterruptPin {
  int interrupt;
  int pin;
  unsigned function;
};

// Of several on one interrupt the lowest counts, and that comes last here.
constexpr auto interrupt_pins = std::to_array<InterruptPin>({{0, 16, 1},
                                                             {0, 1, 3},
                                                             {1, 14, 2},
                                                             {1, 3, 3},
                                                             {2, 15, 2},
                                                             {2, 7, 3},
                                                             {3, 30, 2},
                                                             {3, 20, 3},
                                                             {3, 9, 3}});

}  // namespace

DrivenPins LpcPins::driven(int port) const {
  const std::uint32_t pins = outputs_[port] & ordinary_[port];
  return {pins & ~latches_[port], pins & latches_[port] & (port == 0 ? ~open_drain : ~0U)};
}

// Port 1 has pull-ups.
std::uint32_t LpcPins::levels(int port) const {
  const DrivenPins pins = driven(port);
  return ((port == 0 ? outside_ : ~0U) | pins.high) & ~pins.low;
}

// Whether a pin with another function can be read is in doubt, so here it cannot.
std::uint32_t LpcPins::read_port(std::uint32_t address) const {
  if (address != ports && address != ports + 0x10) {
    unmodelled("reads", address);
  }
  const int port = address == ports ? 0 : 1;
  return levels(port) & ordinary_[port];
}

void LpcPins::write_port(std::uint32_t address, std::uint32_t value) {
  const std::uint32_t port = (address - ports) / 0x10;
  const std::uint32_t offset = address % 0x10;
  if (port > 1 || offset == 0) {
    unmodelled("writes", address);
  }
  if (offset == 8) {
    outputs_[port] = value;
  } else {
    latches_[port] = offset == 4 ? latches_[port] | value : latches_[port] & ~value;
  }
  if (port == 0) {
    watch_interrupt_pins();
  }
}

// Selecting an interrupt may raise its flag, so here it always does.
void LpcPins::select(int half, std::uint32_t value) {
  selections_[half] = value;
  ordinary_[0] = 0;
  for (int pin = 0; pin < 32; ++pin) {
    ordinary_[0] |= function(pin) == 0 ? 1U << pin & existing_in_port0 : 0;
  }
  const auto before = interrupt_pins_;
  interrupt_pins_ = {};
  for (const auto& [interrupt, pin, code] : interrupt_pins) {
    interrupt_pins_[interrupt] = function(pin) == code ? 1U << pin : interrupt_pins_[interrupt];
  }
  for (std::size_t number = 0; number < before.size(); ++number) {
    flags_ |= (interrupt_pins_[number] & ~before[number]) != 0 ? 1U << number : 0;
  }
  watch_interrupt_pins();
}

void LpcPins::set_outside(std::uint32_t levels) {
  outside_ = levels;
  watch_interrupt_pins();
}

void LpcPins::watch_interrupt_pins() {
  const std::uint32_t now = levels(0);
  for (std::size_t number = 0; number < interrupt_pins_.size(); ++number) {
    const std::uint32_t active = (rising_ >> number & 1) != 0 ? now : ~now;
    const std::uint32_t counted = (edge_mode_ >> number & 1) != 0 ? now ^ seen_ : ~0U;
    flags_ |= (active & counted & interrupt_pins_[number]) != 0 ? 1U << number : 0;
  }
  seen_ = now;
}

void LpcPins::clear_flags(std::uint32_t flags) {
  flags_ &= ~flags;
  watch_interrupt_pins();
}

// So may a change of mode.
void LpcPins::set_edge_mode(std::uint32_t interrupts) {
  flags_ |= (edge_mode_ ^ interrupts) & 0xf;
  edge_mode_ = interrupts;
}

void LpcPins::set_rising(std::uint32_t interrupts) {
  flags_ |= (rising_ ^ interrupts) & 0xf;
  rising_ = interrupts;
}

}  // namespace rally
