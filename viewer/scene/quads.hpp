// Textured four-cornered faces, gathered as triangles ready to draw.
#pragma once

#include <array>
#include <vector>

#include "viewer/scene/sprite_sheet.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

struct QuadVertex {
  glm::vec3 position{};
  glm::vec2 texture_point{};
  Color color{1};  // multiplies the texture
};

using Quads = std::vector<QuadVertex>;

// The corners run anticlockwise as seen from the front.
template <class Vertex>
void add_quad(std::vector<Vertex>& triangles, const std::array<Vertex, 4>& corners) {
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    triangles.push_back(corners[corner]);
  }
}

// Sprites for one view. They blend in the order in which they are added, and solids hide them.
class Sprites {
 public:
  explicit Sprites(const View& view) : view_(view) {}

  // `east` and `north` reach from the centre to the sprite's edges.
  void add(Sprite sprite, glm::vec3 centre, glm::vec3 east, glm::vec3 north, Color color);

  void on_floor(Sprite sprite, glm::vec2 centre, float reach_mm, Color color, float angle_rad = 0);

  // One plain colour on the floor.
  void plate(const Area& area, Color color);

  // Lying flat, and turned so that it reads upright on the screen.
  void label(Sprite sprite, glm::vec3 centre, float reach_mm, Color color);

  void facing_camera(Sprite sprite, glm::vec3 centre, float reach_mm, Color color,
                     float angle_rad = 0);

  // A line in the air, of the `streak` sprite.
  void ray(glm::vec3 from, glm::vec3 to, float reach_mm, Color color);

  // One step of a strip: a cut across a sprite, `along` of the way from its west to its east edge.
  struct Rung {
    glm::vec3 centre{};
    glm::vec3 north{};
    Color color{1};
    float along = 0.5F;
  };
  void strip(Sprite sprite, const Rung& from, const Rung& to);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Quads& quads() const { return quads_; }

  // What lies on the floor is lifted by this, to be in front of it at any depth resolution.
  static constexpr float floor_gap_mm = 0.3F;

 private:
  View view_;
  Quads quads_;
};

}  // namespace rally
