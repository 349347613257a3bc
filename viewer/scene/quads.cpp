#include "viewer/scene/quads.hpp"

#include <glm/geometric.hpp>

namespace rally {

void Sprites::add(Sprite sprite, glm::vec3 centre, glm::vec3 east, glm::vec3 north, Color color) {
  strip(sprite, {centre - east, north, color, 0}, {centre + east, north, color, 1});
}

void Sprites::on_floor(Sprite sprite, glm::vec2 centre, float reach_mm, Color color,
                       float angle_rad) {
  const glm::vec2 east = unit(angle_rad) * reach_mm;
  add(sprite, {centre, floor_gap_mm}, {east, 0}, {left_of(east), 0}, color);
}

void Sprites::plate(const Area& area, Color color) {
  const auto corner = [&](int number) {
    return QuadVertex{
        {corners_of(area)[number], floor_gap_mm}, sprite_area(Sprite::disc).centre(), color};
  };
  add_quad(quads_, {corner(0), corner(1), corner(2), corner(3)});
}

void Sprites::label(Sprite sprite, glm::vec3 centre, float reach_mm, Color color) {
  const glm::vec3 east = view_.right * reach_mm;
  add(sprite, centre, east, {left_of(east), 0}, color);
}

void Sprites::facing_camera(Sprite sprite, glm::vec3 centre, float reach_mm, Color color,
                            float angle_rad) {
  const glm::vec2 axis = unit(angle_rad) * reach_mm;
  add(sprite, centre, view_.right * axis.x + view_.up * axis.y,
      view_.up * axis.x - view_.right * axis.y, color);
}

void Sprites::ray(glm::vec3 from, glm::vec3 to, float reach_mm, Color color) {
  const glm::vec3 across = glm::cross(view_.eye - from, to - from);
  const float length = glm::length(across);
  if (length > 0) {
    const glm::vec3 north = across * (reach_mm / length);
    strip(Sprite::streak, {from, north, color}, {to, north, color});
  }
}

void Sprites::strip(Sprite sprite, const Rung& from, const Rung& to) {
  const Area area = sprite_area(sprite);
  const auto corner = [&](const Rung& rung, float side) {
    return QuadVertex{rung.centre + rung.north * side,
                      area.low + area.size() * glm::vec2(rung.along, (side + 1) / 2), rung.color};
  };
  add_quad(quads_, {corner(from, -1), corner(to, -1), corner(to, 1), corner(from, 1)});
}

}  // namespace rally
