// Lights the navigation LEDs along the beams that cross a tile, and hands the board's beams on to
// its neighbours.
#pragma once

#include <array>

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/laser_messages.hpp"
#include "firmware/tile/floor_panel.hpp"

namespace rally {

class LaserLights {
 public:
  LaserLights(Node& node, const TileFields& fields, const Robots& robots)
      : node_(node), fields_(fields), robots_(robots) {}

  // Sends at most one packet to each side.
  void handle(const ToggleLaser& toggle, Instant now);

  // A robot's beam has been played on one of this tile's fields. True if that lit something.
  bool follow(const Laser& laser, const Outcome& outcome, Instant now);

  // Puts the board's beams out. The shows of a new epoch count from 1.
  void enter_epoch() { begin({}); }

  // Ends a flash that is over. True if it did.
  bool expire(Instant now);

  // To be called after the escorts have added theirs: a field that guides a robot, and those
  // beside it, get no laser light.
  void add_lights(FloorPanel::Pattern& pattern) const;

  [[nodiscard]] Deadline deadline() const { return flash_ends_at_; }

 private:
  using Lit = std::array<SmallSet<Direction>, fields_per_tile>;

  void begin(const LaserShow& show);
  bool trace(Direction direction, int line, bool arriving, Instant now);

  Node& node_;
  const TileFields& fields_;
  const Robots& robots_;
  LaserShow show_;
  std::uint16_t occupied_ = 0;  // by `number_in_tile`, when the show began
  Lit beams_{};
  Lit shots_{};
  std::array<SmallSet<int>, 4> handed_on_{};  // the lines, by direction
  Deadline flash_ends_at_;
};

}  // namespace rally
