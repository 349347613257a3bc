#include "viewer/render/board_view.hpp"

#include "viewer/render/shader_program.hpp"
#include "viewer/scene/seat_colors.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {

struct BoardView::Parts {
  ShaderProgram program{"solid"};
  GlVertexArray no_vertices;

  void square(glm::vec3 centre, float reach, std::uint32_t color) const {
    program.set("centre", centre);
    program.set("reach", reach);
    program.set("color", glm::vec3(color >> 16, color >> 8 & 255, color & 255) / 255.0F);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }
};

BoardView::BoardView() : parts_(std::make_unique<Parts>()) {}

BoardView::~BoardView() = default;

void BoardView::draw(const Snapshot& snapshot, const OrbitCamera& camera, const Viewport& viewport,
                     const Layers& /*layers*/) {
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glScissor(viewport.x, viewport.y, viewport.width, viewport.height);
  glEnable(GL_SCISSOR_TEST);
  glClearColor(0.07F, 0.08F, 0.11F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
  const Board* board = snapshot.state.board.get();
  if (board == nullptr || viewport.width <= 0 || viewport.height <= 0) {
    return;
  }
  parts_->program.use(view_of(camera, *board, float(viewport.width) / viewport.height));
  glBindVertexArray(parts_->no_vertices.name());
  for (const Point at : board->field_points()) {
    parts_->square({centre_of(at), 0}, 24, board->field(at)->floor == Floor::pit ? 0 : 0x69727d);
  }
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (snapshot.state.table[seat].found) {
      parts_->square({centre_of(snapshot.poses[seat]), 5}, 18, seat_colors[seat]);
    }
  }
}

}  // namespace rally
