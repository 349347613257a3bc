#include "viewer/panels/plots/plots_workspace.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/plots/choice_panel.hpp"
#include "viewer/panels/plots/heat_legend.hpp"
#include "viewer/panels/plots/plot_lines.hpp"
#include "viewer/panels/plots/plot_stack.hpp"
#include "viewer/panels/plots/summary_page.hpp"
#include "viewer/panels/timeline_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime live_span = 10min;

void over_small_view(Pane& pane, const Snapshot& snapshot, ViewSettings& view) {
  if (!snapshot.state.board) {
    pane.text(pane.area(), "Waiting for the board", {Font::small, palette::muted, Align::centre});
    return;
  }
  heat_legend(pane, snapshot, view.layers);
  move_camera(pane, view.camera, *snapshot.state.board);
}

}  // namespace

PlotsWorkspace::PlotsWorkspace(Shell& shell) : shell_(shell) {
  for (std::size_t gauge = 0; gauge < gauges().size(); ++gauge) {
    if (std::ranges::count(shell.settings.plots, gauges()[gauge].key) > 0) {
      choice_.toggle(gauge);
    }
  }
}

void PlotsWorkspace::remember_choice() {
  shell_.settings.plots.clear();
  for (const std::size_t gauge : choice_.shown_gauges) {
    shell_.settings.plots.emplace_back(gauges()[gauge].key);
  }
}

void PlotsWorkspace::advance(const Snapshot& snapshot, const CommandSink& send, bool shown,
                             HeatMap heat, double seconds) {
  MeasureQuery wanted{.series = shown, .tally = shown || heat != HeatMap::none};
  if (shown && snapshot.measures) {
    wanted.detail = detail_for(*snapshot.measures, choice_.shown_gauges, choice_.window.period(),
                               desk_.asked().detail);
  }
  if (const auto outcome = desk_.advance(snapshot, send, wanted, seconds)) {
    outcome->bad ? shell_.toasts.warn(outcome->words) : shell_.toasts.tell(outcome->words);
  }
}

void PlotsWorkspace::begin_anew() {
  choice_ = {.shown_gauges = choice_.shown_gauges};
  page_ = Page::plots;
  span_chosen_ = false;
}

Rect PlotsWorkspace::panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                            ViewSettings& view, const CommandSink& send) {
  if (!std::exchange(span_chosen_, true) && snapshot.source != Source::recording) {
    choice_.window.set_span(live_span);
  }
  Rect main = layout.view;
  {
    Pane pane(theme, "plots toolbar", main.cut_top(layout.tabs.height));
    toolbar(pane, snapshot);
  }
  std::optional<Seat> pointed = draw_page(theme, main, snapshot, send);
  {
    Pane pane(theme, "timeline", layout.timeline);
    timeline_panel(pane, snapshot, send);
  }
  Rect side = layout.side();
  {
    Pane pane(theme, "plot choices", side.cut_bottom(choice_panel_height(side.width)));
    const std::optional<Seat> chosen = choice_panel(pane, snapshot, choice_, view.layers.heat);
    choice_.pointed_seat = pointed ? pointed : chosen;
    remember_choice();
  }
  view.look(snapshot, side);
  Pane pane(theme, "view", side);
  over_small_view(pane, snapshot, view);
  return side;
}

std::optional<Seat> PlotsWorkspace::draw_page(const Theme& theme, const Rect& place,
                                              const Snapshot& snapshot, const CommandSink& send) {
  const bool summary = page_ == Page::summary;
  Pane pane(theme, summary ? "summary" : "plots", place,
            summary ? Pane::Scrolling::on : Pane::Scrolling::off);
  const MeasurePage* page = snapshot.measures.get();
  if (page == nullptr || (summary ? !page->tally : !page->whole)) {
    return std::nullopt;
  }
  if (summary) {
    summary_page(pane, snapshot, *page->tally, send);
  } else if (choice_.shown_gauges.empty()) {
    empty_state(pane, pane.area(), icon::chart, "Nothing to plot",
                "Choose measurements on the right.");
  } else {
    Rect room = pane.area().inset(8, 2);
    room.cut_right(8);
    return plot_stack(pane, room, snapshot, choice_, send);
  }
  return std::nullopt;
}

