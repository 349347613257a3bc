#include "host/match/game_master.hpp"

#include <algorithm>
#include <utility>

#include "host/agents/agent_hall.hpp"
#include "host/telemetry/digest.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

MatchSettings checked(MatchSettings settings) {
  check_settings(settings);
  return settings;
}

}  // namespace

GameMaster::GameMaster(MatchSettings settings, MatchJournal* journal)
    : settings_(checked(std::move(settings))),
      memory_(journal),
      seating_(settings_, &memory_),
      reception_(seating_, settings_) {
  reception_.expect({.expected = all_seats});
}

GameMaster::GameMaster(SavedRound saved, MatchJournal* journal)
    : GameMaster(saved.start.settings, journal) {
  reception_.expect(saved.start.owners);
  saved_ = std::move(saved);
}

BoardTime GameMaster::answer_hosts(BoardTime now, Outbox& outbox) {
  const BoardTime due = reception_.drop_the_silent(now);
  if (const SeatOwners owners = reception_.owners(); keyframe_ && keyframe_->owners != owners) {
    keyframe_->owners = owners;
    note(*keyframe_);
  }
  reception_.answer(outbox);
  return due;
}

void GameMaster::start_over() {
  queue_.clear();
  step_ = Step::open;
}

std::optional<MasterRequest> GameMaster::next(const BoardState& state, BoardTime now) {
  if (progress_.phase != Phase::finished) {
    latest_robots_ = state.robots;
  }
  while (ruling_queue_.empty() && (take_ruling(state) || play_on(state, now))) {
  }
  if (queue_.empty()) {
    tell_lineup();
  }
  std::deque<MasterRequest>& queue = ruling_queue_.empty() ? queue_ : ruling_queue_;
  if (queue.empty()) {
    return std::nullopt;
  }
  const MasterRequest request = queue.front();
  queue.pop_front();
  count_moment(request);
  return request;
}

bool GameMaster::play_on(const BoardState& state, BoardTime now) {
  if (step_ == Step::end_register && winner_of(state.robots, checkpoints_)) {
    queue_.clear();
  }
  return queue_.empty() && take_step(state, now);
}

std::optional<BoardTime> GameMaster::waits_until() const {
  if (step_ == Step::stop) {
    return std::nullopt;
  }
  return step_ == Step::rest ? rest_until_ : seating_.deadline();
}

bool GameMaster::take_step(const BoardState& state, BoardTime now) {
  switch (step_) {
    case Step::mend_course:
      mend_course(*state.board);
      break;
    case Step::open:
      open(state);
      break;
    case Step::gather:
      if (!seating_.gathered(now)) {
        return false;
      }
      step_ = Step::begin_round;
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
      seating_.attend(now);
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

void GameMaster::tell_lineup() {
  if (told_.attendance != seating_.attendance()) {
    told_.attendance = seating_.attendance();
    queue_.emplace_back(told_.attendance);
  }
  for (const Seat seat : first_seats(settings_.seats.size())) {
    PlayerName name = reception_.name(seat);
    if (name == PlayerName{} && seat < settings_.names.size()) {
      name = checked_name(settings_.names[seat]);
    }
    if (name == PlayerName{}) {
      name = checked_name(seating_.given_name(seat));
    }
    if (told_.names[seat] != name) {
      told_.names[seat] = name;
      queue_.emplace_back(SeatName{seat, name});
    }
  }
}

void GameMaster::announce(Phase phase) {
  tell_lineup();
  progress_.phase = phase;
  queue_.emplace_back(progress_);
}

void GameMaster::open(const BoardState& state) {
  cards_ = {};
  progress_ = {Phase::starting};
  const auto opening = opening_requests(saved_ ? resume(*saved_, *state.board)
                                               : starting_state(*state.board, settings_));
  seating_.begin_match(*state.board, settings_.seed);
  board_ = state.board;
  checkpoints_ =
      settings_.variants.checkpoints_to_win(static_cast<int>(board_->checkpoints().size()));
  // Announced at once, so that no other host can take the board in the meantime.
  queue_ = {opening.front(), progress_};
  told_ = {};
  tell_lineup();
  queue_.insert(queue_.end(), opening.begin() + 1, opening.end());
  step_ = Step::gather;
}

// All that was saved is noted at once, so that the new recording is never worse than the old.
GameState GameMaster::resume(SavedRound& saved, const Board& board) {
  check_same_board(saved.start, board);
  drop_stand_ins(saved);
  return_to(saved.start);
  keyframe_ = saved.start;
  earlier_ = saved.earlier;
  rewinds_ = saved.start.rewinds;
  std::ranges::for_each(earlier_, [this](const Keyframe& keyframe) { note(keyframe); });
  note(saved.start);
  std::ranges::for_each(saved.hands, [this](const DealtHand& hand) { note(hand); });
  std::ranges::for_each(saved.decisions, [this](const Decision& decision) { note(decision); });
  return {saved.start.robots, settings_.variants};
}

void GameMaster::return_to(const Keyframe& start) {
  cards_ = start.cards;
  progress_.round = static_cast<std::uint16_t>(start.round - 1);
  progress_.digest = start.digest;
}

void GameMaster::begin_round(const Robots& robots) {
  if (keyframe_) {
    earlier_.push_back(*keyframe_);
  }
  std::erase_if(earlier_, [this](const Keyframe& old) { return old.round > progress_.round; });
  settings_.details = seating_.details();
  keyframe_ = {settings_, board_, progress_.round + 1, progress_.digest,
               robots,    cards_, reception_.owners(), rewinds_};
  if (saved_) {
    keyframe_->corrections = saved_->start.corrections;
  }
  note(*keyframe_);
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

void GameMaster::deal(const Robots& robots) {
  if (const auto winner = winner_of(robots, checkpoints_)) {
    finish(winner);  // it entered on the last checkpoint
    return;
  }
  deal_ = deal_round(settings_.seed, progress_.round, robots, cards_);
  seating_.begin_programming(progress_.round, robots_to_start(robots), deal_, entering_);
  moment_ = 0;
  corrections_made_ = 0;
  step_ = Step::program;
}

Robots GameMaster::robots_to_start(Robots robots) const {
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    robots[seat].at = robots[seat].archive;
    robots[seat].facing = entry_facings_[seat];
  }
  return robots;
}

bool GameMaster::program(const BoardState& state, BoardTime now) {
  if (std::exchange(latest_outage_, state.outage_since) != state.outage_since) {
    seating_.skip_timer();
  }
  if (!seating_.programmed(now, state.held || state.mesh.paused())) {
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
  if (AgentHall* hall = seating_.hall()) {
    hall->tell_programs(progress_.round, cards_.programs, state.robots);
  }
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
  if (AgentHall* hall = seating_.hall()) {
    hall->tell_register(progress_, cards_.programs, robots);
  }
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

}  // namespace rally
