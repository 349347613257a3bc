#include "viewer/panels/video/footage.hpp"

// Epoxy must come before any other header of OpenGL.
#include <epoxy/gl.h>

#include <backends/imgui_impl_opengl3.h>

#include "host/session/public_view.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/surface.hpp"
#include "viewer/render/picture.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {
namespace {

constexpr int least_captioned_width = 600;
constexpr int least_captioned_height = 300;

// Puts back what a window draws with.
class BorrowedContexts {
 public:
  BorrowedContexts() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer_); }
  ~BorrowedContexts() {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    ImGui::SetCurrentContext(panels_);
  }
  BorrowedContexts(const BorrowedContexts&) = delete;
  BorrowedContexts& operator=(const BorrowedContexts&) = delete;

 private:
  ImGuiContext* panels_ = ImGui::GetCurrentContext();
  GLint framebuffer_ = 0;
};

class Captions {
 public:
  explicit Captions(ImVec2 size_px)
      : layout_(presentation_layout(size_px.x, size_px.y)), theme_(layout_.scale) {
    ImGui::GetIO().DisplaySize = size_px;
    ImGui_ImplOpenGL3_Init("#version 330 core");
  }
  ~Captions() {
    theme_.select();
    ImGui_ImplOpenGL3_Shutdown();
  }
  Captions(const Captions&) = delete;
  Captions& operator=(const Captions&) = delete;

  // Returns the place for the 3D view, which is to be drawn before `end_frame`.
  Viewport begin_frame(const Snapshot& snapshot) {
    theme_.select();
    ImGui_ImplOpenGL3_NewFrame();
    spectator_frame(theme_, layout_, snapshot);
    // A player's name has letters that the fonts do not hold yet.
    if (theme_.lacks_letters()) {
      ImGui_ImplOpenGL3_DestroyFontsTexture();
      theme_.set_scale(layout_.scale);
      ImGui_ImplOpenGL3_CreateFontsTexture();
      spectator_frame(theme_, layout_, snapshot);
    }
    Surface::clear();
    return Surface::viewport_of(layout_, layout_.view);
  }

  [[nodiscard]] const Rect& view_place() const { return layout_.view; }

  static void end_frame() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

 private:
  Layout layout_;
  Theme theme_;
};

}  // namespace

struct Footage::Parts {
  Parts(const Framing& wanted, const PictureStyle& style)
      : framing(wanted), target(wanted.width, wanted.height), board_view(style) {
    framing.camera.fly({});
    framing.camera.cut();
    if (framing.captions && framing.width >= least_captioned_width &&
        framing.height >= least_captioned_height) {
      captions.emplace(ImVec2(framing.width, framing.height));
    }
  }

  Framing framing;
  RenderTarget target;
  BoardView board_view;
  std::optional<Captions> captions;
};

Footage::Footage(const Framing& framing, bool video) {
  const BorrowedContexts borrowed;
  PictureStyle style = framing.style;
  style.waits = true;
  if (style.quality == Quality::automatic) {
    style.quality = export_quality(video);
  }
  parts_ = std::make_unique<Parts>(framing, style);
}

Footage::~Footage() {
  const BorrowedContexts borrowed;
  parts_.reset();
}

std::vector<unsigned char> Footage::draw(const Snapshot& whole, double seconds, double speed) {
  const BorrowedContexts borrowed;
  Snapshot snapshot = public_view(whole);
  snapshot.timeline.paused = false;
  snapshot.timeline.speed = speed;
  auto& [framing, target, board_view, captions] = *parts_;
  glBindFramebuffer(GL_FRAMEBUFFER, target.name());
  const Viewport place =
      captions ? captions->begin_frame(snapshot) : Viewport{0, 0, framing.width, framing.height};
  framing.camera.advance(snapshot, place.aspect(), seconds);
  const View& view = framing.camera.view();
  board_view.draw(snapshot,
                  captions ? beside_result(view, captions->view_place(), snapshot.state) : view,
                  place, framing.layers);
  if (captions) {
    Captions::end_frame();
  }
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target.name());
  return read_pixels(framing.width, framing.height);
}

void save_picture(const Snapshot& snapshot, const Framing& framing,
                  const std::filesystem::path& png_file) {
  write_png(Footage(framing, false).draw(snapshot), framing.width, framing.height, png_file);
}

}  // namespace rally
