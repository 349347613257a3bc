#include "host/match/joined_seats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "firmware/protocol/match_messages.hpp"
#include "host/bots/course.hpp"
#include "host/match/deck.hpp"
#include "host/match/seat_turn.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// Between calls: with something new to say, while an answer is awaited, and otherwise.
constexpr BoardTime eager_interval = 100ms;
constexpr BoardTime repeat_interval = 400ms;
constexpr BoardTime idle_interval = 1s;

constexpr BoardTime master_patience = 5s;

std::string no_seats(int free, std::size_t wanted) {
  if (free == 0) {
    return "another host is leading a match on this board, and has no seat free; watch it, "
           "or have that host keep a seat for another PC in its next match";
  }
  return fmt::format(
      "another host is leading a match on this board, with seats for {} more and not for {}; ask "
      "for fewer",
      free, wanted);
}

}  // namespace

void check_joining(const MatchSettings& settings) {
  check_settings(settings);
  if (settings.has_clients() || settings.has_agents() || settings.has_remotes()) {
    throw std::invalid_argument(
        "only the master keeps 'client', 'agent' and 'remote' seats; a PC that joins names its own "
        "players, as with "
        "--seats human");
  }
}

JoinedSeats::JoinedSeats(const MatchSettings& settings)
    : players_(settings.seats.size()), seed_(settings.seed) {
  check_joining(settings);
  for (std::size_t number = 0; number < players_.size(); ++number) {
    players_[number].kind = settings.seats[number];
    if (number < settings.names.size()) {
      players_[number].name = checked_name(settings.names[number]);
    }
  }
}

JoinedSeats::Player* JoinedSeats::player_in(Seat seat) {
  if (seat >= max_robots || !seats_.has(seat)) {
    return nullptr;
  }
  return &players_[std::popcount(static_cast<unsigned>(seats_.bits & first_seats(seat).bits))];
}

std::vector<OwnSeat> JoinedSeats::own_seats() const {
  std::vector<OwnSeat> seats;
  for (int number = 0; number < std::popcount(seats_.bits); ++number) {
    if (players_[number].kind == human_seat) {
      seats.push_back(players_[number].view);
    }
  }
  return seats;
}

void JoinedSeats::act(Seat seat, const SeatAction& action) {
  if (Player* player = player_in(seat); player != nullptr && player->kind == human_seat) {
    std::visit([&](const auto& which) { this->take(*player, which); }, action);
    has_news_ = true;
  }
}

// A hand that is being recompiled is gone already.
void JoinedSeats::edit(Player& player, const auto& action) {
  if (!player.recompiling && accept(player.view, action)) {
    ++player.edition;
    player.unheard = true;
  }
}

void JoinedSeats::take(Player& player, const seat_action::Draft& draft) {
  edit(player, draft);
}

void JoinedSeats::take(Player& player, const seat_action::Confirm& confirm) {
  edit(player, confirm);
}

void JoinedSeats::take(Player& player, const seat_action::Recompile& recompile) {
  player.recompiling = player.recompiling || allows(player.view, recompile);
}

void JoinedSeats::take(Player& player, const seat_action::Vote& vote) {
  player.vote = vote.again;
  player.view.may_vote = false;
}

void JoinedSeats::take(Player& player, const seat_action::SetAway& away) {
  player.view.away = away.away;
}

void JoinedSeats::take(Player& /*player*/, const seat_action::StartNow& /*now*/) {
  start_now_ = true;
}

void JoinedSeats::end_turn(Player& player) {
  player.view = {.seat = player.view.seat, .away = player.view.away};
  player.unheard = false;
  player.recompiling = false;
}

void JoinedSeats::take(const Welcome& welcome) {
  if (leaving_) {
    seats_ = welcome.seats.any() ? seats_ : Seats{};
    return;
  }
  if (!welcome.seats.any()) {
    throw std::runtime_error(no_seats(std::popcount(welcome.free.bits), players_.size()));
  }
  loops_ = welcome.loops;
  if (welcome.seats == seats_ || std::popcount(welcome.seats.bits) > std::ssize(players_)) {
    return;
  }
  seats_ = welcome.seats;
  has_news_ = true;
  std::ranges::for_each(players_, end_turn);
  for (const Seat seat : seats_) {
    player_in(seat)->view.seat = seat;
  }
}

void JoinedSeats::take(Player& player, const Cards& cards, const BoardState& state) {
  const auto returned = std::exchange(player.returned_draft, std::nullopt);
  if (!state.current || state.progress.phase != Phase::programming ||
      state.progress.round != cards.round) {
    return;
  }
  OwnSeat& view = player.view;
  const SeatTurn turn = turn_from(cards, state.robots);
  if (view.turn && turn.recompiled && !view.turn->recompiled) {
    take_second_hand(view, turn.hand);
    player.recompiling = false;
  }
  if (view.turn != turn) {
    const auto draft = returned || !view.turn ? returned : view.draft;
    end_turn(player);
    view.turn = turn;
    view.draft = first_choices(turn);
    player.edition = cards.edition;
    carry_over(view, draft.value_or(view.draft));
  }
  // Once the master has heard all, or has closed the turn, its word counts.
  player.unheard = player.edition != cards.edition && !cards.confirmed;
  if (!player.unheard) {
    view.confirmed = cards.confirmed;
  }
  if (cards.confirmed) {
    view.draft = returned.value_or(view.draft);
    player.recompiling = false;
  }
}

