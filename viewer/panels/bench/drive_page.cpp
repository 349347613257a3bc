// The bench's first page, but for the traces: figures, floor and end points.
#include <fmt/core.h>

#include <algorithm>

#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/measures.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plot.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/view_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr int card_count = 4;
constexpr std::array magnifications{1.0F, 2.0F, 5.0F, 10.0F};

void baseline_line(Pane& pane, const Rect& rect, const DriveMeasure& measure,
                   const DriveStatistics& now, const DriveStatistics& pinned) {
  Comparison comparison = compared(measure.of(now), measure.of(pinned));
  // No figure is a gain that was bought with robots that stray or are lost.
  const bool bought = comparison == Comparison::better &&
                      compared(now.failure_rate, pinned.failure_rate) == Comparison::worse;
  comparison = bought ? Comparison::alike : comparison;
  Rect line = rect;
  if (comparison != Comparison::alike) {
    const bool better = comparison == Comparison::better;
    pane.text(line.cut_right(12, 2), better ? icon::down : icon::up,
              {Font::small, better ? palette::good : palette::bad, Align::right});
  }
  const bool roomy = pane.text_width(measure.full_text(pinned), Font::small) + 14 <= line.width;
  icon_text(pane, line, icon::pin, palette::faint,
            roomy ? measure.full_text(pinned) : measure.text(measure.of(pinned).value),
            {Font::small, palette::muted});
  constexpr std::array verdicts{"The intervals overlap, so there may be no difference.",
                                "The sliders do better now.", "The sliders do worse now."};
  pane.tip(rect, fmt::format("Baseline: {} in {} moves. {}", measure.full_text(pinned),
                             grouped_text(pinned.moves),
                             bought ? "It is lower now, but more moves stray or are lost."
                                    : verdicts[static_cast<int>(comparison)]));
}

void card(Pane& pane, const Rect& rect, const DriveMeasure& measure, const BenchJobs& jobs) {
  pane.fill(rect, palette::surface, 6);
  Rect rest = rect.inset(10, 5);
  const Rect baseline = rest.cut_bottom(20);
  pane.tip(rest,
           fmt::format("{}\n\nThe small figures are its 95 % confidence interval.", measure.help));
  Rect names = rest.cut_top(20);
  pane.text(names.cut_left(pane.text_width(measure.name, Font::small), 6), measure.name,
            {Font::small, palette::paper});
  pane.text(names, measure.unit, {Font::small, palette::muted});
  if (jobs.result() == nullptr) {
    pane.text(rest, "…", {Font::large, palette::faint});
    return;
  }
  const DriveStatistics& now = jobs.result()->statistics;
  const std::string value = measure.text(measure.of(now).value);
  const std::string interval = measure.interval_text(now);
  const bool roomy =
      pane.text_width(value, Font::large) + 6 + pane.text_width(interval, Font::tiny) <= rest.width;
  const Font font = roomy ? Font::large : Font::strong;
  pane.text(rest.cut_left(pane.text_width(value, font), 6), value,
            {font, jobs.current() ? palette::text : palette::muted});
  rest.cut_top(roomy ? 7 : 2);
  caption(pane, rest, interval);
  if (jobs.baseline() != nullptr) {
    baseline_line(pane, baseline, measure, now, jobs.baseline()->statistics);
  } else {
    icon_text(pane, baseline, icon::pin, palette::raised, "no baseline",
              {Font::small, palette::faint});
  }
}

void pin_buttons(Pane& pane, Rect row, BenchJobs& jobs, BenchDesk& desk) {
  const std::optional<BenchSetup> pinned = jobs.pinned();
  const bool moved = pinned != desk.setup();
  if (pinned) {
    if (button(pane, row.cut_right(28, 4), {"unpin", 0, icon::close, "", "Unpin", Look::framed})) {
      jobs.unpin();
    }
    const char* tip = "Set the sliders back to the baseline";
    if (button(pane, row.cut_right(84, 4),
               {"go back", 0, icon::back, "Go back", tip, Look::framed, moved})) {
      desk.set(*pinned);
    }
  }
  const Button pin{"pin",
                   0,
                   icon::pin,
                   pinned ? "Pin" : "Pin as baseline",
                   "Compare what follows with the sliders as they are now",
                   Look::framed,
                   moved};
  if (button(pane, row, pin)) {
    jobs.pin(desk);
  }
}

