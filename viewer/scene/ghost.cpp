#include "viewer/scene/ghost.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/scene/routes.hpp"

namespace rally {
namespace {

constexpr float badge_mm = 11.5F;
constexpr float way_reach_mm = 7;

Color color_of(const ProgramPreview& preview) {
  return rgb(seat_colors[preview.seat]);
}

void add_halo(Sprites& sprites, Point at, Color color) {
  sprites.on_floor(Sprite::soft_disc, centre_of(at), 52, color * 0.55F);
  sprites.on_floor(Sprite::ring, centre_of(at), 36, white);
  sprites.on_floor(Sprite::ring, centre_of(at), 40, color);
}

void add_pointer(Sprites& sprites, Point at, float height_mm, Color color) {
  sprites.facing_camera(Sprite::arrowhead, {centre_of(at), height_mm}, 19, color, -pi / 2);
}

void add_leg(Sprites& sprites, glm::vec2 from, glm::vec2 to, Color color) {
  const glm::vec3 across{left_of(glm::normalize(to - from)) * way_reach_mm, 0};
  sprites.strip(Sprite::band, {{from, Sprites::floor_gap_mm}, across, color},
                {{to, Sprites::floor_gap_mm}, across, color});
}

// At the near side of the field. Registers that end on one field stand in a row.
glm::vec3 badge_place(const View& view, const ProgramPreview& preview, int slot) {
  const Point at = preview.steps[slot].at;
  const auto& steps = preview.steps;
  const auto before = std::ranges::count(steps.begin(), steps.begin() + slot, at, &PreviewStep::at);
  const auto all = std::ranges::count(steps, at, &PreviewStep::at);
  const glm::vec2 right(view.right);
  const float aside = (static_cast<float>(before) - static_cast<float>(all - 1) / 2) * 2 * badge_mm;
  return {centre_of(at) + right * aside - left_of(right) * 15.0F, 0};
}

// Dark, since a white disc with a number is a robot's own badge.
void add_badge(Sprites& sprites, glm::vec3 place, int number, const PreviewStep& step) {
  const bool hurt = step.damage > 0 || step.destroyed;
  const Color plain = step.checkpoints.empty() ? ink : checkpoint_green;
  if (step.damage > 0) {
    sprites.facing_camera(Sprite::flame, place + sprites.view().up * (1.7F * badge_mm), 17, white,
                          pi / 2);
  }
  sprites.facing_camera(Sprite::disc, place, badge_mm + 1.5F, white);
  sprites.facing_camera(Sprite::disc, place, badge_mm, hurt ? rgb(0xe0322a) : plain);
  sprites.facing_camera(digit_sprite(number), place, badge_mm * 0.7F, white);
}

PreviewStep end_of(const ProgramPreview& preview) {
  return preview.steps.empty() ? PreviewStep{.at = preview.start, .facing = preview.start_facing}
                               : preview.steps.back();
}

}  // namespace

void add_ghost_way(Sprites& sprites, const ProgramPreview& preview) {
  const Color color = color_of(preview);
  add_halo(sprites, preview.start, color);
  if (preview.next_checkpoint) {
    add_halo(sprites, *preview.next_checkpoint, hazard_yellow);
  }
  std::vector<Waypoint> way;
  glm::vec2 from = centre_of(preview.start);
  for (const PreviewStep& step : preview.steps) {
    for (const Waypoint& waypoint : step.way) {
      if (!waypoint.jump) {
        add_leg(sprites, from, centre_of(waypoint.at), color);
      }
      from = centre_of(waypoint.at);
      way.push_back(waypoint);
    }
    for (const Point checkpoint : step.checkpoints) {
      sprites.on_floor(Sprite::goal, centre_of(checkpoint), 30, rgb(0x6dffb0));
    }
  }
  add_way(sprites, centre_of(preview.start), way, {}, 0.5F, white);
}

void add_ghost_marks(Sprites& sprites, const ProgramPreview& preview) {
  if (preview.steps.empty()) {
    add_pointer(sprites, preview.start, 105, color_of(preview));
  }
  // Which way a small robot faces is hard to see, and the next card depends on it.
  if (const PreviewStep end = end_of(preview); !end.destroyed) {
    sprites.on_floor(Sprite::arrowhead, centre_of(end.at) + unit(end.facing) * 58.0F, 19, white,
                     angle_of(end.facing));
  }
  if (preview.next_checkpoint) {
    add_pointer(sprites, *preview.next_checkpoint, flag_pole_height_mm + 34, hazard_yellow);
  }
  add_ghost_badges(sprites, preview);
}

void add_ghost_badges(Sprites& sprites, const ProgramPreview& preview) {
  for (int slot = 0; slot < std::ssize(preview.steps); ++slot) {
    const PreviewStep& step = preview.steps[slot];
    if (step.destroyed) {
      sprites.facing_camera(Sprite::cross, {centre_of(step.at), 34}, 26, rgb(0xff4530));
    }
    add_badge(sprites, badge_place(sprites.view(), preview, slot), slot + 1, step);
  }
}

std::optional<Instance> ghost_of(const ProgramPreview& preview, const TableRobot& robot) {
  const PreviewStep end = end_of(preview);
  if (end.destroyed || (end.at == robot.at && end.facing == robot.heading)) {
    return std::nullopt;
  }
  return Instance{{centre_of(end.at), 0}, angle_of(end.facing), color_of(preview), white * 0.15F};
}

}  // namespace rally