void PlotsWorkspace::toolbar(Pane& pane, const Snapshot& snapshot) {
  pane.fill(pane.area().cut_bottom(1), palette::raised);
  Rect row = pane.area().inset(16, 0);
  if (tab(pane, row.cut_left(100), icon::chart, "Plots", page_ == Page::plots)) {
    page_ = Page::plots;
  }
  if (tab(pane, row.cut_left(116, 12), icon::trophy, "Summary", page_ == Page::summary)) {
    page_ = Page::summary;
  }
  row = row.middle(row.width, 28);
  if (page_ == Page::plots) {
    span_buttons(pane, row);
  }
  if (snapshot.measures && snapshot.measures->share < 1) {
    const double share = snapshot.measures->share;
    row.width = std::min(row.width, 150.0F);
    progress_bar(pane, row.cut_bottom(4), share);
    pane.text(row, fmt::format("Reading… {:.0f} %", 100 * share), {Font::small, palette::muted});
  }
}

void PlotsWorkspace::span_buttons(Pane& pane, Rect& row) {
  TimeWindow& window = choice_.window;
  bool following = window.following();
  toggle(pane, row.cut_right(84, 8),
         {.name = "follow",
          .icon = icon::now,
          .label = "Follow",
          .tip = "Keeps the cursor in sight. Dragging the plots ends it."},
         following);
  window.set_following(following);
  constexpr std::array<std::optional<BoardTime>, 4> spans{1min, live_span, 1h, std::nullopt};
  const std::array<std::string, 4> names{"1 min", "10 min", "1 h", "All"};
  const int chosen = static_cast<int>(std::ranges::find(spans, window.span()) - spans.begin());
  if (const auto clicked = rally::choice(pane, row.cut_right(224, 12), "span", names, chosen)) {
    window.set_span(spans.at(*clicked));
  }
}

void PlotsWorkspace::file_menu(MenuEntries& entries, const Snapshot& snapshot) {
  using enum SaveOrder::Kind;
  for (const auto& [label, kind] :
       {std::pair("Export measurements…", measurements), {"Export event log…", event_log}}) {
    entries.push_back({.menu = Menu::file,
                       .label = label,
                       .run = [this, which = kind] { ask_for_file(which); },
                       .enabled = snapshot.state.board && !desk_.saving()});
  }
}

void PlotsWorkspace::ask_for_file(SaveOrder::Kind kind) {
  const FileRequest table{FileRequest::Purpose::save,
                          "Export measurements",
                          {{"CSV files", {".csv"}}},
                          "measurements.csv"};
  const FileRequest log{
      FileRequest::Purpose::save, "Export event log", {{"Text files", {".txt"}}}, "events.txt"};
  shell_.files.ask(kind == SaveOrder::Kind::measurements ? table : log,
                   [this, kind](const std::string& file) { desk_.save(kind, file); });
}

void PlotsWorkspace::draw_saving(const Theme& theme, const Layout& layout,
                                 const Snapshot& snapshot) {
  if (!desk_.saving()) {
    return;
  }
  Pane pane(theme, "saving", layout.body().inset(0, 56).cut_top(52).middle(380, 52),
            Pane::Scrolling::off, Pane::Depth::floating);
  pane.fill(pane.area(), palette::surface, 8);
  pane.outline(pane.area(), palette::raised, 8);
  Rect rest = pane.area().inset(14, 11);
  const Rect cancel = rest.cut_right(72, 12);
  progress_bar(pane, rest.cut_bottom(4, 4), desk_.share(snapshot));
  pane.text(rest, "Saving " + std::filesystem::path(desk_.saving()->file).filename().string(),
            {Font::small});
  if (button(pane, cancel, {.name = "cancel", .label = "Cancel", .look = Look::framed})) {
    desk_.cancel_save();
  }
}

}  // namespace rally
