#include "viewer/panels/strategy/strategy_desk.hpp"

#include <algorithm>
#include <utility>

#include "viewer/scene/strategy_marks.hpp"

namespace rally {

bool StrategyDesk::advance(const Snapshot& snapshot, const CommandSink& send, bool open,
                           bool potential, double seconds) {
  const auto wanted = open || potential ? std::optional(true) : std::nullopt;
  if (query_.renew(wanted, snapshot.reasoning != nullptr, seconds)) {
    send(command::WatchReasoning{wanted.has_value()});
  }
  page_ = snapshot.reasoning;
  const BoardState& state = snapshot.state;
  seat_ = seat_to_show(state);
  if (!wanted || !state.board) {
    field_ = {};
    return std::exchange(marks_, nullptr) != nullptr;
  }
  const std::vector<Point> course = potential ? state.board->checkpoints() : std::vector<Point>{};
  const int checkpoint =
      std::min<int>(state.robots[seat_].checkpoints + 1, static_cast<int>(course.size()));
  const FieldKey field{state.board, checkpoint, weights().belt_bias};
  StrategyMarks marks{.seat = seat_, .checkpoint = checkpoint};
  if (open && reasoning() != nullptr) {
    marks.plan = reasoning()->plan;
  }
  if (marks_ && field == field_ && marks.plan == marks_->plan && marks.seat == marks_->seat) {
    return false;
  }
  if (marks_ && field == field_) {
    marks.slopes = marks_->slopes;
  } else if (checkpoint > 0) {
    marks.slopes = slopes_towards(*state.board, course[checkpoint - 1], field.belt_bias);
  }
  field_ = field;
  marks_ = std::make_shared<const StrategyMarks>(std::move(marks));
  return true;
}

// Until the user chooses, the first that has something to show.
Seat StrategyDesk::seat_to_show(const BoardState& state) const {
  if (chosen_ && state.robots[*chosen_].presence != Presence::absent) {
    return *chosen_;
  }
  for (const Seat seat : all_seats) {
    if (page_ && page_->seats[seat]) {
      return seat;
    }
  }
  return 0;
}

const Reasoning* StrategyDesk::reasoning() const {
  return page_ && page_->seats[seat_] ? &*page_->seats[seat_] : nullptr;
}

BotWeights StrategyDesk::weights() const {
  BotWeights weights;
  if (set_[seat_] || reasoning() == nullptr) {
    return set_[seat_].value_or(weights);
  }
  for (const Reasoning::Figure& had : reasoning()->weights) {
    const auto* weight = std::ranges::find(weight_table, had.name, &WeightInfo::name);
    if (weight != weight_table.end()) {
      weights.*weight->value =
          std::clamp(static_cast<float>(had.value), weight->minimum, weight->maximum);
    }
  }
  return weights;
}

void StrategyDesk::retune(const BotWeights& weights, const CommandSink& send) {
  set_[seat_] = weights;
  send(command::Act{seat_, seat_action::Retune{std::make_shared<const BotWeights>(weights)}});
}

bool can_retune(const Snapshot& snapshot) {
  return snapshot.source != Source::recording && snapshot.tunable && snapshot.timeline.growing;
}

bool lines_are_secret(const Snapshot& snapshot, Seat seat) {
  return !snapshot.own_seats.empty() && snapshot.state.robots[seat].options.holds(Option::flywheel);
}

}  // namespace rally
