#include "host/match/seating.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/agents/agent_hall.hpp"
#include "host/bots/course.hpp"
#include "host/bots/reasoning.hpp"
#include "host/match/recorded_answers.hpp"
#include "host/match/seat_turn.hpp"

namespace rally {

Seating::Seating(const MatchSettings& settings, MatchJournal* journal)
    : settings_(settings), journal_(journal), chairs_(settings.seats.size()) {
  settings_.details.resize(chairs_.size());
  for (const Seat seat : first_seats(chairs_.size())) {
    chairs_[seat].view.seat = seat;
    chairs_[seat].person = settings.seats[seat] == human_seat;
    if (settings.seats[seat] == client_seat) {
      set_client(seat, Pc::none);
    }
  }
  open_hall();
}

OwnSeat Seating::shown(const Chair& chair) const {
  OwnSeat view = chair.view;
  view.may_vote = voting_ && chair.person && !chair.vote && !chair.view.away;
  return view;
}

std::vector<OwnSeat> Seating::own_seats() const {
  std::vector<OwnSeat> seats;
  for (const Chair& chair : chairs_) {
    if (chair.person && !chair.client) {
      seats.push_back(shown(chair));
    }
  }
  return seats;
}

void Seating::act(Seat seat, const SeatAction& action) {
  const bool for_bot = std::holds_alternative<seat_action::Retune>(action);
  const bool for_all = std::holds_alternative<seat_action::StartNow>(action);
  if (seat < chairs_.size() &&
      (for_all || (chairs_[seat].person != for_bot && !chairs_[seat].client))) {
    act_for(seat, action);
  }
}

Seats Seating::client_seats() const {
  Seats seats;
  for (const Chair& chair : chairs_) {
    if (chair.client && !chair.in_hall) {
      seats.add(chair.view.seat);
    }
  }
  return seats;
}

void Seating::set_client(Seat seat, Pc pc) {
  Chair& chair = chairs_[seat];
  chair.client = pc;
  chair.person = pc != Pc::bot && (pc != Pc::gone || chair.person);
}

void Seating::act_for(Seat seat, const SeatAction& action) {
  std::visit([&](const auto& which) { this->take(chairs_[seat], which); }, action);
}

void Seating::take_edition(Seat seat, int round, std::uint8_t edition) {
  if (is_open(chairs_[seat].view, round)) {
    chairs_[seat].edition = edition;
  }
}

bool Seating::gathered(BoardTime now) {
  if (settings_.wait && !wait_until_) {
    wait_until_ = now + *settings_.wait;
  }
  const bool started = attend(now);
  if (!attendance().open.any() || (wait_until_ && now >= *wait_until_)) {
    awaited_ = {};
  }
  if (!started || waiting()) {
    return false;
  }
  leave_hall();
  return true;
}

void Seating::take(Chair& chair, const seat_action::Draft& draft) {
  accept(chair.view, draft);
}

void Seating::take(Chair& chair, const seat_action::Confirm& confirm) {
  if (is_open(chair.view, confirm.round)) {
    this->confirm(chair, confirm.choices, Decision::Author::player);
  }
}

void Seating::take(Chair& chair, const seat_action::Recompile& recompile) {
  if (allows(chair.view, recompile)) {
    recompile_for(chair);
  }
}

void Seating::recompile_for(Chair& chair) {
  if (!chair.view.turn->robot().options.holds(Option::recompile)) {
    return;  // a ruling has taken the card since
  }
  recompiled_.add(chair.view.seat);
  take_second_hand(chair.view, chair.second_hand);
  note_hand(chair);
}

void Seating::confirm(Chair& chair, const Choices& choices, Decision::Author author,
                      std::shared_ptr<const Reasoning> reasoning) {
  const int round = chair.view.turn->round;
  if (accept(chair.view, seat_action::Confirm{round, choices}) && journal_ != nullptr) {
    journal_->note(Decision{round, chair.view.seat, choices, author, std::move(reasoning)});
  }
}

void Seating::note_hand(const Chair& chair) {
  const SeatTurn& turn = *chair.view.turn;
  if (journal_ != nullptr && !turn.hand.empty()) {
    journal_->note(DealtHand{turn.round, turn.seat, turn.hand, turn.recompiled});
  }
}

void Seating::take(Chair& chair, const seat_action::Vote& vote) const {
  if (voting_) {
    chair.vote = vote.again;
  }
}

void Seating::begin_match(const Board& board, std::uint64_t seed) {
  seed_ = seed;
  course_ =
      settings_.course ? settings_.course : std::make_shared<Course>(board, settings_.variants);
  for (Chair& chair : chairs_) {
    seat_bot(chair);
  }
  if (hall_) {
    hall_->begin_match(board);
  }
}

void Seating::seat_bot(Chair& chair) const {
  const Seat seat = chair.view.seat;
  const bool own = std::ranges::count(bot_names, settings_.seats[seat]) != 0;
  chair.bot = make_bot(own ? settings_.seats[seat] : bot_names.front(), course_,
                       settings_.details[seat].weights.get());
  if (const auto& answers = settings_.details[seat].answers) {
    chair.bot = repeating_bot(answers, std::move(chair.bot));
  }
}

void Seating::take(Chair& chair, const seat_action::Retune& retune) {
  settings_.details[chair.view.seat].weights = retune.weights;
  if (course_) {
    seat_bot(chair);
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
    note_hand(chair);
  }
}

void Seating::reopen(int round, const Robots& robots, const Deal& deal, Seats entering) {
  std::vector<OwnSeat> before;
  std::ranges::transform(chairs_, std::back_inserter(before), &Chair::view);
  const Seats recompiled = recompiled_;
  end_programming();
  begin_programming(round, robots, deal, entering);
  recompiled_ = recompiled;
  for (const OwnSeat& old : before) {
    Chair& chair = chairs_[old.seat];
    if (!chair.view.turn) {
      continue;
    }
    if (recompiled_.has(old.seat)) {
      recompile_for(chair);
    }
    if (old.turn) {
      carry_over(chair.view, old.draft);
    }
  }
}

void Seating::repeat(const SavedRound& saved) {
  for (Chair& chair : chairs_) {
    const Seat seat = chair.view.seat;
    if (!chair.view.turn) {
      continue;
    }
    if (std::ranges::any_of(saved.hands, [seat](const DealtHand& hand) {
          return hand.seat == seat && hand.recompiled;
        })) {
      recompile_for(chair);
    }
    for (const Decision& decision : saved.decisions) {
      if (decision.seat == seat) {
        confirm(chair, decision.choices, decision.author, decision.reasoning);
      }
    }
  }
}

bool Seating::programmed(BoardTime now, bool held) {
  attend(now);
  bool thinking = false;
  int dealt = 0;
  std::vector<Chair*> open;
  std::vector<Chair*> gone;
  for (Chair& chair : chairs_) {
    dealt += chair.view.turn ? 1 : 0;
    if (!chair.view.turn || chair.view.confirmed) {
      continue;
    }
    if (chair.client == Pc::gone) {
      gone.push_back(&chair);
    } else if (chair.in_hall && !chair.person) {
      thinking = true;
    } else if ((chair.person || chair.client) && !chair.view.away && !chair.vacant()) {
      open.push_back(&chair);
    } else {
      let_bot_choose(chair);
    }
  }
  if (settings_.timer && open.size() == 1 && dealt > 1) {
    run_timer(*open.front(), now, held);
  } else {
    stop_timer();
  }
  if (thinking ||
      !std::ranges::all_of(open, [](const Chair* chair) { return chair->view.confirmed; })) {
    return false;
  }
  // These come last, so that a PC which is back in time still plays its hand.
  for (Chair* chair : gone) {
    let_bot_choose(*chair);
  }
  return true;
}

void Seating::let_bot_choose(Chair& chair) {
  const SeatTurn& turn = *chair.view.turn;
  Random random = random_for(turn.seat, turn.round, 1);
  if (may_recompile(turn) && chair.bot->recompiles(turn, random)) {
    take(chair, seat_action::Recompile{turn.round});
  }
  const Choices choices = chair.bot->choose(turn, random);
  const bool stands_in = chair.person || chair.client;
  confirm(chair, choices, stands_in ? Decision::Author::stand_in : Decision::Author::player,
          journal_ != nullptr && journal_->keeps_reasoning()
              ? std::make_shared<const Reasoning>(chair.bot->explain())
              : nullptr);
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
    confirm(last, filled_at_random(last.view.draft, turn, random), Decision::Author::timer);
  }
}

