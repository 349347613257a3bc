#include "viewer/panels/desktop/menu.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

// In the order of `Menu`.
constexpr std::array menu_names{"File", "View", "Help"};

std::string hint_of(const MenuEntry& entry, Shown shown) {
  const std::string key(entry.shortcut ? key_for(*entry.shortcut, shown) : "");
  return entry.checked ? icon::check + ((key.empty() ? "" : "  ") + key) : key;
}

float width_of(std::span<const MenuEntry> entries, Shown shown, bool folded_out) {
  float width_px = 0;
  for (const MenuEntry& entry : entries) {
    const std::string line = entry.submenu != nullptr && !folded_out
                                 ? entry.submenu
                                 : entry.label + hint_of(entry, shown);
    width_px = std::max(width_px, ImGui::CalcTextSize(line.c_str()).x);
  }
  return width_px + 3 * ImGui::GetFontSize();
}

// The label may be a file's name, and so is drawn, and not given to Dear ImGui as an id.
bool entry_line(const MenuEntry& entry, Shown shown, float width_px) {
  if (entry.label.empty()) {
    ImGui::Separator();
    return false;
  }
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  const bool clicked = ImGui::Selectable(
      "", false, entry.enabled ? 0 : ImGuiSelectableFlags_Disabled, {width_px, 0});
  ImGui::PopID();
  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  shapes.AddText(start, packed(entry.enabled ? palette::text : palette::faint),
                 entry.label.c_str());
  const std::string hint = hint_of(entry, shown);
  shapes.AddText({start.x + width_px - ImGui::CalcTextSize(hint.c_str()).x, start.y},
                 packed(entry.checked ? palette::accent : palette::muted), hint.c_str());
  return clicked;
}

const MenuEntry* submenu_lines(std::span<const MenuEntry> entries, Shown shown) {
  const MenuEntry* clicked = nullptr;
  if (ImGui::BeginMenu(entries.front().submenu)) {
    const float width_px = width_of(entries, shown, true);
    for (const MenuEntry& entry : entries) {
      clicked = entry_line(entry, shown, width_px) ? &entry : clicked;
    }
    ImGui::EndMenu();
  }
  return clicked;
}

const MenuEntry* menu_lines(std::span<const MenuEntry> entries, Shown shown) {
  const float width_px = width_of(entries, shown, false);
  const MenuEntry* clicked = nullptr;
  for (auto entry = entries.begin(); entry != entries.end();) {
    if (entry->submenu == nullptr) {
      clicked = entry_line(*entry, shown, width_px) ? &*entry : clicked;
      ++entry;
      continue;
    }
    const auto end = std::find_if(entry, entries.end(), [&](const MenuEntry& other) {
      return other.submenu == nullptr || std::string_view(other.submenu) != entry->submenu;
    });
    const MenuEntry* within = submenu_lines({entry, end}, shown);
    clicked = within != nullptr ? within : clicked;
    entry = end;
  }
  return clicked;
}

std::optional<MenuEntry> unfolded(Menu menu, Shown shown, MenuEntries entries) {
  std::erase_if(entries, [&](const MenuEntry& entry) { return entry.menu != menu; });
  const float line_px = ImGui::GetFontSize();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {line_px * 0.6F, std::round(line_px * 0.6F)});
  const MenuEntry* clicked = menu_lines(entries, shown);
  ImGui::PopStyleVar();
  if (key_pressed(ImGuiKey_Escape)) {
    ImGui::CloseCurrentPopup();
  }
  return clicked != nullptr ? std::optional(*clicked) : std::nullopt;
}

}  // namespace

std::optional<MenuEntry> menu_bar(const Theme& theme, Pane& pane, Rect& row, Shown shown,
                                  const std::function<MenuEntries()>& entries) {
  const bool any_open =
      std::ranges::any_of(menu_names, [](const char* name) { return ImGui::IsPopupOpen(name); });
  std::optional<MenuEntry> clicked;
  for (std::size_t number = 0; number < menu_names.size(); ++number) {
    const char* name = menu_names[number];
    const Rect place = row.cut_left(pane.text_width(name, Font::small) + 16);
    const bool open = ImGui::IsPopupOpen(name);
    if (button(pane, place,
               {.name = name, .label = name, .look = open ? Look::selected : Look::flat}) ||
        (any_open && !open && pane.has_mouse(place))) {
      ImGui::OpenPopup(name);
    }
    ImGui::SetNextWindowPos(pane.pixel({place.x, place.bottom() + 2}));
    if (ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
      const MenuEntries all = entries();
      for (const MenuEntry& entry : all) {
        theme.note_letters(entry.label);
      }
      clicked = unfolded(static_cast<Menu>(number), shown, all);
      ImGui::EndPopup();
    }
  }
  return clicked;
}

}  // namespace rally
