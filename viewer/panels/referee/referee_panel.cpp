#include "viewer/panels/referee/referee_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/referee/sheet_parts.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/table_space.hpp"

namespace rally {
namespace {

// An outline on the floor, with an arrow for the facing.
void mark_field(Pane& pane, const View& view, const Robot& robot, Rgb color) {
  const glm::vec2 middle = centre_of(robot.at);
  const glm::vec2 ahead = unit(robot.facing) * half_field_mm;
  const glm::vec2 aside = left_of(ahead) * 0.5F;
  floor_outline(pane, view, area_of(robot.at), color);
  floor_line(pane, view, {middle + aside, middle + ahead * 0.65F, middle - aside}, color);
}

void seat_row(Pane& pane, Rect row, const BoardState& state, RulingForm& form) {
  for (const Seat seat : seats_in_match(state)) {
    const Rect cell = row.column(seat, max_robots, 3);
    if (seat_button(pane, cell, seat, form.correction.seat, player_name(state.lineup, seat), 22)) {
      form.choose(seat);
    }
    if (seat == form.correction.seat) {
      pane.outline(cell, palette::accent, 6);
    }
  }
}

void field_row(Pane& pane, Rect row, const Robot& robot, RulingForm& form) {
  const Edit edit = text_field(pane, row, "field", 0, form.field, palette::accent);
  if (form.field.empty() && !edit.active) {
    const std::string hint = robot.playing() ? place_text(robot.at) : "Off the board";
    pane.text(row.inset(7, 0), hint + "  (click the board)", {Font::small, palette::muted});
  }
  form.read_field();
}

// `entry` is none while the number stays as it is.
void stepper(Pane& pane, Rect& rest, const char* name, int now, int shown, int most,
             std::optional<int>& entry) {
  Rect row = sheet_row(pane, rest, name);
  for (const int step : {-1, 1}) {
    if (button(pane, step < 0 ? row.cut_left(44) : row.cut_right(44),
               {.name = name,
                .number = step,
                .label = step < 0 ? "–" : "+",
                .look = Look::framed,
                .enabled = step < 0 ? shown > 0 : shown < most})) {
      entry = shown + step;
    }
  }
  pane.text(row, std::to_string(shown),
            {Font::strong, shown != now ? palette::accent : palette::text, Align::centre});
}

void robot_rows(Pane& pane, Rect& rest, const BoardState& state, RulingForm& form) {
  RobotCorrection& correction = form.correction;
  const Robot& robot = state.robots[correction.seat];
  const Robot shown = corrected_robot(robot, correction);
  field_row(pane, sheet_row(pane, rest, "Field"), robot, form);
  const std::vector<std::string> letters(direction_letters.begin(), direction_letters.end());
  if (const auto clicked =
          choice(pane, sheet_row(pane, rest, "Facing"), "facing", letters, index(shown.facing))) {
    correction.facing = all_directions[*clicked];
  }
  stepper(pane, rest, "Damage", robot.damage, shown.damage, fatal_damage, correction.damage);
  stepper(pane, rest, "Lives", robot.lives, shown.lives, lives_range.maximum, correction.lives);
  stepper(pane, rest, "Checkpoints", robot.checkpoints, shown.checkpoints,
          state.checkpoints_to_win(), correction.checkpoints);
}

}  // namespace

void RefereePanel::in_bar(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send) {
  // A refusal may come long after the panel was closed.
  if (std::exchange(refusals_seen_, snapshot.referee.refusals) < snapshot.referee.refusals) {
    refusal_ = snapshot.referee.latest_refusal;
    open_ = true;
  }
  const BoardState& state = snapshot.state;
  const bool in_round =
      state.progress.phase == Phase::programming || state.progress.phase == Phase::running;
  if (!snapshot.tunable || !state.board || !in_round || snapshot.flag_registration.running()) {
    return;
  }
  if (bar_button(bar, row,
                 {.name = "referee",
                  .icon = icon::gavel,
                  .label = "Referee",
                  .tip = "Correct a robot, or go back to the start of a round"},
                 open_)) {
    open_ = !open_;
    form_ = {};
    refusal_.clear();
    applied_ = false;
    if (open_ && snapshot.referee.may_rule) {
      send(command::Hold{true});
    }
  }
}

void RefereePanel::over_view(Pane& pane, const Snapshot& snapshot, const View& view) const {
  const BoardState& state = snapshot.state;
  if (open_ && !going_back_ && snapshot.referee.may_rule && state.board) {
    const Seat seat = form_.correction.seat;
    const Robot after = corrected_robot(state.robots[seat], form_.correction);
    if (after.playing() && state.board->field(after.at) != nullptr) {
      mark_field(pane, view, after, seat_colors[seat]);
    }
  }
}

void RefereePanel::draw(Pane& pane, const Snapshot& snapshot, std::optional<Point> clicked,
                        const CommandSink& send) {
  Rect rest = sheet_title(pane, "Referee", open_);
  footer(pane, rest.cut_bottom(sheet_button_height, 12), snapshot, send);
  if (!refusal_.empty()) {
    remark(pane, rest, icon::warning, palette::bad, "Not applied. " + refusal_ + ".");
  }
  const std::string obstacle = why_no_rulings(snapshot.referee, snapshot.state);
  if (!obstacle.empty() || is_behind(snapshot) || !snapshot.state.board) {
    remark(pane, rest, icon::info, palette::accent,
           obstacle.empty() ? "This is the past. Go to now to make a ruling." : obstacle);
    return;
  }
  const std::array<std::string, 2> pages{"Correct a robot", "Back to a round"};
  const int page = going_back_ ? 1 : 0;
  going_back_ = choice(pane, rest.cut_top(30, 12), "page", pages, page).value_or(page) == 1;
  if (clicked && !going_back_) {
    form_.pick(*clicked, snapshot.state.robots);
  }
  if (going_back_) {
    rewind_page(pane, rest, snapshot, send);
  } else {
    correction_page(pane, rest, snapshot, send);
  }
}

void RefereePanel::correction_page(Pane& pane, Rect rest, const Snapshot& snapshot,
                                   const CommandSink& send) {
  const BoardState& state = snapshot.state;
  seat_row(pane, rest.cut_top(32, 6), state, form_);
  pane.text(rest.cut_top(24, 4), player_name(state.lineup, form_.correction.seat), {Font::strong});
  robot_rows(pane, rest, state, form_);
  const std::string fault = form_.fault(state);
  const Rect row = rest.cut_top(sheet_button_height, 10);
  if (button(pane, row.column(0, 2, 8),
             {.name = "reset",
              .label = "Reset",
              .look = Look::framed,
              .enabled = form_.has_entries()})) {
    form_.choose(form_.correction.seat);
  }
  if (button(
          pane, row.column(1, 2, 8),
          {.name = "apply", .label = "Apply", .look = Look::primary, .enabled = fault.empty()})) {
    apply(form_.correction, send);
  }
  if (!form_.has_entries()) {
    outcome(pane, rest, snapshot);
  } else if (!fault.empty()) {
    remark(pane, rest, icon::warning, palette::warning, fault + ".");
  } else {
    for (const std::string& sentence : form_.preview(state)) {
      pane.text(rest.cut_top(18), sentence, {Font::small, palette::accent});
    }
    rest.cut_top(4);
    prose(pane, rest, ruling_timing(state));
  }
}

void RefereePanel::rewind_page(Pane& pane, Rect rest, const Snapshot& snapshot,
                               const CommandSink& send) {
  const RefereeState& referee = snapshot.referee;
  std::vector<std::string> rounds{fmt::format("Round {} (this one)", referee.round)};
  for (int round = referee.round - 1; round >= referee.first_round; --round) {
    rounds.push_back(fmt::format("Round {}", round));
  }
  const int chosen = referee.round - form_.rewind(referee).round;
  form_.rounds_back =
      drop_down(pane, sheet_row(pane, rest, "Start of"), "round", rounds, chosen).value_or(chosen);
  deal_row(pane, rest, form_.new_deal);
  const Rewind rewind = form_.rewind(referee);
  const std::string label = fmt::format("Go back to round {}", rewind.round);
  if (button(pane, rest.cut_top(sheet_button_height, 10),
             {.name = "go back",
              .icon = icon::undo,
              .label = label,
              .look = Look::primary,
              .enabled = referee.waiting.empty()})) {
    apply(rewind, send);
  }
  prose(pane, rest,
        "Every robot becomes what it was then and drives back, and the players program again. "
        "What has happened since stays in the log and the recording.");
  outcome(pane, rest, snapshot);
}

void RefereePanel::outcome(Pane& pane, Rect& rest, const Snapshot& snapshot) const {
  const auto waiting = static_cast<int>(snapshot.referee.waiting.size());
  if (waiting > 0) {
    remark(pane, rest, icon::clock, palette::warning,
           fmt::format("{} waiting for the card or stage under way{}.", counted(waiting, "ruling"),
                       snapshot.state.held ? ", which goes on when you resume" : ""));
  } else if (applied_ && refusal_.empty()) {
    remark(pane, rest, icon::check, palette::good,
           snapshot.state.held ? "Done. The robots drive when you resume." : "Done.");
  }
}

void RefereePanel::footer(Pane& pane, const Rect& row, const Snapshot& snapshot,
                          const CommandSink& send) {
  const bool held = snapshot.state.held && snapshot.tunable && !is_behind(snapshot);
  if (button(pane, held ? row.column(0, 2, 8) : row,
             {.name = "keep held",
              .label = held ? "Close, keep held" : "Close",
              .look = Look::framed})) {
    close();
  }
  if (held && button(pane, row.column(1, 2, 8),
                     {.name = "resume",
                      .label = "Close and resume",
                      .tip = "Once all hands are clear of the board",
                      .look = Look::caution})) {
    send(command::Hold{false});
    close();
  }
}

void RefereePanel::apply(const RulingRequest& request, const CommandSink& send) {
  send(command::Rule{request});
  form_.choose(form_.correction.seat);
  form_.rounds_back = 0;
  refusal_.clear();
  applied_ = true;
}

}  // namespace rally
