// One end of the wire between two neighbours. It sends one packet at a time and repeats it until
// it is acknowledged, and it passes each packet up once, so nothing is lost, doubled or reordered
// as long as the other end answers.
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

  // Only when ready. A probe is given up almost at once.
  void send(const Packet& packet, Instant now);
  void probe(const Packet& packet, Instant now);

  // Returns a packet the first time that it arrives. Without `room` the neighbour is told to try
  // again, so a full device slows its neighbours and drops nothing.
  std::optional<Packet> receive(const WireFrame& frame, bool room);

  // Repeats what is overdue. True if it has given the packet up instead.
  bool poll(Instant now) { return is_due(retry_at_, now) && !repeat(now); }

  // Drops the packet under way, and forgets that nothing answers.
  void start_afresh();

  [[nodiscard]] Deadline deadline() const { return retry_at_; }

  // A packet was given up, and nothing has been heard since.
  [[nodiscard]] bool open_end() const { return open_end_; }

  [[nodiscard]] const WireCounts& counts() const { return counts_; }

 private:
  // After a restart or a packet given up, the two ends no longer agree on the sequence. The next
  // packet is then sent as `resumed`, and passed up whatever its number: perhaps twice.
  enum class Kind : std::uint8_t { data, acknowledged, busy, resumed };

  bool repeat(Instant now);
  void transmit(Instant now);
  void answer(Kind kind, std::uint8_t sequence);

  WirePort& port_;
  Direction side_;
  WireFrame frame_;
  Deadline retry_at_;
  WireCounts counts_;
  std::uint8_t sequence_ = 0;
  std::optional<std::uint8_t> last_received_;
  std::uint8_t tries_left_ = 0;
  bool in_step_ = false;
  bool heard_ = false;
  bool open_end_ = false;
};

}  // namespace rally
