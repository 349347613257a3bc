#include "viewer/panels/bench/bench_desk.hpp"

#include <algorithm>

#include "viewer/panels/tuning.hpp"

namespace rally {
namespace {

constexpr std::size_t most_undo_steps = 1000;

}  // namespace

Dial dial_of(const ConditionInfo& figure) {
  Dial dial{figure.name, figure.label, figure.unit, figure.help, figure.minimum, figure.maximum};
  dial.initial = typical_condition.*figure.member;
  dial.whole = false;
  return dial;
}

BenchDesk::BenchDesk(const std::optional<Parameters>& parameters, const Condition& condition)
    : history_{{parameters.value_or(Parameters{}), condition}},
      kept_(history_.front()),
      awaits_robot_(!parameters) {}

Condition BenchDesk::target_condition() const {
  return condition_for_robot(setup().condition, target_ ? *target_ + 1 : 0);
}

void BenchDesk::set(const BenchSetup& setup, bool goes_on) {
  drag_has_step_ = drag_has_step_ && goes_on;
  if (setup == history_[place_]) {
    return;
  }
  awaits_robot_ = false;
  if (drag_has_step_) {
    history_[place_] = setup;
    return;
  }
  history_.resize(place_ + 1);
  history_.push_back(setup);
  if (history_.size() > most_undo_steps) {
    history_.erase(history_.begin());
  }
  place_ = history_.size() - 1;
  drag_has_step_ = true;
}

void BenchDesk::set(const Parameters& parameters, bool goes_on) {
  set(BenchSetup{parameters, setup().condition}, goes_on);
}

void BenchDesk::set(const Condition& condition, bool goes_on) {
  set(BenchSetup{setup().parameters, condition}, goes_on);
}

void BenchDesk::set(Parameter parameter, int value, bool goes_on) {
  Parameters parameters = setup().parameters;
  parameters.set(parameter, value);
  set(parameters, goes_on);
}

void BenchDesk::set(const ConditionInfo& figure, double value, bool goes_on) {
  Condition condition = setup().condition;
  const auto own = std::ranges::find_if(condition.overrides, [&](const Condition::Override& entry) {
    return target_ && entry.robot_id == *target_ + 1 && entry.member == figure.member;
  });
  (own != condition.overrides.end() ? own->value : condition.*figure.member) = value;
  if (condition != setup().condition) {
    condition.name = "custom";
  }
  set(condition, goes_on);
}

void BenchDesk::undo() {
  place_ -= can_undo() ? 1 : 0;
  drag_has_step_ = false;
}

void BenchDesk::redo() {
  place_ += can_redo() ? 1 : 0;
  drag_has_step_ = false;
}

void BenchDesk::choose(std::optional<Seat> seat, const Snapshot& snapshot) {
  if (seat == target_) {
    return;
  }
  const bool all_sent = std::ranges::any_of(tuning_seats(snapshot, target_), [&](Seat each) {
    return tuning_of(snapshot, each).wanted == setup().parameters;
  });
  target_ = seat;
  live_ = false;
  if (seat && all_sent) {
    take_from_robot(snapshot);
  }
}

void BenchDesk::take_from_robot(const Snapshot& snapshot) {
  const std::vector<Seat> seats = tuning_seats(snapshot, target_);
  if (!seats.empty()) {
    set(tuning_of(snapshot, seats.front()).wanted);
    keep_parameters();
  }
}

bool BenchDesk::unsaved_parameters(const Snapshot& snapshot) const {
  const Parameters& values = setup().parameters;
  const auto has_them = [&](const RobotTuning& robot) {
    return robot.found && robot.wanted == values;
  };
  return values != kept_.parameters && values != history_.front().parameters &&
         values != Parameters{} && std::ranges::none_of(snapshot.tuning, has_them);
}

bool BenchDesk::unsaved_condition() const {
  const Condition& condition = setup().condition;
  return condition.name == "custom" && condition != kept_.condition;
}

void BenchDesk::send_to_robots(const CommandSink& send) const {
  send(command::SetParameters{target_, setup().parameters});
}

void BenchDesk::set_live(bool live) {
  live_ = live;
  before_changes_ = setup().parameters;
}

void BenchDesk::update(const Snapshot& snapshot, const CommandSink& send, bool may_send) {
  const std::vector<Seat> seats = tuning_seats(snapshot, target_);
  if (awaits_robot_ && !seats.empty() &&
      tuning_of(snapshot, seats.front()).status.parameters_read) {
    history_.front().parameters = tuning_of(snapshot, seats.front()).wanted;
    before_changes_ = setup().parameters;
    awaits_robot_ = false;
  }
  live_ = live_ && may_send && !seats.empty();
  if (live_) {
    send_changes(send);
  }
  before_changes_ = setup().parameters;
}

// One value goes alone, so that robots keep whatever else differs between them. Several belong
// together, and go as a set that a robot takes whole.
void BenchDesk::send_changes(const CommandSink& send) const {
  const std::vector<Parameter> changed = differences(before_changes_, setup().parameters);
  if (changed.size() == 1) {
    send(command::SetParameter{target_, changed.front(), setup().parameters[changed.front()]});
  } else if (!changed.empty()) {
    send_to_robots(send);
  }
}

}  // namespace rally
