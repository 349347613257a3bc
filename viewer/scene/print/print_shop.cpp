#include "viewer/scene/print/print_shop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/scene/beams.hpp"

namespace rally {
namespace {

using Anchor = Lettering::Anchor;

constexpr glm::vec2 page_mm{184, 240};
constexpr float margin_mm = (page_mm.x - tile_side_mm) / 2;
constexpr float half_tile_mm = tile_side_mm / 2;
constexpr float led_hole_mm = 2.5F;
constexpr float sensor_hole_mm = 2;
constexpr float sensor_offset_mm = 2.75F;  // from the centre LED, towards the tile's own top
constexpr float socket_hole_mm = 4;

Board without_doors(Board board) {
  for (const Point at : board.field_points()) {
    for (Edge& edge : board.field(at)->edges) {
      edge.door = {};
    }
  }
  return board;
}

void draw_cut_marks(Sheet& sheet, glm::vec2 centre) {
  for (const glm::vec2 corner : corners_of(Area::around({}, glm::vec2(half_tile_mm)))) {
    for (const glm::vec2 axis : {glm::vec2(1, 0), glm::vec2(0, 1)}) {
      const glm::vec2 out = glm::sign(corner) * axis;
      sheet.line("cut", centre + corner + out * 3.0F, centre + corner + out * 10.0F, 0.2F);
    }
  }
}

// Beside the middle of one side, and never upside down.
void label_side(Sheet& sheet, glm::vec2 centre, Direction side, const std::string& words,
                bool bold) {
  const float away_mm = half_tile_mm + (side == Direction::south ? 7.3F : 5);
  sheet.text(centre + unit(side) * away_mm, words,
             {.anchor = Anchor::middle, .bold = bold, .angle_deg = 90.0F * step_x(side)});
}

// Its left end is at `start`.
void draw_scale(Sheet& sheet, glm::vec2 start) {
  sheet.line("scale", start, start + glm::vec2(100, 0), 0.3F);
  for (int length_mm = 0; length_mm <= 100; length_mm += 10) {
    const glm::vec2 foot = start + glm::vec2(length_mm, 0);
    sheet.line("tick", foot, foot + glm::vec2(0, length_mm % 50 == 0 ? 3 : 1.8F), 0.2F);
  }
  sheet.text(start + glm::vec2(103, 0), "100 mm");
  sheet.text(start - glm::vec2(0, 6),
             "Print at 100 %, not fitted to the page, and measure this bar. Cut at the marks.");
  sheet.text(start - glm::vec2(0, 11),
             fmt::format("Punch the white circles: LEDs {} mm, phototransistors {} mm, flag "
                         "sockets {} mm.",
                         led_hole_mm, sensor_hole_mm, socket_hole_mm));
}

}  // namespace

PrintShop::PrintShop(Board board) : board_(std::move(board)) {
  const BoardState shut{.board = std::make_shared<const Board>(board_)};
  const BoardState open{.board = std::make_shared<const Board>(without_doors(board_))};
  for (const Fixture& laser : fixtures_of(board_).lasers) {
    const std::vector<BeamSpan> always = beams_of(laser, shut, {});
    const std::vector<BeamSpan> at_most = beams_of(laser, open, {});
    for (std::size_t number = 0; number < always.size(); ++number) {
      beams_.push_back({always[number].from, always[number].to});
      beams_.push_back({always[number].to, at_most[number].to, true});
    }
  }
}

// A file that leaves a tile's rotation open is built with its top to the north.
Direction PrintShop::top_of(TilePoint tile) const {
  const BoardTile* known = board_.tile(tile);
  return known != nullptr ? known->top.value_or(Direction::north) : Direction::north;
}

std::string PrintShop::name_of(TilePoint tile) const {
  return tile_name(tile, tile == board_.parking);
}

// No more than fits a line, and never half a character.
std::string PrintShop::title() const {
  std::size_t length = 48;
  if (board_.name.size() <= length) {
    return board_.name.empty() ? "Unnamed board" : board_.name;
  }
  while (length > 0 && (board_.name[length] & 0xc0) == 0x80) {
    --length;
  }
  return board_.name.substr(0, length) + "…";
}

void PrintShop::place(Sheet& sheet, const Stamp& stamp, glm::vec2 centre) {
  const auto number = std::ranges::find(stamps_, stamp) - stamps_.begin();
  if (number == std::ssize(stamps_)) {
    stamps_.push_back(stamp);
    traced_.push_back(silhouettes_of(stamp));
  }
  sheet.picture(static_cast<int>(number), traced_[number], centre);
}

void PrintShop::draw_beams(Sheet& sheet, TilePoint tile, glm::vec2 centre) const {
  const Area area = area_of(tile);
  for (const Beam& beam : beams_) {
    const glm::vec2 low = glm::max(glm::min(beam.from, beam.to), area.low) - area.centre();
    const glm::vec2 high = glm::min(glm::max(beam.from, beam.to), area.high) - area.centre();
    const glm::vec2 span = high - low;
    if (std::min(span.x, span.y) > -0.01F && std::max(span.x, span.y) > 0.01F) {
      const float dash_mm = beam.past_door ? 3 : 0;
      sheet.line("beam", centre + low, centre + high, 1.6F, rgb(0xff1408), dash_mm);
      sheet.line("glow", centre + low, centre + high, 0.4F, rgb(0xffc8b4), dash_mm);
    }
  }
}

void PrintShop::draw_art(Sheet& sheet, TilePoint tile, glm::vec2 centre, float bleed_mm) {
  const Area face = Area::around(centre, glm::vec2(half_tile_mm));
  const glm::vec2 shift = centre - centre_of(tile);
  sheet.rectangle("bleed", face.grown(bleed_mm), rgb(0x2c323b));
  sheet.rectangle("face", face, rgb(0x2c323b));
  for (int number = 0; number < fields_per_tile; ++number) {
    const Point at = field_of(tile, number);
    place(sheet, floor_stamp(board_, at), centre_of(at) + shift);
  }
  if (tile == board_.parking) {
    return;
  }
  draw_beams(sheet, tile, centre);
  for (int number = 0; number < fields_per_tile; ++number) {
    const Point at = field_of(tile, number);
    for (const Direction side : all_directions) {
      if (const Edge& edge = board_.field(at)->edge(side); edge != Edge{}) {
        place(sheet, EdgeStamp{edge, side}, centre_of(at) + shift);
      }
    }
  }
}

// Robots drive over pits too, so every field has its LEDs.
void PrintShop::draw_holes(Sheet& sheet, TilePoint tile, glm::vec2 centre) const {
  const glm::vec2 shift = centre - centre_of(tile);
  for (int number = 0; number < fields_per_tile; ++number) {
    const Point at = field_of(tile, number);
    for (const glm::vec2 led : led_places()) {
      sheet.hole("led", centre_of(at) + shift + led, led_hole_mm);
    }
    sheet.hole("phototransistor", centre_of(at) + shift + unit(top_of(tile)) * sensor_offset_mm,
               sensor_hole_mm);
    if (const Field* field = board_.field(at); field != nullptr && field->has_socket()) {
      sheet.hole("socket", flag_foot(at) + shift, socket_hole_mm);
    }
  }
}

void PrintShop::draw_face(Sheet& sheet, TilePoint tile, glm::vec2 centre) {
  draw_art(sheet, tile, centre, 1.5F);
  draw_holes(sheet, tile, centre);
  draw_cut_marks(sheet, centre);
  for (const Direction side : all_directions) {
    const TilePoint next = tile.towards(side);
    const bool top = side == top_of(tile);
    std::string words(compass_text(side));
    if (has_tile(board_, next)) {
      words += ": " + name_of(next);
    }
    label_side(sheet, centre, side, top ? "TOP EDGE (side 0), " + words : words, top);
  }
}

std::string PrintShop::tile_page(TilePoint tile) {
  Sheet sheet(page_mm, title() + ": " + name_of(tile));
  const Point first = field_of(tile, 4).towards(Direction::south).towards(Direction::west);
  sheet.text({margin_mm, 227}, name_of(tile), {.height_mm = 7, .bold = true});
  sheet.text(
      {page_mm.x - margin_mm, 227},
      fmt::format("Fields {},{} to {},{}", int{first.x}, int{first.y}, first.x + 2, first.y + 2),
      {.height_mm = 4, .anchor = Anchor::end});
  sheet.text({margin_mm, 220}, title(), {.height_mm = 4});
  draw_face(sheet, tile, {page_mm.x / 2, 125});
  draw_scale(sheet, {margin_mm, 25});
  return sheet.svg();
}

std::string PrintShop::overview_page() {
  const Area table = table_area(board_);
  const glm::vec2 room = page_mm - glm::vec2(8, 34);
  const float shrink = std::max({table.size().x / room.x, table.size().y / room.y, 2.0F});
  Sheet sheet(page_mm * shrink, title() + ": how the tiles lie", shrink);
  sheet.text(glm::vec2(4, 227) * shrink, title(), {.height_mm = 6 * shrink, .bold = true});
  sheet.text(glm::vec2(4, 220) * shrink,
             "How the tiles lie, with north up. Each label is at its tile's top edge (side 0).",
             {.height_mm = 4 * shrink});
  const glm::vec2 shift =
      glm::vec2(page_mm.x / 2, 212) * shrink - glm::vec2(table.centre().x, table.high.y);
  for (const TilePoint tile : table_tiles(board_)) {
    draw_art(sheet, tile, centre_of(tile) + shift, 0);
  }
  for (const TilePoint tile : table_tiles(board_)) {
    const glm::vec2 centre = centre_of(tile) + shift;
    for (const Direction side : all_directions) {
      const glm::vec2 out = unit(side) * half_tile_mm;
      sheet.line("seam", centre + out - left_of(out), centre + out + left_of(out), 2, white);
    }
    const float height_mm = std::clamp(2.4F * shrink, 8.0F, 26.0F);
    const glm::vec2 reach = glm::vec2(1.5F, 0.7F) * height_mm;
    const glm::vec2 label = centre + unit(top_of(tile)) * (half_tile_mm - reach);
    sheet.rectangle("label", Area::around(label, reach), white);
    sheet.text(label - glm::vec2(0, 0.36F * height_mm),
               fmt::format("{},{}", int{tile.x}, int{tile.y}), {height_mm, Anchor::middle, true});
  }
  return sheet.svg();
}

std::string PrintShop::whole_sheet() {
  constexpr float spread = (tile_side_mm + 30) / tile_side_mm;
  constexpr float foot_mm = 26;
  const Area table = table_area(board_);
  const glm::vec2 size_mm = table.size() * spread + glm::vec2(0, foot_mm + 14);
  Sheet sheet(size_mm, title());
  sheet.text({15, size_mm.y - 11}, title(), {.height_mm = 6, .bold = true});
  for (const TilePoint tile : table_tiles(board_)) {
    const glm::vec2 centre = (centre_of(tile) - table.low) * spread + glm::vec2(0, foot_mm);
    draw_face(sheet, tile, centre);
    sheet.text(centre + glm::vec2(2 - half_tile_mm, half_tile_mm + 5), name_of(tile),
               {.bold = true});
  }
  draw_scale(sheet, {15, 18});
  return sheet.svg();
}

}  // namespace rally
