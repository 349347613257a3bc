// One Dear ImGui window to draw in and to click on, for as long as the object lives. Places are
// in points from its top left; only here do they become pixels.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "viewer/panels/rect.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

enum class Align { left, centre, right };

struct TextStyle {
  Font font = Font::body;
  Rgb color = palette::text;
  Align align = Align::left;
};

// What the mouse does with an area.
struct Touch {
  bool hovered = false;
  bool held = false;
  bool dragged = false;  // just pressed, or moved while held
  bool clicked = false;
  Spot mouse;
  Spot drag;  // how far it has moved since the frame before
};

// What the keyboard does with a line of text.
struct Edit {
  bool hovered = false;
  bool active = false;
  bool left = false;  // by Enter or by a click elsewhere, but not by Esc
};

// In this frame, as a text field or a list sees it.
inline bool key_pressed(ImGuiKey key) {
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
}

// For finding the size of a pane before it is made.
float paragraph_height(const Theme& theme, std::string_view words, Font font, float width);

class Pane {
 public:
  enum class Scrolling { off, on };
  enum class Depth {
    usual,
    floating,  // over all that were drawn before it, and it never takes the keyboard away
  };

  // It has no background: blending one costs milliseconds on software GL, and clearing does not.
  Pane(const Theme& theme, const char* name, const Rect& place,
       Scrolling scrolling = Scrolling::off, Depth depth = Depth::usual);
  // One that lies over `below`, in whose points `place` is. It comes to the top when it appears.
  Pane(const Pane& below, const char* name, const Rect& place);
  ~Pane();
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;

  [[nodiscard]] Rect area() const { return area_; }
  // A pane can be scrolled as far as this.
  void extend_to(float bottom);

  // Keeps it over all other panes, also those that appear later.
  static void stay_on_top();

  void fill(const Rect& rect, Rgb color, float rounding = 0);
  // Dims what is under the whole pane.
  void veil();
  void outline(const Rect& rect, Rgb color, float rounding, float thickness = 1);
  // A hairline down the left edge, which may go on beside the panes below.
  void rule_down(float length);
  void disc(Spot centre, float radius, Rgb color);
  void line(std::initializer_list<Spot> spots, Rgb color, float thickness);
  void ring(Spot centre, float radius, Rgb color, float thickness);
  // A square of few triangles, for when there are thousands.
  void dot(Spot centre, float size, Rgb color);
  void polygon(std::initializer_list<Spot> clockwise, Rgb color);

  // One line in the middle of the height of `rect`, cut short with an ellipsis if it is too long.
  void text(const Rect& rect, std::string_view words, const TextStyle& style = {});
  [[nodiscard]] float text_width(std::string_view words, Font font) const;

  // Wrapped lines from the top left of `rect`.
  void paragraph(const Rect& rect, std::string_view words, Font font, Rgb color);
  [[nodiscard]] float paragraph_height(std::string_view words, Font font, float width) const;

  // An area is known by its name and number. Of two that overlap, the first gets the mouse.
  Touch touch(const Rect& rect, const char* name, int number = 0,
              ImGuiButtonFlags buttons = ImGuiButtonFlags_MouseButtonLeft);

  // Whatever lies over it, and whether or not it is within the pane.
  [[nodiscard]] bool has_mouse(const Rect& rect) const;

  // By how many rows the wheel asks a list in this pane to go on; negative for back.
  static int rows_scrolled();

  // One line that the user can type in, with no background.
  Edit edit(const Rect& rect, const char* name, int number, std::string& text, Rgb color);

  // Gives the keyboard to the line that is edited next, whatever was typed there, with its
  // first `selected` bytes selected or else the cursor at its end.
  void focus_next_edit(std::size_t selected = 0) { focus_ = selected; }

  // Shows a tool tip while the mouse is over `rect` with no button down.
  void tip(const Rect& rect, std::string_view words);

  // In the window, for calls to Dear ImGui itself.
  [[nodiscard]] ImVec2 pixel(Spot spot) const;

 private:
  [[nodiscard]] ImVec2 exact(Spot spot) const;
  void trace(std::initializer_list<Spot> spots);

  const Theme& theme_;
  Rect area_;
  ImVec2 origin_px_;
  ImDrawList* shapes_ = nullptr;
  std::optional<std::size_t> focus_;
};

}  // namespace rally
