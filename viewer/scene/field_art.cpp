#include "viewer/scene/field_art.hpp"

#include <bit>
#include <glm/geometric.hpp>

#include "viewer/scene/belt_art.hpp"
#include "viewer/scene/digits.hpp"
#include "viewer/scene/fixtures.hpp"

namespace rally {
namespace {

const Color steel = rgb(0x75818f);
const Color recess = rgb(0x262b34);
const Shape whole_field = box({}, glm::vec2(field_side_mm));

Shape square(float reach, float corner_radius) {
  return box({}, glm::vec2(reach), corner_radius);
}

// Short ribs, every other one turned.
float tread_rib(glm::vec2 point) {
  constexpr float pitch_mm = 6.25F;
  const glm::vec2 cell = glm::floor(point / pitch_mm);
  glm::vec2 local = point - (cell + 0.5F) * pitch_mm;
  if (static_cast<int>(cell.x + cell.y) % 2 != 0) {
    local.x = -local.x;
  }
  const float along = (local.x + local.y) / 3.6F;
  const float across = (local.x - local.y) / 1.1F;
  return glm::clamp(4 * (1 - along * along - across * across), 0.0F, 1.0F);
}

Shape wrench(glm::vec2 centre, float scale) {
  const glm::vec2 axis = unit(pi / 4) * scale;
  Shape shape = stroke({centre - axis * 11.0F, centre + axis * 11.0F}, 5 * scale);
  for (const float end : {-1.0F, 1.0F}) {
    const glm::vec2 head = centre + axis * end * 11.5F;
    shape = without(joined(shape, disc(head, 6.6F * scale)),
                    stroke({head + axis * end, head + axis * end * 9.0F}, 5.4F * scale));
  }
  return shape;
}

void paint_repair(const Painter& painter, const Field& field) {
  painter.emboss(square(21, 4), rgb(0xe6edf0), 0.7F);
  painter.fill(square(19.2F, 2.6F), rgb(0x1b7f92));
  const bool twice = field.floor == Floor::repair2;
  if (field.checkpoint != 0 || field.dock != 0) {
    // A number takes the middle.
    painter.fill(wrench({14, -14}, 0.3F), white);
    if (twice) {
      painter.fill(wrench({-14, -14}, 0.3F), white);
    }
  } else if (twice) {
    painter.emboss(wrench({-5.2F, 5.2F}, 0.84F), white);
    painter.emboss(wrench({5.2F, -5.2F}, 0.84F), white);
  } else {
    painter.emboss(wrench({}, 1.08F), white);
  }
}

void paint_oil(const Painter& painter) {
  const Shape slick{square(half_field_mm, 0).bounds, [](glm::vec2 point) {
                      const float angle = std::atan2(point.y, point.x);
                      const float edge = 20.5F + 1.7F * std::sin(3 * angle + 1) +
                                         1.5F * std::sin(5 * angle) - 1.2F * std::cos(4 * angle);
                      return 0.8F * (glm::length(point) - edge);
                    }};
  painter.fill(grown(slick, 1), black * 0.3F, 2);
  painter.fill(slick, [](glm::vec2 point) {
    const float film = glm::length(point - glm::vec2(-7, 5)) * 0.33F + std::sin(point.y * 0.2F);
    const Color sheen{std::sin(film), std::sin(film + 2.1F), std::sin(film + 4.2F), 0};
    return rgb(0x1b1a27) + sheen * 0.055F;
  });
  painter.fill(stroke(arc({}, {15, 15}, 110, 160), 1.6F), white * 0.5F, 1);
}

void paint_well(const Painter& painter, Color rim) {
  painter.fill(disc({}, 24), rim);
  painter.fill(disc({}, 22.6F), ink);
}

void paint_portal(const Painter& painter, Color color) {
  painter.emboss(disc({}, 22.5F), recess);
  painter.fill(disc({}, 20), shaded(color, 0.5F));
  painter.fill(disc({}, 10), ink, 18);
  painter.fill(outline(disc({}, 19.5F), 2.4F), color);
}

void paint_flamer(const Painter& painter, Registers active, glm::vec2 sign) {
  painter.emboss(square(21, 3), rgb(0xc2491d));
  painter.fill(square(18.8F, 1.5F), ink);
  painter.fill(disc({0, 4}, 9), rgb(0xff7a1f), 14);
  for (int bar = -3; bar <= 3; ++bar) {
    painter.fill(box({bar * 5, 0}, {1.3F, 18.8F}), rgb(0x3a3c44));
  }
  paint_registers(painter, active, sign);
}

void paint_crusher(const Painter& painter, Registers active, glm::vec2 sign) {
  painter.fill(square(23, 2), hazard_stripes);
  painter.fill(square(18, 1), rgb(0x7a2622));
  painter.fill(outline(disc({}, 11), 2.5F), rgb(0xe0574a));
  paint_registers(painter, active, sign);
}

void paint_checkpoint(const Painter& painter, int number) {
  painter.emboss(disc({}, 21.5F), white, 0.8F);
  painter.fill(outline(disc({}, 18.2F), 5), [](glm::vec2 point) {
    const float wave = std::sin(10 * std::atan2(point.y, point.x)) * (glm::length(point) - 18.2F);
    return ink * glm::smoothstep(-0.15F, 0.15F, wave);
  });
  painter.fill(disc({}, 15), checkpoint_green);
  painter.emboss(numeral(number, {}, 20), white, 0.7F);
}

void paint_brackets(const Painter& painter, Color color) {
  for (int corner = 0; corner < 4; ++corner) {
    painter.turned(corner * pi / 2).fill(stroke({{11, 20}, {20, 20}, {20, 11}}, 2.2F), color);
  }
}

void paint_dock(const Painter& painter, const Field& field) {
  if (field.floor == Floor::plain) {
    painter.fill(square(21, 1.5F), rgb(0x39424f));
  }
  paint_brackets(painter, rgb(0xe9eef4));
  painter.fill(numeral(field.dock, {}, 22), rgb(0xe9eef4));
}

void paint_socket(const Painter& painter) {
  const glm::vec2 place = flag_foot({});
  painter.emboss(disc(place, 3.8F), rgb(0xc9a545), 0.6F);
  painter.fill(disc(place, 2), ink);
}

void paint_floor(const Painter& painter, const FieldPrint& print) {
  const Field& field = print.field;
  const glm::vec2 sign{0, print.plate == FieldPrint::Plate::paper ? -9 : -15};
  switch (field.floor) {
    case Floor::plain:
      return;
    case Floor::pit:
      return painter.fill(whole_field, hazard_stripes);  // only the rim is drawn
    case Floor::belt:
    case Floor::express:
      return paint_belt(painter, field, print.belt);
    case Floor::gear_left:
    case Floor::gear_right:
      return paint_well(painter, shaded(steel, 0.7F));
    case Floor::oil:
      return paint_oil(painter);
    case Floor::portal:
      return paint_portal(painter, portal_color(field.portal_color));
    case Floor::repair:
    case Floor::repair2:
      return paint_repair(painter, field);
    case Floor::crusher:
      return paint_crusher(painter, field.active, sign);
    case Floor::flamer:
      return paint_flamer(painter, field.active, sign);
  }
}

// Each sits in a hole of the print, under the cover.
void paint_leds(const Painter& painter) {
  for (const glm::vec2 place : led_places()) {
    painter.fill(disc(place, 1.25F), ink * 0.65F);
    painter.fill(disc(place, 0.8F), rgb(0xc9bdb6) * 0.85F);
    painter.fill(disc(place + glm::vec2(-0.25F, 0.2F), 0.22F), white * 0.8F);
  }
}

void paint_plate(const Painter& painter, bool treaded) {
  painter.fill(whole_field, rgb(0x2c323b));
  painter.fill(box({-0.2F, 0.2F}, {24.2F, 24.2F}, 1.5F), shaded(steel, 1.28F));
  painter.fill(box({0.2F, -0.2F}, {23.9F, 23.9F}, 1.3F), [treaded](glm::vec2 point) {
    const float sheen = 1 + (point.y - point.x) * 0.0011F;
    if (!treaded) {
      return shaded(steel, sheen);
    }
    const bool inside = std::max(std::abs(point.x), std::abs(point.y)) < 18.75F;
    const float rib = inside ? tread_rib(point) : 0;
    const float shadow = inside ? tread_rib(point - shadow_offset(0.6F)) * (1 - rib) : 0;
    return shaded(steel, sheen * 0.95F + 0.14F * rib - 0.24F * shadow);
  });
  for (int corner = 0; corner < 4; ++corner) {
    const Painter turned = painter.turned(corner * pi / 2);
    turned.emboss(disc({21, 21}, 1.1F), shaded(steel, 1.35F), 0.5F);
    turned.fill(stroke({{20.4F, 21.4F}, {21.6F, 20.6F}}, 0.3F), recess);
  }
}

void paint_print(const Painter& painter, const FieldPrint& print) {
  paint_floor(painter, print);
  paint_marks(painter, print.field);
  if (print.field.floor != Floor::pit && print.plate != FieldPrint::Plate::paper) {
    paint_leds(painter);
  }
}

void paint_parking_place(const Painter& painter) {
  painter.fill(whole_field, rgb(0x27364e));
  painter.fill(square(21, 1.5F), rgb(0x2e4262));
  paint_brackets(painter, rgb(0x9db9e3));
  Polyline letter = arc({1, 3.5F}, {4.5F, 4.5F}, 90, -90);
  letter.insert(letter.begin(), {{-4.5F, -8}, {-4.5F, 8}});
  letter.emplace_back(-4.5F, -1);
  painter.fill(stroke(letter, 3.2F), rgb(0x5878a8));
  paint_leds(painter);
}

}  // namespace

void paint_registers(const Painter& painter, Registers registers, glm::vec2 centre) {
  constexpr float spacing_mm = 8;
  const float reach = spacing_mm * static_cast<float>(std::popcount(registers.bits) - 1) / 2;
  painter.fill(box(centre, {reach + 5.5F, 6}, 2), ink);
  centre.x -= reach;
  for (int number = 1; number <= registers_per_round; ++number) {
    if (registers.has(number)) {
      painter.fill(numeral(number, centre, 9), white);
      centre.x += spacing_mm;
    }
  }
}

void paint_marks(const Painter& painter, const Field& field) {
  if (field.dock != 0) {
    paint_dock(painter, field);
  }
  if (field.checkpoint != 0) {
    paint_checkpoint(painter, field.checkpoint);
  }
  if (field.has_socket()) {
    paint_socket(painter);
  }
}

FieldPrint print_of(const Board& board, Point at) {
  FieldPrint print{.field = *board.field(at)};
  print.field.edges = {};
  if (print.field.is_belt()) {
    print.belt = belt_shape(board, at);
  }
  if (print == FieldPrint{} && (at.x + at.y) % 2 != 0) {
    print.plate = FieldPrint::Plate::treaded;
  }
  return print;
}

void paint_field(const Painter& painter, const FieldPrint& print) {
  if (print.plate == FieldPrint::Plate::parking) {
    paint_parking_place(painter);
  } else {
    paint_plate(painter, print.plate == FieldPrint::Plate::treaded);
    paint_print(painter, print);
  }
}

Canvas field_picture(const FieldPrint& print, int side_px) {
  Canvas canvas(area_of(Point{}), static_cast<float>(side_px) / field_side_mm);
  paint_field(Painter(canvas), print);
  return canvas;
}

std::array<glm::vec2, 5> led_places() {
  return {{{0, 0}, {0, led_pitch_mm}, {led_pitch_mm, 0}, {0, -led_pitch_mm}, {-led_pitch_mm, 0}}};
}

}  // namespace rally
