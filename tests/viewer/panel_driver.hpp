// Drives the panels through Dear ImGui with no window. Places are pixels at 1280x720, and each
// gesture arrives all at once, as it does between two slow frames.
#pragma once

#include <gmock/gmock.h>

#include "tests/viewer/panel_samples.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

inline constexpr Spot home_button{22, 14};
inline constexpr Spot layers_button{250, 75};
inline constexpr Spot strategy_tab{1150, 78};

class Panels : public testing::Test {
 protected:
  explicit Panels(const TuningStart& start = {}, const LobbyStart& lobby = {},
                  const WindowControl& control = {})
      : workspace(start, lobby, {}, control) {
    // As the OpenGL back end says; long traces have more vertices than a 16-bit index counts.
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  }

  void frame() {
    ImGui::GetIO().DisplaySize = size_px;
    workspace.advance(snapshot, log.sink(), frame_s);
    const Layout layout = workspace.view().presenting
                              ? presentation_layout(size_px.x, size_px.y)
                              : layout_for(size_px.x, size_px.y, workspace.shell().settings.layout);
    workspace.frame(theme, layout, input.next_frame(), snapshot, log.sink());
  }

  void settle() {
    while (!input.empty()) {
      frame();
    }
    frame();
    frame();
  }

  void drag(Spot from, Spot to, int button = 0) {
    settle();
    input.move(from.x, from.y);
    input.set_button(button, true);
    input.move(to.x, to.y);
    input.set_button(button, false);
    settle();
  }

  void click(Spot at) { drag(at, at); }

  // Where the 3D view shows a field, or the air above it.
  Spot spot_above(Point field, float height_mm = 0) {
    settle();
    const Rect place = workspace.view_place();
    const Spot spot =
        spot_in(place, workspace.view().seen.on_screen({centre_of(field), height_mm}));
    return {place.x + spot.x, place.y + spot.y};
  }

  void wheel(Spot at, float notches) {
    settle();
    input.move(at.x, at.y);
    input.turn_wheel(notches);
    settle();
  }

  void press(Shortcut shortcut) {
    input.press(shortcut);
    settle();
  }

  // Replaces the text of a field, and stays in it.
  void type(Spot field, std::string_view text) {
    click(field);
    for (const char character : text) {
      input.type(character);
    }
    settle();
  }

  // Into the field that has the keyboard, and then Enter.
  void enter(std::string_view text) {
    for (const char character : text) {
      input.type(character);
    }
    press(ImGuiKey_Enter);
  }

  void press(ImGuiKey key) {
    input.press(EditKey{key});
    settle();
  }

  [[nodiscard]] const OrbitCamera& camera() const { return workspace.view().camera.spectator(); }

  static constexpr double frame_s = 0.02;

  Theme theme{1};
  ImVec2 size_px{1280, 720};
  Workspace workspace;
  InputQueue input;
  Snapshot snapshot = sample_match();
  CommandLog log;
};

}  // namespace rally
