#include "viewer/panels/surface.hpp"

// Epoxy must come before any other header of OpenGL.
#include <epoxy/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <cmath>

#include "viewer/panels/panel_cache.hpp"

namespace rally {

// The back ends keep their data in the current context. Input goes through our own queue instead.
Surface::Surface(int width, int height, const char* title, LayoutRule layout_rule)
    : layout_rule_(std::move(layout_rule)), window_(width, height, title), theme_(layout().scale) {
  ImGui_ImplGlfw_InitForOpenGL(handle(), false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  renew_cache();
}

Surface::~Surface() {
  select();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
}

void Surface::renew_cache() {
  cache_ = driver_is_software() ? std::make_unique<PanelCache>() : nullptr;
}

void Surface::select() {
  if (glfwGetCurrentContext() != handle()) {
    glfwMakeContextCurrent(handle());
  }
  theme_.select();
}

Layout Surface::layout() const {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(handle(), &width, &height);
  return layout_rule_(static_cast<float>(width), static_cast<float>(height));
}

Layout Surface::begin_frame() {
  select();
  const Layout now = layout();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  if (now.scale != theme_.scale() || theme_.lacks_letters()) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    theme_.set_scale(now.scale);
    ImGui_ImplOpenGL3_CreateFontsTexture();
    renew_cache();
  }
  input().exposed = false;
  clear();
  return now;
}

void Surface::clear() {
  const ImVec4 background = ImColor(packed(palette::panel));
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

Viewport Surface::viewport_of(const Layout& layout, const Rect& view) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto pixels = [&](float points) {
    return static_cast<int>(std::round(points * layout.scale) * io.DisplayFramebufferScale.x);
  };
  const auto height_px = static_cast<int>(io.DisplaySize.y * io.DisplayFramebufferScale.y);
  return {pixels(view.x), height_px - pixels(view.bottom()), pixels(view.right()) - pixels(view.x),
          pixels(view.bottom()) - pixels(view.y)};
}

void Surface::end_frame(const std::optional<Viewport>& view) {
  ImDrawData& data = *ImGui::GetDrawData();
  if (cache_ && view && data.FramebufferScale.x == 1) {
    cache_->draw(data, *view, ImColor(packed(palette::panel)));
  } else {
    ImGui_ImplOpenGL3_RenderDrawData(&data);
  }
  glfwSwapBuffers(window_.handle());
}

bool Surface::take_close_request() {
  const bool requested = glfwWindowShouldClose(handle()) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle(), GLFW_FALSE);
  input().exposed |= requested;
  return requested;
}

bool Surface::iconified() const {
  return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE;
}

}  // namespace rally
