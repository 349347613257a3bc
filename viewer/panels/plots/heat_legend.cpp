#include "viewer/panels/plots/heat_legend.hpp"

#include "host/measure/measure_page.hpp"
#include "viewer/panels/dial.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/heat_map.hpp"
#include "viewer/scene/strategy_marks.hpp"

namespace rally {

namespace {

struct Legend {
  Rect bar;
  Rect scale;
};

Legend legend_plate(Pane& pane, std::string_view title) {
  const Rect plate = pane.area().inset(8, 8).cut_bottom(54).cut_right(192);
  pane.fill(plate, palette::panel, 6);
  Rect rest = plate.inset(12, 4);
  pane.text(rest.cut_top(20, 2), title, {Font::small});
  const Rect bar = rest.cut_top(8, 1);
  return {bar, rest};
}

void color_scale(Pane& pane, const Legend& legend, std::string_view low, std::string_view middle,
                 std::string_view high) {
  constexpr int bands = 22;
  for (int band = 0; band < bands; ++band) {
    Rect cell = legend.bar.column(band, bands);
    cell.width += 1;
    pane.fill(cell, floor_heat_color((band + 0.5) / bands));
  }
  caption(pane, legend.scale, low);
  caption(pane, legend.scale, middle, Align::centre);
  caption(pane, legend.scale, high, Align::right);
}

}  // namespace

void heat_legend(Pane& pane, const Snapshot& snapshot, const Layers& layers) {
  constexpr std::array titles{"", "Visits to each field", "Damage taken on each field",
                              "Correction, steps a field"};
  if (layers.strategy && !layers.strategy->slopes.empty()) {
    const std::string title =
        "Potential to checkpoint " + std::to_string(layers.strategy->checkpoint);
    color_scale(pane, legend_plate(pane, title), "High", "", "0 at the goal");
    return;
  }
  if (layers.heat == HeatMap::none) {
    return;
  }
  const Legend legend = legend_plate(pane, titles.at(static_cast<std::size_t>(layers.heat)));
  const MatchTally* tally = tally_of(snapshot);
  if (tally == nullptr) {
    const double share = snapshot.measures ? snapshot.measures->share : 0;
    progress_bar(pane, legend.bar.middle(legend.bar.width, 4), share);
    caption(pane, legend.scale, "Reading the match…");
    return;
  }
  const double top = heat_top(*tally, layers.heat);
  color_scale(pane, legend, "0", number_text(top / 2), number_text(top));
}

}  // namespace rally
