#include "viewer/panels/scrubber.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/differences.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/shadow_panel.hpp"

namespace rally {
namespace {

constexpr float side_margin = 16;
constexpr float round_spacing = 56;
constexpr float event_reach = 5;

float x_of(const Rect& track, const Timeline& timeline, BoardTime time) {
  return track.x + track.width * share_of(timeline, time);
}

void ruler(Pane& pane, const Rect& track, const Timeline& timeline) {
  for (const Mark& round : ruler_rounds(timeline, round_spacing / track.width)) {
    const float x = x_of(track, timeline, round.time);
    const std::string label = fmt::format("R{}", round.round);
    const float width = pane.text_width(label, Font::tiny);
    pane.fill({x, track.bottom(), 1, 14}, palette::faint);
    if (x + 4 + width < track.right() + side_margin) {
      pane.text({x + 4, track.bottom() + 4, width, 14}, label, {Font::tiny, palette::muted});
    }
  }
}

// A flag for a checkpoint, a cross for a wreck, a ring for a correction, an arrow for a rewind,
// and a diamond for the finish.
void event_mark(Pane& pane, float x, float y, const Mark& mark) {
  if (mark.kind == Mark::Kind::checkpoint) {
    pane.fill({x - 1, y - 6, 2, 12}, seat_colors[mark.seat]);
    pane.polygon({{x + 1, y - 6}, {x + 8, y - 2.5F}, {x + 1, y + 1}}, seat_colors[mark.seat]);
  } else if (mark.kind == Mark::Kind::destroyed) {
    pane.line({{x - 3, y - 3}, {x + 3, y + 3}}, seat_colors[mark.seat], 2);
    pane.line({{x - 3, y + 3}, {x + 3, y - 3}}, seat_colors[mark.seat], 2);
  } else if (mark.kind == Mark::Kind::ruling) {
    pane.ring({x, y}, 4, seat_colors[mark.seat], 2);
  } else if (mark.kind == Mark::Kind::rewind) {
    pane.polygon({{x + 4, y - 5}, {x + 4, y + 5}, {x - 4, y}}, palette::warning);
  } else {
    pane.polygon({{x, y - 5}, {x + 4, y}, {x, y + 5}, {x - 4, y}}, palette::text);
  }
}

// Above the pane, which clips what it draws itself.
void hover_label(const Pane& pane, Spot foot, const std::string& words) {
  ImGui::SetNextWindowPos(pane.pixel(foot), ImGuiCond_Always, {0.5F, 1});
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(words.c_str());
  ImGui::EndTooltip();
}

}  // namespace

void scrubber(Pane& pane, const Rect& rect, const Snapshot& snapshot, const CommandSink& send) {
  const Timeline& timeline = snapshot.timeline;
  const Rect track{rect.x + side_margin, rect.y + 22, rect.width - 2 * side_margin, 4};
  const Touch touch = pane.touch(rect, "scrubber");
  const BoardTime pointed = time_at(timeline, (touch.mouse.x - track.x) / track.width);
  if (touch.dragged) {
    send(command::Seek{pointed});
  }

  ruler(pane, track, timeline);
  for (const Mark& mark : spaced_events(timeline, event_reach / track.width)) {
    event_mark(pane, x_of(track, timeline, mark.time), track.y - 9, mark);
  }
  const float cursor_x = x_of(track, timeline, snapshot.time);
  pane.fill(track, palette::raised, 2);
  pane.fill({track.x, track.y, cursor_x - track.x, track.height}, palette::accent, 2);
  difference_flags(pane, track, snapshot);
  pane.disc({cursor_x, track.centre().y}, touch.hovered || touch.held ? 7 : 5.5F, palette::text);

  if (touch.hovered || touch.held) {
    const float x = x_of(track, timeline, pointed);
    const BoardTime reach = time_at(timeline, event_reach / track.width);
    const std::string words =
        moment_text(timeline, pointed, reach, snapshot.state.lineup) +
        differences_text(differences_between(snapshot.shadow, pointed - reach, pointed + reach));
    const float half_width = pane.text_width(words, Font::small) / 2 + side_margin;
    pane.fill({x, track.y - 4, 1, track.height + 8}, palette::text);
    hover_label(pane, {std::max(x, half_width), rect.y - 4}, words);
  }
}

}  // namespace rally
