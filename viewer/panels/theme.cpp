#include "viewer/panels/theme.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

// Latin, Greek, Cyrillic and punctuation, for the names of boards and files.
constexpr std::array<ImWchar, 9> name_glyphs{0x20,  0x17f,  0x386,  0x3ce, 0x400,
                                             0x45f, 0x2010, 0x2026, 0};
// For our own words, in the fonts that show no names.
constexpr std::array<ImWchar, 5> plain_glyphs{0x20, 0xff, 0x2010, 0x2026, 0};

// For Chinese, Japanese and Korean: the first of these that is installed.
constexpr std::array east_asian_fonts{"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
                                      "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
                                      "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"};

// More than a window can show at once, and few enough for one texture.
constexpr std::ptrdiff_t most_added_letters = 1200;

struct Face {
  const char* file;
  float height;
  const ImWchar* glyphs;
};

// In the order of `Font`.
constexpr std::array faces{
    Face{STRONG_FONT, 12, plain_glyphs.data()}, Face{TEXT_FONT, 15, name_glyphs.data()},
    Face{TEXT_FONT, 16, name_glyphs.data()}, Face{STRONG_FONT, 18, name_glyphs.data()},
    Face{STRONG_FONT, 28, name_glyphs.data()}};

ImFont* add_font(const char* file, float height_px, const ImFontConfig& config) {
  // Dear ImGui would abort.
  if (access(file, R_OK) != 0) {
    throw std::runtime_error(fmt::format(
        "the font {} is missing; install the packages fonts-inter and fonts-fork-awesome", file));
  }
  return ImGui::GetIO().Fonts->AddFontFromFileTTF(file, std::round(height_px), &config);
}

// From the face's own font where that has them.
void add_letters(const Face& face, float scale, const ImWchar* letters) {
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.MergeMode = true;
  config.GlyphRanges = letters;
  add_font(face.file, face.height * scale, config);
  const auto* installed = std::ranges::find_if(
      east_asian_fonts, [](const char* file) { return access(file, R_OK) == 0; });
  if (installed != east_asian_fonts.end()) {
    add_font(*installed, face.height * scale, config);
  }
}

ImFont* add_face(const Face& face, float scale, const ImWchar* icon_glyphs) {
  ImFontConfig config;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  config.GlyphRanges = face.glyphs;
  add_font(face.file, face.height * scale, config);

  config.MergeMode = true;
  config.GlyphRanges = icon_glyphs;
  return add_font(ICON_FONT, face.height * scale * 0.84F, config);
}

ImGuiStyle style_for(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {10, 8};
  style.WindowBorderSize = 0;
  style.WindowRounding = 6;
  style.PopupRounding = 6;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  const auto set = [&](ImGuiCol part, Rgb color) { style.Colors[part] = ImColor(packed(color)); };
  set(ImGuiCol_Text, palette::text);
  set(ImGuiCol_PopupBg, palette::raised);
  set(ImGuiCol_Border, palette::faint);
  set(ImGuiCol_ScrollbarGrab, palette::faint);
  set(ImGuiCol_ScrollbarGrabHovered, palette::muted);
  set(ImGuiCol_ScrollbarGrabActive, palette::accent);
  set(ImGuiCol_Header, mixed(palette::raised, palette::accent, 0.25F));
  set(ImGuiCol_HeaderHovered, palette::faint);
  set(ImGuiCol_HeaderActive, palette::faint);
  set(ImGuiCol_TextSelectedBg, mixed(palette::surface, palette::accent, 0.4F));
  style.Colors[ImGuiCol_ScrollbarBg] = {};
  style.Colors[ImGuiCol_FrameBg] = {};
  return style;
}

}  // namespace

Theme::Theme(float scale) : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  select();
  ImGui::GetIO().IniFilename = nullptr;
  // A resting window draws no frames to blink with.
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  set_scale(scale);
}

void Theme::note_letters(std::string_view words) const {
  for (const char* next = words.begin(); next < words.end();) {
    unsigned code = static_cast<unsigned char>(*next);
    next += code < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&code, next, words.end()));
    const auto letter = static_cast<ImWchar>(code);
    if (code >= 0x80 && font(Font::small)->FindGlyphNoFallback(letter) == nullptr &&
        std::ranges::count(wanted_, letter) == 0) {
      wanted_.push_back(letter);
    }
  }
}

void Theme::set_scale(float scale) {
  scale_ = scale;
  ImGui::GetStyle() = style_for(scale);

  ImFontGlyphRangesBuilder builder;
  for (const char* glyph : icon::all) {
    builder.AddText(glyph);
  }
  ImVector<ImWchar> icon_glyphs;
  builder.BuildRanges(&icon_glyphs);

  wanted_.erase(wanted_.begin(), wanted_.end() - std::min(std::ssize(wanted_), most_added_letters));
  held_ = wanted_.size();
  builder.Clear();
  for (const ImWchar letter : wanted_) {
    builder.AddChar(letter);
  }
  ImVector<ImWchar> letters;
  builder.BuildRanges(&letters);

  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  for (std::size_t number = 0; number < faces.size(); ++number) {
    fonts_[number] = add_face(faces[number], scale, icon_glyphs.Data);
    if (!wanted_.empty() && faces[number].glyphs == name_glyphs.data()) {
      add_letters(faces[number], scale, letters.Data);
    }
  }
  io.Fonts->Build();
  io.FontDefault = font(Font::small);
}

}  // namespace rally
