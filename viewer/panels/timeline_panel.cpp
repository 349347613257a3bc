#include "viewer/panels/timeline_panel.hpp"

#include <fmt/core.h>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/scrubber.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

void transport(Pane& pane, Rect rect, const Snapshot& snapshot, const CommandSink& send) {
  const Button previous{
      .name = "previous", .icon = icon::previous, .tip = "Previous register (Left)"};
  if (button(pane, rect.cut_left(30, 4), previous)) {
    send(previous_register(snapshot));
  }
  const bool playing = is_playing(snapshot);
  const Button play{.name = "play",
                    .icon = playing ? icon::pause : icon::play,
                    .tip = playing ? "Pause (Space)" : "Play (Space)",
                    .look = Look::primary};
  if (button(pane, rect.cut_left(44, 4), play)) {
    toggle_playing(snapshot, send);
  }
  if (button(pane, rect, {.name = "next", .icon = icon::next, .tip = "Next register (Right)"})) {
    send(next_register(snapshot));
  }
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
  std::vector<std::string> labels;
  std::optional<int> chosen;
  for (const double speed : speed_choices) {
    if (speed == timeline.speed) {
      chosen = labels.size();
    }
    labels.push_back(fmt::format("{:g}×", speed));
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
  transport(pane, row.cut_left(112, 6), snapshot, send);
  times(pane, row, snapshot);
  speeds(pane, row.cut_right(368, 10).inset(0, 1), snapshot.timeline, send);
  const Button now{.name = "now",
                   .icon = icon::now,
                   .label = "Now",
                   .tip = "Jump to what is happening now (End)",
                   .look = Look::selected};
  if (is_behind(snapshot) && button(pane, row.cut_right(72).inset(0, 1), now)) {
    jump_to_now(snapshot, send);
  }
}

}  // namespace rally