void move_count(Pane& pane, Rect rect, const SliderResult& result) {
  const DriveStatistics& statistics = result.statistics;
  pane.tip(rect, "The standard drive, on the twin. It is refined while the sliders rest.");
  Rect line = rect.cut_top(22);
  const std::string moves = grouped_text(statistics.moves) + " moves";
  pane.text(line.cut_left(pane.text_width(moves, Font::body), 6), moves);
  pane.text(line, result.options.condition.name, {Font::small, palette::muted, Align::right});
  progress_bar(pane, rect.cut_top(8), static_cast<double>(statistics.moves) / result.options.moves,
               result.complete ? palette::good : palette::accent);
  pane.text(rect.cut_top(22),
            fmt::format("{} strayed, {} lost", grouped_text(statistics.strays),
                        grouped_text(statistics.lost)),
            {Font::small, palette::muted});
}

Spot on_pane(const Pane& pane, const View& view, glm::vec2 at) {
  return spot_in(pane.area(), view.on_screen({at, 0}));
}

bool near_path(const Pane& pane, const View& view, const Polyline& path, Spot mouse) {
  return std::ranges::any_of(path, [&](glm::vec2 point) {
    const Spot spot = on_pane(pane, view, point);
    return std::hypot(spot.x - mouse.x, spot.y - mouse.y) < 6;
  });
}

void magnifier(Pane& pane, Rect rect, float& magnification) {
  pane.fill(rect, palette::surface, 6);
  const Rect name = rect.cut_left(78);
  icon_text(pane, name, icon::magnifier, palette::muted, "Errors",
            {Font::small, palette::muted, Align::centre});
  pane.tip(name, "Magnifies each path's distance from its line, and the corridor with it");
  number_choice(pane, rect, "magnifier", magnifications, magnification,
                [](float factor) { return fmt::format("{:g}×", factor); });
}

void floor_tools(Pane& pane, const BenchScene& scene, FloorSettings& settings, RunPlayer& player) {
  Rect row = pane.area().inset(16, 10).cut_top(28);
  const Button worst{.name = "worst",
                     .icon = icon::play,
                     .label = "Worst run",
                     .tip = "Play it in slow motion, from the move that came furthest off its line",
                     .look = Look::primary,
                     .enabled = scene.worst != nullptr};
  if (player.open()) {
    if (button(pane, row.cut_left(110), {"all", 0, icon::back, "All paths", "Esc", Look::framed})) {
      player.close();
    }
  } else {
    magnifier(pane, row.cut_left(222), settings.magnification);
  }
  if (button(pane, row.cut_right(106, 6), worst)) {
    player.play_worst();
  }
  const Button reset{"reset view", 0, icon::crosshairs, "", "Reset the view (R)", Look::framed};
  if (settings.camera != bench_camera && button(pane, row.cut_right(32), reset)) {
    settings.camera = bench_camera;
  }
}

void floor_key(Pane& pane, bool slow_motion) {
  using Entry = std::pair<Rgb, const char*>;
  constexpr Entry corridor{bench_color::corridor, "2.25 mm corridor"};
  constexpr std::array bundle{corridor, Entry{bench_color::path, "Moves"},
                              Entry{bench_color::stray, "Strays"},
                              Entry{bench_color::worst, "Worst"}};
  constexpr std::array close_up{corridor, Entry{bench_color::centre_sensor, "Centre sensor"},
                                Entry{bench_color::front_sensor, "Front sensor"},
                                Entry{bench_color::worst, "Path"}};
  Rect row = pane.area().cut_bottom(26);
  pane.fill(row, palette::panel);
  row.cut_left(16);
  for (const auto& [color, words] : slow_motion ? close_up : bundle) {
    pane.fill(row.cut_left(12, 5).middle(12, 3), color);
    pane.text(row.cut_left(pane.text_width(words, Font::small), 14), words,
              {Font::small, palette::muted});
  }
}

