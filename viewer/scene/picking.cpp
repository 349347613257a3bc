#include "viewer/scene/picking.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <limits>

#include "host/session/snapshot.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {
namespace {

constexpr float robot_height_mm = 58;

// How far the ray runs before it enters the box; none if it misses, or starts within.
std::optional<float> way_to_box_mm(glm::vec3 eye, glm::vec3 ray, const Area& area, float bottom_mm,
                                   float top_mm) {
  const glm::vec3 to_low = (glm::vec3(area.low, bottom_mm) - eye) / ray;
  const glm::vec3 to_high = (glm::vec3(area.high, top_mm) - eye) / ray;
  const glm::vec3 in = glm::min(to_low, to_high);
  const glm::vec3 out = glm::max(to_low, to_high);
  const float way_mm = std::max({in.x, in.y, in.z});
  return way_mm > 0 && way_mm <= std::min({out.x, out.y, out.z}) ? std::optional(way_mm)
                                                                 : std::nullopt;
}

}  // namespace

glm::vec3 ray_through(const View& view, glm::vec2 spot) {
  const glm::vec4 beyond = glm::inverse(view.table_to_clip) * glm::vec4(spot, 1, 1);
  return glm::normalize(glm::vec3(beyond) / beyond.w - view.eye);
}

std::optional<glm::vec2> floor_under(const View& view, glm::vec2 spot) {
  const glm::vec3 ray = ray_through(view, spot);
  if (ray.z >= 0) {
    return std::nullopt;
  }
  return view.eye - ray * (view.eye.z / ray.z);
}

std::optional<Point> field_at(const Board& board, const View& view, glm::vec2 spot) {
  const auto on_floor = floor_under(view, spot);
  if (!on_floor) {
    return std::nullopt;
  }
  for (const Point at : board.field_points()) {
    const glm::vec2 off_centre = glm::abs(*on_floor - centre_of(at));
    if (std::max(off_centre.x, off_centre.y) <= half_field_mm) {
      return at;
    }
  }
  return std::nullopt;
}

Pick pick_at(const Snapshot& snapshot, const View& view, glm::vec2 spot) {
  const Board& board = *snapshot.state.board;
  const glm::vec3 ray = ray_through(view, spot);
  Pick pick;
  float nearest_mm = std::numeric_limits<float>::max();
  const auto consider = [&](const Pick& part, const Area& area, float bottom_mm, float top_mm) {
    const auto way_mm = way_to_box_mm(view.eye, ray, area, bottom_mm, top_mm);
    if (way_mm && *way_mm < nearest_mm) {
      nearest_mm = *way_mm;
      pick = part;
    }
  };
  for (const Seat seat : all_seats) {
    if (snapshot.state.table[seat].found) {
      const Area body = Area::around(centre_of(snapshot.poses[seat]), glm::vec2(19));
      consider(seat, body, 0, robot_height_mm);
    }
  }
  for (const TilePoint tile : table_tiles(board)) {
    consider(tile, area_of(tile), -tile_height_mm, 0);
  }
  const auto field =
      std::holds_alternative<Seat>(pick) ? std::nullopt : field_at(board, view, spot);
  return field ? *field : pick;
}

bool still_there(const Pick& pick, const Snapshot& snapshot) {
  const Board* board = snapshot.state.board.get();
  if (board == nullptr) {
    return false;
  }
  if (const auto* seat = std::get_if<Seat>(&pick)) {
    return snapshot.state.table[*seat].found;
  }
  if (const auto* tile = std::get_if<TilePoint>(&pick)) {
    return has_tile(*board, *tile);
  }
  const auto* at = std::get_if<Point>(&pick);
  return at != nullptr && board->field(*at) != nullptr;
}

}  // namespace rally
