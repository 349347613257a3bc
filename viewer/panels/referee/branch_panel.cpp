#include "viewer/panels/referee/branch_panel.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"
#include "twin/lab/session_runner.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/lobby/form_columns.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/referee/sheet_parts.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

void seat_row(Pane& pane, Rect row, const MatchSettings& match, Seat seat, std::string& player) {
  const bool named = seat < match.names.size() && !match.names[seat].empty();
  seat_badge(pane, row.cut_left(22, 6).middle(22, 22), seat);
  pane.text(row.cut_left(68, 6), named ? match.names[seat] : seat_names[seat], {Font::small});
  if (const auto clicked = player_choice(pane, row, seat, player, PlayerRange::people_and_bots)) {
    player = *clicked;
  }
}

}  // namespace

void BranchPanel::in_bar(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send) {
  if (!find_ || snapshot.source != Source::recording ||
      snapshot.state.progress.phase < Phase::programming) {
    return;
  }
  if (bar_button(bar, row,
                 {.name = "branch",
                  .icon = icon::fork,
                  .label = "Play on from this round",
                  .tip = "Starts a twin match from here; the recording stays as it is"},
                 open_)) {
    open(snapshot, send);
  }
}

void BranchPanel::open(const Snapshot& snapshot, const CommandSink& send) {
  open_ = true;
  point_.reset();
  error_.clear();
  send(command::SetPaused{true});
  try {
    point_ = find_(snapshot.time);
  } catch (const std::exception& error) {
    error_ = error.what();
    return;
  }
  seats_ = point_->start.settings.seats;
  new_deal_ = !point_->knows_deal;
  // The picture shows what the branch starts from.
  send(command::Seek{round_start(snapshot.timeline, snapshot.time).value_or(snapshot.time)});
}

bool BranchPanel::draw(Pane& pane) {
  Rect rest = sheet_title(
      pane, point_ ? fmt::format("Play on from round {}", point_->start.round) : "Play on", open_);
  if (!error_.empty()) {
    remark(pane, rest, icon::warning, palette::bad, "Not started: " + error_ + ".");
  }
  if (!point_) {
    return false;
  }
  heading(pane, rest.cut_top(20, 6), "WHO PLAYS");
  for (const Seat seat : first_seats(seats_.size())) {
    seat_row(pane, rest.cut_top(30, 6), point_->start.settings, seat, seats_[seat]);
  }
  rest.cut_top(8);
  deal_row(pane, rest, new_deal_, point_->knows_deal);
  if (!point_->knows_deal) {
    prose(pane, rest, "Only the master's recording holds the deal. Locked cards stay.");
  }
  const bool started =
      button(pane, rest.cut_top(sheet_button_height, 10),
             {.name = "start", .icon = icon::play, .label = "Start", .look = Look::primary});
  prose(pane, rest, "A match on the twin takes the place of this replay. The file stays as it is.");
  return started && start();
}

bool BranchPanel::start() {
  Keyframe start = point_->start;
  if (new_deal_) {
    const std::uint64_t seed = secret_seed();
    start.settings.seed = MatchSettings{seats_}.has_secrets() ? seed : shortened_seed(seed);
  }
  try {
    SessionSpec spec{TwinSpec{}};
    branch_in(spec, start, seats_);
    launch_(spec);
    close();
    return true;
  } catch (const std::exception& error) {
    error_ = error.what();
    return false;
  }
}

}  // namespace rally
