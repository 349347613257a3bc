// A tournament's results, which take the place of the start screen, and the way to and from them.
#include "twin/lab/tournament/tournament_run.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/tournament/tournament_panels.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {

void Workspace::open_tournament(const std::vector<std::string>& files) {
  tournament_ = std::make_shared<TournamentDesk>(files);
  if (files.size() == 1) {
    shell_.note_recent(files.front());
  }
  lobby_.dialog().close();
  show_tournament();
}

void Workspace::show_tournament() {
  at_start_ = at_tournament_ = true;
}

bool Workspace::follow_tournament() {
  return shows_tournament() && tournament_->advance();
}

void Workspace::tournament_in_header(Pane& pane, Rect& rest) {
  if (shows_tournament()) {
    tournament_header(pane, rest, *tournament_);
  } else if (tournament_ && button(pane, rest.cut_left(34, 8).middle(34, 34),
                                   {.name = "tournament",
                                    .icon = icon::trophy,
                                    .tip = "Back to the results of " + tournament_->title(),
                                    .look = Look::framed})) {
    show_tournament();
  }
}

void Workspace::tournament_screen(const Theme& theme, const Layout& layout) {
  if (const MatchResult* match = tournament_page(theme, layout, *tournament_)) {
    shell_.toasts.attempt([&] {
      launch(replay_of(tournament_->plan(), *match), false);
      tournament_->replayed = match->number;
    });
  }
}

}  // namespace rally
