// UART0 of the LPC2124, a 16C550, with a PC at the other end that speaks 8N1 at `serial_baud`.
#pragma once

#include <deque>
#include <vector>

#include "twin/chips/chip.hpp"

namespace rally {

// Outlasts the chip's power.
struct SerialCable {
  struct Byte {
    Picos arrives_ps = 0;
    std::uint8_t value = 0;
  };

  // From the PC. What would wait for long has overflowed its buffer.
  void send(std::span<const std::uint8_t> bytes, Picos now_ps);

  std::deque<Byte> to_chip;
  std::vector<std::uint8_t> to_pc;
};

class LpcUart {
 public:
  // Without a cable, nothing is connected.
  LpcUart(SerialCable* cable, Picos now_ps);

  void set_bus_clock(Picos bus_ps) { bus_ps_ = bus_ps; }

  // Whether its two pins are selected.
  void connect(bool transmits, bool receives);

  std::uint32_t read(std::uint32_t address);
  void write(std::uint32_t address, std::uint32_t value, Picos now_ps);

  // Returns when a byte has next come or gone.
  Picos update(Picos now_ps) { return cable_ != nullptr ? move_bytes(now_ps) : never_ps; }

  [[nodiscard]] bool requests() const { return cause() != no_cause; }

 private:
  static constexpr std::uint32_t no_cause = 1;

  Picos move_bytes(Picos now_ps);
  void shift_out(Picos now_ps);
  void check_format() const;
  [[nodiscard]] Picos byte_ps() const { return 10 * 16 * bus_ps_ * divisor_; }
  [[nodiscard]] std::uint32_t cause() const;
  [[nodiscard]] bool shows_divisor() const { return (format_ & 0x80) != 0; }

  SerialCable* cable_;
  Picos bus_ps_ = 1;
  std::deque<std::uint8_t> received_;
  std::deque<std::uint8_t> waiting_;
  std::uint8_t shifting_ = 0;
  Picos shifted_ps_ = never_ps;
  std::uint32_t divisor_ = 1;
  std::uint32_t format_ = 0;
  std::uint32_t interrupts_ = 0;
  std::size_t fifo_size_ = 1;
  bool emptied_ = false;  // and the processor has not yet been told
  bool overrun_ = false;
  bool transmits_ = false;
  bool receives_ = false;
};

}  // namespace rally
