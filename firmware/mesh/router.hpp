// Finds a tile's place and the way for each packet.
//
// Init spreads from the parking tile, and each tile's parent is the neighbour with the fewest
// hops. A packet goes straight to its target if that is a neighbour, down if the target's
// `TileReady` came up through here, and otherwise up. So holes and bays need no flooding, each
// pair of tiles has one route, and packets for a missing tile end at the parking tile.
#pragma once

#include <array>
#include <optional>

#include "firmware/mesh/tile_set.hpp"
#include "firmware/protocol/setup_messages.hpp"

namespace rally {

// Sides are as they point on the table, unless they are called the tile's own.
class Router {
 public:
  void become_root(TilePoint at, Direction top = Direction::north);

  // Forgets the routes and the neighbours, but not its place or its hosts.
  void forget_routes();

  // Keeps its parent from now on, so that the routes that its `TileReady` makes form a tree.
  void keep_parent() { keeps_parent_ = true; }

  // True if it gave the tile its place or a shorter way home, which the neighbours must hear.
  bool accept(const Init& init, Direction own_side);

  // Learns from a packet that came in on `side`.
  void observe(const Packet& packet, Direction side);

  // The side to send on; none if the packet ends here.
  [[nodiscard]] std::optional<Direction> route(const Address& target) const;

  [[nodiscard]] Init init_towards(Direction side) const;

  // The neighbour on this side reaches the parking tile through this tile. What every tile passes
  // on to those sides reaches each tile once.
  [[nodiscard]] bool leads_down(Direction side) const {
    return way_down(at_.towards(side)) == side;
  }

  [[nodiscard]] bool root() const { return hops_ == 0; }
  [[nodiscard]] bool placed() const { return placed_; }
  [[nodiscard]] TilePoint at() const { return at_; }
  [[nodiscard]] std::uint16_t hops() const { return hops_; }
  [[nodiscard]] std::optional<Direction> parent() const { return parent_; }
  [[nodiscard]] SmallSet<Direction> tile_sides() const { return tile_sides_; }
  [[nodiscard]] SmallSet<Direction> host_sides() const { return host_sides_; }

  // Clockwise quarter turns by which the tile lies.
  [[nodiscard]] int rotation() const { return rotation_; }

 private:
  static constexpr std::uint16_t no_way = 0xffff;

  [[nodiscard]] std::optional<Direction> way_down(TilePoint tile) const;

  bool placed_ = false;
  bool keeps_parent_ = false;
  TilePoint at_;
  int rotation_ = 0;
  std::uint16_t hops_ = no_way;
  std::optional<Direction> parent_;
  SmallSet<Direction> tile_sides_;
  SmallSet<Direction> host_sides_;
  TileSet below_;
  std::array<TileSet, 2> side_bits_{};  // of those: the side by which each is reached
};

}  // namespace rally
