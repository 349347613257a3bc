#include "firmware/tile/laser_lights.hpp"

#include <algorithm>

#include "firmware/tile/beam_passage.hpp"

namespace rally {
namespace {

void light_along(SmallSet<Direction>& leds, Direction direction) {
  leds.add(direction);
  leds.add(opposite(direction));
}

// Within tile (0, 0): the field by which a beam enters one of the three rows or columns.
Point first_field(Direction direction, int line) {
  const Point middle = step_x(direction) == 0 ? Point{line, 1} : Point{1, line};
  return middle.towards(direction, -1);
}

bool guides_robot(const FloorPanel::Pattern& pattern, Point at) {
  return tile_of(at) == TilePoint{} && pattern[number_in_tile(at)].centre;
}

}  // namespace

void LaserLights::handle(const ToggleLaser& toggle, Instant now) {
  const auto newer_by = static_cast<std::int8_t>(toggle.show.number - show_.number);
  if (newer_by < 0) {
    return;
  }
  if (newer_by > 0) {
    begin(toggle.show);
  }
  const Router& router = node_.router();
  for (const Direction side : all_directions) {
    const TilePoint next = router.at().towards(side);
    ToggleLaser onward{show_, side};
    for (int line = 0; line < fields_per_tile_side && show_.kind != LaserShow::Kind::off; ++line) {
      const bool arriving = side == toggle.direction && toggle.lines.has(line);
      if ((arriving || newer_by > 0) && trace(side, line, arriving, now) && show_.reaches(next) &&
          !handed_on_[index(side)].has(line)) {
        handed_on_[index(side)].add(line);
        onward.lines.add(line);
      }
    }
    if (onward.lines.any() || (newer_by > 0 && router.leads_down(side))) {
      node_.send(Address::of(next), onward);
    }
  }
}

// The robots are noted now, so that one that these very beams destroy still stops them.
void LaserLights::begin(const LaserShow& show) {
  show_ = show;
  beams_ = {};
  handed_on_ = {};
  occupied_ = 0;
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    occupied_ |= 1U << number_in_tile(robots_[seat].at);
  }
}

// True if a beam leaves the tile.
bool LaserLights::trace(Direction direction, int line, bool arriving, Instant now) {
  for (int step = 0; step < fields_per_tile_side; ++step) {
    const int number = number_in_tile(first_field(direction, line).towards(direction, step));
    const BeamPassage passage =
        beam_passage(fields_[number], direction, arriving, (occupied_ >> number & 1U) != 0,
                     show_.register_number);
    if (passage.lit) {
      light_along(beams_[number], direction);
      if (show_.kind == LaserShow::Kind::flash) {
        flash_ends_at_ = now.after(laser_show_us);
      }
    }
    arriving = passage.goes_on;
  }
  return arriving;
}

bool LaserLights::follow(const Laser& laser, const Outcome& outcome, Instant now) {
  const auto* end = std::get_if<BeamEnd>(std::get_if<Reply>(&outcome));
  const bool entered = end == nullptr || end->end == laser.at;
  if (laser.looking || laser.strength == 0 || !entered || occupant(robots_, laser.at)) {
    return false;
  }
  light_along(shots_[number_in_tile(laser.at)], laser.direction);
  flash_ends_at_ = now.after(laser_show_us);
  return true;
}

bool LaserLights::expire(Instant now) {
  if (!is_due(flash_ends_at_, now)) {
    return false;
  }
  flash_ends_at_.reset();
  shots_ = {};
  if (show_.kind == LaserShow::Kind::flash) {
    beams_ = {};
  }
  return true;
}

void LaserLights::add_lights(FloorPanel::Pattern& pattern) const {
  for (int number = 0; number < fields_per_tile; ++number) {
    const auto lit = static_cast<std::uint8_t>(beams_[number].bits | shots_[number].bits);
    const Point at = field_of({}, number);
    const auto guides_beside = [&](Direction side) {
      return guides_robot(pattern, at.towards(side));
    };
    if (lit != 0 && !guides_robot(pattern, at) &&
        std::none_of(all_directions.begin(), all_directions.end(), guides_beside)) {
      pattern[number].navigation = {lit};
    }
  }
}

}  // namespace rally
