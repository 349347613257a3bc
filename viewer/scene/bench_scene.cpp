#include "viewer/scene/bench_scene.hpp"

#include <glm/geometric.hpp>

#include "viewer/scene/field_art.hpp"

namespace rally {
namespace {

constexpr float stray_mm = dimension::stray_mm;
constexpr float robot_radius_mm = dimension::robot_radius_mm;
constexpr float led_spacing_mm = dimension::led_spacing_mm;

// Where moves of one kind start in the bundle, and the longest of them.
struct Lane {
  Point start;
  Motion longest;
  const char* name;
};

constexpr Lane forward_lane{{1, 1}, {MotionKind::forward, max_fields_per_motion}, "Forward"};
constexpr Lane back_lane{{2, 0}, {MotionKind::back, 1}, "Back"};
constexpr Lane turn_lane{{4, 0}, {MotionKind::left}, "Turns"};
constexpr std::array lanes{forward_lane, back_lane, turn_lane};

Trip trip_from(Point start, Motion motion) {
  return {start, Direction::east, motion};
}

// Slow motion is in the middle row, with floor all round.
Trip stage_trip(Motion motion) {
  return trip_from({motion.kind == MotionKind::forward ? 2 - motion.fields / 2 : 3, 1}, motion);
}

Trip lane_trip(Motion motion) {
  if (motion.fields == 0) {
    return trip_from(turn_lane.start, motion);
  }
  return trip_from((motion.kind == MotionKind::back ? back_lane : forward_lane).start, motion);
}

Area line_of(const Trip& trip) {
  return Area::around(centre_of(trip.from), {})
      .joined(Area::around(centre_of(trip.destination()), {}));
}

// An error is the way from the nearest point of the trip's line.
glm::vec2 placed(const Trip& trip, FramePoint point, float magnification) {
  const Area line = line_of(trip);
  const glm::vec2 at = centre_of(trip.from) + glm::vec2(point.along_mm, point.across_mm);
  const glm::vec2 on_line = glm::clamp(at, line.low, line.high);
  return on_line + (at - on_line) * magnification;
}

Polyline path_of(const TracedMove& move, const Trip& trip, std::size_t samples,
                 float magnification) {
  constexpr float least_step_mm = 0.15F;
  Polyline path;
  for (std::size_t number = 0; number < samples; ++number) {
    const glm::vec2 at =
        placed(trip, in_move_frame(move.trip, move.samples[number]), magnification);
    if (path.empty() || glm::distance(at, path.back()) > least_step_mm) {
      path.push_back(at);
    }
  }
  return path;
}

// `weight` is in hundredths of the view's height, so lines stay thin as the camera comes near.
void add_line(Sprites& sprites, const Polyline& line, Color color, float weight,
              float height_mm = Sprites::floor_gap_mm) {
  const float reach_mm = sprites.view().height_mm * weight / 100;
  for (std::size_t end = 1; end < line.size(); ++end) {
    const glm::vec2 step = line[end] - line[end - 1];
    if (glm::length(step) > 0) {
      const glm::vec3 north{left_of(glm::normalize(step)) * reach_mm, 0};
      sprites.strip(Sprite::streak, {{line[end - 1], height_mm}, north, color},
                    {{line[end], height_mm}, north, color});
    }
  }
}

Polyline circle(glm::vec2 centre, float radius_mm) {
  constexpr int pieces = 64;
  Polyline line;
  for (int piece = 0; piece <= pieces; ++piece) {
    line.push_back(centre + unit(2 * pi * piece / pieces) * radius_mm);
  }
  return line;
}

// The light of an LED is a Gaussian spot with a sigma of 1.5 mm.
void add_lights(Sprites& sprites, const Trip& trip, float brightness) {
  for (int number = 0; number <= trip.motion.fields; ++number) {
    for (const glm::vec2 place : led_places()) {
      const glm::vec2 at = centre_of(trip.field(number)) + place;
      sprites.on_floor(Sprite::glow, at, 6, rgb(0xff5a2a) * brightness);
      sprites.on_floor(Sprite::soft_disc, at, 2.7F, as_light(rgb(0xffb070)) * brightness);
    }
  }
}

void add_corridor(Sprites& sprites, const Trip& trip, float magnification) {
  const Area corridor = line_of(trip).grown(stray_mm * magnification);
  sprites.plate(corridor, ink * 0.7F);
  const auto [a, b, c, d] = corners_of(corridor);
  add_line(sprites, {a, b, c, d, a}, rgb(bench_color::corridor), 0.36F);
}

void add_bundle(Sprites& sprites, const BenchScene& scene) {
  for (const Lane& lane : lanes) {
    const Trip trip = trip_from(lane.start, lane.longest);
    add_corridor(sprites, trip, scene.magnification);
    add_lights(sprites, trip, 0.6F);
  }
  // The shorter forward moves must stop short of these.
  for (int fields = 1; fields < forward_lane.longest.fields; ++fields) {
    const glm::vec2 goal = centre_of(forward_lane.start.towards(Direction::east, fields));
    const float reach_mm = stray_mm * scene.magnification;
    add_line(sprites, {goal + glm::vec2(reach_mm, -reach_mm), goal + reach_mm},
             rgb(bench_color::corridor) * 0.4F, 0.3F);
  }
  if (!scene.paths) {
    return;
  }
  // Strays go on top.
  for (const bool strayed : {false, true}) {
    const Color color = strayed ? rgb(bench_color::stray) * 0.8F : rgb(bench_color::path) * 0.3F;
    for (const MovePath& path : *scene.paths) {
      if (path.strayed != strayed) {
        continue;
      }
      Polyline line;
      for (const FramePoint point : path.points) {
        line.push_back(placed(lane_trip(path.motion), point, scene.magnification));
      }
      add_line(sprites, line, color, 0.28F);
    }
  }
  add_line(sprites, worst_path_of(scene), rgb(bench_color::worst), 0.55F);
}

// Only its outline, so that it hides nothing.
void add_ghost(Sprites& sprites, glm::vec2 at, float heading_rad) {
  constexpr float rim_height_mm = 12;
  const glm::vec2 ahead = unit(heading_rad);
  sprites.on_floor(Sprite::disc, at, robot_radius_mm * 25 / 23, white * 0.1F);
  add_line(sprites, circle(at, robot_radius_mm), white * 0.8F, 0.4F);
  add_line(sprites, circle(at, robot_radius_mm), white * 0.25F, 0.3F, rim_height_mm);
  for (const float side : {-0.5F, 0.5F}) {
    const glm::vec2 hub = at + left_of(ahead) * (side * float{dimension::wheel_base_mm});
    const glm::vec2 reach = ahead * float{dimension::wheel_diameter_mm / 2};
    add_line(sprites, {hub - reach, hub + reach}, white * 0.7F, 1.8F);
  }
  const glm::vec2 front = at + ahead * led_spacing_mm;
  add_line(sprites, {at + ahead * 2.0F, front - ahead * 2.0F}, white * 0.5F, 0.3F);
  for (const auto& [sensor, color] :
       {std::pair{at, bench_color::centre_sensor}, std::pair{front, bench_color::front_sensor}}) {
    add_line(sprites, circle(sensor, 1.6F), ink, 1.0F);
    add_line(sprites, circle(sensor, 1.6F), rgb(color), 0.6F);
    sprites.on_floor(Sprite::disc, sensor, 0.4F, ink);
  }
}

void add_slow_motion(Sprites& sprites, const TracedMove& move, std::size_t sample) {
  const Trip trip = stage_trip(move.trip.motion);
  add_corridor(sprites, trip, 1);
  add_lights(sprites, trip, 1);
  add_line(sprites, path_of(move, trip, move.samples.size(), 1), white * 0.3F, 0.3F);
  add_line(sprites, path_of(move, trip, sample + 1, 1), rgb(bench_color::worst), 0.45F);
  const TraceSample& now = move.samples[sample];
  add_ghost(sprites, placed(trip, in_move_frame(move.trip, now), 1),
            now.heading_rad - angle_of(move.trip.heading));
}

}  // namespace

std::shared_ptr<const Board> bench_floor() {
  static const auto floor = std::make_shared<const Board>(Board::plain(6, 3));
  return floor;
}

Area focus_of(const BenchScene& scene) {
  if (scene.cursor) {
    const Motion motion = scene.worst->moves[scene.cursor->move].trip.motion;
    return line_of(stage_trip(motion)).grown(32);
  }
  return area_of(Point{1, 0}).joined(area_of(Point{4, 1})).grown(6);
}

std::vector<FloorLabel> labels_of(const BenchScene& scene) {
  std::vector<FloorLabel> labels;
  if (scene.cursor) {
    return labels;
  }
  for (const Lane& lane : lanes) {
    const float clear_mm = std::max(stray_mm * scene.magnification, led_spacing_mm) + 6;
    labels.push_back({lane.name, line_of(trip_from(lane.start, lane.longest)).centre() +
                                     glm::vec2(0, std::min(clear_mm, half_field_mm))});
  }
  return labels;
}

Polyline worst_path_of(const BenchScene& scene) {
  if (!scene.worst || scene.cursor) {
    return {};
  }
  const TracedMove& move = scene.worst->moves[scene.worst->move];
  return path_of(move, lane_trip(move.trip.motion), move.samples.size(), scene.magnification);
}

Sprites sprites_of(const BenchScene& scene, const View& view) {
  Sprites sprites(view);
  // With the room's light down, lines and LEDs stand out from the steel.
  sprites.plate(board_area(*bench_floor()), ink * 0.6F);
  if (scene.cursor) {
    add_slow_motion(sprites, scene.worst->moves[scene.cursor->move], scene.cursor->sample);
  } else {
    add_bundle(sprites, scene);
  }
  return sprites;
}

}  // namespace rally
