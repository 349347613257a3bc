// The host interface's image: its drivers round the portable firmware.
#include <utility>

#include "firmware/chips/host_interface_pins.hpp"
#include "firmware/chips/lpc2124/uart.hpp"
#include "firmware/chips/lpc2124/wires.hpp"
#include "firmware/host_interface/host_interface.hpp"

namespace rally::lpc {
namespace {

namespace pins = host_interface_pins;

class HostInterfaceChip final : private HostInterfacePort {
 public:
  HostInterfaceChip() { MainTimer::start(); }

  [[noreturn]] void run() {
    while (true) {
      const bool frames = wires_.collect([this](Direction, const WireFrame& frame) {
        adapter_.post_wire(frame);
        return true;
      });
      const Instant now = MainTimer::now();
      if (frames || has_bytes_ || rest_.over(now)) {
        has_bytes_ = false;
        rest_.plan(adapter_.run(now), now);
      } else {
        Rest::sleep();
      }
    }
  }

  [[gnu::always_inline]] void serve_wire() { wires_.on_interrupt(); }

  // The alarm after a byte is for a main loop that was just about to sleep.
  void serve_serial_line_and_timer() {
    constexpr std::uint32_t soon_us = 500;
    MainTimer::acknowledge();
    uart_.on_interrupt([this](std::uint8_t byte) {
      adapter_.post_serial(byte);
      has_bytes_ = true;
    });
    const Instant now = MainTimer::now();
    MainTimer::set_alarm(rest_.alarm(has_bytes_ ? now.after(soon_us) : now.after(1U << 30), now));
  }

 private:
  void send_wire(Direction side, const WireFrame& frame) override { wires_.send(side, frame); }
  void send_serial(const SerialFrame& frame) override { uart_.send(frame.view()); }

  volatile bool has_bytes_ = false;
  Rest rest_;
  Wires<pins::sides, 0, pins::transmit.selection() | pins::receive.selection()> wires_;
  HostInterface adapter_{*this};
  Uart uart_;
};

}  // namespace

extern "C" void run_device() {
  TheOne<HostInterfaceChip>::make().run();
}

extern "C" void on_irq() {
  TheOne<HostInterfaceChip>::get().serve_serial_line_and_timer();
}

extern "C" void on_fiq() {
  TheOne<HostInterfaceChip>::get().serve_wire();
}

}  // namespace rally::lpc
