// One end of the wire between two neighbours. It sends one packet at a time and repeats it until
// it is acknowledged, and it passes each packet up once, so nothing is lost, doubled or reordered.
#pragma once

#include <optional>

#include "firmware/link/crc.hpp"
#include "firmware/protocol/instant.hpp"
#include "firmware/protocol/link_messages.hpp"
#include "firmware/protocol/packet.hpp"

namespace rally {

inline constexpr std::uint32_t wire_bit_us = 20;  // 50 kbit/s

// A control byte, a packet unless it is an answer, and a CRC.
using WireFrame = ShortBytes<1 + Packet::max_size + crc16_size>;

class WirePort {
 public:
  // `side` is the device's own, however it lies.
  virtual void send_wire(Direction side, const WireFrame& frame) = 0;

 protected:
  ~WirePort() = default;
};

class Wire {
 public:
  Wire(WirePort& port, Direction side) : port_(port), side_(side) {}

  [[nodiscard]] bool ready() const { return !retry_at_; }

  // Only when ready.
  void send(const Packet& packet, Instant now);

  // Returns a packet the first time that it arrives. Without `room` the neighbour is told to try
  // again, so a full device slows its neighbours and drops nothing.
  std::optional<Packet> receive(const WireFrame& frame, bool room);

  // A neighbour that `may_leave` is given up like an open end, until it is heard again.
  void poll(Instant now, bool may_leave = false);

  [[nodiscard]] Deadline deadline() const { return retry_at_; }

  // Nothing has ever answered here, so the packet was given up. A neighbour that has answered
  // once is tried for ever, ever more slowly.
  [[nodiscard]] bool open_end() const { return open_end_; }

  [[nodiscard]] const WireCounts& counts() const { return counts_; }

 private:
  enum class Kind : std::uint8_t { data, acknowledged, busy };

  void transmit(Instant now);
  void answer(Kind kind, std::uint8_t sequence);

  WirePort& port_;
  Direction side_;
  WireFrame frame_;
  Deadline retry_at_;
  WireCounts counts_;
  std::uint8_t sequence_ = 0;
  std::optional<std::uint8_t> last_received_;
  std::uint8_t tries_ = 0;
  bool heard_ = false;
  bool open_end_ = false;
};

}  // namespace rally
