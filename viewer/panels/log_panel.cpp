#include "viewer/panels/log_panel.hpp"

#include <algorithm>

#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Rows = std::vector<LogScroll::Row>;

constexpr float log_heading_height = 26;
constexpr float text_indent = 12;
constexpr float line_padding = 3;

void seat_filter(Pane& pane, Rect rect, const BoardState& state, std::optional<Seat>& chosen) {
  const Button all{.name = "all", .label = "All", .look = chosen ? Look::framed : Look::selected};
  if (button(pane, rect.cut_left(52, 3), all)) {
    chosen.reset();
  }
  for (const Seat seat : all_seats) {
    if (state.robots[seat].presence == Presence::absent && chosen != seat) {
      continue;
    }
    const std::string tip = "Only " + player_name(state.lineup, seat);
    if (seat_button(pane, rect.cut_left(30, 3), seat, chosen, tip)) {
      chosen = chosen == seat ? std::nullopt : std::optional(seat);
    }
  }
}

void switches(Pane& pane, Rect rect, LogScroll& scroll) {
  toggle(pane, rect.cut_left(118, 3),
         {.name = "important",
          .label = "Important only",
          .tip = "Leaves out cards and moves; keeps damage, lives, checkpoints and option cards"},
         scroll.filter.important_only);
  toggle(pane, rect.cut_left(100, 3),
         {.name = "ahead", .label = "Look ahead", .tip = "Also shows what you have not seen yet"},
         scroll.shows_ahead);
  const Button follow{.name = "follow",
                      .label = "To cursor",
                      .tip = "Goes back to the line at the cursor, and follows it",
                      .look = Look::framed,
                      .enabled = !scroll.following()};
  if (button(pane, rect, follow)) {
    scroll.follow();
  }
}

Rgb ink_of(const LogLine& line) {
  switch (line.kind) {
    case LogLine::Kind::checkpoint:
    case LogLine::Kind::won:
      return palette::gold;
    case LogLine::Kind::destroyed:
    case LogLine::Kind::life_lost:
      return palette::bad;
    case LogLine::Kind::lost:
    case LogLine::Kind::robot_restarted:
    case LogLine::Kind::upset:
    case LogLine::Kind::restarted:
    case LogLine::Kind::gap:
      return palette::warning;
    default:
      if (line.kind >= LogLine::Kind::ruled_field) {
        return palette::accent;
      }
      return is_important(line) ? palette::text : palette::muted;
  }
}

float height_of_words(const Pane& pane, const std::string& words, float width) {
  return pane.paragraph_height(words, Font::small, width - text_indent) + 2 * line_padding;
}

// When the latest of the lines in view happened, if the cursor has not gone on to later ones.
std::optional<BoardTime> current_moment(const Snapshot& snapshot, const Rows& rows,
                                        const LogScroll& scroll) {
  std::optional<BoardTime> moment;
  for (const LogScroll::Row& row : rows) {
    if (const BoardTime seen = snapshot.timeline.log[row.line].seen; seen <= snapshot.time) {
      moment = std::max(moment.value_or(seen), seen);
    }
  }
  return scroll.following() ? moment : std::nullopt;
}

void lines(Pane& pane, Rect rest, const Snapshot& snapshot, const Rows& rows,
           const CommandSink& send, LogScroll& scroll) {
  const EventLog& log = snapshot.timeline.log;
  const auto moment = current_moment(snapshot, rows, scroll);
  for (const LogScroll::Row& row : rows) {
    const LogLine& line = log[row.line];
    if (row.headed) {
      heading(pane, rest.cut_top(log_heading_height).cut_bottom(20), part_text(line.when));
    }
    const std::string words = line_text(log, line);
    Rect rect = rest.cut_top(height_of_words(pane, words, rest.width));
    const Touch touch = pane.touch(rect, "line", static_cast<int>(row.line));
    if (touch.hovered || line.seen == moment) {
      pane.fill(rect,
                touch.hovered ? palette::raised : mixed(palette::panel, palette::accent, 0.14F), 3);
    }
    if (touch.hovered) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (touch.clicked) {
      send(command::Seek{line.seen});
      scroll.follow_from(line.seen);
    }
    const float fade = line.seen > snapshot.time && !touch.hovered ? 0.58F : 0;
    const Rgb color = line.seat ? seat_colors[*line.seat] : palette::faint;
    pane.fill(rect.cut_left(text_indent).inset(4, line_padding), mixed(color, palette::panel, fade),
              2);
    pane.paragraph(rect.inset(0, line_padding), words, Font::small,
                   mixed(ink_of(line), palette::panel, fade));
  }
}

void scroll_bar(Pane& pane, const Rect& track, const Rows& rows, LogScroll& scroll) {
  const std::size_t span = rows.back().line + 1 - rows.front().line;
  if (span >= scroll.known()) {
    return;
  }
  const auto known = static_cast<float>(scroll.known());
  const float length = std::max(track.height * span / known, 24.0F);
  const float share = rows.front().line / (known - span);
  const Touch touch = pane.touch(track, "scroll bar");
  if (touch.dragged) {
    const float pointed = (touch.mouse.y - track.y - length / 2) / (track.height - length);
    scroll.scroll_to(pointed + (1 - pointed) * span / known);
  }
  pane.fill({track.x + 3, track.y + share * (track.height - length), track.width - 6, length},
            touch.hovered || touch.held ? palette::faint : palette::raised, 3);
}

}  // namespace

void log_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send, LogScroll& scroll) {
  const EventLog& log = snapshot.timeline.log;
  Rect rest = pane.area().inset(10, 10);
  seat_filter(pane, rest.cut_top(28, 6), snapshot.state, scroll.filter.seat);
  switches(pane, rest.cut_top(28, 6), scroll);
  const Rect track{rest.right() - 3, rest.y, 12, rest.height};
  rest.cut_right(4);

  if (const int scrolled = Pane::rows_scrolled(); scrolled != 0) {
    scroll.scroll(log, scrolled);
  }
  const Rows rows = scroll.rows(snapshot, rest.height, [&](const LogScroll::Row& row) {
    return height_of_words(pane, line_text(log, log[row.line]), rest.width) +
           (row.headed ? log_heading_height : 0);
  });
  if (rows.empty()) {
    empty_state(pane, rest, icon::trail, "Nothing yet",
                scroll.known() > 0 ? "No line so far passes the filters"
                                   : "What happens in a match is told here");
    return;
  }
  lines(pane, rest, snapshot, rows, send, scroll);
  scroll_bar(pane, track, rows, scroll);
}

}  // namespace rally
