#include "viewer/panels/plots/plot_stack.hpp"

#include <fmt/core.h>

#include <cmath>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/plot.hpp"
#include "viewer/panels/plots/plot_lines.hpp"
#include "viewer/panels/view_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float title_height = 26;
constexpr float axis_height = 24;
constexpr float column_width = 5;
constexpr float number_radius = 7;

double seconds_of(BoardTime time) {
  return std::chrono::duration<double>(time).count();
}

PlotPoint plot_point(const SeriesPoint& point) {
  return {seconds_of(point.time), point.value};
}

// What all the plots of one frame share.
struct Stack {
  Pane& pane;
  const Snapshot& snapshot;
  const PlotChoice& choice;
  Rect field;  // from the top of the first to the bottom of the last
  Period period;
  PlotAxis axis;
  float pitch = 0;  // from one plot to the next
  std::optional<Spot> mouse;
  std::optional<BoardTime> pointed;
  std::optional<Seat> pointed_seat;

  [[nodiscard]] BoardTime time_across(float width) const {
    return std::chrono::round<BoardTime>(period.length() * double{width / field.width});
  }

  [[nodiscard]] float x_of(BoardTime time) const {
    return field.x + static_cast<float>(field.width * seconds_of(time - period.from) /
                                        seconds_of(period.length()));
  }

  [[nodiscard]] bool shows(BoardTime time) const { return period.holds({time, time}); }

  // The lines go as far as this.
  [[nodiscard]] BoardTime known_until() const {
    return std::min(snapshot.timeline.end, snapshot.measures->whole->period.to);
  }
};

// Returns the time that the mouse points at.
std::optional<BoardTime> take_mouse(Stack& stack, TimeWindow& window, const CommandSink& send) {
  const Rect& room = stack.field;
  const Touch touch = stack.pane.touch(room, "plots");
  const Touch on_axis =
      stack.pane.touch({room.x, room.bottom(), room.width, axis_height}, "time axis");
  const BoardTime time =
      stack.period.from + stack.time_across(std::clamp(touch.mouse.x - room.x, 0.0F, room.width));
  const bool hovered = touch.hovered || on_axis.hovered;
  stack.mouse = touch.hovered && !touch.held ? std::optional(touch.mouse) : std::nullopt;
  const bool on_title =
      stack.mouse && std::fmod(touch.mouse.y - room.y, stack.pitch) < title_height;
  if ((is_steady_click(touch) && !on_title) || on_axis.dragged) {
    send(command::Seek{time});
  } else if (touch.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    window.pan(-stack.time_across(touch.drag.x));
  } else if (hovered && ImGui::GetIO().MouseWheel != 0) {
    window.zoom(time, ImGui::GetIO().MouseWheel);
  }
  return hovered && !on_title && !touch.held && !on_axis.held ? std::optional(time) : std::nullopt;
}

PlotAxis time_axis(const Period& period, float width) {
  PlotAxis axis{.low = seconds_of(period.from), .high = seconds_of(period.to)};
  for (const BoardTime tick : clock_ticks(period, static_cast<int>(width / 76))) {
    axis.ticks.emplace_back(seconds_of(tick), clock_text(tick));
  }
  return axis;
}

Rgb color_of(const Stack& stack, const Gauge& gauge, Seat seat) {
  if (!gauge.has_seats()) {
    return palette::accent;
  }
  const bool faded = stack.choice.pointed_seat.value_or(seat) != seat;
  return mixed(seat_colors[seat], palette::surface, faded ? 0.82F : 0);
}

// Lines of the same value lie side by side, by `lift`, so that none hides another.
void draw_line(const Stack& stack, Plot& plot, const Gauge& gauge, const PlotLine& line,
               float lift) {
  const Rgb color = color_of(stack, gauge, line.seat);
  std::vector<PlotPoint> points;
  std::ranges::transform(line.shown, std::back_inserter(points), plot_point);
  if (gauge.subject != Gauge::Subject::move) {
    plot.steps(points, seconds_of(stack.known_until()), color, lift);
    return;
  }
  const float size = std::ssize(points) * 12 < stack.field.width ? 4 : 3;
  for (const PlotPoint point : points) {
    plot.dot(point, color, size);
  }
}

// At the mouse, a dot counts from its left edge on.
std::optional<SeriesPoint> reading_of(const Stack& stack, std::size_t gauge, const PlotLine& line) {
  const bool dots = gauges()[gauge].subject == Gauge::Subject::move;
  if (stack.pointed) {
    const BoardTime time = *stack.pointed + stack.time_across(dots ? 2 : 0);
    return *stack.pointed <= stack.known_until() ? point_at(line, time) : std::nullopt;
  }
  // A thinned series may lack the very sample.
  const auto& exact = stack.snapshot.measures->at_cursor;
  const auto value = exact.empty() ? std::nullopt : exact[series_number(gauge, line.seat)];
  return value ? std::optional(SeriesPoint{stack.snapshot.time, *value}) : std::nullopt;
}

