// The game master's part in the referee's rulings.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "host/match/game_master.hpp"

namespace rally {
namespace {

bool is_play(const MasterRequest& request) {
  return std::holds_alternative<Order>(request) || std::holds_alternative<Enter>(request) ||
         std::holds_alternative<FactoryElement>(request);
}

}  // namespace

void GameMaster::rule(const RulingRequest& request) {
  if (referee_state().may_rule) {
    referee_.waiting.push_back(request);
  } else {
    refuse_ruling("No round is under way");
  }
}

RefereeState GameMaster::referee_state() const {
  RefereeState state = referee_;
  if (keyframe_) {
    // A round that is played again must first have its cards and choices back.
    state.may_rule = !saved_;
    state.round = keyframe_->round;
    state.first_round = earlier_.empty() ? state.round : earlier_.front().round;
  }
  return state;
}

void GameMaster::refuse_ruling(std::string reason) {
  ++referee_.refusals;
  referee_.latest_refusal = std::move(reason);
}

void GameMaster::refuse_waiting_rulings(std::string reason) {
  if (!std::exchange(referee_.waiting, {}).empty()) {
    refuse_ruling(std::move(reason));
  }
}

void GameMaster::count_moment(const MasterRequest& request) {
  moment_ += is_play(request) || std::holds_alternative<Progress>(request) ? 1 : 0;
}

// Not while anything is queued that was worked out from the robots as they are, such as a digest.
bool GameMaster::may_rule_now() const {
  const bool in_round = step_ == Step::program || step_ == Step::play_register ||
                        step_ == Step::end_register ||
                        (step_ == Step::end_round && !queue_.empty());
  return in_round && std::ranges::all_of(queue_, is_play);
}

bool GameMaster::take_ruling(const BoardState& state) {
  if (!may_rule_now()) {
    return false;
  }
  // Those of a resumed round come again at their moments.
  const std::vector<NotedCorrection>& noted = keyframe_->corrections;
  if (corrections_made_ < noted.size() && noted[corrections_made_].moment <= moment_) {
    const RobotCorrection correction = noted[corrections_made_++].correction;
    if (fault_in(correction, state).empty()) {
      correct(correction, state);
    }
    return true;
  }
  if (saved_) {
    seating_.repeat(*std::exchange(saved_, std::nullopt));
  }
  if (referee_.waiting.empty()) {
    return false;
  }
  const RulingRequest request = referee_.waiting.front();
  referee_.waiting.erase(referee_.waiting.begin());
  std::visit([&](const auto& which) { this->take(which, state); }, request);
  return true;
}

void GameMaster::take(const RobotCorrection& correction, const BoardState& state) {
  if (std::string fault = fault_in(correction, state); !fault.empty()) {
    refuse_ruling(std::move(fault));
    return;
  }
  // What was still to be repeated belongs to a course of the round that this one leaves.
  keyframe_->corrections.resize(corrections_made_++);
  keyframe_->corrections.push_back({moment_, correction});
  note(*keyframe_);
  correct(correction, state);
}

void GameMaster::correct(const RobotCorrection& correction, const BoardState& state) {
  const Seat seat = correction.seat;
  Robots robots = state.robots;
  robots[seat] = corrected_robot(robots[seat], correction);
  restore(Ruling{seat, facts_about(state.robots[seat]), facts_about(robots[seat])}, robots);
  if (robots[seat].checkpoints >= checkpoints_) {
    queue_.clear();
    seating_.end_programming();
    finish(seat);
  } else if (step_ == Step::program) {
    Random random(settings_.seed, Concern::ruling, corrections_made_ << 16U | progress_.round);
    refit_hand(deal_, seat, state.robots[seat], robots[seat], random);
    if (correction.facing) {
      entering_.remove(seat);
    }
    seating_.reopen(progress_.round, robots_to_start(robots), deal_, entering_);
  }
}

void GameMaster::take(const Rewind& rewind, const BoardState& /*state*/) {
  const auto earlier = std::ranges::find(earlier_, rewind.round, &Keyframe::round);
  if (earlier == earlier_.end() && rewind.round != keyframe_->round) {
    refuse_ruling(fmt::format("There is no round {} to go back to", rewind.round));
    return;
  }
  const Keyframe start = earlier != earlier_.end() ? *earlier : *keyframe_;
  settings_.seed = rewind.new_deal ? Random(start.settings.seed, Concern::redeal, rewinds_).next()
                                   : start.settings.seed;
  ++rewinds_;
  seating_.end_programming();
  seating_.begin_match(*board_, settings_.seed);
  queue_.clear();
  restore(rewind, start.robots);
  return_to(start);
  begin_round(start.robots);
}

void GameMaster::restore(const MasterRequest& news, const Robots& robots) {
  ruling_queue_ = {news};
  for (const Seat seat : all_seats) {
    ruling_queue_.emplace_back(Restore{seat, robots[seat], settings_.variants});
  }
}

}  // namespace rally
