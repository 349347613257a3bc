// The pages that take the place of the workspaces: the start screen, the doctor's and a
// tournament's, and the ways to and from them.
#include "host/board/board_file.hpp"
#include "host/files/input.hpp"
#include "host/files/shipped_files.hpp"
#include "twin/lab/session_runner.hpp"
#include "twin/lab/tournament/tournament_run.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/tournament/tournament_panels.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/workspace.hpp"

namespace rally {
namespace {

SessionSpec race_of_bots() {
  const std::uint64_t seed = shortened_seed(secret_seed());
  return {TwinSpec{load_board(usual_board), {.seed = seed}},
          MatchSettings{.seed = seed, .loop = true}};
}

}  // namespace

bool Workspace::shows_start() const {
  return at_start_ || (!control_.has_session() && !doctor_.is_open() && shown_ != Shown::tuning &&
                       shown_ != Shown::editor);
}

void Workspace::show(Shown workspace) {
  shown_ = workspace;
  at_start_ = at_tournament_ = false;
  doctor_.close();
}

void Workspace::show_start() {
  at_start_ = true;
  at_tournament_ = false;
  doctor_.close();
  start_.refresh();
}

void Workspace::start_screen(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  Pane pane(theme, "start", layout.body());
  const StartWish wish =
      start_.draw(pane, shell_.settings.recent_files, control_.has_session() ? snapshot.title : "");
  shell_.toasts.attempt([&] { grant(wish); });
}

void Workspace::grant(const StartWish& wish) {
  switch (wish.kind) {
    case StartWish::Kind::none:
      break;
    case StartWish::Kind::back:
      show(shown_ == Shown::editor ? Shown::match : shown_);
      break;
    case StartWish::Kind::bots:
      launch(race_of_bots(), true);
      break;
    case StartWish::Kind::new_match:
      lobby_.dialog().open();
      break;
    case StartWish::Kind::port:
      lobby_.dialog().open_on_port(wish.name);
      break;
    case StartWish::Kind::remote:
      launch({RemoteSpec{.address = parse_network_address(trimmed(wish.name)),
                         .token = std::string(trimmed(wish.token)),
                         .name = std::string(trimmed(wish.player))}},
             false);
      break;
    case StartWish::Kind::editor:
      show(Shown::editor);
      break;
    case StartWish::Kind::tuning:
      show(Shown::tuning);
      break;
    case StartWish::Kind::doctor:
      show_doctor();
      break;
    case StartWish::Kind::choose_file:
      choose_file();
      break;
    case StartWish::Kind::file:
      open_file(wish.name);
      break;
  }
}

void Workspace::show_doctor() {
  at_start_ = false;
  doctor_.open();
}

void Workspace::doctor_page(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                            const CommandSink& send) {
  const auto open_table = [this](const SessionSpec& spec) {
    shell_.unsaved.guard({UnsavedWork::Kind::match}, "Open", [this, spec] {
      control_.open_table(spec);
      lobby_.dialog().note_running(spec);
      begin_anew();
      show_doctor();
    });
  };
  if (!doctor_.draw(theme, layout, snapshot, send, shell_, open_table)) {
    return;
  }
  if (snapshot.source == Source::port) {
    lobby_.dialog().open_on_port(snapshot.title);
  } else {
    lobby_.dialog().open();
  }
}

std::optional<TilePoint> Workspace::selected_tile() const {
  const TilePoint* tile = shown_ == Shown::network ? std::get_if<TilePoint>(&network_.selected())
                                                   : std::get_if<TilePoint>(&view_.picked);
  return tile != nullptr ? std::optional(*tile) : std::nullopt;
}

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
