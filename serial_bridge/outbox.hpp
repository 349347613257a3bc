// Collects packets for the board as the bytes that go down the serial line.
#pragma once

#include "firmware/link/serial_frame.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct Outbox {
  Bytes bytes;

  void send(const Packet& packet) {
    const SerialFrame frame = encode_serial(packet);
    bytes.insert(bytes.end(), frame.view().begin(), frame.view().end());
  }
};

}  // namespace rally
