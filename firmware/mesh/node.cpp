#include "firmware/mesh/node.hpp"

#include "firmware/protocol/checkup_messages.hpp"

namespace rally {

Node::Node(WirePort& port)
    : wires_{Wire(port, Direction::north), Wire(port, Direction::east),
             Wire(port, Direction::south), Wire(port, Direction::west)} {
  for (std::size_t wire = 0; wire < wires_.size(); ++wire) {
    queues_.push(wire, QueuedPacket(encode(Address{}, Hello{})));
  }
}

void Node::become_root(TilePoint at, Direction top) {
  router_.become_root(at, top);
  begin_epoch(true);
}

std::size_t Node::wire_of(Direction side) const {
  return index(turned(side, -router_.rotation()));
}

Direction Node::on_table(std::size_t wire) const {
  return turned(all_directions[wire], router_.rotation());
}

bool Node::has_host(std::size_t wire) const {
  return router_.host_sides().has(on_table(wire));
}

Packet Node::init_for(Direction side) const {
  Init init = router_.init_towards(side);
  init.epoch = epoch_;
  init.first = first_;
  return encode(Address{}, init);
}

void Node::send_init(Direction side) {
  if (!retired_) {
    queues_.push(wire_of(side), QueuedPacket(init_for(side)));
  }
}

void Node::receive(Direction own_side, const WireFrame& frame) {
  const auto packet = wires_[index(own_side)].receive(frame, spare() > 0);
  if (!packet) {
    return;
  }
  const Direction side = on_table(index(own_side));
  const bool from_host =
      packet->source.kind == Address::Kind::host &&
      (!router_.placed() || packet->source == Address{Address::Kind::host, router_.at(), side});
  if (const auto init = decode<Init>(*packet)) {
    hear_init(*init, own_side);
  } else if (packet->type == Codec<StandIn>::type) {
    if (!router_.placed() && probes_adrift_ == probes_until_cut_off) {
      become_root({});
    }
  } else if (from_host && probes_adrift_ == probes_until_cut_off) {
    queues_.push(index(own_side), QueuedPacket(encode(packet->source, CutOff{})));
  } else if (!router_.placed()) {
    return;
  } else if (decode<Hello>(*packet)) {
    hear_hello(side);
  } else if (const auto alarm = decode<Alarm>(*packet)) {
    hear_alarm(*alarm, side);
  } else if (!from_host && given_up_.has(side)) {
    had_tiles_.add(side);  // so that it is probed, should the alarm have gone out already
    raise({Upset::Kind::wire_mended, router_.at(), side});
  } else if (from_host || router_.tile_sides().has(side)) {
    // News was dropped meanwhile. The answer to its `Init response` shows the host the gap.
    if (given_up_.has(side)) {
      given_up_.remove(side);
      send_init(side);
    }
    router_.observe(*packet, side);
    forward(*packet);
  }
}

void Node::send(Packet packet) {
  packet.source = Address::of(router_.at());
  forward(packet);
}

int Node::pass_down(Packet packet) {
  int neighbours = 0;
  for (const Direction side : router_.tile_sides()) {
    if (router_.leads_down(side)) {
      packet.target = Address::of(router_.at().towards(side));
      send(packet);
      ++neighbours;
    }
  }
  return neighbours;
}

void Node::forward(const Packet& packet) {
  const auto side = router_.route(packet.target);
  if (!side || !given_up_.has(*side) || router_.host_sides().has(*side)) {
    queues_.push(side ? wire_of(*side) : delivered, QueuedPacket(packet));
  }
}

void Node::transmit(Instant now) {
  for (std::size_t number = 0; number < wires_.size(); ++number) {
    if (wires_[number].poll(now)) {
      give_up(number);
    }
  }
  if (alarm_ || !router_.placed() || (given_up_.any() && has_cut_wire())) {
    watch(now);
  } else {
    probe_at_.reset();
  }
  for (std::size_t number = 0; number < wires_.size(); ++number) {
    Wire& wire = wires_[number];
    while (wire.ready() && !queues_.empty(number)) {
      const Packet packet = queues_.pop(number).unpacked();
      if (!wire.open_end()) {
        wire.send(packet, now);
      }
    }
  }
}

Deadline Node::deadline() const {
  Deadline first = probe_at_;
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
  if (had_tiles_.has(side)) {
    return {given_up_.has(side) ? SideState::cut : SideState::tile, wire.counts()};
  }
  return {SideState::nothing, wire.counts()};
}

bool Node::knows_all_sides() const {
  return (router_.tile_sides().bits | router_.host_sides().bits | given_up_.bits) == 0xf;
}

}  // namespace rally
