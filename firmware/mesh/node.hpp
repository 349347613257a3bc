// A tile's part in the mesh: four wires, their queues, and the router between them.
//
// Each set-up is an epoch. A wire keeps order, so whatever comes before a neighbour's `Init` of the
// present epoch is left from an earlier one, and is dropped.
#pragma once

#include <array>
#include <utility>

#include "firmware/link/wire.hpp"
#include "firmware/mesh/queued_packet.hpp"
#include "firmware/mesh/queues.hpp"
#include "firmware/mesh/router.hpp"
#include "firmware/protocol/recovery_messages.hpp"

namespace rally {

class Node {
 public:
  // Free places that handling one packet may need. With fewer, the node takes none from its
  // neighbours. That cannot lock up: only replies go up, there are fewer of those in the whole
  // mesh than one node holds, and what goes down ends in replies or at a host interface.
  static constexpr int reserve = 12;
  static constexpr int capacity = 128;

  explicit Node(WirePort& port);

  // A tile without a place also does so by itself, when its host sends `StandIn`.
  void become_root(TilePoint at, Direction top = Direction::north);

  // Only of the root: drops all that is on its way, and sets the mesh up anew.
  void begin_epoch(bool first);

  // True once for each epoch that it has entered.
  bool take_new_epoch() { return std::exchange(new_epoch_, false); }

  // As `Init::first`.
  [[nodiscard]] bool first_epoch() const { return first_; }

  // Why this epoch must end.
  [[nodiscard]] const std::optional<Upset>& alarm() const { return alarm_; }

  // It is about to restart, after which the mesh may count from elsewhere. So it gives no more
  // places.
  void retire() { retired_ = true; }
  [[nodiscard]] bool retired() const { return retired_; }

  // Its `TileReady` is about to go.
  void keep_parent() { router_.keep_parent(); }

  void receive(Direction own_side, const WireFrame& frame);

  // Queues a packet from this tile, which may be addressed to this tile.
  void send(Packet packet);

  template <class Message>
  void send(Address target, const Message& message) {
    send(encode(target, message));
  }

  // To each neighbour that reaches the parking tile through this one. Returns how many there are.
  int pass_down(Packet packet);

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
  static constexpr int probes_until_cut_off = 4;

  [[nodiscard]] std::size_t wire_of(Direction side) const;
  [[nodiscard]] Direction on_table(std::size_t wire) const;
  [[nodiscard]] bool has_host(std::size_t wire) const;
  [[nodiscard]] Packet init_for(Direction side) const;
  void send_init(Direction side);
  void forward(const Packet& packet);

  // Faults, in node_faults.cpp.
  [[nodiscard]] int newer_by(std::uint16_t epoch) const;
  void enter_epoch(std::uint16_t epoch, bool first);
  void hear_init(const Init& init, Direction own_side);
  void hear_hello(Direction side);
  void hear_alarm(const Alarm& alarm, Direction side);
  void give_up(std::size_t wire);
  void raise(const Upset& upset);
  [[nodiscard]] bool has_cut_wire() const;
  void watch(Instant now);
  void probe(Instant now);

  std::array<Wire, 4> wires_;
  Router router_;
  SharedQueues<QueuedPacket, 5, capacity> queues_;

  std::uint16_t epoch_ = 0;
  bool first_ = true;
  bool had_epoch_ = false;
  bool new_epoch_ = false;
  bool retired_ = false;
  SmallSet<Direction> given_up_;   // in this epoch: nothing but mesh messages pass there
  SmallSet<Direction> had_tiles_;  // in any epoch
  std::optional<Upset> alarm_;
  Deadline probe_at_;
  std::uint8_t probes_adrift_ = 0;  // since the alarm, or since it was switched on
};

}  // namespace rally
