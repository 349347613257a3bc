// The one plot of the panels: two axes with their names and ticks, marks in the axes' own units,
// and where the mouse is in those units.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "viewer/panels/pane.hpp"

namespace rally {

struct PlotAxis {
  std::string title;  // with the unit
  double low = 0;
  double high = 1;
  std::vector<std::string> names;                     // of the values from 0, in place of numbers
  std::vector<std::pair<double, std::string>> ticks;  // in place of round numbers
  bool whole = false;                                 // there are no ticks between whole numbers
};

struct PlotPoint {
  double x = 0;
  double y = 0;
};

// Round numbers from `low` to `high`, and no more than about `most` of them.
std::vector<double> round_ticks(double low, double high, int most);

class Plot {
 public:
  enum class Scales {
    free,
    equal,
    stacked,  // it shares its x axis with others: it has no titles, and x is labelled on request
  };

  // At its left, for the numbers of the y axis.
  static constexpr float tick_width = 40;

  // Draws the axes, which fill `rect`. With equal scales both must span as much.
  Plot(Pane& pane, Rect rect, const char* name, PlotAxis x, PlotAxis y,
       Scales scales = Scales::free);

  // Below the plot.
  void label_x();

  // Whatever lies beyond the axes is drawn on their edge.
  void curve(std::span<const PlotPoint> points, Rgb color, float thickness = 1.5F);
  // Each value holds until the next point, and the last until `end`. NaN leaves a gap. It is drawn
  // `lift` points of the window higher.
  void steps(std::span<const PlotPoint> points, double end, Rgb color, float lift = 0);
  void dot(PlotPoint at, Rgb color, float size);
  void marker(PlotPoint at, Rgb color);
  void highlight(PlotPoint at);
  void box(PlotPoint low, PlotPoint high, Rgb color);
  void frame(PlotPoint low, PlotPoint high, Rgb color);
  void circle(PlotPoint centre, double radius, Rgb color);
  void upright(double x, Rgb color);
  void level(double y, Rgb color);

  // Adds a line to the key above the plot, from the right.
  void key(Rgb color, std::string_view words);

  // Where the mouse is, if it is over the plot or drags from it.
  [[nodiscard]] std::optional<PlotPoint> pointed() const;
  // The number of the point that is nearest to the mouse, within `reach` points of the window.
  [[nodiscard]] std::optional<std::size_t> nearest(std::span<const PlotPoint> points,
                                                   float reach) const;
  [[nodiscard]] const Touch& touch() const { return touch_; }
  void tip(std::string_view words) { pane_.tip(field_, words); }

  [[nodiscard]] Spot spot(PlotPoint at) const;

 private:
  [[nodiscard]] Rect between(PlotPoint low, PlotPoint high) const;
  void draw_ticks();

  Pane& pane_;
  PlotAxis x_;
  PlotAxis y_;
  Rect field_;
  Rect key_room_;
  Touch touch_;
};

}  // namespace rally
