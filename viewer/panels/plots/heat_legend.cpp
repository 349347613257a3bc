#include "viewer/panels/plots/heat_legend.hpp"

#include "host/measure/measure_page.hpp"
#include "viewer/panels/dial.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/heat_map.hpp"

namespace rally {

void heat_legend(Pane& pane, const Snapshot& snapshot, HeatMap heat) {
  constexpr std::array titles{"", "Visits to each field", "Damage taken on each field",
                              "Correction, steps a field"};
  constexpr int bands = 22;
  if (heat == HeatMap::none) {
    return;
  }
  const Rect plate = pane.area().inset(8, 8).cut_bottom(54).cut_right(192);
  pane.fill(plate, palette::panel, 6);
  Rect rest = plate.inset(12, 4);
  pane.text(rest.cut_top(20, 2), titles.at(static_cast<std::size_t>(heat)), {Font::small});
  const Rect bar = rest.cut_top(8, 1);
  const MatchTally* tally = tally_of(snapshot);
  if (tally == nullptr) {
    const double share = snapshot.measures ? snapshot.measures->share : 0;
    progress_bar(pane, bar.middle(bar.width, 4), share);
    caption(pane, rest, "Reading the match…");
    return;
  }
  for (int band = 0; band < bands; ++band) {
    Rect cell = bar.column(band, bands);
    cell.width += 1;
    pane.fill(cell, floor_heat_color((band + 0.5) / bands));
  }
  const double top = heat_top(*tally, heat);
  caption(pane, rest, "0");
  caption(pane, rest, number_text(top / 2), Align::centre);
  caption(pane, rest, number_text(top), Align::right);
}

}  // namespace rally