// Each line's number on it, moved aside as far as others are in the way.
void draw_numbers(const Stack& stack, Plot& plot, std::size_t gauge,
                  std::span<const PlotLine> lines) {
  const bool dots = gauges()[gauge].subject == Gauge::Subject::move;
  std::vector<Spot> taken;
  for (const PlotLine& line : lines) {
    const std::optional<SeriesPoint> reading = reading_of(stack, gauge, line);
    if (!reading || (dots && !stack.pointed)) {
      continue;
    }
    const BoardTime time = dots ? reading->time : stack.pointed.value_or(reading->time);
    if (!stack.shows(time)) {
      continue;
    }
    Spot spot = plot.spot({seconds_of(time), reading->value});
    if (!gauges()[gauge].has_seats()) {
      stack.pane.disc(spot, 4, palette::accent);
      continue;
    }
    const float side = spot.x < stack.field.x + 2 * number_radius * max_robots ? 1 : -1;
    while (std::ranges::any_of(taken, [&](Spot other) {
      return std::hypot(other.x - spot.x, other.y - spot.y) < 2 * number_radius;
    })) {
      spot.x += side * 2;
    }
    taken.push_back(spot);
    seat_badge(stack.pane, Rect{spot.x, spot.y}.middle(2 * number_radius, 2 * number_radius),
               line.seat, stack.choice.pointed_seat.value_or(line.seat) != line.seat);
  }
}

void title_row(Stack& stack, Rect row, std::size_t gauge, std::span<const PlotLine> lines) {
  Pane& pane = stack.pane;
  const Gauge& definition = gauges()[gauge];
  row.cut_left(stack.field.x - row.x);
  const Rect title = row.cut_left(pane.text_width(definition.title, Font::body), 8);
  pane.text(title, definition.title);
  pane.tip(title, definition.help);
  pane.text(row.cut_left(pane.text_width(definition.unit, Font::small), 8), definition.unit,
            {Font::small, palette::muted});
  const float width = std::min(68.0F, row.width / std::max<float>(lines.size(), 1));
  row = row.cut_right(width * lines.size());
  for (const PlotLine& line : lines) {
    Rect cell = row.cut_left(width);
    if (definition.has_seats()) {
      pane.tip(cell, player_name(stack.snapshot.state.lineup, line.seat));
      if (stack.mouse && cell.holds(*stack.mouse)) {
        stack.pointed_seat = line.seat;
      }
      seat_badge(pane, cell.cut_left(15, 5), line.seat);
    }
    const std::optional<SeriesPoint> reading = reading_of(stack, gauge, line);
    pane.text(cell, reading ? definition.text(reading->value) : "–",
              {Font::small, reading ? palette::text : palette::faint,
               definition.has_seats() ? Align::left : Align::right});
  }
}

void one_plot(Stack& stack, Rect rect, std::size_t gauge, bool last) {
  const Gauge& definition = gauges()[gauge];
  std::vector<PlotLine> lines =
      plot_lines(*stack.snapshot.measures, gauge, stack.choice.seats, stack.period,
                 static_cast<int>(stack.field.width / column_width));
  title_row(stack, rect.cut_top(title_height), gauge, lines);
  const auto [low, high] = plot_range(definition, lines);
  Plot plot(stack.pane, rect, definition.title, stack.axis,
            {.low = low, .high = high, .whole = definition.decimals == 0}, Plot::Scales::stacked);
  if (last) {
    plot.label_x();
  }
  const float count = static_cast<float>(lines.size());
  const float pitch = std::min(2.0F, rect.height / 7 / count);
  for (const bool on_top : {false, true}) {
    for (std::size_t place = 0; place < lines.size(); ++place) {
      if ((stack.choice.pointed_seat == lines[place].seat) == on_top) {
        draw_line(stack, plot, definition, lines[place], pitch * ((count - 1) / 2 - place));
      }
    }
  }
  if (stack.pointed) {
    plot.upright(seconds_of(*stack.pointed), palette::muted);
  }
  if (stack.shows(stack.snapshot.time)) {
    plot.upright(seconds_of(stack.snapshot.time), palette::text);
  }
  draw_numbers(stack, plot, gauge, lines);
}

// With tenths of a second, where a pixel is short enough for them.
void time_tag(const Stack& stack, BoardTime time, Rgb plate, Rgb ink) {
  using std::chrono::milliseconds;
  const bool fine = stack.time_across(1) < milliseconds(500);
  const std::string words =
      clock_text(time) + (fine ? fmt::format(".{}", time / milliseconds(100) % 10) : "");
  const float width = stack.pane.text_width(words, Font::tiny) + 14;
  const Rect tag{std::min(stack.x_of(time) - width / 2, stack.field.right() + 12 - width),
                 stack.field.bottom() + 1, width, 17};
  stack.pane.fill(tag.inset(-6, 0), palette::panel);
  stack.pane.fill(tag, plate, 4);
  stack.pane.text(tag, words, {Font::tiny, ink, Align::centre});
}

}  // namespace

std::optional<Seat> plot_stack(Pane& pane, Rect rect, const Snapshot& snapshot, PlotChoice& choice,
                               const CommandSink& send) {
  choice.window.update(snapshot.time, snapshot.timeline.end, is_playing(snapshot));
  rect.cut_bottom(axis_height);
  Stack stack{pane, snapshot, choice, rect, choice.window.period()};
  stack.field.cut_left(Plot::tick_width);
  stack.pitch = std::floor(rect.height / static_cast<float>(choice.shown_gauges.size()));
  stack.field.height = stack.pitch * static_cast<float>(choice.shown_gauges.size());
  stack.pointed = take_mouse(stack, choice.window, send);
  stack.period = choice.window.period();
  stack.axis = time_axis(stack.period, stack.field.width);
  for (const std::size_t gauge : choice.shown_gauges) {
    one_plot(stack, rect.cut_top(stack.pitch), gauge, gauge == choice.shown_gauges.back());
  }
  if (stack.shows(snapshot.time)) {
    time_tag(stack, snapshot.time, palette::text, palette::panel);
  }
  if (stack.pointed) {
    time_tag(stack, *stack.pointed, palette::raised, palette::text);
  }
  return stack.pointed_seat;
}

}  // namespace rally
