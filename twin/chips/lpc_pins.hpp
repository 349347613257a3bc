// The pins of the LPC2124: their functions, both ports, and the external interrupts.
#pragma once

#include <array>
#include <cstdint>

namespace rally {

// A bit for each pin of a port. Those in neither are not driven.
struct DrivenPins {
  std::uint32_t low = 0;
  std::uint32_t high = 0;

  friend bool operator==(DrivenPins, DrivenPins) = default;
};

class LpcPins {
 public:
  LpcPins() { select(1, selections_[1]); }

  [[nodiscard]] std::uint32_t read_port(std::uint32_t address) const;
  void write_port(std::uint32_t address, std::uint32_t value);

  // PINSEL0 or PINSEL1.
  void select(int half, std::uint32_t value);
  [[nodiscard]] unsigned function(int pin) const {
    return selections_[pin / 16] >> pin % 16 * 2 & 3;
  }

  // The levels that port 0 has where the chip does not drive it.
  void set_outside(std::uint32_t levels);

  [[nodiscard]] DrivenPins driven(int port) const;

  // A bit for each external interrupt.
  [[nodiscard]] std::uint32_t flags() const { return flags_; }
  void clear_flags(std::uint32_t flags);
  void set_edge_mode(std::uint32_t interrupts);
  void set_rising(std::uint32_t interrupts);

 private:
  [[nodiscard]] std::uint32_t levels(int port) const;
  void watch_interrupt_pins();

  // P0.27 to P0.30 start as analogue inputs.
  std::array<std::uint32_t, 2> selections_{0, 0x15400000};
  std::array<std::uint32_t, 2> latches_{};
  std::array<std::uint32_t, 2> outputs_{};
  std::array<std::uint32_t, 2> ordinary_{~0U, 0xffff0000};  // the pins that are GPIO
  std::array<std::uint32_t, 4> interrupt_pins_{};
  std::uint32_t outside_ = 0;
  std::uint32_t seen_ = 0;  // port 0, when the interrupts last looked
  std::uint32_t edge_mode_ = 0;
  std::uint32_t rising_ = 0;
  std::uint32_t flags_ = 0;
};

}  // namespace rally
