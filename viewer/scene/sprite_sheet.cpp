#include "viewer/scene/sprite_sheet.hpp"

#include <glm/geometric.hpp>
#include <span>

#include "viewer/scene/digits.hpp"
#include "viewer/scene/field_art.hpp"

namespace rally {
namespace {

constexpr int columns = 11;
constexpr int rows = 5;
constexpr int small_columns = columns - 2;
static_assert(static_cast<int>(Sprite::gear_left) <= small_columns * rows);

// In cells. The gears fill the last two columns, since a close camera sees them as it sees the
// floor.
Area cells_of(Sprite sprite) {
  if (sprite >= Sprite::gear_left) {
    const glm::vec2 low{small_columns, sprite == Sprite::gear_left ? 0 : 2};
    return {low, low + 2.0F};
  }
  const int number = static_cast<int>(sprite);
  const glm::vec2 low{number % small_columns, number / small_columns};
  return {low, low + 1.0F};
}

// The border sets a seat's colour off against any floor.
void fill_bordered(const Painter& painter, const Shape& shape, float border) {
  painter.fill(grown(shape, border), ink * 0.8F);
  painter.fill(shape, white);
}

Color falling_off(float distance) {
  const float near = std::max(1 - distance / 23, 0.0F);
  return white * near * near;
}

Shape crossed(float reach, float width) {
  return joined(stroke({{-reach, 0}, {reach, 0}}, width), stroke({{0, -reach}, {0, reach}}, width));
}

Shape dart() {
  const Polyline edge{{16, 0}, {-14, 11}, {-7, 0}, {-14, -11}, {16, 0}};
  return joined(stroke(edge, 5), convex({{16, 0}, {-8, 8}, {-8, -8}}));
}

// `sense` is 1 for anticlockwise and -1 for clockwise.
void paint_gear(const Painter& painter, float sense, Color color) {
  const Color metal = rgb(0xb4bdc8);
  constexpr int teeth = 12;
  for (const float inset : {0.0F, 0.6F}) {
    const Color tone = shaded(metal, inset > 0 ? 1 : 0.6F);
    for (int tooth = 0; tooth < teeth; ++tooth) {
      painter.turned(2 * pi * tooth / teeth)
          .fill(grown(convex({{17, -3.5F}, {22.6F, -1.9F}, {22.6F, 1.9F}, {17, 3.5F}}), -inset),
                tone);
    }
    painter.fill(disc({}, 18.9F - inset), tone);
  }
  painter.fill(disc({}, 16.6F), shaded(color, 0.45F));
  painter.fill(disc({}, 15.9F), [color](glm::vec2 point) {
    return shaded(color, 1.12F - glm::dot(point, point) / 900);
  });
  for (const float angle_rad : {0.0F, pi}) {
    const Painter half = painter.turned(angle_rad);
    const Shape shaft = overlap(outline(disc({}, 10.2F), 3.2F), box({6, -7.9F * sense}, {8, 8}));
    half.fill(shaft, white);
    half.fill(convex({{10.2F - 5 * sense, 0}, {10.2F + 5 * sense, 0}, {8.2F, 7.6F * sense}}),
              white);
  }
  painter.fill(disc({}, 4.4F), shaded(color, 0.45F));
  painter.fill(disc({}, 3.7F), metal);
  painter.fill(disc({}, 1.25F), ink * 0.65F);
}

void paint_swirl(const Painter& painter) {
  painter.fill(disc({}, 23), [](glm::vec2 point) {
    const float radius = glm::length(point);
    const float arm = std::sin(3 * std::atan2(point.y, point.x) + radius * 0.42F);
    return white * glm::smoothstep(0.1F, 1.0F, arm) * std::sin(radius * pi / 23);
  });
}

// It rises towards the east. Its hot heart adds light, and its tips hide what is behind them.
void paint_flame(const Painter& painter) {
  painter.fill(box({}, {23, 15}), [](glm::vec2 point) {
    const float rise = (point.x + 23) / 46;
    const float width = 33 * std::sqrt(rise) * (1 - rise) + 0.01F;
    const float aside = (point.y - 2.6F * rise * std::sin(9 * rise)) / width;
    const float body = std::max(1 - aside * aside, 0.0F);
    const float heat = body * (1.15F - rise);
    const Color warm = glm::mix(rgb(0xf2330a), rgb(0xffa41f), glm::smoothstep(0.15F, 0.6F, heat));
    const Color color = glm::mix(warm, rgb(0xfff6c8), glm::smoothstep(0.6F, 0.95F, heat));
    return color * Color(1, 1, 1, 0.8F) * glm::smoothstep(0.0F, 0.4F, body);
  });
}

void paint_smoke(const Painter& painter) {
  for (int lump = 0; lump < 7; ++lump) {
    const glm::vec2 centre = unit(2.4F * lump) * (9.5F - 0.9F * lump);
    painter.fill(disc(centre, 9.5F), shaded(white, 0.7F + 0.05F * lump) * 0.7F, 8);
  }
}

// Long from west to east, for the shadows of walls.
Color soft_bar(glm::vec2 point) {
  const glm::vec2 fade = 1.0F - glm::smoothstep({18, 7}, glm::vec2(24), glm::abs(point));
  return white * fade.x * fade.y;
}

// The gap between two covers, whose edges catch the light.
void paint_seam(const Painter& painter) {
  painter.fill(box({}, {24.5F, 8}), rgb(0xcfeff5) * 0.6F);
  painter.fill(box({}, {24.5F, 4}), ink);
}

void paint_angle_top(const Painter& painter) {
  const Shape angle = without(box({0.5F, 0.5F}, {21, 21}, 1.5F), box({-11, -11}, {23, 23}, 2));
  painter.fill(grown(angle, 1.5F), ink * 0.7F);
  painter.fill(angle, shaded(aluminium, 0.84F));
}

void paint_lit_leds(const Painter& painter, std::span<const glm::vec2> places) {
  for (const glm::vec2 place : places) {
    painter.fill(disc(place, 7.5F), [place](glm::vec2 point) {
      return rgb(0xff5a2a) * falling_off(glm::distance(point, place) * 23 / 7.5F) * 1.6F *
             Color(1, 1, 1, 0.55F);
    });
    painter.fill(disc(place, 1.4F), rgb(0xfff1d6), 0.9F);
  }
}

void paint_flag(const Painter& painter, int number) {
  painter.fill(box({}, {23.5F, 19}, 1.5F), white);
  painter.fill(box({}, {21.5F, 17}, 0.5F), checkpoint_green);
  painter.fill(numeral(number, {}, 27), white);
}

}  // namespace

void paint_sprite(const Painter& painter, Sprite sprite) {
  switch (sprite) {
    case Sprite::glow:
      return painter.fill(disc({}, 23), [](glm::vec2 at) { return falling_off(glm::length(at)); });
    case Sprite::soft_disc:
      return painter.fill(disc({}, 16), white, 15);
    case Sprite::disc:
      return painter.fill(disc({}, 23), white);
    case Sprite::ring:
      return painter.fill(outline(disc({}, 21.5F), 2.6F), white, 1.5F);
    case Sprite::streak:
      return painter.fill(box({}, {23, 23}), [](glm::vec2 at) {
        return white * (1 - glm::smoothstep(1.0F, 23.0F, std::abs(at.y)));
      });
    case Sprite::band:
      return fill_bordered(painter, box({}, {18, 13}), 5);
    case Sprite::arrowhead:
      return fill_bordered(painter, dart(), 4);
    case Sprite::goal:
      return fill_bordered(painter, joined(outline(disc({}, 17.5F), 6), disc({}, 6.5F)), 2.5F);
    case Sprite::cross:
      return fill_bordered(painter.turned(pi / 4), crossed(19, 9), 3);
    case Sprite::plus:
      return fill_bordered(painter, crossed(14, 11), 2.5F);
    case Sprite::power:
      return fill_bordered(
          painter,
          joined(stroke(arc({0, -1}, {15, 15}, 130, 410), 5.5F), stroke({{0, 1}, {0, 18}}, 5.5F)),
          2.5F);
    case Sprite::flame:
      return paint_flame(painter);
    case Sprite::swirl:
      return paint_swirl(painter);
    case Sprite::robot_shadow:
      return painter.fill(box({}, {20, 17.5F}, 12), rgb(0x05080f) * 0.46F, 8);
    case Sprite::soft_bar:
      return painter.fill(box({}, {24, 24}), soft_bar);
    case Sprite::seam:
      return paint_seam(painter);
    case Sprite::angle_top:
      return paint_angle_top(painter);
    case Sprite::chevrons:
      fill_bordered(painter, stroke({{-17, 16}, {-5, 0}, {-17, -16}}, 6.5F), 1.5F);
      return fill_bordered(painter, stroke({{-2, 16}, {10, 0}, {-2, -16}}, 6.5F), 1.5F);
    case Sprite::smoke:
      return paint_smoke(painter);
    case Sprite::column:
      return painter.fill(box({}, {23, 25}), [](glm::vec2 at) {
        const float low = (23 - at.x) / 46;
        return white * low * low;
      });
    case Sprite::eye:
      painter.fill(box({}, {13, 17}, 11), as_light(white) * 0.4F, 12);
      return painter.fill(box({}, {11, 15.5F}, 10), white);
    case Sprite::happy_eye:
      return painter.fill(stroke(arc({0, -6}, {13, 16}, 0, 180), 9), white);
    case Sprite::leds_on:
      return paint_lit_leds(painter, led_places());
    case Sprite::led_pair_on:
      return paint_lit_leds(painter,
                            std::to_array<glm::vec2>({{led_pitch_mm, 0}, {-led_pitch_mm, 0}}));
    case Sprite::gear_left:
      return paint_gear(painter, 1, rgb(0xc8473c));
    case Sprite::gear_right:
      return paint_gear(painter, -1, rgb(0x3b9a4c));
    default:
      break;
  }
  if (sprite < Sprite::flag_1) {
    const int number = static_cast<int>(sprite) - static_cast<int>(Sprite::digit_1) + 1;
    return painter.fill(numeral(number, {}, 42), white);
  }
  paint_flag(painter, static_cast<int>(sprite) - static_cast<int>(Sprite::flag_1) + 1);
}

Canvas sprite_sheet(int side_px) {
  Canvas sheet({{}, glm::vec2(columns, rows) * field_side_mm}, side_px / field_side_mm);
  for (int number = 0; number < static_cast<int>(Sprite::count); ++number) {
    const auto sprite = static_cast<Sprite>(number);
    const Area cells = cells_of(sprite);
    paint_sprite(Painter(sheet, cells.centre() * field_side_mm, 0, cells.size().x), sprite);
  }
  return sheet;
}

Area sprite_area(Sprite sprite) {
  const glm::vec2 all{columns, rows};
  const Area cells = cells_of(sprite);
  return {cells.low / all, cells.high / all};
}

}  // namespace rally
