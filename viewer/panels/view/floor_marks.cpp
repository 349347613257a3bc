#include "viewer/panels/view/floor_marks.hpp"

namespace rally {

Spot spot_in(const Rect& area, glm::vec2 seen) {
  return {(1 + seen.x) / 2 * area.width, (1 - seen.y) / 2 * area.height};
}

glm::vec2 seen_at(const Rect& area, Spot spot) {
  return {2 * spot.x / area.width - 1, 1 - 2 * spot.y / area.height};
}

void floor_line(Pane& pane, const View& view, std::initializer_list<glm::vec2> places, Rgb color) {
  // Depth is linear in the place before the division, and negative in front of the near plane.
  const auto depth = [&](glm::vec2 place) {
    const glm::vec4 clip = view.table_to_clip * glm::vec4(place, 0, 1);
    return clip.z + clip.w;
  };
  const auto end_of = [&](glm::vec2 end, glm::vec2 other) {
    const float cut = depth(end) < 0 ? depth(end) / (depth(end) - depth(other)) : 0;
    return spot_in(pane.area(), view.on_screen({glm::mix(end, other, cut), 0}));
  };
  for (const auto& [ink, thickness] : {std::pair(palette::panel, 6.0F), {color, 3.0F}}) {
    for (const glm::vec2* to = places.begin() + 1; to != places.end(); ++to) {
      const glm::vec2 from = *(to - 1);
      if (depth(from) > 0 || depth(*to) > 0) {
        pane.line({end_of(from, *to), end_of(*to, from)}, ink, thickness);
        pane.disc(end_of(*to, from), thickness / 2, ink);
      }
    }
  }
}

void floor_outline(Pane& pane, const View& view, const Area& area, Rgb color) {
  const auto [a, b, c, d] = corners_of(area);
  floor_line(pane, view, {a, b, c, d, a}, color);
}

}  // namespace rally
