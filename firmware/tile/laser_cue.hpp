// The parking tile's part in lighting the board's lasers: it starts each show, and carries beams
// over the holes, where there is no tile to hand them on.
#pragma once

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/laser_messages.hpp"
#include "firmware/protocol/progress.hpp"
#include "firmware/rules/jobs.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class LaserCue {
 public:
  LaserCue(Node& node, const RollCall& roll_call) : node_(node), roll_call_(roll_call) {}

  void follow(const Progress& progress) {
    if (progress.phase == Phase::programming) {
      start(LaserShow::Kind::steady, 0);
    } else if (show_.kind == LaserShow::Kind::steady) {
      start(LaserShow::Kind::off, 0);
    }
  }

  void follow(const FactoryElement& element) {
    if (element.stage == Stage::lasers) {
      start(LaserShow::Kind::flash, element.register_number);
    }
  }

  // In a new epoch, whose shows count from 1.
  void repeat() {
    const bool steady = show_.kind == LaserShow::Kind::steady;
    show_ = {};
    if (steady) {
      start(LaserShow::Kind::steady, 0);
    }
  }

  // `place` has no tile of the board.
  void carry_over(const ToggleLaser& toggle, TilePoint place) {
    const Outline& outline = roll_call_.outline();
    while (show_.reaches(place) && (!outline.tiles.has(place) || place == outline.parking)) {
      place = place.towards(toggle.direction);
    }
    if (toggle.show.number == show_.number && show_.reaches(place) && crossings_left_ > 0) {
      --crossings_left_;
      node_.send(Address::of(place), toggle);
    }
  }

 private:
  // Fewer than a node's queues hold, so that lights can never lock up the mesh.
  static constexpr std::uint8_t crossings_per_show = 48;

  void start(LaserShow::Kind kind, std::uint8_t register_number) {
    const Survey& survey = roll_call_.survey();
    if (survey.has_lasers()) {
      show_ = {static_cast<std::uint8_t>(show_.number + 1), kind, register_number,
               tile_of(survey.bounds().south_west), tile_of(survey.bounds().north_east)};
      crossings_left_ = crossings_per_show;
      node_.send(Address::of(node_.router().at()), ToggleLaser{show_});
    }
  }

  Node& node_;
  const RollCall& roll_call_;
  LaserShow show_;
  std::uint8_t crossings_left_ = 0;
};

}  // namespace rally
