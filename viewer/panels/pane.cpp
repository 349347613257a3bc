#include "viewer/panels/pane.hpp"

#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#include <string>
#include <utility>

namespace rally {
namespace {

constexpr float tip_width = 300;
constexpr float edit_margin = 6;
constexpr std::size_t max_typed_bytes = 4096;

// Rounding the size, and not each edge, keeps hairlines alike at any scale.
ImVec2 far_corner(ImVec2 start_px, const Rect& rect, float scale) {
  return {start_px.x + std::round(rect.width * scale),
          start_px.y + std::round(rect.height * scale)};
}

ImVec2 size_px(const ImFont& font, std::string_view words, float wrap_px) {
  // An empty view may be null, which Dear ImGui takes for a C string.
  if (words.empty()) {
    return {};
  }
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, wrap_px, words.begin(), words.end());
}

// Dear ImGui would also break after a full stop or a comma, and so within numbers.
std::string broken_at_spaces(const ImFont& font, std::string_view words, float wrap_px) {
  std::string lines(words);
  std::size_t line_start = 0;
  for (std::size_t space = lines.find(' '); space != std::string::npos;) {
    const std::size_t next = lines.find(' ', space + 1);
    const std::string_view line = std::string_view(lines).substr(0, next).substr(line_start);
    if (size_px(font, line, 0).x > wrap_px) {
      lines[space] = '\n';
      line_start = space + 1;
    }
    space = next;
  }
  return lines;
}

// A line that is being edited keeps a text of its own, so it is left and entered again.
void edit_anew(std::string& text, std::size_t selected) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  const ImGuiID id = ImGui::GetID("##text");
  ImGui::ClearActiveID();
  context.NavActivateInputId = id;
  const ImVec2 place_px = ImGui::GetCursorScreenPos();
  const float width_px = ImGui::CalcItemWidth();
  ImVector<ImWchar> typed;
  typed.swap(context.IO.InputQueueCharacters);
  ImGui::InputText("##text", text.data(), text.size() + 1);
  context.NavActivateInputId = 0;
  if (ImGuiInputTextState* state = ImGui::GetInputTextState(id)) {
    const int letters = ImTextCountCharsFromUtf8(text.data(), text.data() + selected);
    state->Stb.select_start = 0;
    state->Stb.select_end = selected > 0 ? letters : 0;
    state->Stb.cursor = selected > 0 ? letters : state->CurLenW;
    state->CursorFollow = true;
  }
  // A letter of this very frame comes after the selection has been made.
  if (!typed.empty()) {
    typed.swap(context.IO.InputQueueCharacters);
    ImGui::SetCursorScreenPos(place_px);
    ImGui::SetNextItemWidth(width_px);
    ImGui::InputText("##text", text.data(), text.size() + 1);
  }
}

}  // namespace

float paragraph_height(const Theme& theme, std::string_view words, Font font, float width) {
  const ImFont& face = *theme.font(font);
  const float wrap_px = width * theme.scale();
  return size_px(face, broken_at_spaces(face, words, wrap_px), wrap_px).y / theme.scale();
}

Pane::Pane(const Theme& theme, const char* name, const Rect& place, Scrolling scrolling,
           Depth depth)
    : theme_(theme), area_{0, 0, place.width, place.height} {
  const ImVec2 start = pixel({place.x, place.y});
  const ImVec2 end = pixel({place.right(), place.bottom()});
  ImGui::SetNextWindowPos(start);
  ImGui::SetNextWindowSize({end.x - start.x, end.y - start.y});

  ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                           ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                           ImGuiWindowFlags_NoNav;
  if (scrolling == Scrolling::off) {
    flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  }
  if (depth == Depth::floating) {
    flags |= ImGuiWindowFlags_NoFocusOnAppearing;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(name, nullptr, flags);
  ImGui::PopStyleVar(2);
  if (depth == Depth::floating && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  }
  origin_px_ = ImGui::GetCursorScreenPos();
  shapes_ = ImGui::GetWindowDrawList();
}

Pane::Pane(const Pane& below, const char* name, const Rect& place)
    : Pane(below.theme_, name,
           {place.x + below.origin_px_.x / below.theme_.scale(),
            place.y + below.origin_px_.y / below.theme_.scale(), place.width, place.height}) {}

Pane::~Pane() {
  ImGui::End();
}

void Pane::extend_to(float bottom) {
  ImGui::SetCursorScreenPos(pixel({0, bottom - 1}));
  ImGui::Dummy({0, 0});
}

void Pane::stay_on_top() {
  // Taking the focus would close a list that it has unfolded itself.
  if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
    ImGui::SetWindowFocus();
  }
}

