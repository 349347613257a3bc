#include "viewer/panels/plots/summary_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plots/summary_figures.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float top_height = 46;
constexpr float head_height = 34;
constexpr float gap = 12;

struct SummaryTables {
  Pane& pane;
  const BoardState& state;
  const MatchTally& tally;
  std::vector<Placing> places;
  float row_height = 0;
  float name_width = 0;

  // With the seat's place, number and name. Returns the room that is left.
  Rect begin_row(Rect& rest, const Placing& placing) const {
    Rect row = rest.cut_top(row_height - 2, 2);
    pane.fill(row, palette::surface, 4);
    Rect name = row.cut_left(name_width).inset(8, 0);
    const bool won = state.progress.winner == placing.seat;
    pane.text(name.cut_left(16, 4), fmt::format("{}.", placing.place),
              {Font::small, won ? palette::gold : palette::muted});
    seat_badge(pane, name.cut_left(16, 6), placing.seat);
    pane.text(name, player_name(state.lineup, placing.seat),
              {Font::small, won ? palette::gold : palette::text});
    return row;
  }

  // Wider where the heading needs it.
  [[nodiscard]] std::vector<float> column_widths(float room) const {
    std::vector<float> widths;
    for (const SummaryColumn& column : summary_columns()) {
      widths.push_back(std::max(pane.text_width(column.heading, Font::tiny) + 5, 40.0F));
      room -= widths.back();
    }
    for (float& width : widths) {
      width += room / static_cast<float>(widths.size());
    }
    return widths;
  }

  // On a bar that is as long as its share of the column's greatest.
  void figure(const Rect& cell, const SummaryColumn& column, Seat seat) const {
    const auto value_of = [&](Seat which) {
      return column.of(tally.seats[which], state.robots[which]).value_or(0);
    };
    double greatest = 0;
    for (const Placing& placing : places) {
      greatest = std::max(greatest, value_of(placing.seat));
    }
    Rect bar = cell.inset(0, 3);
    bar.width -= 8;
    if (value_of(seat) > 0) {
      pane.fill(
          {bar.x, bar.y, bar.width * static_cast<float>(value_of(seat) / greatest), bar.height},
          mixed(palette::surface, seat_colors[seat], 0.24F), 3);
    }
    pane.text(bar.inset(5, 0), column.text(tally.seats[seat], state.robots[seat]),
              {Font::small, value_of(seat) > 0 ? palette::text : palette::faint});
  }

  void figures(Rect& rest) const {
    Rect head = rest.cut_top(head_height);
    head.cut_left(name_width);
    const std::vector<float> widths = column_widths(head.width);
    const std::span<const SummaryColumn> columns = summary_columns();
    for (std::size_t number = 0; number < columns.size(); ++number) {
      Rect cell = head.cut_left(widths[number]);
      cell.cut_left(5);
      pane.tip(cell, columns[number].help);
      caption(pane, cell.cut_top(15), columns[number].heading);
      pane.text(cell.cut_top(15), columns[number].unit, {Font::tiny, palette::faint});
    }
    for (const Placing& placing : places) {
      Rect row = begin_row(rest, placing);
      for (std::size_t number = 0; number < columns.size(); ++number) {
        figure(row.cut_left(widths[number]), columns[number], placing.seat);
      }
    }
  }

  void checkpoint(const Rect& cell, Seat seat, int number, const CommandSink& send) const {
    const std::optional<CheckpointTime>& when = tally.seats[seat].checkpoints[number];
    if (!when) {
      const bool taken = number < state.robots[seat].checkpoints;
      pane.text(cell.inset(5, 0), taken ? icon::check : "–",
                {Font::small, taken ? palette::good : palette::faint});
      return;
    }
    const Touch touch = pane.touch(cell, "checkpoint", seat * max_checkpoints + number);
    if (touch.hovered) {
      pane.fill(cell, palette::raised, 4);
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    pane.tip(cell, fmt::format("Round {}, register {}, at {}. Click to go there.", when->round,
                               when->register_number, clock_text(when->time)));
    Rect words = cell.inset(5, 0);
    const std::string round = fmt::format("R{}.{}", when->round, when->register_number);
    pane.text(words.cut_left(42), round, {Font::small});
    if (words.width >= pane.text_width(clock_text(when->time), Font::small)) {
      pane.text(words, clock_text(when->time), {Font::small, palette::muted});
    }
    if (touch.clicked) {
      send(command::Seek{when->time});
    }
  }

  void checkpoints(Rect& rest, const CommandSink& send) const {
    const int count = std::min<int>(state.checkpoints_to_win(), max_checkpoints);
    Rect head = rest.cut_top(22);
    caption(pane, head.cut_left(name_width).inset(8, 0), "CHECKPOINTS");
    const int cells = std::max(count, 4);
    for (int number = 0; number < count; ++number) {
      icon_text(pane, head.column(number, cells).inset(5, 0), icon::flag, palette::good,
                std::to_string(number + 1), {Font::small, palette::muted});
    }
    for (const Placing& placing : places) {
      const Rect row = begin_row(rest, placing);
      for (int number = 0; number < count; ++number) {
        checkpoint(row.column(number, cells), placing.seat, number, send);
      }
    }
  }
};

}  // namespace

void summary_page(Pane& pane, const Snapshot& snapshot, const MatchTally& tally,
                  const CommandSink& send) {
  const BoardState& state = snapshot.state;
  SummaryTables tables{pane, state, tally, ranking(state)};
  if (tables.places.empty()) {
    empty_state(pane, pane.area(), icon::trophy, "No match yet",
                "The summary covers the match up to the cursor.");
    return;
  }
  Rect rest = pane.area().inset(16, 0);
  Rect top = rest.cut_top(top_height);
  const bool finished = state.progress.phase == Phase::finished;
  const std::string headline = finished ? status_of(state).headline : "The match so far";
  pane.text(top.cut_left(pane.text_width(headline, Font::strong), 14), headline, {Font::strong});
  pane.text(top, summary_scope(tally, state, snapshot.time), {Font::small, palette::muted});

  const float room = rest.height - head_height - 22 - 2 * gap;
  tables.row_height = std::clamp(std::floor(room / (2.0F * tables.places.size())), 22.0F, 38.0F);
  tables.name_width = std::clamp(rest.width / 6, 120.0F, 200.0F);
  tables.figures(rest);
  rest.cut_top(gap);
  tables.checkpoints(rest, send);
  pane.extend_to(rest.y + 4);
}

}  // namespace rally
