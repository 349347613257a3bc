// Hands the mouse and the keys to the panels in order, one change a frame. Dear ImGui 1.86 samples
// the mouse once a frame, and so would miss a quick click, or the last move of a quick drag.
#pragma once

#include <array>
#include <cfloat>
#include <deque>
#include <optional>
#include <string>

#include "viewer/panels/shortcuts.hpp"

namespace rally {

// A key as a text field sees it.
struct EditKey {
  int key = 0;  // an ImGuiKey
  bool control = false;
  bool shift = false;
};

struct InputFrame {
  static constexpr float outside = -FLT_MAX;

  float x_px = outside;
  float y_px = outside;
  std::array<bool, 3> down{};        // left, right, middle
  float wheel = 0;                   // notches since the frame before
  std::optional<Shortcut> shortcut;  // ignored while the user types
  std::string key;                   // by its name in the table of shortcuts
  bool repeated = false;             // the key is being held
  std::optional<EditKey> edit_key;
  unsigned character = 0;
};

class InputQueue {
 public:
  void move(float x_px, float y_px);
  void leave();
  void turn_wheel(float notches);
  // Buttons beyond the third are ignored.
  void set_button(int button, bool down);
  void press(Shortcut shortcut);
  // Which shortcut it is depends on the workspace that is shown when its turn comes.
  void press_key(std::string name, bool repeated = false);
  void press(EditKey key);
  void type(unsigned character);

  [[nodiscard]] bool empty() const { return frames_.empty(); }
  InputFrame next_frame();

 private:
  InputFrame& own_frame();
  InputFrame& motion_frame();

  InputFrame latest_;
  std::deque<InputFrame> frames_;
  bool ends_with_motion_ = false;
};

}  // namespace rally
