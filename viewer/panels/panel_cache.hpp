// Keeps the panels round a 3D view as a picture, and draws again only those that have changed.
// A software rasteriser spends more time on panels than it can spare.
#pragma once

#include <imgui.h>

#include <optional>
#include <vector>

#include "viewer/render/board_view.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {

class PanelCache {
 public:
  // Has the effect of Dear ImGui's own drawing into the bound framebuffer, if that holds
  // `background` all round `view`.
  void draw(ImDrawData& data, const Viewport& view, ImVec4 background);

 private:
  // One of Dear ImGui's lists, as it was last drawn.
  struct Drawn {
    std::vector<char> bytes;
    ImVec4 bounds;  // left, top, right and bottom, as a clip rectangle has them
  };

  // The places in which the picture is out of date.
  std::vector<ImVec4> take_changes(const ImDrawData& data);
  void draw_within(const ImDrawData& data, ImVec4 place) const;

  std::optional<RenderTarget> picture_;
  std::vector<Drawn> panes_;
  Viewport view_;
};

}  // namespace rally
