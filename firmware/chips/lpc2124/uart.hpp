// UART0, 8N1, by interrupt in both directions.
#pragma once

#include "firmware/chips/lpc2124/system.hpp"
#include "firmware/link/frame_ring.hpp"
#include "firmware/link/serial_frame.hpp"

namespace rally::lpc {

class Uart {
 public:
  Uart() {
    constexpr std::uint32_t divisor = clock_hz / 16 / serial_baud;
    static_assert(divisor * 16 * serial_baud == clock_hz);
    reg(base + 0x0c) = 0x83;
    reg(base) = divisor & 0xff;
    reg(base + 0x04) = divisor >> 8;
    reg(base + 0x0c) = 0x03;
    reg(base + 0x08) = 0x07;  // the FIFOs: on and empty
    reg(base + 0x04) = 0x03;  // interrupts for a byte received, and for all sent
    enable(Channel::uart0);
  }

  // Without room they are dropped.
  void send(std::span<const std::uint8_t> bytes) {
    outgoing_.push_bytes(bytes);
    raise(Channel::uart0);
  }

  void on_interrupt(const auto& receive) {
    constexpr int fifo_size = 16;
    lower(Channel::uart0);
    [[maybe_unused]] const std::uint32_t cause = reg(base + 0x08);  // reading acknowledges
    while ((reg(status) & has_byte) != 0) {
      receive(static_cast<std::uint8_t>(reg(base)));
    }
    if ((reg(status) & fifo_empty) != 0) {
      for (int room = fifo_size; room > 0 && !outgoing_.empty(); --room) {
        reg(base) = outgoing_.take();
      }
    }
  }

 private:
  static constexpr std::uint32_t base = 0xe000c000;
  static constexpr std::uint32_t status = base + 0x14;
  static constexpr std::uint32_t has_byte = 1U << 0;
  static constexpr std::uint32_t fifo_empty = 1U << 5;

  FrameRing<4096> outgoing_;
};

}  // namespace rally::lpc
