// The parking tile's count of the tiles at set-up, from which the outline and the survey follow.
#pragma once

#include "firmware/protocol/setup_messages.hpp"
#include "firmware/rules/survey.hpp"
#include "firmware/traffic/outline.hpp"

namespace rally {

class RollCall {
 public:
  explicit RollCall(TilePoint parking) {
    outline_.parking = parking;
    named_.add(parking);
  }

  void add(TilePoint tile, const TileReady& ready) {
    outline_.add(tile);
    named_.add(tile);
    if (tile != outline_.parking) {
      survey_.add_tile(tile, ready.facts);
    }
    for (const Direction side : ready.neighbours) {
      named_.add(tile.towards(side));
    }
    portals_missing_ += ready.portals;
    update();
  }

  void add(const PortalFound& portal) {
    survey_.add_portal(portal.color, portal.at);
    --portals_missing_;
    update();
  }

  void set_last_checkpoint(std::uint8_t number) { survey_.set_last_checkpoint(number); }

  // There is a board, it is not too large, and everything that a tile has named has answered.
  [[nodiscard]] bool complete() const { return complete_; }

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const Survey& survey() const { return survey_; }

 private:
  void update() {
    const bool any_board = survey_.bounds().south_west.x <= survey_.bounds().north_east.x;
    complete_ =
        any_board && outline_.within_limit() && named_ == outline_.tiles && portals_missing_ == 0;
  }

  Outline outline_;
  Survey survey_;
  TileSet named_;
  int portals_missing_ = 0;
  bool complete_ = false;
};

}  // namespace rally
