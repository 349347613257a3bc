#include "viewer/scene/horizon.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include "viewer/scene/picking.hpp"

namespace rally {
namespace {

// The picture is in degrees, or near enough: its heights are those on a cylinder.
constexpr Area span{{0, -10}, {90, 22}};
constexpr float horizon_radius = 180 / pi;
constexpr float pixels_per_degree = 1024 / 90.0F;

// From 0 to 1, and the same every time.
float chance(int number, int kind) {
  return glm::fract(std::sin(12.99F * number + 78.23F * kind) * 4375.85F);
}

Color sky_at(glm::vec2 point) {
  const float height = std::max(point.y, 0.0F) / span.high.y;
  const Color dusk = glm::mix(backdrop, rgb(0x35507a), (1 - height) * (1 - height));
  return glm::mix(dusk, rgb(0xb9866b), 0.6F * std::exp(-height * 8));
}

void paint_roof(const Painter& painter, int number, const Area& hall, Color color) {
  const float kind = chance(number, 3);
  const glm::vec2 top{hall.centre().x, hall.high.y};
  if (kind < 0.35F) {
    const float tooth = hall.size().x / 4;
    for (int count = 0; count < 4; ++count) {
      const glm::vec2 foot{hall.low.x + count * tooth, top.y - 0.1F};
      painter.fill(convex({foot, foot + glm::vec2(tooth, 0), foot + glm::vec2(tooth, 0.9F)}),
                   color);
    }
  } else if (kind < 0.75F) {
    for (const float aside : {-0.8F, 0.7F}) {
      const glm::vec2 mouth = top + glm::vec2(aside, 2.6F + 2 * chance(number, 4) + aside);
      painter.fill(stroke({{mouth.x, 0}, mouth}, 0.5F), color);
      painter.fill(disc(mouth, 0.12F), as_light(rgb(0xc04030)), 0.4F);
    }
  } else {
    painter.fill(disc(top - glm::vec2(0, 0.6F), hall.size().x * 0.36F), color);
  }
}

// `row` is 0 for the far halls and 1 for the near ones.
void paint_halls(const Painter& painter, int row) {
  const int count = row == 0 ? 15 : 10;
  const float pitch = span.size().x / count;
  const Color color = rgb(row == 0 ? 0x39425b : 0x252e42);
  for (int place = 0; place < count; ++place) {
    const int number = 20 * row + place;
    const glm::vec2 reach{pitch * (0.3F + 0.19F * chance(number, 1)),
                          1.2F + (3.2F - row) * chance(number, 2)};
    const Area hall = Area::around({(place + 0.5F) * pitch, 0}, reach);
    painter.fill(box(hall.centre(), reach), color);
    paint_roof(painter, number, hall, color);
    for (int window = 0; window < 14 * row; ++window) {
      const glm::vec2 at{hall.centre().x + (window % 7 - 3) * 0.7F, window < 7 ? 0.55F : 1.4F};
      if (chance(number, 5 + window) > 0.45F && at.y < reach.y - 0.4F) {
        painter.fill(box(at, {0.17F, 0.14F}), rgb(0xe8b36a) * 0.6F, 0.15F);
      }
    }
  }
}

}  // namespace

Canvas horizon_picture() {
  Canvas canvas(span, pixels_per_degree);
  const Painter painter(canvas);
  painter.fill(box(span.centre(), span.size()), sky_at);
  paint_halls(painter, 0);
  paint_halls(painter, 1);
  painter.fill(box({span.centre().x, span.low.y}, {span.size().x, -span.low.y}), [](glm::vec2 at) {
    return glm::mix(backdrop, rgb(0x2a3449), glm::smoothstep(span.low.y, 0.0F, at.y));
  });
  return canvas;
}

Quads horizon_quads() {
  constexpr int steps = 6;  // of a quarter
  Quads quads;
  for (int step = 0; step < 4 * steps; ++step) {
    const auto corner = [&](int on, float v) {
      return QuadVertex{{unit(-(step + on) * pi / 2 / steps) * horizon_radius,
                         glm::mix(span.low.y, span.high.y, v)},
                        {static_cast<float>(step % steps + on) / steps, v}};
    };
    add_quad(quads, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  }
  return quads;
}

View view_from_afar(const View& view) {
  View afar = view;
  const glm::mat4 about_eye = glm::translate(view.table_to_clip, view.eye);
  afar.table_to_clip = glm::row(about_eye, 2, glm::row(about_eye, 3) * 0.999999F);
  return afar;
}

bool sees_horizon(const View& view) {
  return std::max({ray_through(view, {-1, 1}).z, ray_through(view, {0, 1}).z,
                   ray_through(view, {1, 1}).z}) > span.low.y / horizon_radius;
}

}  // namespace rally
