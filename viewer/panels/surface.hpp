// A desktop window with an OpenGL context and a Dear ImGui context of its own.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "viewer/panels/desktop_window.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/render/board_view.hpp"

namespace rally {

class PanelCache;

class Surface {
 public:
  using LayoutRule = std::function<Layout(float width_px, float height_px)>;

  // It is selected afterwards. Throws std::runtime_error if it cannot be opened.
  Surface(int width, int height, const char* title, LayoutRule layout_rule);
  ~Surface();
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;

  // Makes both of its contexts current, as they must be to draw, or to destroy what has drawn.
  void select();

  // Selects and clears it. One frame of Dear ImGui and any 3D view follow, and then `end_frame`.
  Layout begin_frame();
  [[nodiscard]] static Viewport viewport_of(const Layout& layout, const Rect& view);
  // With the place of the frame's only 3D view, the panels round it need not all be drawn again.
  void end_frame(const std::optional<Viewport>& view = {});
  // Fills the bound framebuffer with the background of every panel.
  static void clear();

  // True once for each click on the close button.
  bool take_close_request();
  [[nodiscard]] bool iconified() const;
  [[nodiscard]] GLFWwindow* handle() const { return window_.handle(); }
  WindowInput& input() { return window_.input(); }
  [[nodiscard]] const Theme& theme() const { return theme_; }

 private:
  void renew_cache();
  [[nodiscard]] Layout layout() const;

  LayoutRule layout_rule_;
  DesktopWindow window_;
  Theme theme_;
  std::unique_ptr<PanelCache> cache_;  // on a software driver
};

}  // namespace rally
