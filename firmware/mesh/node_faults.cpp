// A node's part in faults: it enters epochs, raises and spreads alarms, and probes cut wires.
#include "firmware/mesh/node.hpp"

namespace rally {

int Node::newer_by(std::uint16_t epoch) const {
  return static_cast<std::int16_t>(epoch - epoch_);
}

void Node::begin_epoch(bool first) {
  enter_epoch(epoch_ + 1, first);
  for (const Direction side : all_directions) {
    send_init(side);
  }
}

// A device that was just switched on lets its `Hello` go first. Hosts keep what is theirs.
void Node::enter_epoch(std::uint16_t epoch, bool first) {
  const bool again = std::exchange(had_epoch_, true);
  for (std::size_t queue = 0; queue <= delivered && again; ++queue) {
    const bool to_host = queue != delivered && has_host(queue) && !wires_[queue].open_end();
    while (!to_host && !queues_.empty(queue)) {
      queues_.pop(queue);
    }
  }
  // A probe has one try, and if it failed now, a sound wire would be given up.
  const bool drops_packets = again || probes_adrift_ > 0;
  for (std::size_t wire = 0; wire < wires_.size(); ++wire) {
    if (wires_[wire].open_end() || (drops_packets && !has_host(wire))) {
      wires_[wire].start_afresh();
    }
  }
  router_.forget_routes();
  epoch_ = epoch;
  first_ = first;
  new_epoch_ = true;
  given_up_ = {};
  alarm_.reset();
  probe_at_.reset();
  probes_adrift_ = 0;
}

void Node::hear_init(const Init& init, Direction own_side) {
  const Direction side = opposite(init.direction);
  const int newer = router_.placed() ? newer_by(init.epoch) : 1;
  if (newer < 0) {
    // Otherwise it is part of an earlier flood, and ours is on its way.
    if (given_up_.has(side) || router_.tile_sides().has(side)) {
      send_init(side);
    }
    return;
  }
  if (newer > 0 && router_.root()) {
    epoch_ = init.epoch;
    raise({Upset::Kind::restart, router_.at()});
    return;
  }
  if (newer > 0) {
    enter_epoch(init.epoch, init.first);
  }
  had_tiles_.add(side);
  if (given_up_.has(side)) {
    raise({Upset::Kind::wire_mended, router_.at(), side});
  } else if (router_.accept(init, own_side)) {
    // The parent gets one too: that is how it learns that a tile is here.
    for (const Direction neighbour : all_directions) {
      send_init(neighbour);
    }
  }
}

// A tile that has restarted knows no robots, so nothing may be asked of it in this epoch.
void Node::hear_hello(Direction side) {
  if (router_.tile_sides().has(side)) {
    given_up_.add(side);
    while (!queues_.empty(wire_of(side))) {
      queues_.pop(wire_of(side));
    }
    raise({Upset::Kind::restart, router_.at().towards(side)});
  }
  send_init(side);
}

void Node::hear_alarm(const Alarm& alarm, Direction side) {
  const int newer = newer_by(alarm.epoch);
  if (newer > 0 && router_.root()) {
    epoch_ = alarm.epoch;
  }
  if (newer >= 0 || given_up_.has(side)) {
    raise(alarm.upset);
  }
}

void Node::give_up(std::size_t wire) {
  const Direction side = on_table(wire);
  if (!router_.placed() || given_up_.has(side)) {
    return;
  }
  given_up_.add(side);
  if (router_.tile_sides().has(side)) {
    raise({Upset::Kind::wire_cut, router_.at(), side});
  }
}

void Node::raise(const Upset& upset) {
  if (alarm_) {
    return;
  }
  alarm_ = upset;
  if (!router_.root()) {
    for (const Direction side : router_.tile_sides()) {
      queues_.push(wire_of(side), QueuedPacket(encode(Address{}, Alarm{epoch_, upset})));
    }
  }
}

bool Node::has_cut_wire() const {
  for (const Direction side : given_up_) {
    if (had_tiles_.has(side) ||
        (router_.host_sides().has(side) && wires_[wire_of(side)].open_end())) {
      return true;
    }
  }
  return false;
}

void Node::watch(Instant now) {
  constexpr std::uint32_t probe_interval_us = 500'000;
  if (is_due(probe_at_, now)) {
    probe(now);
    probe_at_.reset();
  }
  probe_at_ = probe_at_.value_or(now.after(probe_interval_us));
}

// An alarm that no new epoch follows has not reached the parking tile.
void Node::probe(Instant now) {
  const bool adrift = alarm_ || !router_.placed();
  const bool counts = adrift && probes_adrift_ < probes_until_cut_off;
  probes_adrift_ += counts ? 1 : 0;
  const bool just_cut_off = counts && probes_adrift_ == probes_until_cut_off;
  for (std::size_t wire = 0; wire < wires_.size(); ++wire) {
    const Direction side = on_table(wire);
    if (has_host(wire)) {
      if (just_cut_off) {
        const Address host{Address::Kind::host, router_.at(), side};
        queues_.push(wire, QueuedPacket(encode(host, CutOff{})));
      }
      if (wires_[wire].ready() && wires_[wire].open_end()) {
        wires_[wire].probe(init_for(side), now);
      }
    } else if (wires_[wire].ready() && !router_.placed()) {
      wires_[wire].probe(encode(Address{}, Hello{}), now);
    } else if (wires_[wire].ready() && given_up_.has(side) && had_tiles_.has(side)) {
      const Upset mended{Upset::Kind::wire_mended, router_.at(), side};
      wires_[wire].probe(encode(Address{}, Alarm{epoch_, mended}), now);
    }
  }
}

}  // namespace rally
