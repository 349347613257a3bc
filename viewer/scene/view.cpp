#include "viewer/scene/view.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <limits>

#include "viewer/scene/fixtures.hpp"

namespace rally {
namespace {

constexpr float field_of_view_rad = 0.52F;
constexpr float share_filled = 0.97F;
constexpr float headroom_mm = 70;  // for a robot or flag on an outer field
constexpr float nearest_mm = 260;  // keeps the camera out of the robots

struct Framing {
  float distance_mm = 0;
  glm::vec2 shift{};  // of the picture, which perspective would leave off centre
};

View framed(const OrbitCamera& camera, const Area& table, float aspect, const Framing& framing) {
  const glm::vec3 target{table.centre() + glm::vec2(camera.pan_x_mm, camera.pan_y_mm), 0};
  const glm::vec2 right = unit(camera.azimuth_rad);
  const glm::vec3 backwards{-left_of(right) * std::cos(camera.elevation_rad),
                            std::sin(camera.elevation_rad)};
  View view;
  view.eye = target + backwards * framing.distance_mm;
  view.right = {right, 0};
  view.up = glm::cross(backwards, view.right);
  view.height_mm = 2 * framing.distance_mm * std::tan(field_of_view_rad / 2);
  const float far_mm = framing.distance_mm + 2 * glm::length(table.size());
  view.table_to_clip =
      glm::translate(glm::mat4(1), glm::vec3(framing.shift, 0)) *
      glm::perspective(field_of_view_rad, aspect, framing.distance_mm / 8, far_mm) *
      glm::lookAt(view.eye, target, view.up);
  return view;
}

Area screen_area(const View& view, const Board& board) {
  constexpr float huge = std::numeric_limits<float>::max();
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
Framing fitting(const OrbitCamera& camera, const Board& board, float aspect) {
  const Area table = table_area(board);
  Framing framing{.distance_mm = 4 * glm::length(table.size())};
  for (int pass = 0; pass < 8; ++pass) {
    const glm::vec2 size = screen_area(framed(camera, table, aspect, framing), board).size();
    framing.distance_mm *= std::max(size.x, size.y) / (2 * share_filled);
  }
  framing.shift = -screen_area(framed(camera, table, aspect, framing), board).centre();
  return framing;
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

View view_of(const OrbitCamera& camera, const Board& board, float aspect) {
  const bool plan = camera.elevation_rad >= pi / 2;
  const OrbitCamera fitted = plan ? OrbitCamera{camera.azimuth_rad, pi / 2} : OrbitCamera{};
  Framing framing = fitting(fitted, board, aspect);
  framing.distance_mm = std::max(framing.distance_mm / camera.zoom, nearest_mm);
  return framed(camera, table_area(board), aspect, framing);
}

View view_of(const OrbitCamera& camera, const Area& focus, float aspect) {
  const float height_mm = std::max(focus.size().y, focus.size().x / aspect) / share_filled;
  const float distance_mm = height_mm / (2 * std::tan(field_of_view_rad / 2));
  // The floor goes on beyond the focus, and must not be cut off.
  return framed(camera, focus.grown(tile_side_mm), aspect, {distance_mm / camera.zoom});
}

}  // namespace rally
