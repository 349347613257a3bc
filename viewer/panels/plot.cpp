#include "viewer/panels/plot.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/panels/dial.hpp"

namespace rally {
namespace {

constexpr float plot_line_height = 18;
constexpr float legend_gap = 6;
constexpr Rgb grid_color = mixed(palette::surface, palette::raised, 0.7F);

// An axis over one value has no scale.
PlotAxis widened(PlotAxis axis) {
  if (!(axis.high > axis.low)) {
    axis.high = axis.low + 1;
  }
  return axis;
}

float share_along(const PlotAxis& axis, double value) {
  return static_cast<float>(std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0));
}

std::vector<std::pair<double, std::string>> ticks_of(const PlotAxis& axis, float most) {
  std::vector<std::pair<double, std::string>> ticks = axis.ticks;
  for (const std::string& name : axis.names) {
    ticks.emplace_back(ticks.size(), name);
  }
  if (ticks.empty()) {
    for (const double value : round_ticks(axis.low, axis.high, static_cast<int>(most))) {
      if (!axis.whole || std::abs(value - std::round(value)) < 1e-9) {
        ticks.emplace_back(value, number_text(value));
      }
    }
  }
  return ticks;
}

}  // namespace

std::vector<double> round_ticks(double low, double high, int most) {
  const double least_step = (high - low) / std::max(most, 2);
  const double power = std::pow(10, std::floor(std::log10(least_step)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    step = factor * power >= least_step ? factor * power : step;
  }
  std::vector<double> ticks;
  for (auto number = std::llround(std::ceil(low / step)); number * step <= high + step / 1e6;
       ++number) {
    ticks.push_back(number * step);
  }
  return ticks;
}

Plot::Plot(Pane& pane, Rect rect, const char* name, PlotAxis x, PlotAxis y, Scales scales)
    : pane_(pane), x_(widened(std::move(x))), y_(widened(std::move(y))) {
  const float left = y_.names.empty() ? tick_width : 64;
  if (scales == Scales::equal) {
    const float side = std::min(rect.width - left, rect.height - 3 * plot_line_height - legend_gap);
    rect = rect.middle(side + left, side + 3 * plot_line_height + legend_gap);
  }
  const bool stacked = scales == Scales::stacked;
  if (!stacked) {
    key_room_ = rect.cut_top(plot_line_height, legend_gap);
    pane.text(key_room_, y_.title, {Font::small, palette::muted});
    Rect foot = rect.cut_bottom(plot_line_height, plot_line_height);
    foot.cut_left(left);
    pane.text(foot, x_.title, {Font::small, palette::muted, Align::centre});
  }
  rect.cut_left(left);
  field_ = {rect.x, rect.y, std::max(rect.width, 1.0F), std::max(rect.height, 1.0F)};
  touch_ = pane.touch(field_, name);
  pane.fill(field_, palette::surface);
  draw_ticks();
  if (!stacked) {
    label_x();
  }
}

void Plot::label_x() {
  for (const auto& [value, words] : ticks_of(x_, field_.width / 44)) {
    pane_.text({spot({value, 0}).x - 40, field_.bottom(), 80, plot_line_height}, words,
               {Font::tiny, palette::muted, Align::centre});
  }
}

void Plot::draw_ticks() {
  for (const auto& [value, words] : ticks_of(x_, field_.width / 44)) {
    pane_.fill({spot({value, 0}).x, field_.y, 1, field_.height}, grid_color);
  }
  for (const auto& [value, words] : ticks_of(y_, std::max(field_.height / 26, 4.0F))) {
    const float y = spot({0, value}).y;
    pane_.fill({field_.x, y, field_.width, 1}, grid_color);
    pane_.text({field_.x - 66, y - plot_line_height / 2, 60, plot_line_height}, words,
               {Font::tiny, palette::muted, Align::right});
  }
}

void Plot::curve(std::span<const PlotPoint> points, Rgb color, float thickness) {
  std::optional<Spot> last;
  for (const PlotPoint point : points) {
    const Spot next = spot(point);
    if (!last) {
      last = next;
    }
    // Many points to a pixel would cost triangles and show nothing more. Each piece is a line of
    // its own, as Dear ImGui thins out a joined one at sharp corners.
    if (std::hypot(next.x - last->x, next.y - last->y) >= 1.5F) {
      pane_.line({*last, next}, color, thickness);
      last = next;
    }
  }
}

// Of upright rectangles, which are sharp, and far cheaper than lines on software GL.
void Plot::steps(std::span<const PlotPoint> points, double end, Rgb color, float lift) {
  constexpr float thickness = 2;
  for (std::size_t number = 0; number < points.size(); ++number) {
    const PlotPoint from = points[number];
    PlotPoint to = number + 1 < points.size() ? points[number + 1] : PlotPoint{end, from.y};
    if (std::isnan(from.y) || to.x < from.x) {
      continue;
    }
    to.y = std::isnan(to.y) ? from.y : to.y;
    const Spot start{std::round(spot(from).x), std::round(spot(from).y - lift - thickness / 2)};
    const Spot stop{std::round(spot(to).x), std::round(spot(to).y - lift - thickness / 2)};
    if (stop.x > start.x) {
      pane_.fill({start.x, start.y, stop.x - start.x + 0.5F, thickness}, color);
    }
    if (stop.y != start.y) {
      pane_.fill({stop.x, std::min(start.y, stop.y), 1, std::abs(stop.y - start.y) + thickness},
                 color);
    }
  }
}

void Plot::dot(PlotPoint at, Rgb color, float size) {
  pane_.dot(spot(at), size, color);
}

void Plot::marker(PlotPoint at, Rgb color) {
  pane_.disc(spot(at), 4, color);
}

void Plot::highlight(PlotPoint at) {
  pane_.ring(spot(at), 7, palette::text, 1.5F);
}

void Plot::box(PlotPoint low, PlotPoint high, Rgb color) {
  // Half a pixel more, or rounding would leave seams between neighbours.
  pane_.fill(between(low, high).inset(-0.5F, -0.5F), color);
}

void Plot::frame(PlotPoint low, PlotPoint high, Rgb color) {
  pane_.outline(between(low, high), color, 0, 2);
}

void Plot::circle(PlotPoint centre, double radius, Rgb color) {
  pane_.ring(spot(centre), static_cast<float>(radius / (x_.high - x_.low) * field_.width), color,
             1.5F);
}

void Plot::upright(double x, Rgb color) {
  pane_.fill({spot({x, 0}).x, field_.y, 1, field_.height}, color);
}

void Plot::level(double y, Rgb color) {
  pane_.fill({field_.x, spot({0, y}).y, field_.width, 1}, color);
}

void Plot::key(Rgb color, std::string_view words) {
  pane_.text(key_room_.cut_right(pane_.text_width(words, Font::small), 5), words,
             {Font::small, palette::muted});
  pane_.fill(key_room_.cut_right(12, 14).middle(12, 3), color);
}

std::optional<PlotPoint> Plot::pointed() const {
  if (!touch_.hovered && !touch_.held) {
    return std::nullopt;
  }
  const double across = std::clamp((touch_.mouse.x - field_.x) / field_.width, 0.0F, 1.0F);
  const double up = std::clamp((field_.bottom() - touch_.mouse.y) / field_.height, 0.0F, 1.0F);
  return PlotPoint{std::lerp(x_.low, x_.high, across), std::lerp(y_.low, y_.high, up)};
}

std::optional<std::size_t> Plot::nearest(std::span<const PlotPoint> points, float reach) const {
  std::optional<std::size_t> found;
  for (std::size_t number = 0; touch_.hovered && number < points.size(); ++number) {
    const Spot at = spot(points[number]);
    const float distance = std::hypot(at.x - touch_.mouse.x, at.y - touch_.mouse.y);
    if (distance < reach) {
      reach = distance;
      found = number;
    }
  }
  return found;
}

Spot Plot::spot(PlotPoint at) const {
  return {field_.x + field_.width * share_along(x_, at.x),
          field_.bottom() - field_.height * share_along(y_, at.y)};
}

Rect Plot::between(PlotPoint low, PlotPoint high) const {
  const Spot start = spot({low.x, high.y});
  const Spot end = spot({high.x, low.y});
  return {start.x, start.y, end.x - start.x, end.y - start.y};
}

}  // namespace rally
