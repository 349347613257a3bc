// Owns the Dear ImGui context, with the fonts and the style for one scale.
#pragma once

#include <imgui.h>

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "viewer/panels/palette.hpp"

namespace rally {

enum class Font { tiny, small, body, strong, large };

class Theme {
 public:
  // Throws std::runtime_error if a font is not installed.
  explicit Theme(float scale);

  // Makes its context the current one, as it is at first.
  void select() const { ImGui::SetCurrentContext(context_.get()); }

  // Builds the fonts anew, so it must not be called within a frame.
  void set_scale(float scale);

  // The fonts hold Latin, Greek and Cyrillic. Other letters in `words` are added by the next
  // `set_scale`, as far as the system has a font for them.
  void note_letters(std::string_view words) const;
  [[nodiscard]] bool lacks_letters() const { return wanted_.size() > held_; }

  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] ImFont* font(Font which) const { return fonts_[static_cast<int>(which)]; }

 private:
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  float scale_ = 1;
  std::array<ImFont*, 5> fonts_{};
  mutable std::vector<ImWchar> wanted_;
  std::size_t held_ = 0;  // of those
};

constexpr ImU32 packed(Rgb color) {
  return IM_COL32(color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff, 0xff);
}

}  // namespace rally
