#include "viewer/render/board_view.hpp"

#include <optional>

#include "viewer/render/render_target.hpp"
#include "viewer/render/scene_renderer.hpp"
#include "viewer/scene/bench_scene.hpp"

namespace rally {
namespace {

void clear(const Viewport& area) {
  glViewport(area.x, area.y, area.width, area.height);
  glScissor(area.x, area.y, area.width, area.height);
  glEnable(GL_SCISSOR_TEST);
  glClearColor(backdrop.r, backdrop.g, backdrop.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

// Samples can be merged only into a buffer of their own size and format, which a window is not.
struct SampledPicture {
  SampledPicture(const Viewport& size, int samples)
      : merged(size.width, size.height), sampled(size.width, size.height, samples) {}

  RenderTarget merged;
  RenderTarget sampled;
};

}  // namespace

struct BoardView::Parts {
  explicit Parts(const PictureStyle& wanted)
      : style(wanted),
        preset(preset_of(wanted.quality)),
        renderer(preset, wanted.models ? *wanted.models : OwnModels{}, wanted.waits) {}

  void set_board(const std::shared_ptr<const Board>& new_board);
  void draw(const Snapshot& snapshot, const MovingParts& moving, const Viewport& viewport);

  PictureStyle style;
  Preset preset;
  SceneRenderer renderer;
  std::shared_ptr<const Board> board;
  std::optional<SampledPicture> picture;
};

void BoardView::Parts::set_board(const std::shared_ptr<const Board>& new_board) {
  // Seeking in a recording may hand over an equal board anew.
  if (!board || (board != new_board && *board != *new_board)) {
    renderer.set_board(*new_board);
  }
  board = new_board;
}

void BoardView::Parts::draw(const Snapshot& snapshot, const MovingParts& moving,
                            const Viewport& viewport) {
  const glm::ivec2 size{viewport.width, viewport.height};
  glActiveTexture(GL_TEXTURE0);
  glDisable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  if (preset.samples == 0) {
    clear(viewport);
    renderer.draw(snapshot, moving, size);
  } else {
    const GLuint destination = bound_framebuffer();
    if (!picture || !picture->merged.has_size(size.x, size.y)) {
      picture.emplace(viewport, preset.samples);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, picture->sampled.name());
    clear({0, 0, size.x, size.y});
    renderer.draw(snapshot, moving, size);
    picture->sampled.copy_to(picture->merged.name());
    picture->merged.copy_to(destination, viewport.x, viewport.y);
  }
  glBindVertexArray(0);
  glUseProgram(0);
}

BoardView::BoardView(const PictureStyle& style) : parts_(std::make_unique<Parts>(style)) {}

BoardView::~BoardView() = default;

void BoardView::set_style(const PictureStyle& style) {
  if (style != parts_->style) {
    parts_ = std::make_unique<Parts>(style);
  }
}

void BoardView::draw(const Snapshot& snapshot, const View& view, const Viewport& viewport,
                     const Layers& layers, const ProgramPreview* preview) {
  if (viewport.width <= 0 || viewport.height <= 0) {
    return;
  }
  if (!snapshot.state.board) {
    clear(viewport);
    return;
  }
  parts_->set_board(snapshot.state.board);
  parts_->draw(snapshot,
               moving_parts_of(snapshot, parts_->renderer.scenery(), view, layers, preview),
               viewport);
}

void BoardView::draw(const BenchScene& scene, const View& view, const Viewport& viewport) {
  if (viewport.width <= 0 || viewport.height <= 0) {
    return;
  }
  parts_->set_board(bench_floor());
  parts_->draw({}, {.sprites = sprites_of(scene, view), .marks = Sprites(view)}, viewport);
}

bool BoardView::settling() const {
  return parts_->renderer.sharpening();
}

}  // namespace rally