// The least of a few round sizes that holds the circle and all of the points.
double reach_of(const std::vector<PlotPoint>& points, bool close_up) {
  double farthest_mm = close_up ? 0 : dimension::stray_mm;
  for (const PlotPoint point : points) {
    farthest_mm = std::max({farthest_mm, std::abs(point.x), std::abs(point.y)});
  }
  for (const double reach_mm : {0.25, 0.5, 1.0, 1.5, 2.5, 5.0}) {
    if (farthest_mm <= reach_mm) {
      return reach_mm;
    }
  }
  return 10;
}

}  // namespace

void results_panel(Pane& pane, BenchJobs& jobs, BenchDesk& desk) {
  Rect rest = pane.area().inset(16, 10);
  Rect side = rest.cut_right(176, 14);
  for (int number = 0; number < card_count; ++number) {
    card(pane, rest.column(number, card_count, 8), drive_measures[number], jobs);
  }
  pin_buttons(pane, side.cut_bottom(28), jobs, desk);
  if (jobs.result() != nullptr) {
    move_count(pane, side, *jobs.result());
  }
}

BenchScene scene_of(const BenchJobs& jobs, const RunPlayer& player, const FloorSettings& settings) {
  return {jobs.traced() != nullptr ? jobs.traced()->paths : nullptr, player.run(),
          settings.magnification, player.cursor()};
}

void floor_panel(Pane& pane, const BenchScene& scene, FloorSettings& settings, RunPlayer& player) {
  const Area focus = focus_of(scene);
  const View view = view_of(settings.camera, focus, pane.area().width / pane.area().height);
  for (const FloorLabel& label : labels_of(scene)) {
    const Spot at = on_pane(pane, view, label.at);
    pane.text({at.x - 40, at.y - 10, 80, 20}, label.words,
              {Font::small, palette::paper, Align::centre});
  }
  floor_tools(pane, scene, settings, player);
  floor_key(pane, scene.cursor.has_value());
  const Touch touch = move_camera(pane, settings.camera,
                                  [&](float dx, float dy) { pan(settings.camera, focus, dx, dy); });
  if (touch.hovered && near_path(pane, view, worst_path_of(scene), touch.mouse)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    pane.tip(pane.area(), "The worst move. Click to play it in slow motion.");
    if (is_steady_click(touch)) {
      player.play_worst();
    }
  }
}

void ends_panel(Pane& pane, const BenchJobs& jobs, bool& close_up) {
  Rect rest = pane.area().inset(12, 4);
  Rect top = rest.cut_top(28, 2);
  toggle(pane, top.cut_right(30, 8),
         {"close up", 0, icon::magnifier, "", "Fit the points, and not the 2.25 mm circle"},
         close_up);
  heading(pane, top, "WHERE MOVES END");
  static const std::vector<MoveEnd> none;
  const std::vector<MoveEnd>& ends = jobs.result() != nullptr ? *jobs.result()->ends : none;
  std::vector<PlotPoint> points;
  points.reserve(ends.size());
  for (const MoveEnd& end : ends) {
    points.push_back({end.error.along_mm, end.error.across_mm});
  }
  const double reach = reach_of(points, close_up);
  Plot plot(pane, rest, "ends", {"Ahead of the centre, mm", -reach, reach},
            {"To the left, mm", -reach, reach}, Plot::Scales::equal);
  for (std::size_t number = 0; number < ends.size(); ++number) {
    const bool strayed = ends[number].strayed;
    plot.dot(points[number], strayed ? bench_color::stray : bench_color::path, strayed ? 3 : 2);
  }
  if (reach > dimension::stray_mm) {
    plot.circle({}, dimension::stray_mm, bench_color::corridor);
    plot.key(bench_color::corridor, "2.25 mm");
  }
  if (const auto number = plot.nearest(points, 12)) {
    plot.highlight(points[*number]);
    plot.tip(fmt::format("Move {}{}\n{:.2f} mm ahead, {:.2f} mm to the left", *number + 1,
                         ends[*number].strayed ? " strayed" : "", points[*number].x,
                         points[*number].y));
  }
}

}  // namespace rally