void Seating::stop_timer() {
  time_left_.reset();
  counted_to_.reset();
}

void Seating::end_programming() {
  recompiled_ = {};
  stop_timer();
  for (Chair& chair : chairs_) {
    chair.view = {.seat = chair.view.seat, .away = chair.view.away};
  }
  leave_hall();
}

Seats Seating::voters() const {
  const Attendance all = attendance();
  return {static_cast<std::uint8_t>(all.people.bits & ~all.away.bits)};
}

void Seating::begin_vote() {
  for (Chair& chair : chairs_) {
    chair.vote.reset();
  }
  voting_ = voters().any();
}

void Seating::end_vote() {
  voting_ = false;
  leave_hall();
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
    const Seat seat = chair.view.seat;
    const bool awaited = chair.vacant() && awaited_.has(seat);
    if (awaited || (chair.client == Pc::none && !waiting())) {
      attendance.open.add(seat);
    }
    if (!awaited && (chair.view.away || chair.vacant())) {
      attendance.away.add(seat);
    }
    if (chair.person) {
      attendance.people.add(seat);
    }
    if (chair.person && (voting_ ? chair.vote == true : chair.view.confirmed)) {
      attendance.ready.add(seat);
    }
  }
  if (time_left_) {
    attendance.timer_s =
        static_cast<std::uint8_t>(std::chrono::ceil<std::chrono::seconds>(*time_left_).count());
  }
  return attendance;
}

BoardTime Seating::deadline() const {
  return std::min(hall_due_, waiting() ? wait_until_.value_or(BoardTime::max()) : timer_deadline());
}

// Everyone is told of each full second.
BoardTime Seating::timer_deadline() const {
  if (!time_left_ || !counted_to_) {
    return BoardTime::max();
  }
  const auto shown = std::chrono::ceil<std::chrono::seconds>(*time_left_);
  return *counted_to_ + *time_left_ - (shown - std::chrono::seconds(1));
}

}  // namespace rally
