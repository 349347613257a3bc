// A tile's part in the mesh: four wires, their queues, and the router between them.
#pragma once

#include <array>

#include "firmware/link/wire.hpp"
#include "firmware/mesh/queued_packet.hpp"
#include "firmware/mesh/queues.hpp"
#include "firmware/mesh/router.hpp"

namespace rally {

class Node {
 public:
  // Free places that handling one packet may need. With fewer, the node takes none from its
  // neighbours. That cannot lock up: only replies go up, there are fewer of those in the whole
  // mesh than one node holds, and what goes down ends in replies or at a host interface.
  static constexpr int reserve = 12;

  explicit Node(WirePort& port);

  void become_root(TilePoint at);

  void receive(Direction own_side, const WireFrame& frame);

  // Queues a packet from this tile, which may be addressed to this tile.
  void send(Packet packet);

  template <class Message>
  void send(Address target, const Message& message) {
    send(encode(target, message));
  }

  // A packet has ended here, and there is room for what it may cause.
  [[nodiscard]] bool has_delivered() const {
    return !queues_.empty(delivered) && queues_.room() >= reserve / 2;
  }
  Packet take_delivered() { return queues_.pop(delivered).unpacked(); }

  // Repeats what is overdue and starts what is queued.
  void transmit(Instant now);

  [[nodiscard]] Deadline deadline() const;

  // Places for more packets, beyond the reserve.
  [[nodiscard]] int spare() const { return queues_.room() - reserve; }

  // It has its place, and knows for each side whether a tile, a host or nothing is there.
  [[nodiscard]] bool knows_all_sides() const;

  [[nodiscard]] SideInfo side_info(Direction side) const;

  [[nodiscard]] const Router& router() const { return router_; }

 private:
  static constexpr std::size_t delivered = 4;  // the queue after those of the four sides

  [[nodiscard]] std::size_t wire_of(Direction side) const;
  void send_init(Direction side);
  void forward(const Packet& packet);

  std::array<Wire, 4> wires_;
  Router router_;
  SharedQueues<QueuedPacket, 5, 128> queues_;
};

}  // namespace rally
