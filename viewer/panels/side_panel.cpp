#include "viewer/panels/side_panel.hpp"

#include "viewer/panels/log_panel.hpp"
#include "viewer/panels/players_panel.hpp"
#include "viewer/panels/strategy/strategy_panel.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {

void SidePanel::draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                     const CommandSink& send, Shell& shell) {
  {
    Pane pane(theme, "tabs", layout.tabs);
    tab_row(pane, pane.area().inset(10, 0),
            {{"", "Players"}, {"", "Log"}, {"", "Strategy"}, {"", "Tuning"}}, tab_);
  }
  if (tab_ == Tab::players) {
    Pane pane(theme, "players", layout.sidebar, Pane::Scrolling::on);
    players_panel(pane, snapshot);
  } else if (tab_ == Tab::log) {
    Pane pane(theme, "log", layout.sidebar);
    log_panel(pane, snapshot, send, log_scroll_);
  } else if (tab_ == Tab::strategy) {
    strategy_panel(theme, layout.sidebar, snapshot, send, strategy_, typing_, shell);
  } else {
    tuning_panel(theme, layout.sidebar, snapshot, send, tuned_seat_, typing_);
  }
}

void SidePanel::other_tab() {
  tab_ = tab_ == Tab::tuning ? Tab::players : static_cast<Tab>(static_cast<int>(tab_) + 1);
}

}  // namespace rally
