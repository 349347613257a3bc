#include "viewer/panels/side_panel.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/log_panel.hpp"
#include "viewer/panels/players_panel.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {

void SidePanel::draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                     const CommandSink& send) {
  {
    Pane pane(theme, "tabs", layout.tabs);
    tabs(pane);
  }
  if (tab_ == Tab::players) {
    Pane pane(theme, "players", layout.sidebar, Pane::Scrolling::on);
    players_panel(pane, snapshot.state);
  } else if (tab_ == Tab::log) {
    Pane pane(theme, "log", layout.sidebar);
    log_panel(pane, snapshot, send, log_scroll_);
  } else {
    tuning_panel(theme, layout.sidebar, snapshot, send, tuned_seat_, typing_);
  }
}

void SidePanel::other_tab() {
  tab_ = tab_ == Tab::tuning ? Tab::players : static_cast<Tab>(static_cast<int>(tab_) + 1);
}

void SidePanel::tabs(Pane& pane) {
  const Rect row = pane.area().inset(10, 0);
  if (tab(pane, row.column(0, 3), icon::players, "Players", tab_ == Tab::players)) {
    tab_ = Tab::players;
  }
  if (tab(pane, row.column(1, 3), icon::trail, "Log", tab_ == Tab::log)) {
    tab_ = Tab::log;
  }
  if (tab(pane, row.column(2, 3), icon::sliders, "Tuning", tab_ == Tab::tuning)) {
    tab_ = Tab::tuning;
  }
}

}  // namespace rally
