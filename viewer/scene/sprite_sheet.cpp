#include "viewer/scene/sprite_sheet.hpp"

#include <glm/geometric.hpp>
#include <span>

#include "viewer/scene/digits.hpp"
#include "viewer/scene/field_art.hpp"

namespace rally {
namespace {

constexpr int columns = 8;
constexpr int rows = 5;
constexpr float pixels_per_mm = 128 / field_side_mm;
static_assert(static_cast<int>(Sprite::count) <= columns * rows);

glm::vec2 cell_of(Sprite sprite) {
  return {static_cast<int>(sprite) % columns, static_cast<int>(sprite) / columns};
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
  for (int tooth = 0; tooth < teeth; ++tooth) {
    painter.turned(2 * pi * tooth / teeth)
        .fill(convex({{17, -3.3F}, {22.4F, -1.8F}, {22.4F, 1.8F}, {17, 3.3F}}), metal);
  }
  painter.fill(disc({}, 18.6F), metal);
  painter.fill(disc({}, 16.6F), shaded(color, 0.55F));
  painter.fill(disc({}, 15.6F), color);
  for (const float angle_rad : {0.0F, pi}) {
    const Painter half = painter.turned(angle_rad);
    half.fill(stroke(arc({}, {10.2F, 10.2F}, -100 * sense, 0), 3.2F), white);
    half.fill(convex({{10.2F - 5 * sense, 0}, {10.2F + 5 * sense, 0}, {8.2F, 7.6F * sense}}),
              white);
  }
  painter.fill(disc({}, 4.4F), shaded(color, 0.5F));
  painter.fill(disc({}, 3.4F), metal);
}

void paint_swirl(const Painter& painter) {
  painter.fill(disc({}, 23), [](glm::vec2 point) {
    const float radius = glm::length(point);
    const float arm = std::sin(3 * std::atan2(point.y, point.x) + radius * 0.42F);
    return white * glm::smoothstep(0.1F, 1.0F, arm) * std::sin(radius * pi / 23);
  });
}

// It rises towards the east.
void paint_flame(const Painter& painter) {
  const auto tongue = [](float size) {
    const glm::vec2 base{-11, 0};
    return joined(disc(base, 10 * size),
                  convex({base + glm::vec2(3, -9.5F) * size, base + glm::vec2(31, 0) * size,
                          base + glm::vec2(3, 9.5F) * size}));
  };
  painter.fill(tongue(1), rgb(0xff4d12) * 0.9F, 4);
  painter.fill(tongue(0.7F), rgb(0xffb02e), 4);
  painter.fill(tongue(0.4F), rgb(0xfff4c2), 4);
}

void paint_lit_leds(const Painter& painter, std::span<const glm::vec2> places) {
  for (const glm::vec2 place : places) {
    painter.fill(disc(place, 4), rgb(0xff5a2a) * 0.85F, 7);
    painter.fill(disc(place, 2), rgb(0xfff1d6), 1.5F);
  }
}

void paint_flag(const Painter& painter, int number) {
  painter.fill(box({}, {23.5F, 19}, 1.5F), white);
  painter.fill(box({}, {21.5F, 17}, 0.5F), checkpoint_green);
  painter.fill(numeral(number, {}, 27), white);
}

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
      painter.fill(box({}, {19, 17.5F}, 15), rgb(0x05080f) * 0.5F, 10);
      return painter.fill(box({-8.3F, 0}, {12.5F, 19}, 12), black * 0.6F, 8);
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

}  // namespace

Canvas sprite_sheet() {
  Canvas sheet({{}, glm::vec2(columns, rows) * field_side_mm}, pixels_per_mm);
  for (int number = 0; number < static_cast<int>(Sprite::count); ++number) {
    const auto sprite = static_cast<Sprite>(number);
    paint_sprite(Painter(sheet, (cell_of(sprite) + 0.5F) * field_side_mm), sprite);
  }
  return sheet;
}

Area sprite_area(Sprite sprite) {
  const glm::vec2 cells{columns, rows};
  return {cell_of(sprite) / cells, (cell_of(sprite) + 1.0F) / cells};
}

}  // namespace rally
