#include "viewer/panels/desktop/toasts.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr double told_for_s = 5;
constexpr std::size_t most_shown = 3;
constexpr float most_text_width = 560;
constexpr float trimmings_width = 84;

Spot size_of(const Theme& theme, const std::string& words) {
  const ImFont& font = *theme.font(Font::small);
  const float wrap_px = most_text_width * theme.scale();
  const ImVec2 size_px = font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, words.c_str());
  if (size_px.x <= wrap_px) {
    return {size_px.x / theme.scale() + 2, size_px.y / theme.scale()};
  }
  return {most_text_width, paragraph_height(theme, words, Font::small, most_text_width)};
}

}  // namespace

std::string as_sentence(std::string words) {
  // A file's name keeps its case.
  const std::string_view first = std::string_view(words).substr(0, words.find(' '));
  if (!first.empty() &&
      std::ranges::all_of(first, [](char letter) { return letter >= 'a' && letter <= 'z'; })) {
    words.front() = static_cast<char>(std::toupper(words.front()));
  }
  return words.ends_with('.') || words.ends_with('?') ? words : words + '.';
}

void Toasts::tell(std::string words) {
  add({std::move(words), false, told_for_s});
}

void Toasts::warn(std::string words) {
  add({as_sentence(std::move(words)), true});
}

void Toasts::add(Toast toast) {
  std::erase_if(shown_, [&](const Toast& old) { return old.words == toast.words || !old.bad; });
  if (shown_.size() == most_shown) {
    shown_.erase(shown_.begin());
  }
  shown_.push_back(std::move(toast));
  added_ = true;
}

bool Toasts::attempt(const std::function<void()>& job) {
  try {
    job();
    return true;
  } catch (const std::exception& error) {
    warn(error.what());
    return false;
  }
}

bool Toasts::pass(double seconds) {
  // The time may have passed before the latest was added.
  if (std::exchange(added_, false)) {
    return true;
  }
  for (Toast& toast : shown_) {
    toast.left_s -= seconds;
  }
  return std::erase_if(shown_, [](const Toast& toast) { return !toast.bad && toast.left_s <= 0; }) >
         0;
}

void Toasts::draw(const Theme& theme, const Layout& layout) {
  Rect free = layout.view;
  free.cut_top(52);
  for (std::size_t number = 0; number < shown_.size(); ++number) {
    const Toast& toast = shown_[number];
    const Spot text = size_of(theme, toast.words);
    const Rect row = free.cut_top(text.y + 24, 6);
    Pane pane(theme, ("toast " + std::to_string(number)).c_str(),
              row.middle(text.x + trimmings_width, row.height), Pane::Scrolling::off,
              Pane::Depth::floating);
    const Rgb color = toast.bad ? palette::bad : palette::good;
    pane.fill(pane.area(), mixed(palette::panel, color, 0.08F), 8);
    pane.outline(pane.area(), color, 8);
    Rect rest = pane.area();
    pane.text(rest.cut_left(42), toast.bad ? icon::warning : icon::check,
              {Font::body, color, Align::centre});
    pane.paragraph(rest.cut_left(text.x).inset(0, 11), toast.words, Font::small, palette::text);
    if (button(pane, rest.middle(28, 28), {.name = "close", .icon = icon::close})) {
      shown_.erase(shown_.begin() + number);
      return;
    }
  }
}

}  // namespace rally
