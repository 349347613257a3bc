#include "viewer/panels/widgets.hpp"

#include <algorithm>

#include "viewer/scene/seat_colors.hpp"

namespace rally {
namespace {

constexpr float icon_gap = 6;

Rgb background_of(Look look) {
  switch (look) {
    case Look::selected:
      return mixed(palette::surface, palette::accent, 0.2F);
    case Look::primary:
      return palette::accent;
    case Look::framed:
      return mixed(palette::surface, palette::raised, 0.6F);
    default:
      return palette::surface;
  }
}

Rgb ink_of(const Button& spec, bool hovered) {
  if (!spec.enabled) {
    return spec.look == Look::selected ? palette::muted : palette::faint;
  }
  switch (spec.look) {
    case Look::selected:
      return palette::accent;
    case Look::primary:
      return palette::panel;
    default:
      return hovered ? palette::text : palette::muted;
  }
}

}  // namespace

bool button(Pane& pane, const Rect& rect, const Button& spec) {
  const Touch touch = spec.enabled ? pane.touch(rect, spec.name, spec.number) : Touch{};
  if (spec.look != Look::flat || touch.hovered) {
    const Rgb resting = spec.enabled ? background_of(spec.look) : palette::raised;
    const float glow = touch.held ? 0.18F : 0.1F;
    pane.fill(rect, mixed(resting, palette::text, touch.hovered ? glow : 0), 6);
  }
  const Rgb ink = ink_of(spec, touch.hovered);
  const Font font = spec.label.empty() ? Font::body : Font::small;
  icon_text(pane, rect, spec.icon, ink, spec.label, {font, ink, Align::centre});
  if (touch.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    pane.tip(rect, spec.tip);
  }
  return touch.clicked;
}

std::optional<int> choice(Pane& pane, const Rect& rect, const char* name,
                          std::span<const std::string> options, std::optional<int> chosen,
                          bool enabled) {
  pane.fill(rect, palette::surface, 6);
  std::optional<int> clicked;
  const int count = static_cast<int>(options.size());
  for (int number = 0; number < count; ++number) {
    const Button option{.name = name,
                        .number = number,
                        .label = options[number],
                        .look = number == chosen ? Look::selected : Look::flat,
                        .enabled = enabled};
    if (button(pane, rect.column(number, count), option)) {
      clicked = number;
    }
  }
  return clicked;
}

void seat_badge(Pane& pane, const Rect& rect, Seat seat, bool dimmed) {
  const float diameter = std::min(rect.width, rect.height);
  pane.disc(rect.centre(), diameter / 2,
            mixed(seat_colors[seat], palette::surface, dimmed ? 0.5F : 0));
  pane.text(rect, std::to_string(seat + 1),
            {diameter < 24 ? Font::tiny : Font::strong, palette::panel, Align::centre});
}

void icon_text(Pane& pane, Rect rect, std::string_view icon, Rgb icon_color, std::string_view words,
               const TextStyle& style) {
  const float icon_width = pane.text_width(icon, style.font);
  const float gap = icon.empty() || words.empty() ? 0 : icon_gap;
  const float spare = rect.width - icon_width - gap - pane.text_width(words, style.font);
  rect.cut_left(std::max(spare, 0.0F) * static_cast<int>(style.align) / 2);
  pane.text(rect.cut_left(icon_width, gap), icon, {style.font, icon_color});
  pane.text(rect, words, {style.font, style.color});
}

void caption(Pane& pane, const Rect& rect, std::string_view words, Align align) {
  pane.text(rect, words, {Font::tiny, palette::muted, align});
}

void empty_state(Pane& pane, const Rect& rect, std::string_view icon, std::string_view headline,
                 std::string_view detail) {
  Rect rest = rect.middle(rect.width, 128);
  const Rect emblem = rest.cut_top(64, 14);
  pane.disc(emblem.centre(), 32, palette::surface);
  pane.text(emblem, icon, {Font::large, palette::muted, Align::centre});
  pane.text(rest.cut_top(26), headline, {Font::strong, palette::text, Align::centre});
  pane.text(rest, detail, {Font::small, palette::muted, Align::centre});
}

}  // namespace rally
