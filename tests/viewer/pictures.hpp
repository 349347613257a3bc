// Draws snapshots without a display, and reads the pixels where things should be.
#pragma once

#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "tests/viewer/scene_samples.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/render/render_target.hpp"

namespace rally::picture_test {

inline constexpr int side = 600;
inline const OrbitCamera from_above{0, pi / 2};

struct Pixels {
  View view;
  std::vector<glm::u8vec4> rows = std::vector<glm::u8vec4>(side * side);

  [[nodiscard]] glm::vec3 at(glm::vec2 point, float z = 0) const {
    const glm::ivec2 pixel = (view.on_screen({point, z}) + 1.0F) * (side / 2.0F);
    return glm::vec3(rows.at(pixel.y * side + pixel.x)) / 255.0F;
  }

  [[nodiscard]] glm::vec3 mean(Point field) const {
    glm::vec3 sum{};
    for (int cell = 0; cell < 400; ++cell) {
      const glm::vec2 offset = glm::ivec2(cell % 20, cell / 20) * 2 - 19;
      sum += at(centre_of(field) + offset);
    }
    return sum / 400.0F;
  }
};

inline float difference(glm::vec3 a, glm::vec3 b) {
  return glm::distance(a, b);
}

class Pictures : public testing::Test {
 protected:
  Pixels draw(const Snapshot& snapshot, const Layers& layers = {},
              const OrbitCamera& camera = from_above) {
    return draw(snapshot, layers, view_of(camera, board, 1));
  }

  Pixels draw(const Snapshot& snapshot, const Layers& layers, const View& seen) {
    view.draw(snapshot, seen, {0, 0, side, side}, layers);
    return read(seen);
  }

  static Pixels read(const View& seen) {
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
    Pixels pixels{seen};
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.rows.data());
    return pixels;
  }

  Board board = Board::plain(6, 6);
  HeadlessContext context;
  RenderTarget target{side, side};
  BoardView view{{.quality = Quality::fast}};
};

}  // namespace rally::picture_test
