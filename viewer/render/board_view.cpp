#include "viewer/render/board_view.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include "viewer/render/render_target.hpp"
#include "viewer/render/scene_renderer.hpp"
#include "viewer/scene/bench_scene.hpp"

namespace rally {
namespace {

// A drag does not move the camera in every frame, and each false stop would cost a smooth picture.
constexpr int frames_to_settle = 2;

// Smooth pictures are drawn twice as wide and high. Past this size, pixels are too many and too
// small for that to pay.
constexpr int smoothing = 2;
constexpr int most_smoothed_pixels = 2560 * 1440;
constexpr int longest_smoothed_side = 4096;

constexpr GLbitfield all_buffers =
    GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

void clear(const Viewport& area) {
  glViewport(area.x, area.y, area.width, area.height);
  glScissor(area.x, area.y, area.width, area.height);
  glEnable(GL_SCISSOR_TEST);
  glClearColor(backdrop.r, backdrop.g, backdrop.b, 1);
  glClear(all_buffers);
  glDisable(GL_SCISSOR_TEST);
}

// Leaves `to` bound. Without the stencil bit, llvmpipe would copy depth pixel by pixel.
void copy(const RenderTarget& from, const RenderTarget& to, const Viewport& area) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.name());
  glBlitFramebuffer(0, 0, area.width, area.height, 0, 0, area.width, area.height, all_buffers,
                    GL_NEAREST);
}

// What a resting camera draws into: the still parts once, and the moving ones over a copy of them.
struct SmoothPicture {
  explicit SmoothPicture(const Viewport& size)
      : area(size), still(size.width, size.height), frame(size.width, size.height) {}

  Viewport area;
  RenderTarget still;
  RenderTarget frame;
};

}  // namespace

struct BoardView::Parts {
  // Given the height of the picture in pixels.
  using MovingPass = std::function<void(int rows)>;

  void notice_changes(const std::shared_ptr<const Board>& new_board, const View& new_view,
                      const Viewport& new_viewport);
  [[nodiscard]] bool can_smooth() const;
  void draw(const View& view, const MovingPass& draw_moving, bool moved);
  void draw_smooth(const View& view, const MovingPass& draw_moving, bool moved);

  SceneRenderer renderer;
  ShaderProgram shrink_program{"shrink"};
  GlVertexArray no_vertices;
  std::shared_ptr<const Board> board;
  View last_view;
  Viewport viewport;
  int unsettled_frames = 0;
  std::optional<SmoothPicture> smooth;
  bool still_is_drawn = false;
  BenchScene bench_scene;
};

void BoardView::Parts::notice_changes(const std::shared_ptr<const Board>& new_board,
                                      const View& new_view, const Viewport& new_viewport) {
  glActiveTexture(GL_TEXTURE0);
  if (board && (new_view != last_view || new_viewport != viewport)) {
    unsettled_frames = frames_to_settle;
    still_is_drawn = false;
  } else if (unsettled_frames > 0) {
    --unsettled_frames;
  }
  last_view = new_view;
  viewport = new_viewport;
  // Seeking in a recording may hand over an equal board anew.
  if (!board || (board != new_board && *board != *new_board)) {
    renderer.set_board(*new_board);
    still_is_drawn = false;
  }
  board = new_board;
}

bool BoardView::Parts::can_smooth() const {
  return unsettled_frames == 0 && viewport.width * viewport.height <= most_smoothed_pixels &&
         std::max(viewport.width, viewport.height) <= longest_smoothed_side;
}

void BoardView::Parts::draw(const View& view, const MovingPass& draw_moving, bool moved) {
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  if (can_smooth()) {
    draw_smooth(view, draw_moving, moved);
  } else {
    clear(viewport);
    renderer.draw_still(view, viewport.height);
    draw_moving(viewport.height);
  }
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(0);
  glUseProgram(0);
}

void BoardView::Parts::draw_smooth(const View& view, const MovingPass& draw_moving, bool moved) {
  GLint destination = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
  const Viewport area{0, 0, viewport.width * smoothing, viewport.height * smoothing};
  if (!smooth || smooth->area != area) {
    smooth.emplace(area);
  }
  if (!still_is_drawn) {
    glBindFramebuffer(GL_FRAMEBUFFER, smooth->still.name());
    clear(area);
    renderer.draw_still(view, area.height);
  }
  if (moved || !still_is_drawn) {
    copy(smooth->still, smooth->frame, area);
    glViewport(0, 0, area.width, area.height);
    draw_moving(area.height);
  }
  still_is_drawn = true;

  // A blit could shrink it too, but takes llvmpipe half as long again.
  glBindFramebuffer(GL_FRAMEBUFFER, destination);
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glDisable(GL_DEPTH_TEST);
  shrink_program.use();
  smooth->frame.bind_as_texture();
  glBindVertexArray(no_vertices.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

BoardView::BoardView() : parts_(std::make_unique<Parts>()) {}

BoardView::~BoardView() = default;

void BoardView::draw(const Snapshot& snapshot, const View& view, const Viewport& viewport,
                     const Layers& layers, const ProgramPreview* preview) {
  if (viewport.width <= 0 || viewport.height <= 0) {
    return;
  }
  if (!snapshot.state.board) {
    clear(viewport);
    return;
  }
  parts_->notice_changes(snapshot.state.board, view, viewport);
  parts_->draw(
      view, [&](int rows) { parts_->renderer.draw_moving(snapshot, view, rows, layers, preview); },
      true);
}

void BoardView::draw(const BenchScene& scene, const View& view, const Viewport& viewport) {
  if (viewport.width <= 0 || viewport.height <= 0) {
    return;
  }
  parts_->notice_changes(bench_floor(), view, viewport);
  if (focus_of(scene) != focus_of(parts_->bench_scene)) {
    parts_->still_is_drawn = false;
  }
  parts_->draw(
      view, [&](int /*rows*/) { parts_->renderer.draw_sprites(sprites_of(scene, view)); },
      scene != parts_->bench_scene);
  parts_->bench_scene = scene;
}

bool BoardView::settling() const {
  return parts_->unsettled_frames > 0;
}

}  // namespace rally
