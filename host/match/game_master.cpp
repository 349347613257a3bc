#include "host/match/game_master.hpp"

#include <algorithm>
#include <utility>

#include "firmware/rules/steps.hpp"
#include "host/telemetry/digest.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

// Between the matches of a loop, for the result to be seen.
constexpr std::chrono::seconds rest_between_matches{30};

MatchSettings checked(MatchSettings settings) {
  check_settings(settings);
  return settings;
}

// The one seat with the most checkpoints; none if there is a tie.
std::optional<Seat> leader_of(const Robots& robots, std::size_t seats) {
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
    : settings_(checked(std::move(settings))), on_deal_(std::move(on_deal)), seating_(settings_) {}

std::optional<MasterRequest> GameMaster::next(const BoardState& state, BoardTime now) {
  if (step_ == Step::end_register && winner_of(state.robots, checkpoints_)) {
    queue_.clear();
  }
  while (queue_.empty() && take_step(state, now)) {
  }
  if (!queue_.empty()) {
    const MasterRequest request = queue_.front();
    queue_.pop_front();
    return request;
  }
  if (told_ != seating_.attendance()) {
    told_ = seating_.attendance();
    return told_;
  }
  return std::nullopt;
}

std::optional<BoardTime> GameMaster::waits_until() const {
  if (step_ == Step::stop) {
    return std::nullopt;
  }
  return step_ == Step::rest ? rest_until_ : seating_.deadline();
}

bool GameMaster::take_step(const BoardState& state, BoardTime now) {
  switch (step_) {
    case Step::open:
      open(state);
      break;
    case Step::begin_round:
      begin_round(state.robots);
      break;
    case Step::deal:
      deal(state.robots);
      break;
    case Step::program:
      return program(state, now);
    case Step::play_register:
      play_register(state.robots);
      break;
    case Step::end_register:
      end_register(state.robots);
      break;
    case Step::end_round:
      end_round(state.robots);
      break;
    case Step::call_vote:
      call_vote(now);
      break;
    case Step::vote:
      return vote();
    case Step::rest:
      if (now < rest_until_) {
        return false;
      }
      play_again();
      break;
    case Step::stop:
      return false;
  }
  return true;
}

void GameMaster::announce(Phase phase) {
  if (told_ != seating_.attendance()) {
    told_ = seating_.attendance();
    queue_.emplace_back(told_);
  }
  progress_.phase = phase;
  queue_.emplace_back(progress_);
}

void GameMaster::open(const BoardState& state) {
  const auto opening = opening_requests(starting_state(*state.board, settings_));
  seating_.begin_match(*state.board, settings_.seed);
  board_ = state.board;
  checkpoints_ =
      settings_.variants.checkpoints_to_win(static_cast<int>(board_->checkpoints().size()));
  cards_ = {};
  // Announced at once, so that no other host can take the board in the meantime.
  progress_ = {Phase::starting};
  told_ = seating_.attendance();
  queue_ = {opening.front(), progress_, told_};
  for (const Seat seat : first_seats(settings_.names.size())) {
    queue_.emplace_back(SeatName{seat, checked_name(settings_.names[seat])});
  }
  queue_.insert(queue_.end(), opening.begin() + 1, opening.end());
  step_ = Step::begin_round;
}

void GameMaster::begin_round(const Robots& robots) {
  // Without docks, each robot is brought to the start just before its first card.
  const bool enter_now = progress_.round > 0 || !board_->docks().empty();
  if (progress_.round > 0) {
    queue_.emplace_back(FactoryElement{Stage::power});
  }
  entering_ = seats_with(robots, Presence::waiting);
  for (const Seat seat : entering_) {
    entry_facings_[seat] = seating_.entry_facing(seat, robots[seat], progress_.round);
    if (enter_now) {
      queue_.emplace_back(Enter{seat, entry_facings_[seat]});
    }
  }
  ++progress_.round;
  progress_.registers_done = 0;
  announce(Phase::programming);
  step_ = Step::deal;
}

void GameMaster::deal(Robots robots) {
  if (const auto winner = winner_of(robots, checkpoints_)) {
    finish(winner);  // it entered on the last checkpoint
    return;
  }
  const Deal deal = deal_round(settings_.seed, progress_.round, robots, cards_);
  if (on_deal_) {
    on_deal_(progress_.round, deal);
  }
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    robots[seat].at = robots[seat].archive;
    robots[seat].facing = entry_facings_[seat];
  }
  seating_.begin_programming(progress_.round, robots, deal, entering_);
  step_ = Step::program;
}

