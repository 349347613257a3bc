#include "viewer/panels/timeline_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/scrubber.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct StepButton {
  StepSize size;
  const char* icon;
  const char* tip;
};

using StepButtons = std::array<StepButton, 3>;

constexpr StepButtons back_buttons{
    {{StepSize::round, icon::previous_round, "Previous round (Page Up)"},
     {StepSize::whole_register, icon::previous, "Previous register (Left)"},
     {StepSize::move, icon::previous_move, "Previous move (Shift+Left)"}}};

constexpr StepButtons on_buttons{{{StepSize::move, icon::next_move, "Next move (Shift+Right)"},
                                  {StepSize::whole_register, icon::next, "Next register (Right)"},
                                  {StepSize::round, icon::next_round, "Next round (Page Down)"}}};

std::optional<StepSize> step_buttons(Pane& pane, Rect& rest, const StepButtons& buttons) {
  std::optional<StepSize> clicked;
  for (const StepButton& step : buttons) {
    if (button(pane, rest.cut_left(27, 1),
               {.name = step.tip, .icon = step.icon, .tip = step.tip})) {
      clicked = step.size;
    }
  }
  return clicked;
}

void transport(Pane& pane, Rect& rest, const Snapshot& snapshot, const CommandSink& send) {
  if (const auto size = step_buttons(pane, rest, back_buttons)) {
    send(step_back(snapshot, *size));
  }
  const bool playing = is_playing(snapshot);
  const Button play{.name = "play",
                    .icon = playing ? icon::pause : icon::play,
                    .tip = playing ? "Pause (Space)" : "Play (Space)",
                    .look = Look::primary};
  if (button(pane, rest.cut_left(44, 1), play)) {
    toggle_playing(snapshot, send);
  }
  if (const auto size = step_buttons(pane, rest, on_buttons)) {
    send(step_on(snapshot, *size));
  }
  rest.cut_left(5);
}

// Each time has the room of its widest digits, so that nothing shifts as the seconds pass.
void times(Pane& pane, Rect& rest, const Snapshot& snapshot) {
  const std::string length = clock_text(snapshot.timeline.end);
  const float width = pane.text_width(length.size() > 5 ? "0:00:00" : "00:00", Font::body);
  pane.text(rest.cut_left(width + (length.size() > 7 ? 10 : 2), 4), clock_text(snapshot.time),
            {Font::body, palette::text, Align::right});
  pane.text(rest.cut_left(width + 22, 2), "/ " + length, {Font::body, palette::muted});
}

void speeds(Pane& pane, const Rect& rect, const Timeline& timeline, const CommandSink& send) {
  const bool narrow = rect.width < 340;
  std::vector<std::string> labels;
  std::optional<int> chosen;
  for (const double speed : speed_choices) {
    if (speed == timeline.speed) {
      chosen = labels.size();
    }
    labels.push_back(fmt::format("{:g}{}", speed, narrow && speed < 1 ? "" : "×"));
  }
  if (const auto clicked = choice(pane, rect, "speed", labels, chosen)) {
    send(command::SetSpeed{speed_choices[*clicked]});
  }
}

}  // namespace

void timeline_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  Rect rest = pane.area();
  pane.fill(pane.area().cut_top(1), palette::raised);
  pane.fill(pane.area().cut_right(1), palette::raised);
  scrubber(pane, rest.cut_top(44, 4), snapshot, send);

  Rect row = rest.cut_top(30).inset(16, 0);
  transport(pane, row, snapshot, send);
  times(pane, row, snapshot);
  constexpr float now_width = 72;
  const float speeds_width = std::min(368.0F, row.width - now_width - 10);
  speeds(pane, row.cut_right(speeds_width, 10).inset(0, 1), snapshot.timeline, send);
  const Button now{.name = "now",
                   .icon = icon::now,
                   .label = "Now",
                   .tip = "Jump to what is happening now (End)",
                   .look = Look::selected};
  if (is_behind(snapshot) && button(pane, row.cut_right(now_width).inset(0, 1), now)) {
    jump_to_now(snapshot, send);
  }
}

}  // namespace rally
