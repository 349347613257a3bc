#include "firmware/mesh/node.hpp"

#include <algorithm>

namespace rally {

Node::Node(WirePort& port)
    : wires_{Wire(port, Direction::north), Wire(port, Direction::east),
             Wire(port, Direction::south), Wire(port, Direction::west)} {}

void Node::become_root(TilePoint at) {
  router_.become_root(at);
  for (const Direction side : all_directions) {
    send_init(side);
  }
}

std::size_t Node::wire_of(Direction side) const {
  return index(turned(side, -router_.rotation()));
}

void Node::send_init(Direction side) {
  queues_.push(wire_of(side), QueuedPacket(encode(Address{}, router_.init_towards(side))));
}

void Node::receive(Direction own_side, const WireFrame& frame) {
  const auto packet = wires_[index(own_side)].receive(frame, spare() > 0);
  if (!packet) {
    return;
  }
  if (const auto init = decode<Init>(*packet)) {
    if (router_.accept(*init, own_side)) {
      // The parent gets one too: that is how it learns that a tile is here.
      for (const Direction side : all_directions) {
        send_init(side);
      }
    }
    return;
  }
  if (!router_.placed()) {
    return;
  }
  const Direction side = turned(own_side, router_.rotation());
  if (decode<Hello>(*packet)) {
    send_init(side);
    return;
  }
  router_.observe(*packet, side);
  forward(*packet);
}

void Node::send(Packet packet) {
  packet.source = Address::of(router_.at());
  forward(packet);
}

void Node::forward(const Packet& packet) {
  const auto side = router_.route(packet.target);
  queues_.push(side ? wire_of(*side) : delivered, QueuedPacket(packet));
}

void Node::transmit(Instant now) {
  for (std::size_t side = 0; side < wires_.size(); ++side) {
    Wire& wire = wires_[side];
    wire.poll(now, router_.host_sides().has(turned(all_directions[side], router_.rotation())));
    while (wire.ready() && !queues_.empty(side)) {
      const Packet packet = queues_.pop(side).unpacked();
      if (!wire.open_end()) {
        wire.send(packet, now);
      }
    }
  }
}

Deadline Node::deadline() const {
  Deadline first;
  for (const Wire& wire : wires_) {
    first = earlier(first, wire.deadline());
  }
  return first;
}

SideInfo Node::side_info(Direction side) const {
  const Wire& wire = wires_[wire_of(side)];
  if (router_.host_sides().has(side)) {
    return {wire.open_end() ? SideState::cut : SideState::host, wire.counts()};
  }
  return {router_.tile_sides().has(side) ? SideState::tile : SideState::nothing, wire.counts()};
}

bool Node::knows_all_sides() const {
  return router_.placed() &&
         std::all_of(all_directions.begin(), all_directions.end(), [this](Direction side) {
           return router_.tile_sides().has(side) || router_.host_sides().has(side) ||
                  wires_[wire_of(side)].open_end();
         });
}

}  // namespace rally