bool GameMaster::program(const BoardState& state, BoardTime now) {
  if (!seating_.programmed(now, state.held)) {
    return false;
  }
  cards_ = {};
  for (const Seat seat : seats_in_game(state.robots)) {
    const Choices& choices = seating_.choices(seat);
    const Robot& robot = state.robots[seat];
    const Prepare prepare = preparation_for(choices, seating_.turn(seat));
    cards_.programs[seat] = choices.program;
    cards_.kept[seat] = choices.kept;
    entry_facings_[seat] = choices.facing;
    queue_.emplace_back(ProgramSequence{seat, choices.program});
    if (prepare.recompiled || prepare.facing != robot.facing || prepare.options != robot.options ||
        prepare.wishes != robot.wishes) {
      queue_.emplace_back(prepare);
    }
  }
  seating_.end_programming();
  announce(Phase::running);
  step_ = Step::play_register;
  return true;
}

void GameMaster::play_register(const Robots& robots) {
  const int number = progress_.registers_done + 1;
  for (const Job& job : register_script(plays_in(cards_.programs, number, robots), number)) {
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
  progress_.digest =
      chain_digest(progress_.digest, cards_.programs, progress_.registers_done, robots);
  if (const auto winner = winner_of(robots, checkpoints_)) {
    finish(winner);
  } else if (progress_.registers_done < registers_per_round) {
    unscramble(robots);
    announce(Phase::running);
    step_ = Step::play_register;
  } else {
    announce(Phase::running);
    queue_.emplace_back(FactoryElement{Stage::repairs, registers_per_round});
    to_grant_ = seats_with(robots, Presence::playing);
    step_ = Step::end_round;
  }
}

void GameMaster::unscramble(const Robots& robots) {
  Random random(settings_.seed, Concern::scrambler,
                progress_.round * registers_per_round + progress_.registers_done);
  for (const Seat seat : seats_with(robots, Presence::playing)) {
    if (robots[seat].scrambled) {
      cards_.programs[seat][progress_.registers_done] = {draw_card(random, cards_)};
      queue_.emplace_back(ProgramSequence{seat, cards_.programs[seat]});
    }
  }
}

// Option cards go out one at a time, since each may put another back in the pile.
void GameMaster::end_round(const Robots& robots) {
  while (to_grant_.any()) {
    const Seat seat = to_grant_.take_first();
    if (earns_option(robots[seat], *board_->field(robots[seat].at))) {
      Random random(settings_.seed, Concern::option, progress_.round * max_robots + seat);
      queue_.emplace_back(Grant{seat, draw_option(random, robots)});
      return;
    }
  }
  step_ = Step::begin_round;
  if (!seats_in_game(robots).any() || progress_.round >= settings_.round_limit) {
    finish(leader_of(robots, settings_.seats.size()));
  }
}

void GameMaster::finish(std::optional<Seat> winner) {
  progress_.winner = winner;
  announce(Phase::finished);
  step_ = Step::call_vote;
}

void GameMaster::call_vote(BoardTime now) {
  rest_until_ = now + rest_between_matches;
  if (seating_.begin_vote()) {
    step_ = Step::vote;
  } else {
    step_ = settings_.loop ? Step::rest : Step::stop;
  }
}

bool GameMaster::vote() {
  const auto again = seating_.verdict();
  if (!again) {
    return false;
  }
  seating_.end_vote();
  step_ = Step::stop;
  if (*again) {
    play_again();
  }
  return true;
}

void GameMaster::play_again() {
  settings_.seed = Random(settings_.seed, Concern::rematch).next();
  step_ = Step::open;
}

}  // namespace rally
