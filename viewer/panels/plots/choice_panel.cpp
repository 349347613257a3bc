#include "viewer/panels/plots/choice_panel.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"
#include "viewer/panels/plots/plot_lines.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float margin = 14;
constexpr float heading_height = 26;
constexpr float row_pitch = 30;

int gauge_columns(float width) {
  return width < 440 ? 3 : 4;
}

void heat_choice(Pane& pane, Rect& rest, HeatMap& heat) {
  const std::array<std::string, 4> names{"Off", "Visits", "Damage", "Correction"};
  heading(pane, rest.cut_top(heading_height), "HEAT MAP");
  if (const auto clicked =
          choice(pane, rest.cut_top(row_pitch - 4, 4), "heat", names, static_cast<int>(heat))) {
    heat = static_cast<HeatMap>(*clicked);
  }
}

std::optional<Seat> seat_choice(Pane& pane, Rect& rest, const Snapshot& snapshot, Seats& shown) {
  heading(pane, rest.cut_top(heading_height), "SEATS");
  const Rect row = rest.cut_top(row_pitch - 4, 4);
  if (button(pane, row.column(0, max_robots + 1, 3),
             {.name = "all seats",
              .label = "All",
              .look = shown == all_seats ? Look::selected : Look::framed})) {
    shown = all_seats;
  }
  std::optional<Seat> pointed;
  int place = 0;
  for (const Seat seat : snapshot.measures ? measured_seats(*snapshot.measures) : Seats{}) {
    const Rect cell = row.column(++place, max_robots + 1, 3);
    const Touch touch = pane.touch(cell, "seat", seat);
    const Rgb resting = shown.has(seat) ? palette::raised : palette::panel;
    pane.fill(cell, mixed(resting, palette::text, touch.hovered ? 0.1F : 0), 6);
    seat_badge(pane, cell.middle(18, 18), seat, !shown.has(seat));
    pane.tip(cell, player_name(snapshot.state.lineup, seat) +
                       (shown.has(seat) ? ": click to hide" : ": click to show"));
    pointed = touch.hovered && shown.has(seat) ? seat : pointed;
    if (touch.clicked) {
      shown.has(seat) ? shown.remove(seat) : shown.add(seat);
    }
  }
  return pointed;
}

void gauge_choice(Pane& pane, Rect& rest, PlotChoice& plots) {
  heading(pane, rest.cut_top(heading_height),
          plots.is_full() ? fmt::format("MEASUREMENTS: {} AT MOST", PlotChoice::most_plots)
                          : "MEASUREMENTS");
  const int columns = gauge_columns(pane.area().width);
  Rect row;
  for (int number = 0; number < std::ssize(gauges()); ++number) {
    row = number % columns == 0 ? rest.cut_top(row_pitch - 4, 4) : row;
    const bool shown = plots.shows(number);
    if (button(pane, row.column(number % columns, columns, 4),
               {.name = "gauge",
                .number = number,
                .label = gauges()[number].title,
                .tip = gauges()[number].help,
                .look = shown ? Look::selected : Look::framed,
                .enabled = shown || !plots.is_full()})) {
      plots.toggle(number);
    }
  }
}

}  // namespace

float choice_panel_height(float width) {
  const std::size_t rows = (gauges().size() - 1) / gauge_columns(width) + 1;
  return 3 * heading_height + static_cast<float>(2 + rows) * row_pitch + 12;
}

std::optional<Seat> choice_panel(Pane& pane, const Snapshot& snapshot, PlotChoice& plots,
                                 HeatMap& heat) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  Rect rest = pane.area().inset(margin, 4);
  heat_choice(pane, rest, heat);
  const std::optional<Seat> pointed = seat_choice(pane, rest, snapshot, plots.seats);
  gauge_choice(pane, rest, plots);
  return pointed;
}

}  // namespace rally
