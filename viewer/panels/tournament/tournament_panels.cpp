#include "viewer/panels/tournament/tournament_panels.hpp"

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "twin/lab/tournament/tournament_wording.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/plot.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float least_plot_height = 170;

void win_rates_panel(Pane& pane, const TournamentDesk& desk) {
  const Standings& standings = desk.standings();
  Rect rest = pane.area().inset(16, 8);
  heading(pane, rest.cut_top(24), "WIN RATE AS THE MATCHES ADD UP");
  Plot plot(pane, rest, "win rates",
            {.title = "Matches", .high = std::max(1.0 * standings.matches, 2.0), .whole = true},
            {.title = "Won, %", .high = 100});
  plot.level(100.0 / desk.plan().table, palette::faint);
  const std::optional<int> chosen = desk.filter().entrant;
  for (const EntrantStanding& own : standings.entrants) {
    std::vector<PlotPoint> points;
    for (std::size_t step = 0; step < own.so_far.size(); ++step) {
      if (own.so_far[step].matches > 0) {
        points.push_back({1.0 * standings.milestones[step], 100 * own.so_far[step].share()});
      }
    }
    const bool faded = chosen && chosen != own.entrant;
    plot.curve(points, mixed(entrant_color(desk, own.entrant), palette::panel, faded ? 0.65F : 0),
               chosen == own.entrant ? 2.5F : 1.5F);
  }
}

}  // namespace

Rgb entrant_color(const TournamentDesk& desk, int entrant) {
  // Blue comes first, as red beside a leader would read as a fault.
  return desk.plan().entrants.size() <= seat_colors.size()
             ? seat_colors[(entrant + 1) % seat_colors.size()]
             : palette::accent;
}

void tournament_header(Pane& pane, Rect rest, const TournamentDesk& desk) {
  rest = rest.inset(0, 8);
  rest.cut_left(16);
  pane.text(rest.cut_left(24, 8), icon::trophy, {Font::large, palette::gold});
  const bool read = desk.picture() != nullptr && desk.picture()->has_results();
  if (read && desk.standings().matches < desk.plan().matches) {
    const double share = 1.0 * desk.standings().matches / desk.plan().matches;
    Rect progress = rest.cut_right(200, 24);
    pane.tip(progress, "The page follows the files while they grow.");
    caption(pane, progress.cut_top(20), "PLAYED SO FAR: " + rate_text(share));
    progress_bar(pane, progress.middle(progress.width, 6), share);
  }
  pane.text(rest.cut_top(22), desk.title(), {Font::strong});
  pane.text(rest, read ? tournament_scope(desk.plan(), desk.standings()) : "Tournament",
            {Font::small, palette::muted});
}

const MatchResult* tournament_page(const Theme& theme, const Layout& layout, TournamentDesk& desk) {
  Rect rest = layout.body();
  if (const TournamentPicture* picture = desk.picture();
      picture == nullptr || !picture->has_results()) {
    Pane pane(theme, "tournament", rest);
    empty_state(pane, pane.area(), picture != nullptr ? icon::warning : icon::trophy,
                picture != nullptr ? "These results cannot be read" : "Reading the results",
                picture != nullptr ? picture->problem : "");
    return nullptr;
  }
  const Rect side = rest.cut_right(layout.sidebar.width);
  if (const Rect below = leaderboard_panel(theme, rest, desk); below.height >= least_plot_height) {
    Pane pane(theme, "win rates", below);
    win_rates_panel(pane, desk);
  }
  return matches_panel(theme, side, desk);
}

}  // namespace rally
