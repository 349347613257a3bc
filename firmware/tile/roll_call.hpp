// The parking tile's count of the tiles in each epoch, from which the outline and the survey
// follow. Those only grow: a tile that has answered once is missed until the parking tile is
// switched off.
#pragma once

#include "firmware/protocol/setup_messages.hpp"
#include "firmware/rules/survey.hpp"
#include "firmware/traffic/outline.hpp"

namespace rally {

class RollCall {
 public:
  explicit RollCall(TilePoint parking) {
    outline_.parking = parking;
    begin();
  }

  void begin() {
    answered_ = {};
    named_ = {};
    named_.add(outline_.parking);
    portals_missing_ = 0;
    missing_ = tiles_;
    closed_ = false;
  }

  void add(TilePoint tile, const TileReady& ready) {
    if (!outline_.tiles.has(tile)) {
      ++tiles_;
    } else if (!answered_.has(tile)) {
      --missing_;
    }
    outline_.add(tile);
    answered_.add(tile);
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

  // Everything that a tile has named has answered, so the routes are made.
  [[nodiscard]] bool closed() const { return closed_; }

  // There is a board, and it is not too large.
  [[nodiscard]] bool usable() const {
    const bool any_board = survey_.bounds().south_west.x <= survey_.bounds().north_east.x;
    return any_board && outline_.within_limit();
  }

  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] int missing() const { return missing_; }
  [[nodiscard]] bool misses(TilePoint tile) const {
    return outline_.tiles.has(tile) && !answered_.has(tile);
  }

  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] const Survey& survey() const { return survey_; }

 private:
  void update() { closed_ = named_ == answered_ && portals_missing_ == 0; }

  Outline outline_;
  Survey survey_;
  TileSet named_;
  TileSet answered_;
  std::int16_t tiles_ = 0;
  std::int16_t missing_ = 0;
  std::int16_t portals_missing_ = 0;
  bool closed_ = false;
};

}  // namespace rally
