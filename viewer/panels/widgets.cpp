#include "viewer/panels/widgets.hpp"

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

constexpr float icon_gap = 6;

Rgb background_of(Look look) {
  switch (look) {
    case Look::selected:
      return mixed(palette::surface, palette::accent, 0.2F);
    case Look::primary:
      return palette::accent;
    case Look::caution:
      return palette::warning;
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
    case Look::caution:
      return palette::panel;
    default:
      return hovered ? palette::text : palette::muted;
  }
}

}  // namespace

bool button(Pane& pane, const Rect& rect, const Button& spec) {
  const Touch touch = spec.enabled ? pane.touch(rect, spec.name, spec.number) : Touch{};
  if (spec.look != Look::flat || touch.hovered) {
    const Rgb resting = background_of(spec.enabled ? spec.look : Look::framed);
    const float glow = touch.held ? 0.18F : 0.1F;
    pane.fill(rect, mixed(resting, palette::text, touch.hovered ? glow : 0), 6);
  }
  const Rgb ink_color = ink_of(spec, touch.hovered);
  const Font font = spec.label.empty() ? Font::body : Font::small;
  icon_text(pane, rect, spec.icon, ink_color, spec.label, {font, ink_color, Align::centre});
  if (touch.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    pane.tip(rect, spec.tip);
  }
  return touch.clicked;
}

void toggle(Pane& pane, const Rect& rect, Button spec, bool& on) {
  spec.look = on ? Look::selected : Look::framed;
  if (button(pane, rect, spec)) {
    on = !on;
  }
}

bool tab(Pane& pane, Rect rect, const char* icon, const char* label, bool open) {
  const Touch touch = pane.touch(rect, label);
  const Rgb ink_color = open || touch.hovered ? palette::text : palette::muted;
  icon_text(pane, rect, icon, open ? palette::accent : ink_color, label,
            {Font::body, ink_color, Align::centre});
  pane.fill(rect.cut_bottom(open ? 2 : 1), open ? palette::accent : palette::raised);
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

std::optional<int> drop_down(Pane& pane, const Rect& rect, const char* name,
                             std::span<const std::string> options, int chosen) {
  if (button(pane, rect, {.name = name, .look = Look::framed})) {
    ImGui::OpenPopup(name);
  }
  Rect inner = rect.inset(10, 0);
  pane.text(inner.cut_right(10, 4), icon::unfold, {Font::small, palette::muted});
  pane.text(inner, options[chosen], {Font::small});

  std::optional<int> clicked;
  const float height = ImGui::GetIO().DisplaySize.y;
  const bool upwards = pane.pixel({rect.x, rect.y}).y > 0.75F * height;
  const ImVec2 corner = pane.pixel({rect.x, upwards ? rect.y - 2 : rect.bottom() + 2});
  ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {0, upwards ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({pane.pixel({rect.right(), 0}).x - corner.x, 0},
                                      {FLT_MAX, (upwards ? corner.y : height - corner.y) - 8});
  if (ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
    for (int number = 0; number < std::ssize(options); ++number) {
      if (ImGui::Selectable(options[number].c_str(), number == chosen)) {
        clicked = number;
      }
    }
    ImGui::EndPopup();
  }
  return clicked;
}

Edit text_field(Pane& pane, const Rect& rect, const char* name, int number, std::string& text,
                Rgb color) {
  pane.fill(rect, palette::surface, 4);
  const Edit edit = pane.edit(rect, name, number, text, color);
  const Rgb resting = edit.hovered ? palette::faint : palette::raised;
  pane.outline(rect, edit.active ? palette::accent : resting, 4);
  return edit;
}

Edit hinted_field(Pane& pane, const Rect& rect, const char* name, int number, std::string& text,
                  std::string_view hint, Rgb color) {
  const Edit edit = text_field(pane, rect, name, number, text, color);
  if (text.empty()) {
    pane.text(rect.inset(9, 0), hint, {Font::small, palette::faint});
  }
  return edit;
}

bool dialog_button(Pane& pane, Rect& row, const char* label, Look look, bool enabled) {
  const float width = std::max(120.0F, pane.text_width(label, Font::small) + 32);
  return button(pane, row.cut_right(width, 10).middle(width, 36),
                {.name = label, .label = label, .look = look, .enabled = enabled});
}

Rect dialog_plate(Pane& pane, float width, float height) {
  Pane::stay_on_top();
  pane.veil();
  const Rect plate = pane.area().middle(width, height);
  pane.fill(plate, palette::panel, 10);
  pane.outline(plate, palette::faint, 10);
  return plate.inset(22, 16);
}

void complaint(Pane& pane, Rect rect, Rgb color, std::string_view words) {
  pane.text(rect.cut_left(18, 8), icon::warning, {Font::body, color});
  const float height = pane.paragraph_height(words, Font::small, rect.width);
  if (height > rect.height) {
    pane.tip(rect, words);
    pane.text(rect, words, {Font::small, color});
  } else {
    pane.paragraph(rect.middle(rect.width, height), words, Font::small, color);
  }
}

void seat_badge(Pane& pane, const Rect& rect, Seat seat, bool dimmed) {
  const float diameter = std::min(rect.width, rect.height);
  pane.disc(rect.centre(), diameter / 2,
            mixed(seat_colors[seat], palette::surface, dimmed ? 0.5F : 0));
  pane.text(rect, std::to_string(seat + 1),
            {diameter < 24 ? Font::tiny : Font::strong, palette::panel, Align::centre});
}

bool seat_button(Pane& pane, const Rect& rect, Seat seat, std::optional<Seat> chosen,
                 std::string_view tip, float diameter, Look look) {
  const Button spec{
      .name = "seat", .number = seat, .tip = tip, .look = chosen == seat ? Look::selected : look};
  const bool clicked = button(pane, rect, spec);
  seat_badge(pane, rect.middle(diameter, diameter), seat, chosen && chosen != seat);
  return clicked;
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

void heading(Pane& pane, Rect rect, std::string_view words) {
  caption(pane, rect.cut_left(pane.text_width(words, Font::tiny), 8), words);
  pane.fill(rect.middle(rect.width, 1), palette::raised);
}

void remark(Pane& pane, Rect& rest, std::string_view icon, Rgb color, std::string_view words) {
  const float height = pane.paragraph_height(words, Font::small, rest.width - 42);
  const Rect plate = rest.cut_top(height + 16, 8);
  pane.fill(plate, mixed(palette::surface, color, 0.08F), 6);
  Rect inner = plate.inset(10, 0);
  pane.text(inner.cut_left(14, 8), icon, {Font::body, color, Align::centre});
  pane.paragraph(inner.inset(0, 7), words, Font::small, palette::paper);
}

void prose(Pane& pane, Rect& rest, std::string_view words, Rgb color) {
  const float height = pane.paragraph_height(words, Font::small, rest.width);
  pane.paragraph(rest.cut_top(height, 10), words, Font::small, color);
}

void progress_bar(Pane& pane, const Rect& rect, double share, Rgb color) {
  Rect track = rect.middle(rect.width, 4);
  pane.fill(track, palette::raised, 2);
  track.width *= static_cast<float>(std::clamp(share, 0.0, 1.0));
  pane.fill(track, color, 2);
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
