// A packet as it waits in a node. The queues are the largest thing in a tile's memory, so the kinds
// and sides of its two addresses share a byte.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

class QueuedPacket {
 public:
  QueuedPacket() = default;

  explicit QueuedPacket(const Packet& packet)
      : type_(packet.type),
        id_(packet.id),
        target_(packet.target.tile),
        source_(packet.source.tile),
        kinds_and_sides_(kind_and_side(packet.target) | kind_and_side(packet.source) << 4),
        payload_(packet.payload) {}

  [[nodiscard]] Packet unpacked() const {
    return {type_, id_, address(target_, kinds_and_sides_), address(source_, kinds_and_sides_ >> 4),
            payload_};
  }

 private:
  static unsigned kind_and_side(const Address& address) {
    return static_cast<unsigned>(address.kind) | static_cast<unsigned>(address.side) << 2;
  }

  static Address address(TilePoint tile, unsigned bits) {
    return {static_cast<Address::Kind>(bits & 3), tile, static_cast<Direction>(bits >> 2 & 3)};
  }

  std::uint8_t type_ = 0;
  std::uint8_t id_ = 0;
  TilePoint target_;
  TilePoint source_;
  std::uint8_t kinds_and_sides_ = 0;
  ShortBytes<Packet::max_payload> payload_;
};

}  // namespace rally
