#include "viewer/scene/view.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/viewpoint.hpp"

namespace rally {
namespace {

constexpr float share_filled = 0.97F;
constexpr float nearest_mm = 260;  // keeps the camera out of the robots

Viewpoint aimed(const OrbitCamera& camera, const Area& table, float distance_mm) {
  return {{table.centre() + glm::vec2(camera.pan_x_mm, camera.pan_y_mm), 0},
          camera.azimuth_rad,
          camera.elevation_rad,
          distance_mm};
}

Area screen_area(const Viewpoint& viewpoint, const Board& board, float aspect) {
  constexpr float huge = std::numeric_limits<float>::max();
  const View view = view_from(viewpoint, table_area(board), aspect);
  Area covered{glm::vec2(huge), glm::vec2(-huge)};
  const auto cover = [&](const Area& area, float z) {
    for (const glm::vec2 corner : corners_of(area)) {
      const glm::vec2 point = view.on_screen({corner, z});
      covered = covered.joined({point, point});
    }
  };
  for (const Area& part : {board_area(board), area_of(board.parking)}) {
    cover(part, -tile_height_mm);
    cover(part, wall_height_mm);
    cover(part.grown(-half_field_mm), headroom_mm);
  }
  return covered;
}

// Size on the screen is nearly inverse to distance, so a few corrections settle it.
Viewpoint fitting(const OrbitCamera& camera, const Board& board, float aspect) {
  const Area table = table_area(board);
  Viewpoint viewpoint = aimed(camera, table, 4 * glm::length(table.size()));
  for (int pass = 0; pass < 8; ++pass) {
    const glm::vec2 size = screen_area(viewpoint, board, aspect).size();
    viewpoint.distance_mm *= std::max(size.x, size.y) / (2 * share_filled);
  }
  viewpoint.shift = -screen_area(viewpoint, board, aspect).centre();
  return viewpoint;
}

}  // namespace

glm::vec2 View::on_screen(glm::vec3 point) const {
  const glm::vec4 clip = table_to_clip * glm::vec4(point, 1);
  return glm::vec2(clip) / clip.w;
}

std::optional<glm::vec2> View::in_front(glm::vec3 point) const {
  const glm::vec4 clip = table_to_clip * glm::vec4(point, 1);
  return clip.z > -clip.w ? std::optional(glm::vec2(clip) / clip.w) : std::nullopt;
}

Viewpoint viewpoint_of(const OrbitCamera& camera, const Board& board, float aspect) {
  const bool plan = camera.elevation_rad >= pi / 2;
  const Viewpoint whole =
      fitting(plan ? OrbitCamera{camera.azimuth_rad, pi / 2} : OrbitCamera{}, board, aspect);
  Viewpoint viewpoint =
      aimed(camera, table_area(board), std::max(whole.distance_mm / camera.zoom, nearest_mm));
  viewpoint.shift = whole.shift;
  return viewpoint;
}

View view_of(const OrbitCamera& camera, const Board& board, float aspect) {
  return view_from(viewpoint_of(camera, board, aspect), table_area(board), aspect);
}

View view_of(const OrbitCamera& camera, const Area& focus, float aspect) {
  const float height_mm = std::max(focus.size().y, focus.size().x / aspect) / share_filled;
  const float distance_mm = height_mm / (2 * std::tan(usual_lens_rad / 2));
  // The floor goes on beyond the focus, and must not be cut off.
  return view_from(aimed(camera, focus, distance_mm / camera.zoom), focus.grown(tile_side_mm),
                   aspect);
}

}  // namespace rally
