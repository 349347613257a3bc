// Draws a snapshot in 3D. It needs a current OpenGL 3.3 core context for all of its life.
#pragma once

#include <memory>

#include "host/session/snapshot.hpp"
#include "viewer/render/picture_style.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

struct BenchScene;
struct ProgramPreview;

// In pixels, from the bottom left of the framebuffer.
struct Viewport {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] float aspect() const {
    return height > 0 && width > 0 ? static_cast<float>(width) / static_cast<float>(height) : 1;
  }

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

class BoardView {
 public:
  explicit BoardView(const PictureStyle& style = {});
  ~BoardView();

  // It costs nothing unless the style is another.
  void set_style(const PictureStyle& style);

  // Fills `viewport` of the bound framebuffer, which needs a depth buffer, and nothing outside.
  // `preview` adds the ghost of a program.
  void draw(const Snapshot& snapshot, const View& view, const Viewport& viewport,
            const Layers& layers = {}, const ProgramPreview* preview = nullptr);

  // The same for the tuning bench's floor.
  void draw(const BenchScene& scene, const View& view, const Viewport& viewport);

  // More frames would end in a sharper one. Never so with a style that waits.
  [[nodiscard]] bool settling() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rally
