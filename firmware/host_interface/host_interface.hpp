// The firmware of the adapter between a tile's edge and a serial port. It takes its address from
// the tile, marks the host's packets with it, and passes packets both ways.
#pragma once

#include <optional>

#include "firmware/link/serial_frame.hpp"
#include "firmware/link/wire.hpp"
#include "firmware/mesh/queues.hpp"

namespace rally {

class HostInterfacePort : public WirePort {
 public:
  // Never waits for the host: the match must go on if nobody reads.
  virtual void send_serial(const SerialFrame& frame) = 0;

 protected:
  ~HostInterfacePort() = default;
};

class HostInterface {
 public:
  static constexpr std::size_t serial_buffer_size = 128;

  // The adapter has one connector, which is its side north.
  explicit HostInterface(HostInterfacePort& port) : port_(port), wire_(port, Direction::north) {}

  void post_wire(const WireFrame& frame) { frames_.push(frame); }
  void post_serial(std::uint8_t byte) { bytes_.push(byte); }

  // Call at switch-on, after posts, and when the deadline that it returned has come.
  Deadline run(Instant now);

 private:
  void take_from_mesh(const Packet& packet);

  HostInterfacePort& port_;
  Wire wire_;
  SerialDecoder decoder_;
  JobQueue<WireFrame, 8> frames_;
  JobQueue<std::uint8_t, serial_buffer_size> bytes_;
  JobQueue<Packet, 32> outgoing_;  // what overflows it, the host repeats
  std::optional<Address> address_;
  Deadline hello_at_;
  bool announced_ = false;
};

}  // namespace rally
