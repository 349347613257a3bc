#include "viewer/panels/strategy/strategy_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "host/telemetry/names.hpp"
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/strategy/strategy_desk.hpp"
#include "viewer/panels/transcript_list.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float margin = 16;

// 1.1 and not 1.10000002, which is what a float holds.
double plain_number(float value) {
  constexpr double decimals = 1e4;
  return std::round(value * decimals) / decimals;
}

void introduction(Pane& pane, Rect& rest, const Snapshot& snapshot, Seat seat,
                  const Reasoning& reasoning) {
  Rect line = rest.cut_top(22, 4);
  caption(pane, line.cut_right(80), fmt::format("ROUND {}", snapshot.reasoning->round),
          Align::right);
  const std::string name = player_name(snapshot.state.lineup, seat);
  pane.text(line,
            fmt::format("{}: {}", name, name == reasoning.player ? "agent" : reasoning.player),
            {Font::strong});
  if (!reasoning.note.empty()) {
    remark(pane, rest, icon::flag, palette::accent, reasoning.note);
  }
  if (!reasoning.error.empty()) {
    remark(pane, rest, icon::warning, palette::bad, "It got a default program: " + reasoning.error);
  }
}

void measurements(Pane& pane, Rect& rest, const Reasoning& reasoning) {
  if (reasoning.measurements.empty()) {
    return;
  }
  const bool of_bot = !reasoning.weights.empty();
  const Rect head = rest.cut_top(28);
  heading(pane, head, of_bot ? "COSTS, IN REGISTERS" : "MEASUREMENTS");
  if (of_bot) {
    pane.tip(head, "What each tactic made of the program that it chose. It plays the least sum.");
  }
  for (const Reasoning::Figure& figure : reasoning.measurements) {
    Rect row = rest.cut_top(20);
    const Rgb color = figure.value != 0 ? palette::text : palette::faint;
    // Adding nothing turns minus zero into zero.
    const std::string value =
        of_bot ? fmt::format("{:.1f}", figure.value + 0.0) : fmt::format("{:.6g}", figure.value);
    pane.text(row.cut_right(90), value, {Font::small, color, Align::right});
    pane.text(row, figure.name, {Font::small, palette::paper});
  }
}

Dial dial_of(const WeightInfo& weight) {
  return {weight.name,
          weight.label,
          weight.unit,
          weight.help,
          weight.minimum,
          weight.maximum,
          plain_number(BotWeights{}.*weight.value),
          weight.whole};
}

void ask_to_save(Shell& shell, const BotWeights& weights) {
  shell.files.ask({FileRequest::Purpose::save,
                   "Save the weights",
                   {filter_for(FileKind::tuning)},
                   "weights.toml"},
                  [&shell, weights](const std::string& file) {
                    save_weights(file, weights);
                    shell.toasts.tell("Saved the weights as " + abbreviated(file));
                  });
}

void weight_sliders(Pane& pane, Rect& rest, const Snapshot& snapshot, const CommandSink& send,
                    StrategyDesk& desk, Typing& typing, Shell& shell) {
  // A bot that stands in for a player keeps its weights.
  const Attendance& attendance = snapshot.state.lineup.attendance;
  const bool live = can_retune(snapshot) && !attendance.people.has(desk.seat()) &&
                    !attendance.away.has(desk.seat());
  heading(pane, rest.cut_top(28), live ? "WEIGHTS, FROM ITS NEXT PROGRAM ON" : "WEIGHTS");
  BotWeights weights = desk.weights();
  for (const WeightInfo& weight : weight_table) {
    if (!weight.counts_for(desk.reasoning()->player)) {
      continue;
    }
    const double value = plain_number(weights.*weight.value);
    if (const auto asked = parameter_row(pane, rest, dial_of(weight),
                                         {.lowest = value, .highest = value}, typing, live)) {
      weights.*weight.value = static_cast<float>(asked->value);
      desk.retune(weights, send);
    }
  }
  if (button(pane, rest.cut_top(30, 4),
             {.name = "save weights",
              .icon = icon::disk,
              .label = "Save the weights…",
              .tip = "For --weights, and for a tournament's roster",
              .look = Look::framed})) {
    ask_to_save(shell, weights);
  }
}

const char* why_nothing(const Snapshot& snapshot, Seat seat) {
  if (snapshot.state.lineup.attendance.people.has(seat)) {
    return "A person plays this seat.";
  }
  if (!snapshot.reasoning || snapshot.reasoning->round == 0) {
    return "Plans are secret until a round's cards are played.";
  }
  return snapshot.state.robots[seat].presence == Presence::out
             ? "This robot is out of the match."
             : "Only the PC that led the match knows its plans.";
}

}  // namespace

void strategy_panel(const Theme& theme, Rect place, const Snapshot& snapshot,
                    const CommandSink& send, StrategyDesk& desk, Typing& typing, Shell& shell) {
  {
    Pane top(theme, "strategy robots", place.cut_top(50));
    const std::vector<Seat> seats = seats_in_match(snapshot.state);
    std::optional<Seat> chosen = desk.seat();
    robot_picker(top, top.area().inset(margin, 0).cut_bottom(38).cut_top(30), seats, chosen, false);
    if (chosen != desk.seat()) {
      desk.choose(*chosen);
    }
  }
  Pane pane(theme, "strategy", place, Pane::Scrolling::on);
  const Reasoning* reasoning = desk.reasoning();
  if (reasoning == nullptr || !snapshot.reasoning) {
    empty_state(pane, pane.area(), icon::chip, "No plan to show",
                why_nothing(snapshot, desk.seat()));
    return;
  }
  Rect rest = pane.area().inset(margin, 0);
  introduction(pane, rest, snapshot, desk.seat(), *reasoning);
  measurements(pane, rest, *reasoning);
  if (!reasoning->weights.empty()) {
    weight_sliders(pane, rest, snapshot, send, desk, typing, shell);
  }
  if (!reasoning->lines.empty() && lines_are_secret(snapshot, desk.seat())) {
    prose(pane, rest,
          "What it was sent and answered would tell the card on its flywheel. A replay shows it.");
  } else if (!reasoning->lines.empty()) {
    transcript_list(pane, rest, reasoning->lines);
  }
  pane.extend_to(rest.y + 8);
}

}  // namespace rally
