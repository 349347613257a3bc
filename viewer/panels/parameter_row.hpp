// One number in a list of sliders: its name, typed value and state, a reset, and its slider or
// choice.
#pragma once

#include <optional>

#include "viewer/panels/pane.hpp"
#include "viewer/panels/tuning.hpp"

namespace rally {

// What the user is typing, which must outlive the frame.
struct Typing {
  const char* dial = nullptr;  // its name
  std::string text;
  const char* refused_dial = nullptr;  // whose text was no value, until the next click
};

struct AskedValue {
  double value = 0;
  bool goes_on = false;  // with a drag that began earlier
};

// Takes its room from the top of `rest`. Returns what the user asks for in this frame.
std::optional<AskedValue> parameter_row(Pane& pane, Rect& rest, const Dial& dial,
                                        const Reading& reading, Typing& typing,
                                        bool enabled = true);

// An icon in its colour, and `words` if there is room.
void delivery_text(Pane& pane, const Rect& rect, Delivery delivery, std::string_view words = {});

}  // namespace rally
