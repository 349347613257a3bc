// The 3D view with its bar and its timeline, and the presentation that takes the whole window.
#include "host/session/public_view.hpp"
#include "viewer/panels/flag_card.hpp"
#include "viewer/panels/hold_panel.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/plots/heat_legend.hpp"
#include "viewer/panels/timeline_panel.hpp"
#include "viewer/panels/view/details_card.hpp"
#include "viewer/panels/view/layers_menu.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

void Workspace::board_panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                             const CommandSink& send) {
  view_place_ = layout.view;
  {
    Pane bar(theme, "view bar", view_place_.cut_top(view_bar_height));
    view_bar(bar, snapshot, send);
  }
  view_.ruling = referee_.is_open() && shown_ == Shown::match;
  // The referee's panel has its own button to resume.
  if (!view_.ruling) {
    hold_banner(theme, view_place_, snapshot, send);
  }
  view_.look(snapshot, view_place_);
  if (lobby_.shows_result(snapshot)) {
    view_.seen = beside_result(view_.seen, view_place_, snapshot.state);
  }
  {
    Pane pane(theme, "view", view_place_);
    if (view_.ruling) {
      view_.picked = {};
      referee_.over_view(pane, snapshot, view_.seen);
    } else if (still_there(view_.picked, snapshot)) {
      mark_pick(pane, view_.seen, view_.picked, snapshot);
    }
    lobby_.over_view(pane, snapshot, send);
    if (lobby_.take_summary_request()) {
      shown_ = Shown::plots;
      plots_.show(PlotsWorkspace::Page::summary);
    }
    view_panel(pane, snapshot, view_, send);
  }
  if (!view_.programming) {
    Pane pane(theme, "timeline", layout.timeline);
    timeline_panel(pane, snapshot, send);
  }
}

void Workspace::view_bar(Pane& bar, const Snapshot& snapshot, const CommandSink& send) {
  Rect row = view_buttons(bar, snapshot, view_);
  layers_menu(bar, row.cut_left(88, 6), snapshot, view_.layers, view_.layers_open, send);
  if (shown_ == Shown::match) {
    referee_.in_bar(bar, row, snapshot, send);
    branch_.in_bar(bar, row, snapshot, send);
    set_flags_button(bar, row, snapshot, send);
    hold_button(bar, row, snapshot, send);
  }
}

void Workspace::presentation(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  view_place_ = layout.view;
  view_.programming = false;
  view_.look(snapshot, view_place_);
  view_.seen = beside_result(view_.seen, view_place_, snapshot.state);
  audience_panels(theme, layout, public_view(snapshot));
  if (snapshot.state.board) {
    Pane pane(theme, "view", view_place_);
    heat_legend(pane, snapshot, view_.layers);
    move_camera(pane, view_.camera, *snapshot.state.board);
  }
}

}  // namespace rally
