#include "viewer/panels/referee/ruling_form.hpp"

#include <algorithm>
#include <bit>
#include <cctype>

#include "host/files/input.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/ruling_lines.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {

void RulingForm::choose(Seat seat) {
  correction = {seat};
  field.clear();
}

void RulingForm::pick(Point at, const Robots& robots) {
  if (const auto seat = occupant(robots, at); seat && seat != correction.seat) {
    choose(*seat);
  } else {
    field = seat ? "" : place_text(at);
    read_field();
  }
}

void RulingForm::read_field() {
  correction.at = typed_place(field);
}

bool RulingForm::has_entries() const {
  return correction != RobotCorrection{correction.seat} || !trimmed(field).empty();
}

std::string RulingForm::fault(const BoardState& state) const {
  if (!correction.at && !trimmed(field).empty()) {
    return "Type a field as X,Y, such as 4,7";
  }
  return fault_in(correction, state);
}

std::vector<std::string> RulingForm::preview(const BoardState& state) const {
  const Seat seat = correction.seat;
  const Robot& before = state.robots[seat];
  const Robot after = corrected_robot(before, correction);
  std::vector<LogLine> lines;
  describe_ruling({seat, facts_about(before), facts_about(after)},
                  [&](LogLine::Kind kind) -> LogLine& {
                    return lines.emplace_back(LogLine{kind, seat});
                  });
  std::vector<std::string> sentences;
  for (const LogLine& line : lines) {
    std::string& words = sentences.emplace_back(ruling_text(line, state.lineup));
    words[0] = static_cast<char>(std::toupper(words[0]));
  }
  if (after.checkpoints >= state.checkpoints_to_win()) {
    sentences.push_back(player_name(state.lineup, seat) + " wins, and the match ends");
  } else if (after.playing() && after.locked != before.locked) {
    sentences.push_back("Leaves " + counted(std::popcount(after.locked.bits), "register") +
                        " locked");
  }
  return sentences;
}

Rewind RulingForm::rewind(const RefereeState& referee) const {
  return {static_cast<std::uint16_t>(std::max(referee.round - rounds_back, referee.first_round)),
          new_deal};
}

std::string ruling_timing(const BoardState& state) {
  return state.progress.phase == Phase::programming
             ? "It takes effect at once, and all players confirm again."
             : "It takes effect once the card or stage under way is decided.";
}

std::string why_no_rulings(const RefereeState& referee, const BoardState& state) {
  if (referee.may_rule) {
    return {};
  }
  const Phase phase = state.progress.phase;
  return phase == Phase::programming || phase == Phase::running
             ? "Another PC leads this match. It holds the cards, so rulings are made there."
             : "No round is under way, so there is nothing to rule on.";
}

}  // namespace rally
