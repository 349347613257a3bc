#include "viewer/scene/routes.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr float trail_reach_mm = 4.8F;
constexpr float corner_mm = 11;
constexpr float longest_trail_mm = 16 * field_side_mm;
constexpr float arrow_spacing_mm = field_side_mm / 3;

// Paler than the robot, or blue would be lost on express belts and red among the beams.
Color route_color(const Figure& figure) {
  return glm::mix(figure.color, white, 0.2F);
}

float length_of(const Polyline& line) {
  float length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    length += glm::distance(line[i - 1], line[i]);
  }
  return length;
}

// Right angles become curves. No two points of `line` in a row are the same.
Polyline rounded(const Polyline& line) {
  Polyline result{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const glm::vec2 back = line[i - 1] - line[i];
    const glm::vec2 on = line[i + 1] - line[i];
    if (std::abs(glm::dot(glm::normalize(back), glm::normalize(on))) > 0.7F) {
      result.push_back(line[i]);
      continue;
    }
    const float cut = std::min({corner_mm, glm::length(back) * 0.45F, glm::length(on) * 0.45F});
    for (const float share : {0.0F, 0.33F, 0.67F, 1.0F}) {
      result.push_back(line[i] + glm::normalize(back) * cut * (1 - share) * (1 - share) +
                       glm::normalize(on) * cut * share * share);
    }
  }
  result.push_back(line.back());
  return result;
}

// Across segment `i` at its point `end`, mitred with the next unless the line doubles back.
glm::vec2 across(const Polyline& line, std::size_t i, std::size_t end) {
  const auto direction = [&](std::size_t from) {
    return glm::normalize(line[from + 1] - line[from]);
  };
  const glm::vec2 own = direction(i);
  const bool inner = end > 0 && end + 1 < line.size();
  const glm::vec2 other = inner ? direction(end == i ? i - 1 : end) : own;
  return left_of(glm::dot(own, other) > 0 ? glm::normalize(own + other) : own);
}

// `age_mm` is the way from the line's start to the robot.
void add_ribbon(Sprites& sprites, const Polyline& line, float age_mm, float span_mm,
                const Figure& figure) {
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const auto rung = [&](std::size_t end) {
      const float strength = std::clamp(1.8F * (1 - age_mm / span_mm), 0.0F, 1.0F);
      return Sprites::Rung{{line[end] + lane_offset(figure.seat), Sprites::floor_gap_mm},
                           {across(line, i, end) * trail_reach_mm, 0},
                           route_color(figure) * strength};
    };
    const Sprites::Rung start = rung(i);
    age_mm -= glm::distance(line[i], line[i + 1]);
    if (age_mm < span_mm) {
      sprites.strip(Sprite::band, start, rung(i + 1));
    }
  }
}

// They are spaced from the leg's end, so they keep their pace while the robot eats up its start.
void add_arrows(Sprites& sprites, glm::vec2 from, glm::vec2 to, float march, Color color) {
  const float length = glm::distance(from, to);
  const float angle_rad = std::atan2(to.y - from.y, to.x - from.x);
  const float lead = glm::fract(-march);
  for (int arrow = 0; (arrow + lead) * arrow_spacing_mm < length; ++arrow) {
    const float share = (arrow + lead) * arrow_spacing_mm / length;
    sprites.on_floor(Sprite::arrowhead, glm::mix(to, from, share), 9.5F, color, angle_rad);
  }
}

void add_jump(Sprites& sprites, glm::vec2 from, glm::vec2 to, float march, Color color) {
  const float length = glm::distance(from, to);
  const int dots = static_cast<int>(length / arrow_spacing_mm) + 1;
  for (int dot = 0; dot < dots; ++dot) {
    const float share = (dot + march) / dots;
    const float height_mm = 3 + std::min(length, 300.0F) * share * (1 - share);
    sprites.facing_camera(Sprite::disc, {glm::mix(from, to, share), height_mm}, 2.2F, color);
  }
}

}  // namespace

glm::vec2 lane_offset(Seat seat) {
  const int pair = seat / 2;
  return glm::vec2(seat % 2 == 0 ? -1 : 1) * (2.2F + 4.4F * pair);
}

std::vector<Polyline> trail_of(const TableRobot& robot, glm::vec2 now_at) {
  std::vector<Polyline> pieces;
  for (std::size_t i = 0; i < robot.trail.size(); ++i) {
    const Point at = robot.trail[i];
    const Point before = robot.trail[i == 0 ? 0 : i - 1];
    const int steps = std::abs(at.x - before.x) + std::abs(at.y - before.y);
    if (i == 0 || steps > 1) {
      pieces.push_back({centre_of(at)});
    } else if (steps == 1) {
      pieces.back().push_back(centre_of(at));
    }
  }
  // A robot that only settles on its field would make the end twitch.
  constexpr float least_step_mm = 4;
  const bool in_play = robot.purpose == Purpose::play || robot.purpose == Purpose::detour;
  if (!pieces.empty() && in_play && glm::distance(pieces.back().back(), now_at) > least_step_mm) {
    pieces.back().push_back(now_at);
  }
  std::erase_if(pieces, [](const Polyline& piece) { return piece.size() < 2; });
  return pieces;
}

void add_way(Sprites& sprites, glm::vec2 from, const std::vector<Waypoint>& way, glm::vec2 offset,
             float march, Color color) {
  for (const Waypoint& waypoint : way) {
    const glm::vec2 to = centre_of(waypoint.at) + offset;
    (waypoint.jump ? add_jump : add_arrows)(sprites, from, to, march, color);
    from = to;
  }
}

void add_trail(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  std::vector<Polyline> pieces = trail_of(snapshot.state.table[figure.seat], figure.at);
  float age_mm = 0;
  for (Polyline& piece : pieces) {
    piece = rounded(piece);
    age_mm += length_of(piece);
  }
  const float span_mm = std::min(age_mm, longest_trail_mm);
  for (const Polyline& piece : pieces) {
    add_ribbon(sprites, piece, age_mm, span_mm, figure);
    age_mm -= length_of(piece);
  }
}

void add_path_ahead(Sprites& sprites, const Snapshot& snapshot, const Figure& figure) {
  const std::vector<Waypoint>& path = snapshot.paths_ahead[figure.seat];
  if (path.empty()) {
    return;
  }
  const glm::vec2 lane = lane_offset(figure.seat);
  add_way(sprites, figure.at + lane, path, lane, cycle(snapshot, 0.8), route_color(figure));
  const bool fatal = path.back().fatal;
  sprites.on_floor(fatal ? Sprite::cross : Sprite::goal, centre_of(path.back().at) + lane,
                   fatal ? 16 : 14, route_color(figure));
}

}  // namespace rally
