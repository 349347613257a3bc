// Packets on the serial line, framed as in HDLC: a flag byte before and after, the flag and the
// escape byte escaped within, and a CRC at the end. The decoder does no I/O.
#pragma once

#include "firmware/link/crc.hpp"
#include "firmware/protocol/packet.hpp"

namespace rally {

inline constexpr int serial_baud = 115'200;

using SerialFrame = ShortBytes<2 * (Packet::max_size + crc16_size) + 2>;

SerialFrame encode_serial(const Packet& packet);

class SerialDecoder {
 public:
  enum class Result : std::uint8_t { incomplete, packet, corrupt, oversized };

  // After any result but `incomplete`, the next frame is read afresh.
  Result feed(std::uint8_t byte);

  // The latest that was complete.
  [[nodiscard]] const Packet& packet() const { return packet_; }

 private:
  Result finish_frame();

  ShortBytes<Packet::max_size + crc16_size> frame_;
  bool escaped_ = false;
  bool oversized_ = false;
  Packet packet_;
};

}  // namespace rally