void JoinedSeats::heard(const Packet& packet, const BoardState& state, BoardTime now) {
  if (const auto welcome = decode<Welcome>(packet)) {
    answered_at_ = now;
    take(*welcome);
  } else if (const auto settings = decode<DraftSettings>(packet)) {
    if (Player* player = player_in(settings->seat)) {
      player->returned_settings = settings;
    }
  } else if (const auto draft = decode<ReturnCards>(packet)) {
    if (Player* player = player_in(draft->seat)) {
      player->returned_draft = draft_from(player->returned_settings, *draft);
    }
  } else if (const auto cards = decode<Cards>(packet)) {
    if (Player* player = player_in(cards->seat)) {
      take(*player, *cards, state);
    }
  }
}

void JoinedSeats::let_bot_choose(Player& player) {
  const SeatTurn& turn = *player.view.turn;
  Random random(seed_, Concern::bot, turn.round * max_robots + turn.seat);
  if (may_recompile(turn) && player.bot->recompiles(turn, random)) {
    player.recompiling = true;
  } else {
    edit(player, seat_action::Confirm{turn.round, player.bot->choose(turn, random)});
  }
  has_news_ = true;
}

void JoinedSeats::follow(const BoardState& state) {
  const Phase phase = state.progress.phase;
  const bool voting = state.lineup.attendance.voting;
  if (board_ != state.board || variants_ != state.variants) {
    std::ranges::for_each(players_, [](Player& player) { player.bot.reset(); });
    course_.reset();
    board_ = state.board;
    variants_ = state.variants;
  }
  for (const Seat seat : seats_) {
    Player& player = *player_in(seat);
    if (player.view.turn &&
        (phase != Phase::programming || player.view.turn->round != state.progress.round)) {
      end_turn(player);
    }
    player.vote = voting ? player.vote : std::nullopt;
    player.view.may_vote = voting && !player.vote && !player.view.away && !master_gone_;
    if (player.kind != human_seat && is_open(player.view, state.progress.round) &&
        !player.recompiling) {
      course_ = course_ ? course_ : std::make_shared<Course>(*board_, variants_);
      player.bot = player.bot ? std::move(player.bot) : make_bot(player.kind, course_);
      let_bot_choose(player);
    }
  }
  start_now_ = start_now_ && phase == Phase::starting;
  // The master's answer may overtake the news that its match has begun.
  saw_play_ = saw_play_ || (seats_.any() && (phase != Phase::finished || voting));
  // A vote that has ended without a new match ends a loop too.
  voted_ = phase == Phase::finished && (voted_ || voting);
  finished_ =
      saw_play_ && phase == Phase::finished && (master_gone_ || !(voting || (loops_ && !voted_)));
}

bool JoinedSeats::awaits_answer(const BoardState& state) const {
  const Seats dealt =
      state.progress.phase == Phase::programming ? seats_in_game(state.robots) : Seats{};
  const auto seated = players_.begin() + std::popcount(seats_.bits);
  return !seats_.any() || leaving_ || std::any_of(players_.begin(), seated, [&](const Player& one) {
    return one.unheard || one.recompiling || (dealt.has(one.view.seat) && !one.view.turn);
  });
}

void JoinedSeats::call(const BoardState& state, Address master, Outbox& outbox) const {
  if (leaving_) {
    send_mail(outbox, master, Leaving{});
    return;
  }
  Join join{.players = static_cast<std::uint8_t>(players_.size()),
            .lacks_draft = all_seats,
            .start_now = start_now_};
  for (std::uint8_t number = 0; number < join.players; ++number) {
    const Player& player = players_[number];
    const Seat seat = player.view.seat;
    if (player.kind == human_seat) {
      join.people.add(number);
    }
    if (number >= std::popcount(seats_.bits)) {
      continue;
    }
    if (player.name != PlayerName{} && player.name != state.lineup.names[seat]) {
      send_mail(outbox, master, SeatName{seat, player.name});
    }
    if (player.unheard) {
      send_draft(outbox, master, player.view, player.edition);
    }
    if (player.recompiling) {
      send_mail(outbox, master, AskNewHand{seat, state.progress.round});
    }
    if (player.vote) {
      send_mail(outbox, master, SeatVote{seat, *player.vote});
    }
    if (player.view.away) {
      join.away.add(seat);
    }
    if (player.view.turn) {
      join.lacks_draft.remove(seat);
    }
  }
  send_mail(outbox, master, join);
}

BoardTime JoinedSeats::poll(const BoardState& state, std::optional<Address> master, BoardTime now,
                            Outbox& outbox) {
  master_gone_ = seats_.any() && now - answered_at_ > master_patience;
  follow(state);
  if (!master || (leaving_ && !seats_.any())) {
    return now + idle_interval;
  }
  const BoardTime interval =
      awaits_answer(state) && !master_gone_ ? repeat_interval : idle_interval;
  if (now >= called_at_ + (has_news_ ? eager_interval : interval)) {
    call(state, *master, outbox);
    called_at_ = now;
    has_news_ = false;
  }
  return called_at_ + (has_news_ ? eager_interval : interval);
}

bool JoinedSeats::leave() {
  called_at_ = long_ago;
  return !std::exchange(leaving_, true);
}

}  // namespace rally
