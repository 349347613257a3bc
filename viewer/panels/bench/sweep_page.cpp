#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/measures.hpp"
#include "viewer/panels/dial.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plot.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/heat_colors.hpp"

namespace rally {
namespace {

constexpr std::array moves_a_point{500, 2000, 20'000};

struct Cell {
  int column = 0;
  int row = 0;
};

Rect captioned(Pane& pane, Rect rect, const char* words) {
  caption(pane, rect.cut_top(16, 2), words);
  return rect;
}

void pickers(Pane& pane, Rect row, SweepChoice& chosen, const BenchDesk& desk) {
  bool close = chosen.close_to.has_value();
  toggle(pane, captioned(pane, row.cut_right(84, 8), "RANGE"),
         {"close", 0, icon::magnifier, "Near", "A quarter of the range, round the sliders"}, close);
  if (close != chosen.close_to.has_value()) {
    chosen.close_to = close ? std::optional(desk.setup().parameters) : std::nullopt;
  }
  number_choice(pane, captioned(pane, row.cut_right(168, 8), "MOVES A POINT"), "moves",
                moves_a_point, chosen.moves, grouped_text);

  std::vector<std::string> names;
  names.reserve(parameter_count + 1);
  for (const ParameterInfo& parameter : parameter_table) {
    names.emplace_back(parameter.label);
  }
  if (const auto picked = drop_down(pane, captioned(pane, row.column(0, 3, 8), "SWEEP"), "columns",
                                    names, static_cast<int>(chosen.columns))) {
    chosen.set_columns(static_cast<Parameter>(*picked));
  }
  names.insert(names.begin(), "Nothing: a curve");
  if (const auto picked = drop_down(pane, captioned(pane, row.column(1, 3, 8), "AGAINST"), "rows",
                                    names, chosen.rows ? static_cast<int>(*chosen.rows) + 1 : 0)) {
    chosen.set_rows(*picked > 0 ? std::optional(static_cast<Parameter>(*picked - 1))
                                : std::nullopt);
  }
  names.clear();
  for (const DriveMeasure& measure : drive_measures) {
    names.emplace_back(measure.name);
  }
  chosen.measure = drop_down(pane, captioned(pane, row.column(2, 3, 8), "SHOW"), "measure", names,
                             chosen.measure)
                       .value_or(chosen.measure);
}

// Each value has the stretch of the axis up to halfway to its neighbours.
double edge(const SweepAxis& axis, int before) {
  const std::vector<int>& values = axis.values;
  const int inner = std::clamp<int>(before, 1, std::ssize(values) - 1);
  const double gap = values[inner] - values[inner - 1];
  return values[inner] - gap / 2 + (before - inner) * gap;
}

int place_of(const SweepAxis& axis, double value) {
  int place = 0;
  while (place + 1 < std::ssize(axis.values) && value > edge(axis, place + 1)) {
    ++place;
  }
  return place;
}

PlotAxis axis_of(const SweepAxis& axis) {
  const Dial dial = dial_of(info(axis.parameter));
  return {fmt::format("{}{}{}", dial.label, dial.unit.empty() ? "" : ", ", dial.unit),
          edge(axis, 0), edge(axis, static_cast<int>(axis.values.size())), dial.choices};
}

// Tells of the point under the mouse. A click puts its values on the sliders.
void offer_point(Plot& plot, const SweepResult& sweep, Cell cell, BenchDesk& desk) {
  const Parameters values =
      with_point(desk.setup().parameters, sweep.request, cell.column, cell.row);
  std::string words;
  for (const auto& axis : {std::optional(sweep.request.columns), sweep.request.rows}) {
    if (axis) {
      const Dial dial = dial_of(info(axis->parameter));
      words += fmt::format("{}: {}\n", dial.label, value_text(dial, values[axis->parameter]));
    }
  }
  const DriveStatistics& point = sweep.at(cell.column, cell.row);
  for (const DriveMeasure& measure : drive_measures) {
    if (point.moves > 0) {
      words += fmt::format("\n{}: {}", measure.title(), measure.full_text(point));
    }
  }
  plot.tip(fmt::format("{}\n\n{} moves. Click to take it.", words, grouped_text(point.moves)));
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (plot.touch().clicked) {
    desk.set(values);
  }
}

// Of the points that have been driven, with or without their intervals.
PlotAxis range_of(const SweepResult& sweep, const DriveMeasure& measure, bool intervals) {
  std::optional<PlotAxis> range;
  for (const DriveStatistics& point : sweep.points) {
    const Measured measured = measure.of(point);
    if (point.moves > 0) {
      range = range.value_or(PlotAxis{measure.title(), measured.value, measured.value});
      range->low = std::min(range->low, intervals ? measured.low : measured.value);
      range->high = std::max(range->high, intervals ? measured.high : measured.value);
    }
  }
  return range.value_or(PlotAxis{measure.title()});
}

void curve(Pane& pane, const Rect& rect, const SweepResult& sweep, const DriveMeasure& measure,
           BenchDesk& desk) {
  const SweepAxis& axis = sweep.request.columns;
  PlotAxis range = range_of(sweep, measure, true);
  const double margin = (range.high - range.low) / 20;
  Plot plot(pane, rect, "curve", axis_of(axis),
            {range.title, range.low - margin, range.high + margin});
  const Rgb interval_color = mixed(palette::surface, palette::accent, 0.3F);
  const double half_width = (edge(axis, 1) - edge(axis, 0)) * axis.values.size() / 200;
  std::vector<PlotPoint> points;
  for (int column = 0; column < std::ssize(axis.values); ++column) {
    const double x = axis.values[column];
    const Measured measured = measure.of(sweep.at(column));
    if (sweep.at(column).moves > 0) {
      plot.box({x - half_width, measured.low}, {x + half_width, measured.high}, interval_color);
      points.push_back({x, measured.value});
    }
  }
  plot.upright(desk.setup().parameters[axis.parameter], palette::gold);
  plot.curve(points, palette::accent);
  for (const PlotPoint point : points) {
    plot.marker(point, palette::accent);
  }
  plot.key(palette::gold, "Slider");
  plot.key(interval_color, "95 % interval");
  if (const auto pointed = plot.pointed()) {
    const int column = place_of(axis, pointed->x);
    plot.highlight({static_cast<double>(axis.values[column]), measure.of(sweep.at(column)).value});
    offer_point(plot, sweep, {column}, desk);
  }
}

// Over a wide range, the good end gets most of the colours.
double heat_power(const PlotAxis& range) {
  return range.high > 3 * range.low ? 3 : 1;
}

void heat_key(Pane& pane, Rect rect, const PlotAxis& range, const DriveMeasure& measure) {
  constexpr int bands = 40;
  rect.cut_top(24);
  rect.cut_bottom(36);
  const Rect bar = rect.cut_left(12, 6);
  for (int band = 0; band <= bands; ++band) {
    const double share = static_cast<double>(band) / bands;
    const float y = bar.bottom() - bar.height * static_cast<float>(share);
    if (band > 0) {
      pane.fill({bar.x, y, bar.width, bar.height / bands + 1}, heat_color(share));
    }
    if (band % 10 == 0) {
      const double value = std::lerp(range.low, range.high, std::pow(share, heat_power(range)));
      caption(pane, {rect.x, y - 9, rect.width, 18}, measure.text(value));
    }
  }
}

void heat_map(Pane& pane, Rect rect, const SweepResult& sweep, const DriveMeasure& measure,
              BenchDesk& desk) {
  const SweepAxis& columns = sweep.request.columns;
  const SweepAxis& rows = *sweep.request.rows;
  const PlotAxis range = range_of(sweep, measure, false);
  pane.text(Rect(rect).cut_top(18), range.title, {Font::small, palette::muted, Align::right});
  heat_key(pane, rect.cut_right(62, 12), range, measure);
  Plot plot(pane, rect, "heat", axis_of(columns), axis_of(rows));
  const auto corner = [&](int column, int row) {
    return PlotPoint{edge(columns, column), edge(rows, row)};
  };
  for (int row = 0; row < std::ssize(rows.values); ++row) {
    for (int column = 0; column < std::ssize(columns.values); ++column) {
      const double above = measure.of(sweep.nearest(column, row)).value - range.low;
      const double share = above > 0 ? above / (range.high - range.low) : 0;
      plot.box(corner(column, row), corner(column + 1, row + 1),
               heat_color(std::pow(share, 1 / heat_power(range))));
    }
  }
  const Parameters& now = desk.setup().parameters;
  const PlotPoint sliders{static_cast<double>(now[columns.parameter]),
                          static_cast<double>(now[rows.parameter])};
  plot.marker(sliders, palette::gold);
  plot.highlight(sliders);
  if (const auto pointed = plot.pointed()) {
    const Cell cell{place_of(columns, pointed->x), place_of(rows, pointed->y)};
    plot.frame(corner(cell.column, cell.row), corner(cell.column + 1, cell.row + 1), palette::text);
    offer_point(plot, sweep, cell, desk);
  }
}

}  // namespace

void sweep_panel(Pane& pane, BenchJobs& jobs, BenchDesk& desk) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  Rect rest = pane.area().inset(16, 10);
  pickers(pane, rest.cut_top(46, 6), jobs.sweep_choice, desk);
  const SweepResult* sweep = jobs.sweep();
  if (sweep == nullptr) {
    return;
  }
  progress_bar(pane, rest.cut_top(8, 8), sweep->progress,
               sweep->complete ? palette::raised : palette::accent);
  const DriveMeasure& measure = drive_measures[jobs.sweep_choice.measure];
  if (sweep->request.rows) {
    heat_map(pane, rest, *sweep, measure, desk);
  } else {
    curve(pane, rest, *sweep, measure, desk);
  }
}

}  // namespace rally
