// The controls and ornaments that several panels share.
#pragma once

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

// A row of options of which at most one is chosen. Returns the one that was clicked.
std::optional<int> choice(Pane& pane, const Rect& rect, const char* name,
                          std::span<const std::string> options, std::optional<int> chosen,
                          bool enabled = true);

// The seat's number on a disc of its colour.
void seat_badge(Pane& pane, const Rect& rect, Seat seat, bool dimmed = false);

// An icon and a few words on one line.
void icon_text(Pane& pane, Rect rect, std::string_view icon, Rgb icon_color, std::string_view words,
               const TextStyle& style);

// Small capitals that name what stands below or beside them.
void caption(Pane& pane, const Rect& rect, std::string_view words, Align align = Align::left);

// What a panel shows in place of its content, in the middle of `rect`.
void empty_state(Pane& pane, const Rect& rect, std::string_view icon, std::string_view headline,
                 std::string_view detail);

}  // namespace rally
