#include "host/match/seating.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/bots/course.hpp"

namespace rally {

Seating::Seating(const MatchSettings& settings)
    : settings_(settings), chairs_(settings.seats.size()) {
  for (const Seat seat : first_seats(chairs_.size())) {
    chairs_[seat].view.seat = seat;
    chairs_[seat].person = settings.seats[seat] == human_seat;
  }
}

std::vector<OwnSeat> Seating::own_seats() const {
  std::vector<OwnSeat> seats;
  for (const Chair& chair : chairs_) {
    if (chair.person) {
      seats.push_back(chair.view);
      seats.back().may_vote = voting_ && !chair.vote && !chair.view.away;
    }
  }
  return seats;
}

void Seating::act(Seat seat, const SeatAction& action) {
  if (seat < chairs_.size() && chairs_[seat].person) {
    std::visit([&](const auto& which) { this->take(chairs_[seat], which); }, action);
  }
}

bool Seating::is_open(const Chair& chair, int round) {
  return chair.view.turn && chair.view.turn->round == round && !chair.view.confirmed;
}

void Seating::take(Chair& chair, const seat_action::Draft& draft) {
  if (is_open(chair, draft.round) && fault_in_draft(draft.choices, *chair.view.turn).empty()) {
    chair.view.draft = draft.choices;
  }
}

void Seating::take(Chair& chair, const seat_action::Confirm& confirm) {
  if (is_open(chair, confirm.round) && fault_in(confirm.choices, *chair.view.turn).empty()) {
    chair.view.draft = confirm.choices;
    chair.view.confirmed = true;
  }
}

void Seating::take(Chair& chair, const seat_action::Recompile& recompile) {
  if (is_open(chair, recompile.round) && may_recompile(*chair.view.turn)) {
    SeatTurn& turn = *chair.view.turn;
    turn.hand = chair.second_hand;
    turn.recompiled = true;
    chair.view.draft.program = first_choices(turn).program;
    chair.view.draft.kept = {};
  }
}

void Seating::take(Chair& chair, const seat_action::Vote& vote) const {
  if (voting_) {
    chair.vote = vote.again;
  }
}

void Seating::begin_match(const Board& board, std::uint64_t seed) {
  seed_ = seed;
  const auto course = std::make_shared<Course>(board, settings_.variants);
  for (Chair& chair : chairs_) {
    chair.bot =
        make_bot(chair.person ? bot_names.front() : settings_.seats[chair.view.seat], course);
  }
}

Random Seating::random_for(Seat seat, int round, int decision) const {
  return {seed_, Concern::bot, (round * max_robots + seat) * 2U + decision};
}

Direction Seating::entry_facing(Seat seat, const Robot& robot, int round) {
  Random random = random_for(seat, round, 0);
  return chairs_[seat].bot->choose_facing(robot, random);
}

void Seating::begin_programming(int round, const Robots& robots, const Deal& deal, Seats entering) {
  for (const Seat seat : seats_in_game(robots)) {
    Chair& chair = chairs_[seat];
    chair.view.turn = {seat,
                       round,
                       robots,
                       deal.hands[seat],
                       deal.locked[seat],
                       robots[seat].presence == Presence::waiting,
                       entering.has(seat)};
    chair.view.draft = first_choices(*chair.view.turn);
    chair.second_hand = deal.second_hands[seat];
  }
}

bool Seating::programmed(BoardTime now, bool held) {
  int dealt = 0;
  std::vector<Chair*> open;
  for (Chair& chair : chairs_) {
    dealt += chair.view.turn ? 1 : 0;
    if (!chair.view.turn || chair.view.confirmed) {
      continue;
    }
    if (chair.person && !chair.view.away) {
      open.push_back(&chair);
    } else {
      let_bot_choose(chair);
    }
  }
  if (settings_.timer && open.size() == 1 && dealt > 1) {
    run_timer(*open.front(), now, held);
  }
  return std::ranges::all_of(open, [](const Chair* chair) { return chair->view.confirmed; });
}

void Seating::let_bot_choose(Chair& chair) {
  const SeatTurn& turn = *chair.view.turn;
  Random random = random_for(turn.seat, turn.round, 1);
  if (may_recompile(turn) && chair.bot->recompiles(turn, random)) {
    take(chair, seat_action::Recompile{turn.round});
  }
  const Choices choices = chair.bot->choose(turn, random);
  take(chair, seat_action::Confirm{turn.round, choices});
  if (!chair.view.confirmed) {
    throw std::logic_error("a bot broke the rules: " + fault_in(choices, turn));
  }
}

void Seating::run_timer(Chair& last, BoardTime now, bool held) {
  time_left_ = time_left_.value_or(programming_timer) - (now - counted_to_.value_or(now));
  counted_to_ = held ? std::nullopt : std::optional(now);
  if (*time_left_ <= BoardTime{}) {
    const SeatTurn& turn = *last.view.turn;
    Random random(seed_, Concern::timer, turn.round);
    last.view.draft = filled_at_random(last.view.draft, turn, random);
    last.view.confirmed = true;
    last.timed_out = true;
  }
}

void Seating::end_programming() {
  time_left_.reset();
  counted_to_.reset();
  for (Chair& chair : chairs_) {
    chair.view = {.seat = chair.view.seat, .away = chair.view.away};
    chair.timed_out = false;
  }
}

Seats Seating::voters() const {
  const Attendance all = attendance();
  return {static_cast<std::uint8_t>(all.people.bits & ~all.away.bits)};
}

bool Seating::begin_vote() {
  for (Chair& chair : chairs_) {
    chair.vote.reset();
  }
  voting_ = voters().any();
  return voting_;
}

std::optional<bool> Seating::verdict() const {
  bool open = false;
  for (const Seat seat : voters()) {
    if (chairs_[seat].vote == false) {
      return false;
    }
    open = open || !chairs_[seat].vote;
  }
  return open ? std::nullopt : std::optional(voters().any());
}

Attendance Seating::attendance() const {
  Attendance attendance{.voting = voting_};
  for (const Chair& chair : chairs_) {
    if (!chair.person) {
      continue;
    }
    attendance.people.add(chair.view.seat);
    if (chair.view.away) {
      attendance.away.add(chair.view.seat);
    }
    if (voting_ ? chair.vote == true : chair.view.confirmed) {
      attendance.ready.add(chair.view.seat);
    }
  }
  if (time_left_) {
    attendance.timer_s =
        static_cast<std::uint8_t>(std::chrono::ceil<std::chrono::seconds>(*time_left_).count());
  }
  return attendance;
}

// Everyone is told of each full second.
BoardTime Seating::deadline() const {
  if (!time_left_ || !counted_to_) {
    return BoardTime::max();
  }
  const auto shown = std::chrono::ceil<std::chrono::seconds>(*time_left_);
  return *counted_to_ + *time_left_ - (shown - std::chrono::seconds(1));
}

}  // namespace rally
