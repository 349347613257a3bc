// The space in which things are drawn: millimetres, x east, y north and z up from the floor, with
// the centre of field (0, 0) as the origin.
#pragma once

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "host/board/board.hpp"
#include "host/telemetry/pose.hpp"

namespace rally {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float field_side_mm = field_mm;
inline constexpr float half_field_mm = field_side_mm / 2;
inline constexpr float tile_side_mm = fields_per_tile_side * field_side_mm;
inline constexpr float tile_height_mm = 50;
inline constexpr float robot_reach_mm = 22.5F;
inline constexpr float led_pitch_mm = field_side_mm / 3;

struct Area {
  glm::vec2 low{};
  glm::vec2 high{};

  static Area around(glm::vec2 centre, glm::vec2 reach) { return {centre - reach, centre + reach}; }

  [[nodiscard]] glm::vec2 size() const { return high - low; }
  [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
  [[nodiscard]] Area grown(float by) const { return {low - by, high + by}; }
  [[nodiscard]] Area joined(const Area& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }

  friend bool operator==(const Area&, const Area&) = default;
};

// Anticlockwise from the south-west.
inline std::array<glm::vec2, 4> corners_of(const Area& area) {
  return {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}};
}

inline glm::vec2 centre_of(Point field) {
  return glm::vec2(field.x, field.y) * field_side_mm;
}

inline glm::vec2 centre_of(TilePoint tile) {
  return centre_of(field_of(tile, fields_per_tile / 2));
}

inline glm::vec2 centre_of(const Pose& pose) {
  return {pose.x_mm, pose.y_mm};
}

inline Area area_of(Point field) {
  return Area::around(centre_of(field), glm::vec2(half_field_mm));
}

inline Area area_of(TilePoint tile) {
  return Area::around(centre_of(tile), glm::vec2(tile_side_mm / 2));
}

// The rectangle of tile places, without the parking tile.
inline Area board_area(const Board& board) {
  const glm::vec2 low = area_of(board.south_west()).low;
  return {low, low + glm::vec2(board.tiles_wide(), board.tiles_high()) * tile_side_mm};
}

inline Area table_area(const Board& board) {
  return board_area(board).joined(area_of(board.parking));
}

// The board's tiles and the parking tile.
inline std::vector<TilePoint> table_tiles(const Board& board) {
  std::vector<TilePoint> tiles = board.tile_points();
  tiles.push_back(board.parking);
  return tiles;
}

// The parking tile counts.
inline bool has_tile(const Board& board, TilePoint at) {
  return board.tile(at) != nullptr || at == board.parking;
}

inline glm::vec2 unit(Direction direction) {
  return {step_x(direction), step_y(direction)};
}

// Angles run anticlockwise from east.
inline glm::vec2 unit(float angle_rad) {
  return {std::cos(angle_rad), std::sin(angle_rad)};
}

inline float angle_of(Direction direction) {
  return static_cast<float>(pose_on({}, direction).heading_rad);
}

inline glm::vec2 left_of(glm::vec2 direction) {
  return {-direction.y, direction.x};
}

inline glm::vec2 rotated(glm::vec2 vector, float angle_rad) {
  const glm::vec2 axis = unit(angle_rad);
  return vector.x * axis + vector.y * left_of(axis);
}

}  // namespace rally
