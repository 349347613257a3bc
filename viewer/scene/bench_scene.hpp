// The tuning bench's floor: two tiles on which moves are laid over each other, each turned so that
// the robot starts facing east. It shows either a bundle of paths, or one move in slow motion.
#pragma once

#include <memory>
#include <vector>

#include "twin/lab/slider_bench.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

inline constexpr OrbitCamera bench_camera{.azimuth_rad = 0, .elevation_rad = 1.05F};

// 0xRRGGBB, for the floor and the plots alike.
namespace bench_color {
inline constexpr std::uint32_t path = 0x6cc6ff;
inline constexpr std::uint32_t stray = 0xff6b6b;
inline constexpr std::uint32_t worst = 0xffd76a;
inline constexpr std::uint32_t corridor = 0x5fd99a;
inline constexpr std::uint32_t centre_sensor = 0x6cc6ff;
inline constexpr std::uint32_t front_sensor = 0xff8fd0;
}  // namespace bench_color

struct RunCursor {
  int move = 0;
  std::size_t sample = 0;

  friend bool operator==(const RunCursor&, const RunCursor&) = default;
};

struct BenchScene {
  std::shared_ptr<const std::vector<MovePath>> paths;  // may be null, as may `worst`
  std::shared_ptr<const WorstMove> worst;
  float magnification = 1;          // of the bundle's errors, and of its corridors with them
  std::optional<RunCursor> cursor;  // in the worst run, which is then shown instead

  friend bool operator==(const BenchScene&, const BenchScene&) = default;
};

struct FloorLabel {
  const char* words;
  glm::vec2 at;
};

std::shared_ptr<const Board> bench_floor();

// What the camera should fit.
Area focus_of(const BenchScene& scene);

std::vector<FloorLabel> labels_of(const BenchScene& scene);

// Where the bundle has the worst move; empty if it has none.
Polyline worst_path_of(const BenchScene& scene);

Sprites sprites_of(const BenchScene& scene, const View& view);

}  // namespace rally
