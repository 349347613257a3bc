// The wires between neighbouring devices. They stand in for the bit engines with delay and loss.
#pragma once

#include <deque>

#include "twin/world/event_clock.hpp"
#include "twin/world/line.hpp"

namespace rally {

// A device's connector; without a line, nothing is plugged in.
struct Socket {
  Line* line = nullptr;
  Device* peer = nullptr;
  Direction peer_side = Direction::north;
};

class Wiring {
 public:
  struct End {
    Device& device;
    Direction side;  // the device's own
    Socket& socket;
  };

  Wiring(EventClock& clock, FrameLoss loss) : clock_(clock), loss_(loss) {}

  void connect(const End& a, const End& b) {
    Line* line = &lines_.emplace_back();
    a.socket = {line, &b.device, b.side};
    b.socket = {line, &a.device, a.side};
  }

  void send(const Socket& socket, const WireFrame& frame) {
    constexpr int framing_bits = 8;
    if (socket.line == nullptr) {
      return;
    }
    const auto bits = static_cast<std::int64_t>(frame.view().size()) * 8 + framing_bits;
    const std::int64_t arrival_us = socket.line->occupy(clock_.now_us(), bits * wire_bit_us);
    if (const auto received = loss_.pass(frame)) {
      clock_.post(*socket.peer, arrival_us, signal::OnWire{socket.peer_side, *received});
    }
  }

 private:
  EventClock& clock_;
  FrameLoss loss_;
  std::deque<Line> lines_;
};

}  // namespace rally
