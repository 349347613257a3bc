#include "firmware/mesh/router.hpp"

namespace rally {

void Router::become_root(TilePoint at, Direction top) {
  rotation_ = quarters_between(Direction::north, top);
  placed_ = true;
  at_ = at;
  hops_ = 0;
}

void Router::forget_routes() {
  hops_ = root() ? 0 : no_way;
  keeps_parent_ = false;
  tile_sides_ = {};
  below_ = {};
  side_bits_ = {};
}

bool Router::accept(const Init& init, Direction own_side) {
  const Direction side = opposite(init.direction);
  tile_sides_.add(side);
  host_sides_.remove(side);
  if (keeps_parent_ || init.hops >= hops_) {
    return false;
  }
  placed_ = true;
  at_ = init.tile;
  rotation_ = quarters_between(own_side, side);
  hops_ = init.hops;
  parent_ = side;
  return true;
}

void Router::observe(const Packet& packet, Direction side) {
  if (packet.type == Codec<TileReady>::type) {
    below_.add(packet.source.tile);
    for (std::size_t bit = 0; bit < side_bits_.size(); ++bit) {
      if ((index(side) >> bit & 1U) != 0) {
        side_bits_[bit].add(packet.source.tile);
      }
    }
  } else if (packet.source == Address{Address::Kind::host, at_, side}) {
    host_sides_.add(side);
  }
}

std::optional<Direction> Router::route(const Address& target) const {
  if (target.kind == Address::Kind::parking) {
    return parent_;
  }
  if (target.tile == at_) {
    const bool plugged = target.kind == Address::Kind::host && host_sides_.has(target.side);
    return plugged ? std::optional(target.side) : std::nullopt;
  }
  for (const Direction side : tile_sides_) {
    if (at_.towards(side) == target.tile) {
      return side;
    }
  }
  const auto down = way_down(target.tile);
  return down ? down : parent_;
}

std::optional<Direction> Router::way_down(TilePoint tile) const {
  if (!below_.has(tile)) {
    return std::nullopt;
  }
  return all_directions[(side_bits_[0].has(tile) ? 1 : 0) + (side_bits_[1].has(tile) ? 2 : 0)];
}

Init Router::init_towards(Direction side) const {
  return {at_.towards(side), side, static_cast<std::uint16_t>(hops_ + 1)};
}

}  // namespace rally
