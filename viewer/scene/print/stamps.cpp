#include "viewer/scene/print/stamps.hpp"

#include "viewer/scene/belt_art.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/materials.hpp"
#include "viewer/scene/sprite_sheet.hpp"

namespace rally {
namespace {

Color paint_of(const Material& material) {
  return {material.color, 1};
}

// It points east. That of an express belt is double.
void paint_arrow(const Painter& painter, bool express) {
  const auto chevron = [](float x, float width) {
    const Shape line = stroke({{x - 8, 18}, {x + 4, 0}, {x - 8, -18}}, width);
    return overlap(line, box({x, 0}, {12, 11.5F}));
  };
  const Color color = belt_arrow_color(express, true);
  if (express) {
    painter.fill(joined(chevron(-3.4F, 3.2F), chevron(3.4F, 3.2F)), color);
  } else {
    painter.fill(chevron(0, 5), color);
  }
}

// With the exit to the east.
void paint_arrows(const Painter& painter, BeltShape shape, bool express) {
  const auto on_bend = [&](float side, float turned_rad, float zoom) {
    const glm::vec2 from_corner{-std::cos(turned_rad), -side * std::sin(turned_rad)};
    const glm::vec2 place = (glm::vec2(1, side) + from_corner) * half_field_mm;
    paint_arrow(painter.at(place, zoom).turned(side * (turned_rad - pi / 2)), express);
  };
  if (!shape.behind && shape.left != shape.right) {
    on_bend(shape.left ? 1 : -1, 0.42F, 0.8F);
    on_bend(shape.left ? 1 : -1, pi / 2 - 0.38F, 0.8F);
    return;
  }
  paint_arrow(painter.at({11, 0}), express);
  if (shape.behind) {
    paint_arrow(painter.at({-12, 0}), express);
  }
  for (const float side : {1.0F, -1.0F}) {
    if (side > 0 ? shape.left : shape.right) {
      on_bend(side, 0.26F, 0.55F);
    }
  }
}

void paint_pit(const Painter& painter, const PitShape& shape) {
  for (int cell = 0; cell < 9; ++cell) {
    if (!shape.is_rim(cell % 3 - 1, cell / 3 - 1)) {
      const Area open = PitShape::cell_area(cell % 3 - 1, cell / 3 - 1).grown(0.2F);
      painter.fill(box(open.centre(), open.size() / 2.0F), rgb(0x07090d));
    }
  }
}

void paint_stamp(const Painter& painter, const FloorStamp& stamp) {
  // A number or a socket goes over the moving parts.
  FieldPrint bare = stamp.print;
  bare.field = {bare.field.floor, bare.field.exit, bare.field.active, bare.field.portal_color};
  const Field& field = stamp.print.field;
  const bool moves = field.is_belt() || field.floor == Floor::gear_left ||
                     field.floor == Floor::gear_right || field.floor == Floor::portal;
  paint_field(painter, moves ? bare : stamp.print);
  if (field.is_belt()) {
    paint_arrows(painter.turned(angle_of(field.exit)), stamp.print.belt,
                 field.floor == Floor::express);
  } else if (field.floor == Floor::portal) {
    paint_sprite(painter.at({}, 0.72F), Sprite::swirl);
  } else if (moves) {
    paint_sprite(painter, field.floor == Floor::gear_left ? Sprite::gear_left : Sprite::gear_right);
  } else if (field.floor == Floor::pit) {
    paint_pit(painter, stamp.pit);
  } else if (field.floor == Floor::flamer) {
    for (const float x : {-8.5F, 8.5F}) {
      paint_sprite(painter.at({x, 8.5F}, 0.5F).turned(pi / 2), Sprite::flame);
    }
  }
  if (moves) {
    paint_marks(painter, field);
  }
}

// The parts of an edge are painted with that edge along the y axis, and the field to the east.
void paint_bar(const Painter& painter, float depth_mm, Color color) {
  painter.fill(box({depth_mm / 2, 0}, {depth_mm / 2, half_field_mm}), ink);
  painter.fill(box({depth_mm / 2 - 0.15F, 0}, {depth_mm / 2 - 0.45F, half_field_mm - 0.3F}), color);
}

void paint_pusher(const Painter& painter) {
  for (const float y : {-11.0F, 11.0F}) {
    painter.emboss(box({8, y}, {4, 2}), paint_of(made_of::metal), 0.6F);
  }
  paint_bar(painter, 6.6F, paint_of(made_of::orange));
  painter.emboss(box({12, 0}, {1.6F, 17}, 0.5F), paint_of(made_of::enamel), 0.7F);
  for (const float y : {-9.0F, 9.0F}) {
    const Shape arrow = convex({{14.6F, y - 5}, {21, y}, {14.6F, y + 5}});
    painter.fill(grown(arrow, 0.6F), ink * 0.8F);
    painter.fill(arrow, paint_of(made_of::orange));
  }
}

void paint_laser(const Painter& painter, int beams) {
  for (int number = 0; number < beams; ++number) {
    const Painter gun = painter.at({0, beam_offset_mm(number, beams)});
    gun.emboss(box({8, 0}, {2.6F, 2.6F}, 0.6F), paint_of(made_of::metal), 0.6F);
    gun.fill(box({3.2F, 0}, {3.2F, 4.6F}), ink);
    gun.fill(box({3.2F, 0}, {2.6F, 4}), paint_of(made_of::red));
  }
}

void paint_stamp(const Painter& painter, const EdgeStamp& stamp) {
  constexpr float sign_zoom = 0.5F;
  const Edge& edge = stamp.edge;
  const glm::vec2 foot = unit(stamp.side) * half_field_mm;
  const Painter inwards = painter.at(foot).turned(angle_of(opposite(stamp.side)));
  if (edge.pusher.any()) {
    paint_pusher(inwards);
  } else if (edge.solid()) {
    paint_bar(inwards, 4.6F, paint_of(made_of::yellow));
  } else {
    paint_bar(inwards, 6.6F, rgb(0x5fc0ea));
  }
  paint_laser(inwards, edge.beams);
  const Registers registers = edge.solid() ? edge.pusher : edge.door;
  if (registers.any()) {
    const Painter sign = painter.at(foot - unit(stamp.side) * 3.2F, sign_zoom);
    paint_registers(sign.turned(step_x(stamp.side) * -pi / 2), registers, {});
  }
}

}  // namespace

FloorStamp floor_stamp(const Board& board, Point at) {
  if (tile_of(at) == board.parking) {
    return {{.plate = FieldPrint::Plate::parking}};
  }
  FloorStamp stamp{print_of(board, at)};
  stamp.print.plate = FieldPrint::Plate::paper;
  if (stamp.print.field.floor == Floor::pit) {
    stamp.pit = PitShape(board, at);
  }
  return stamp;
}

std::vector<Silhouette> silhouettes_of(const Stamp& stamp) {
  Sketch sketch;
  std::visit([&](const auto& which) { paint_stamp(Painter(sketch), which); }, stamp);
  const auto* floor = std::get_if<FloorStamp>(&stamp);
  return traced(sketch, area_of(Point{}),
                belt_rubber_color(floor != nullptr && floor->print.field.floor == Floor::express));
}

}  // namespace rally
