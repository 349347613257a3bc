#include "viewer/panels/doctor/checkup_map.hpp"

#include <algorithm>
#include <cmath>

#include "firmware/rules/survey.hpp"
#include "host/doctor/checkup_wording.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/lobby/board_thumbnail.hpp"
#include "viewer/panels/network/network_overlay.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float largest_field = 64;
constexpr float least_field_for_leds = 18;

class CheckupMap {
 public:
  CheckupMap(Pane& pane, const Rect& area, const CheckupPage& page) : pane_(pane), page_(page) {
    for (const CheckedTile& tile : page.tiles) {
      bounds_.include(tile.at);
    }
    const auto wide = static_cast<float>(bounds_.north_east.x - bounds_.south_west.x + 1);
    const auto high = static_cast<float>(bounds_.north_east.y - bounds_.south_west.y + 1);
    field_ = std::floor(std::min({area.width / wide, area.height / high, largest_field}));
    place_ = area.middle(wide * field_, high * field_);
  }

  [[nodiscard]] Rect rect_of(TilePoint tile) const {
    const Rect first = rect_of(field_of(tile, 0));
    return Rect{first.x, first.y, 3 * field_, 3 * field_}.inset(1.5F, 1.5F);
  }

  void draw(const CheckedTile& tile) {
    const bool parking = page_.has_parking_tile && tile.at == page_.tiles.front().at;
    pane_.fill(rect_of(tile.at),
               mixed(palette::surface, parking ? palette::accent : palette::raised,
                     parking ? 0.16F : 0.6F),
               4);
    for (int number = 0; number < fields_per_tile; ++number) {
      draw_field(tile, number);
    }
    if (field_ >= least_field_for_leds) {
      pane_.text(rect_of(tile.at).inset(3, 0).cut_top(14), place_text({tile.at.x, tile.at.y}),
                 {Font::tiny, page_.board ? palette::text : palette::muted});
    }
  }

  void light(TilePoint tile) {
    for (int number = 0; number < fields_per_tile; ++number) {
      for (const Direction side : all_directions) {
        pane_.disc(towards(rect_of(field_of(tile, number)).centre(), side, field_ / 3),
                   std::max(field_ / 12, 1.5F), palette::warning);
      }
    }
  }

  void draw(const CheckedRobot& robot) {
    const Rect badge = rect_of(robot.at).middle(field_ * 0.5F, field_ * 0.5F);
    if (robot.identity.id != 0) {
      seat_badge(pane_, badge, static_cast<Seat>(robot.identity.id - 1));
    } else {
      pane_.disc(badge.centre(), badge.width / 2, palette::muted);
    }
  }

  void draw(const Ailment& fault) {
    Spot at = fault.field ? rect_of(*fault.field).centre() : rect_of(fault.tile).centre();
    at = fault.side ? towards(at, *fault.side, fault.field ? field_ / 3 : field_ * 1.5F) : at;
    const float radius = std::max(field_ * (fault.robot ? 0.4F : 0.2F), 6.0F);
    if (fault.robot) {
      pane_.ring(at, radius, palette::bad, 3);
    } else {
      pane_.disc(at, radius, palette::bad);
      draw_cross(pane_, at, radius * 0.45F, palette::panel);
    }
    pane_.tip({at.x - radius, at.y - radius, 2 * radius, 2 * radius}, ailment_text(page_, fault));
  }

 private:
  static Spot towards(Spot from, Direction side, float distance) {
    return {from.x + step_x(side) * distance, from.y - step_y(side) * distance};
  }

  [[nodiscard]] Rect rect_of(Point at) const {
    return {place_.x + (at.x - bounds_.south_west.x) * field_,
            place_.y + (bounds_.north_east.y - at.y) * field_, field_, field_};
  }

  void draw_field(const CheckedTile& tile, int number) {
    const Point at = field_of(tile.at, number);
    const Rect rect = rect_of(at);
    if (const Field* print = page_.board ? page_.board->field(at) : nullptr) {
      // The fields of a tile keep together, so that its borders show.
      const float pull = std::min(field_ / 20, 2.0F);
      const Point middle = field_of(tile.at, 4);
      const Rect face{rect.x + (middle.x - at.x + 0.75F) * pull,
                      rect.y + (at.y - middle.y + 0.75F) * pull, field_ - 1.5F * pull,
                      field_ - 1.5F * pull};
      pane_.fill(face, mixed(palette::surface, thumbnail_color(*print), 0.55F));
      return;
    }
    const auto led = [&](Spot spot, float size, bool tested) {
      pane_.dot(spot, std::max(size, 2.0F), tested ? palette::good : palette::faint);
    };
    led(rect.centre(), field_ / 8, has_field(tile.talking, number));
    for (const Direction side : all_directions) {
      if (field_ >= least_field_for_leds) {
        led(towards(rect.centre(), side, field_ / 3), field_ / 13,
            tile.tested_leds[number].has(side));
      }
    }
    if (has_field(tile.sockets, number)) {
      const bool worked = has_field(tile.seen_closed & tile.seen_open, number);
      pane_.ring({rect.x + field_ * 0.8F, rect.y + field_ * 0.8F}, field_ / 9,
                 worked ? palette::good : palette::faint, 1.5F);
    }
  }

  Pane& pane_;
  const CheckupPage& page_;
  Bounds bounds_;
  float field_ = 0;
  Rect place_;
};

}  // namespace

std::optional<TilePoint> checkup_map(Pane& pane, Rect area, const CheckupPage& page,
                                     std::optional<TilePoint> selected,
                                     std::optional<TilePoint> lit) {
  pane.text(area.cut_bottom(20, 8),
            page.job == CheckupRequest::Job::examine
                ? "Dots are LEDs, and rings are switches: green is sound, grey not tested, red "
                  "faulty. Click a tile, and it blinks."
                : "Click a tile, and it blinks.",
            {Font::small, palette::muted, Align::centre});
  CheckupMap map(pane, area, page);
  std::optional<TilePoint> clicked;
  for (int number = 0; number < std::ssize(page.tiles); ++number) {
    const CheckedTile& tile = page.tiles[number];
    map.draw(tile);
    if (tile.at == lit) {
      map.light(tile.at);
    }
    const Touch touch = pane.touch(map.rect_of(tile.at), "tile", number);
    if (touch.hovered || tile.at == selected) {
      pane.outline(map.rect_of(tile.at), tile.at == selected ? palette::text : palette::muted, 4,
                   2);
    }
    clicked = touch.clicked ? tile.at : clicked;
  }
  for (const CheckedRobot& robot : page.robots) {
    map.draw(robot);
  }
  for (const Ailment& fault : page.faults) {
    map.draw(fault);
  }
  return clicked;
}

}  // namespace rally