void Pane::fill(const Rect& rect, Rgb color, float rounding) {
  const ImVec2 start = pixel({rect.x, rect.y});
  shapes_->AddRectFilled(start, far_corner(start, rect, theme_.scale()), packed(color),
                         rounding * theme_.scale());
}

void Pane::veil() {
  const ImVec2 start = pixel({area_.x, area_.y});
  const ImU32 opacity = IM_COL32(0xff, 0xff, 0xff, 0xa0);
  shapes_->AddRectFilled(start, far_corner(start, area_, theme_.scale()),
                         packed(palette::panel) & opacity);
}

void Pane::outline(const Rect& rect, Rgb color, float rounding, float thickness) {
  const ImVec2 start = pixel({rect.x, rect.y});
  shapes_->AddRect(start, far_corner(start, rect, theme_.scale()), packed(color),
                   rounding * theme_.scale(), 0, std::round(thickness * theme_.scale()));
}

void Pane::rule_down(float length) {
  shapes_->PushClipRectFullScreen();
  fill({-1, 0, 1, length}, palette::raised);
  shapes_->PopClipRect();
}

void Pane::disc(Spot centre, float radius, Rgb color) {
  shapes_->AddCircleFilled(exact(centre), radius * theme_.scale(), packed(color), 24);
}

void Pane::line(std::initializer_list<Spot> spots, Rgb color, float thickness) {
  trace(spots);
  shapes_->PathStroke(packed(color), 0, thickness * theme_.scale());
}

void Pane::ring(Spot centre, float radius, Rgb color, float thickness) {
  shapes_->AddCircle(exact(centre), radius * theme_.scale(), packed(color), 64,
                     thickness * theme_.scale());
}

void Pane::dot(Spot centre, float size, Rgb color) {
  fill({centre.x - size / 2, centre.y - size / 2, size, size}, color);
}

void Pane::polygon(std::initializer_list<Spot> clockwise, Rgb color) {
  trace(clockwise);
  shapes_->PathFillConvex(packed(color));
}

void Pane::text(const Rect& rect, std::string_view words, const TextStyle& style) {
  const ImFont* font = theme_.font(style.font);
  theme_.note_letters(words);
  std::string shown(words);
  if (text_width(words, style.font) > rect.width + 1) {
    const float room_px = (rect.width - text_width("…", style.font)) * theme_.scale();
    const char* cut = nullptr;
    font->CalcTextSizeA(font->FontSize, room_px, 0, words.begin(), words.end(), &cut);
    shown = std::string(words.begin(), cut) + "…";
  }
  const float spare = rect.width - text_width(shown, style.font);
  const Spot start{rect.x + spare * static_cast<int>(style.align) / 2,
                   rect.centre().y - font->FontSize / theme_.scale() / 2};
  // Dear ImGui rounds the ascent up, which sets text a pixel low.
  const ImVec2 start_px{pixel(start).x, pixel(start).y - 1};
  shapes_->AddText(font, font->FontSize, start_px, packed(style.color), shown.c_str());
}

float Pane::text_width(std::string_view words, Font font) const {
  return size_px(*theme_.font(font), words, 0).x / theme_.scale();
}

void Pane::paragraph(const Rect& rect, std::string_view words, Font font, Rgb color) {
  theme_.note_letters(words);
  const ImFont* face = theme_.font(font);
  const float wrap_px = rect.width * theme_.scale();
  shapes_->AddText(face, face->FontSize, pixel({rect.x, rect.y}), packed(color),
                   broken_at_spaces(*face, words, wrap_px).c_str(), nullptr, wrap_px);
}

