// A picture of each of the editor's tools, taken by the renderer that draws the board.
#pragma once

#include <array>
#include <memory>

#include "host/board/edit/brush.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

class RenderTarget;

// It needs a current OpenGL context for all of its life.
class ToolPictures {
 public:
  ToolPictures();
  ~ToolPictures();

  [[nodiscard]] ImTextureID texture() const { return texture_; }

 private:
  std::unique_ptr<RenderTarget> target_;
  ImTextureID texture_ = nullptr;
};

// The tools after these have icons.
constexpr bool has_picture(Tool tool) {
  return tool <= Tool::parking;
}

// `corners` are those of the picture, anticlockwise from its bottom left. A floor is seen from
// straight above, and a belt in it runs to the right.
void tool_picture(Pane& pane, ImTextureID pictures, const Brush& brush,
                  const std::array<Spot, 4>& corners, float opacity = 1);
void tool_picture(Pane& pane, ImTextureID pictures, const Brush& brush, const Rect& rect);

}  // namespace rally
