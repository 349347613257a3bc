#include "viewer/panels/lobby/spectator_panels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "viewer/panels/header_panel.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/players_panel.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/view/scoreboard.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float strip_height = 64;

void strip(Pane& pane, const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  pane.fill(pane.area().cut_bottom(1), palette::raised);
  Rect rest = pane.area().inset(20, 0);
  if (state.progress.round > 0) {
    pane.text(rest.cut_left(136, 12), fmt::format("Round {}", state.progress.round), {Font::large});
    progress_cells(pane, rest.cut_left(190, 28).middle(190, 30), state.progress, Font::strong);
  }
  if (const int seconds = state.lineup.attendance.timer_s; seconds > 0) {
    icon_text(pane, rest.cut_right(110, 12), icon::clock, timer_color(seconds),
              fmt::format("{} s", seconds), {Font::large, timer_color(seconds), Align::right});
  }
  if (snapshot.timeline.paused) {
    icon_text(pane, rest.cut_right(130, 12), icon::pause, palette::muted, "Paused",
              {Font::large, palette::muted, Align::right});
  }
  const Status status = snapshot.problem.empty() || is_down(state.line())
                            ? status_of(state)
                            : Status{"One moment", snapshot.problem};
  pane.text(rest.cut_left(std::min(rest.width, pane.text_width(status.headline, Font::large)), 20),
            status.headline, {Font::large});
  if (rest.width > 100) {
    pane.text(rest, status.detail, {Font::strong, palette::muted});
  }
}

// In eighths, as each scale needs its fonts built anew. A projector may have 800x600.
float audience_scale(float width_px, float height_px) {
  return std::max(0.5F, std::floor(std::min(width_px / 1200, height_px / 700) * 8) / 8);
}

}  // namespace

Layout spectator_layout(float width_px, float height_px) {
  Layout layout{.scale = audience_scale(width_px, height_px)};
  layout.view = {0, 0, std::max<float>(width_px / layout.scale, min_window_width),
                 std::max<float>(height_px / layout.scale, min_window_height)};
  layout.header = layout.view.cut_top(strip_height);
  layout.sidebar = layout.view.cut_right(340);
  return layout;
}

Layout presentation_layout(float width_px, float height_px) {
  Layout layout{.scale = audience_scale(width_px, height_px)};
  layout.view = {0, 0, width_px / layout.scale, height_px / layout.scale};
  layout.header = layout.view.cut_top(strip_height);
  layout.sidebar = layout.view.cut_right(0);
  layout.timeline = layout.view.cut_bottom(scoreboard_height);
  return layout;
}

void audience_panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  {
    Pane pane(theme, "strip", layout.header);
    strip(pane, snapshot);
  }
  {
    Pane pane(theme, "view", layout.view);
    if (!snapshot.state.board) {
      empty_state(pane, pane.area(), icon::grid, "Waiting for the board", "");
    } else if (is_down(snapshot.state.line())) {
      pane.veil();
    } else if (has_result(snapshot.state)) {
      result_card(pane, snapshot, {});
    }
  }
  if (layout.sidebar.width > 0) {
    Pane pane(theme, "players", layout.sidebar);
    players_panel(pane, snapshot);
  } else {
    Pane pane(theme, "scoreboard", layout.timeline);
    scoreboard(pane, snapshot.state);
  }
}

void spectator_frame(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  ImGui::GetIO().MousePos = {InputFrame::outside, InputFrame::outside};
  ImGui::NewFrame();
  audience_panels(theme, layout, snapshot);
  ImGui::Render();
}

}  // namespace rally