float Pane::paragraph_height(std::string_view words, Font font, float width) const {
  return rally::paragraph_height(theme_, words, font, width);
}

Touch Pane::touch(const Rect& rect, const char* name, int number, ImGuiButtonFlags buttons) {
  const float scale = theme_.scale();
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(pixel({rect.x, rect.y}));
  ImGui::PushID(number);
  Touch touch;
  touch.clicked = ImGui::InvisibleButton(name, {rect.width * scale, rect.height * scale}, buttons);
  ImGui::PopID();

  // Unlike IsItemHovered, this is false where an earlier area has taken the mouse.
  touch.hovered = ImGui::GetHoveredID() == ImGui::GetItemID();
  touch.held = ImGui::IsItemActive();
  const bool moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
  touch.dragged = ImGui::IsItemActivated() || (touch.held && moved);
  touch.mouse = {(io.MousePos.x - origin_px_.x) / scale, (io.MousePos.y - origin_px_.y) / scale};
  touch.drag = {io.MouseDelta.x / scale, io.MouseDelta.y / scale};
  return touch;
}

bool Pane::has_mouse(const Rect& rect) const {
  return ImGui::IsMouseHoveringRect(pixel({rect.x, rect.y}), pixel({rect.right(), rect.bottom()}),
                                    false);
}

int Pane::rows_scrolled() {
  constexpr float rows_per_notch = 3;
  const float wheel = ImGui::IsWindowHovered() ? ImGui::GetIO().MouseWheel : 0;
  return static_cast<int>(std::copysign(std::ceil(std::abs(wheel) * rows_per_notch), -wheel));
}

Edit Pane::edit(const Rect& rect, const char* name, int number, std::string& text, Rgb color) {
  const float scale = theme_.scale();
  const float margin_px = std::floor((rect.height * scale - ImGui::GetFontSize()) / 2) - 1;
  text.resize(max_typed_bytes);
  ImGui::SetCursorScreenPos(pixel({rect.x, rect.y}));
  ImGui::SetNextItemWidth(rect.width * scale);
  ImGui::PushID(name);
  ImGui::PushID(number);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {edit_margin * scale, margin_px});
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  if (const auto selected = std::exchange(focus_, std::nullopt)) {
    edit_anew(text, *selected);
  } else {
    ImGui::InputText("##text", text.data(), text.size() + 1, ImGuiInputTextFlags_AutoSelectAll);
  }
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::PopID();
  ImGui::PopID();
  text.resize(std::char_traits<char>::length(text.c_str()));
  theme_.note_letters(text);
  // Otherwise the key after Enter would still be taken for typing.
  if (!ImGui::IsAnyItemActive()) {
    ImGui::GetCurrentContext()->WantTextInputNextFrame = -1;
  }
  Edit edit;
  edit.hovered = ImGui::IsItemHovered();
  edit.active = ImGui::IsItemActive();
  edit.left = ImGui::IsItemDeactivated() && !key_pressed(ImGuiKey_Escape);
  return edit;
}

void Pane::tip(const Rect& rect, std::string_view words) {
  if (!ImGui::IsWindowHovered() || !has_mouse(rect) || words.empty() || ImGui::IsAnyMouseDown()) {
    return;
  }
  theme_.note_letters(words);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(tip_width * theme_.scale());
  ImGui::TextUnformatted(words.begin(), words.end());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

ImVec2 Pane::exact(Spot spot) const {
  return {origin_px_.x + spot.x * theme_.scale(), origin_px_.y + spot.y * theme_.scale()};
}

// Edges and text are sharp only on whole pixels.
ImVec2 Pane::pixel(Spot spot) const {
  const ImVec2 at = exact(spot);
  return {std::round(at.x), std::round(at.y)};
}

void Pane::trace(std::initializer_list<Spot> spots) {
  for (const Spot spot : spots) {
    shapes_->PathLineTo(exact(spot));
  }
}

}  // namespace rally
