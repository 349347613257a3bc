// The controls and ornaments that several panels share.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "firmware/rules/robot.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

enum class Look {
  flat,  // no background until the mouse is over it
  framed,
  selected,  // switched on, or the chosen one
  primary,
  caution,  // switched on, and it acts on real things
};

struct Button {
  const char* name;  // tells it from the others in its pane, with `number`
  int number = 0;
  std::string_view icon;
  std::string_view label;
  std::string_view tip;
  Look look = Look::flat;
  bool enabled = true;
};

// True when clicked.
bool button(Pane& pane, const Rect& rect, const Button& spec);

// A button that switches `on`.
void toggle(Pane& pane, const Rect& rect, Button spec, bool& on);

// True when clicked.
bool tab(Pane& pane, Rect rect, const char* icon, const char* label, bool open);

struct TabLabel {
  const char* icon;
  const char* words;
};

// Tabs of equal width for the values of `open`, which is an enumeration or a bool.
template <class Tab>
void tab_row(Pane& pane, const Rect& row, std::initializer_list<TabLabel> labels, Tab& open) {
  const auto count = static_cast<int>(labels.size());
  for (int number = 0; number < count; ++number) {
    const TabLabel& label = std::data(labels)[number];
    const auto own = static_cast<Tab>(number);
    if (tab(pane, row.column(number, count), label.icon, label.words, own == open)) {
      open = own;
    }
  }
}

// A row of options of which at most one is chosen. Returns the one that was clicked.
std::optional<int> choice(Pane& pane, const Rect& rect, const char* name,
                          std::span<const std::string> options, std::optional<int> chosen,
                          bool enabled = true);

// The same for one of a few numbers, which `wording` names.
template <class Number, std::size_t count, class Wording>
void number_choice(Pane& pane, const Rect& rect, const char* name,
                   const std::array<Number, count>& numbers, Number& value, const Wording& wording,
                   bool enabled = true) {
  std::array<std::string, count> labels;
  std::optional<int> chosen;
  for (std::size_t place = 0; place < count; ++place) {
    labels[place] = wording(numbers[place]);
    chosen = numbers[place] == value ? place : chosen;
  }
  if (const auto clicked = choice(pane, rect, name, labels, chosen, enabled)) {
    value = numbers[*clicked];
  }
}

// Shows the chosen option, and unfolds all of them when clicked.
std::optional<int> drop_down(Pane& pane, const Rect& rect, const char* name,
                             std::span<const std::string> options, int chosen);

Edit text_field(Pane& pane, const Rect& rect, const char* name, int number, std::string& text,
                Rgb color = palette::text);

// `hint` stands in it while it is empty.
Edit hinted_field(Pane& pane, const Rect& rect, const char* name, int number, std::string& text,
                  std::string_view hint, Rgb color = palette::text);

// One of the buttons at the foot of a dialog, which takes its room from the right of `row`.
bool dialog_button(Pane& pane, Rect& row, const char* label, Look look, bool enabled = true);

// Dims all else, and returns the room within a plate in the middle of the pane.
Rect dialog_plate(Pane& pane, float width, float height);

// A warning sign and wrapped lines, in the middle of the height of `rect`.
void complaint(Pane& pane, Rect rect, Rgb color, std::string_view words);

// The seat's number on a disc of its colour.
void seat_badge(Pane& pane, const Rect& rect, Seat seat, bool dimmed = false);

// A button that shows the seat's badge. `chosen` is the seat that is selected, if any; the others
// are dimmed then.
bool seat_button(Pane& pane, const Rect& rect, Seat seat, std::optional<Seat> chosen,
                 std::string_view tip, float diameter = 18, Look look = Look::framed);

// An icon and a few words on one line.
void icon_text(Pane& pane, Rect rect, std::string_view icon, Rgb icon_color, std::string_view words,
               const TextStyle& style);

// Small capitals that name what stands below or beside them.
void caption(Pane& pane, const Rect& rect, std::string_view words, Align align = Align::left);

// A caption with a rule after it.
void heading(Pane& pane, Rect rect, std::string_view words);

// A few wrapped lines on a plate, which takes its room from the top of `rest`.
void remark(Pane& pane, Rect& rest, std::string_view icon, Rgb color, std::string_view words);

// Wrapped lines, which take their room from the top of `rest`.
void prose(Pane& pane, Rect& rest, std::string_view words, Rgb color = palette::muted);

void progress_bar(Pane& pane, const Rect& rect, double share, Rgb color = palette::accent);

// What a panel shows in place of its content, in the middle of `rect`.
void empty_state(Pane& pane, const Rect& rect, std::string_view icon, std::string_view headline,
                 std::string_view detail);

}  // namespace rally
