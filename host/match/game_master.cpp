#include "host/match/game_master.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "host/telemetry/digest.hpp"

namespace rally {
namespace {

// The one seat with the most checkpoints; none if there is a tie.
std::optional<Seat> leader_of(const Robots& robots, int seats) {
  const auto end = robots.begin() + seats;
  const auto leader = std::max_element(robots.begin(), end, [](const Robot& a, const Robot& b) {
    return a.checkpoints < b.checkpoints;
  });
  const bool tied = std::any_of(leader + 1, end, [leader](const Robot& other) {
    return other.checkpoints == leader->checkpoints;
  });
  return tied ? std::nullopt : std::optional(static_cast<Seat>(leader - robots.begin()));
}

}  // namespace

GameMaster::GameMaster(MatchSettings settings, DealObserver on_deal)
    : settings_(std::move(settings)), on_deal_(std::move(on_deal)) {
  check_seats(settings_.seats);
}

std::optional<MasterRequest> GameMaster::next(const BoardState& state) {
  if (step_ == Step::end_register && winner_of(state.robots, checkpoints_)) {
    queue_.clear();
  }
  while (queue_.empty()) {
    switch (step_) {
      case Step::open:
        open(state);
        break;
      case Step::begin_round:
        begin_round(state.robots);
        break;
      case Step::program:
        program(state.robots);
        break;
      case Step::play_register:
        play_register(state.robots);
        break;
      case Step::end_register:
        end_register(state.robots);
        break;
      case Step::end_round:
        end_round(state.robots);
        break;
      case Step::stop:
        return std::nullopt;
    }
  }
  const MasterRequest request = queue_.front();
  queue_.pop_front();
  return request;
}

Random GameMaster::random_for(Seat seat, int decision) const {
  return {settings_.seed, Concern::bot, (progress_.round * max_robots + seat) * 2U + decision};
}

void GameMaster::announce(Phase phase) {
  progress_.phase = phase;
  queue_.emplace_back(progress_);
}

void GameMaster::open(const BoardState& state) {
  board_ = state.board;
  checkpoints_ = static_cast<int>(board_->checkpoints().size());
  bots_ = make_bots(settings_.seats, *board_);
  const auto opening = opening_requests(starting_state(*board_, seats()));
  queue_.assign(opening.begin(), opening.end());
  // Announced at once, so that no other host can take the board in the meantime.
  progress_.phase = Phase::starting;
  queue_.insert(queue_.begin() + 1, progress_);
  step_ = Step::begin_round;
}

void GameMaster::begin_round(const Robots& robots) {
  // Without docks, each robot is brought to the start just before its first card.
  const bool enter_now = progress_.round > 0 || !board_->docks().empty();
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    Random random = random_for(seat, 0);
    entry_facings_[seat] = bots_[seat]->choose_facing(robots[seat], random);
    if (enter_now) {
      queue_.emplace_back(Enter{seat, entry_facings_[seat]});
    }
  }
  ++progress_.round;
  progress_.registers_done = 0;
  announce(Phase::programming);
  step_ = Step::program;
}

void GameMaster::program(Robots robots) {
  step_ = Step::play_register;
  if (const auto winner = winner_of(robots, checkpoints_)) {
    finish(winner);  // it entered on the last checkpoint
    return;
  }
  const Deal deal = deal_round(settings_.seed, progress_.round, robots, programs_);
  if (on_deal_) {
    on_deal_(progress_.round, deal);
  }
  const Seats starting = seats_with(robots, Presence::waiting);
  for (const Seat seat : starting) {
    robots[seat].at = robots[seat].archive;
    robots[seat].facing = entry_facings_[seat];
  }
  programs_ = {};
  for (const Seat seat : seats_in_game(robots)) {
    Random random = random_for(seat, 1);
    programs_[seat] = bots_[seat]->choose_program(
        {seat, robots, deal.hands[seat], deal.locked[seat], starting.has(seat)}, random);
    if (!is_legal(programs_[seat], deal, seat)) {
      throw std::logic_error("the bot '" + settings_.seats[seat] + "' played an illegal program");
    }
    queue_.emplace_back(ProgramSequence{seat, programs_[seat]});
  }
  announce(Phase::running);
}

void GameMaster::play_register(const Robots& robots) {
  const int number = progress_.registers_done + 1;
  for (const Job& job : register_script(plays_in(programs_, number), number)) {
    const auto* order = std::get_if<Order>(&job);
    if (order != nullptr && robots[order->seat].presence == Presence::waiting) {
      queue_.emplace_back(Enter{order->seat, entry_facings_[order->seat]});
    }
    queue_.push_back(request_for(job));
  }
  step_ = Step::end_register;
}

void GameMaster::end_register(const Robots& robots) {
  ++progress_.registers_done;
  progress_.digest = chain_digest(progress_.digest, programs_, progress_.registers_done, robots);
  if (const auto winner = winner_of(robots, checkpoints_)) {
    finish(winner);
    return;
  }
  announce(Phase::running);
  step_ = Step::play_register;
  if (progress_.registers_done == registers_per_round) {
    queue_.emplace_back(FactoryElement{Stage::repairs, registers_per_round});
    step_ = Step::end_round;
  }
}

void GameMaster::end_round(const Robots& robots) {
  step_ = Step::begin_round;
  if (!seats_in_game(robots).any() || progress_.round >= settings_.round_limit) {
    finish(leader_of(robots, seats()));
  }
}

void GameMaster::finish(std::optional<Seat> winner) {
  progress_.winner = winner;
  announce(Phase::finished);
  step_ = Step::stop;
}

}  // namespace rally
