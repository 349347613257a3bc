#include <fmt/core.h>

#include <algorithm>

#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plot.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct Sensor {
  std::uint16_t Light::*reading;
  Rgb color;
  const char* name;
};

constexpr std::array sensors{Sensor{&Light::front, bench_color::front_sensor, "Front sensor"},
                             Sensor{&Light::centre, bench_color::centre_sensor, "Centre sensor"}};

PlotPoint point_of(const TraceSample& sample, const Sensor& sensor) {
  return {sample.time_us / 1e6, static_cast<double>(sample.light.*sensor.reading)};
}

std::string move_text(const RunPlayer& player, int number) {
  const WorstMove& run = *player.run();
  return fmt::format("move {} of {}{}: {}, {}", number + 1, run.moves.size(),
                     number == run.move ? " (the worst)" : "",
                     motion_text(run.moves[number].trip.motion),
                     outcome_text(run.moves[number].move));
}

void traces(Pane& pane, const Rect& rect, RunPlayer& player) {
  const TracedMove& move = player.move();
  Plot plot(pane, rect, "traces", {"Time, s", 0, duration_s(move)},
            {"Light, counts, on " + move_text(player, player.move_number()), 0, max_light});
  for (const Sensor& sensor : sensors) {
    std::vector<PlotPoint> points;
    points.reserve(move.samples.size());
    for (const TraceSample& sample : move.samples) {
      points.push_back(point_of(sample, sensor));
    }
    plot.curve(points, sensor.color, 1);
    plot.key(sensor.color, sensor.name);
  }
  if (const auto pointed = plot.pointed()) {
    const TraceSample& sample = move.samples[sample_at(move, pointed->x)];
    plot.upright(pointed->x, palette::faint);
    plot.tip(
        fmt::format("{:.3f} s\nCentre: {} counts\nFront: {} counts\n\nThe narrow dips are the "
                    "blinks with which a centre LED calls the robot.",
                    sample.time_us / 1e6, sample.light.centre, sample.light.front));
    if (plot.touch().dragged) {
      player.seek(pointed->x);
    }
  }
  if (const auto cursor = player.cursor()) {
    plot.upright(player.time_s(), palette::text);
    for (const Sensor& sensor : sensors) {
      plot.marker(point_of(move.samples[cursor->sample], sensor), sensor.color);
    }
  }
}

// A bar for each move of the run, as high as it came near to straying.
void move_bars(Pane& pane, const Rect& rect, RunPlayer& player) {
  const WorstMove& run = *player.run();
  const int count = static_cast<int>(run.moves.size());
  const Touch touch = pane.touch(rect, "moves");
  const int pointed = std::clamp<int>((touch.mouse.x - rect.x) / rect.width * count, 0, count - 1);
  pane.fill(rect, palette::surface);
  for (int number = 0; number < count; ++number) {
    const DrivenMove& move = run.moves[number].move;
    Rect bar = rect.column(number, count, 1);
    if (number == player.move_number() || (touch.hovered && number == pointed)) {
      pane.fill(bar, palette::faint);
    }
    const double share = std::min(move.outcome.widest_mm / dimension::stray_mm, 1.0);
    const Rgb usual =
        move.outcome.strayed || move.report.lost ? bench_color::stray : bench_color::path;
    pane.fill(bar.cut_bottom(static_cast<float>(2 + share * (rect.height - 2))),
              number == run.move ? bench_color::worst : usual);
  }
  if (touch.hovered) {
    pane.tip(rect, "The worst run, " + move_text(player, pointed));
  }
  if (touch.dragged) {
    player.choose_move(pointed);
  }
}

void transport(Pane& pane, Rect row, RunPlayer& player) {
  if (button(pane, row.cut_left(30, 4),
             {"previous", 0, icon::previous, "", "Previous move (Left)"})) {
    player.choose_move(player.move_number() - 1);
  }
  const Button play{.name = "play",
                    .icon = player.playing() ? icon::pause : icon::play,
                    .tip = player.playing() ? "Pause (Space)" : "Play in slow motion (Space)",
                    .look = Look::primary};
  if (button(pane, row.cut_left(44, 4), play)) {
    player.toggle_playing();
  }
  if (button(pane, row.cut_left(30, 12), {"next", 0, icon::next, "", "Next move (Right)"})) {
    player.choose_move(player.move_number() + 1);
  }
  number_choice(pane, row.cut_right(250, 16), "speed", slow_speeds, player.speed,
                [](double speed) { return fmt::format("{:g}×", speed); });
  caption(pane, row.cut_left(68, 4), "WORST RUN");
  move_bars(pane, row, player);
}

}  // namespace

void traces_panel(Pane& pane, RunPlayer& player) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  Rect rest = pane.area().inset(16, 8);
  if (player.run()) {
    transport(pane, rest.cut_bottom(28, 2), player);
    traces(pane, rest, player);
  }
}

}  // namespace rally
