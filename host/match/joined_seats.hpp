// A client's side of a match that another PC leads: it asks for seats, shows their hands to its
// people or bots, and tells the master what they choose until the master has heard it.
#pragma once

#include <memory>

#include "host/bots/bot.hpp"
#include "host/match/match_start.hpp"
#include "host/match/seat_mail.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

// Throws as `check_settings` does, and if a seat is kept for yet another PC.
void check_joining(const MatchSettings& settings);

class JoinedSeats final : public OwnSeats {
 public:
  // Only the seats and names count, and the seed for its own random bots. Throws as
  // `check_joining` does.
  explicit JoinedSeats(const MatchSettings& settings);

  [[nodiscard]] std::vector<OwnSeat> own_seats() const override;
  void act(Seat seat, const SeatAction& action) override;

  // From the master. Throws std::runtime_error if it has no seats for this PC.
  void heard(const Packet& packet, const BoardState& state, BoardTime now);

  // `state` knows the board. Returns when to be called again if nothing arrives.
  BoardTime poll(const BoardState& state, std::optional<Address> master, BoardTime now,
                 Outbox& outbox);

  // Has bots take over at once. It is said until the master has heard it, and then there are no
  // seats. False if it has been called before.
  bool leave();

  // None until a master has given some.
  [[nodiscard]] Seats seats() const { return seats_; }
  [[nodiscard]] bool has_sat() const { return saw_play_; }

  // It had seats, and its calls have long had no answer.
  [[nodiscard]] bool master_gone() const { return master_gone_; }

  // The match is over, and no other will follow.
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  struct Player {
    std::string kind;
    PlayerName name{};
    std::unique_ptr<Bot> bot;
    OwnSeat view;
    std::uint8_t edition = 0;
    bool unheard = false;  // the master has not got this edition of the draft
    bool recompiling = false;
    std::optional<bool> vote;
    std::optional<DraftSettings> returned_settings;
    std::optional<Choices> returned_draft;  // as the master has it
  };

  Player* player_in(Seat seat);
  static void end_turn(Player& player);
  static void edit(Player& player, const auto& action);

  static void take(Player& player, const seat_action::Draft& draft);
  static void take(Player& player, const seat_action::Confirm& confirm);
  static void take(Player& player, const seat_action::Recompile& recompile);
  static void take(Player& player, const seat_action::Vote& vote);
  static void take(Player& player, const seat_action::SetAway& away);
  void take(Player& player, const seat_action::StartNow& now);
  // A client records no decisions, so its window has no bot to show.
  static void take(Player& /*player*/, const seat_action::Retune& /*retune*/) {}

  void take(const Welcome& welcome);
  static void take(Player& player, const Cards& cards, const BoardState& state);

  void follow(const BoardState& state);
  void let_bot_choose(Player& player);
  [[nodiscard]] bool awaits_answer(const BoardState& state) const;
  void call(const BoardState& state, Address master, Outbox& outbox) const;

  std::vector<Player> players_;  // the first of them sit in `seats_`, in order
  std::uint64_t seed_;
  Seats seats_;
  std::shared_ptr<const Board> board_;  // that the bots know
  Variants variants_;
  std::shared_ptr<Course> course_;
  bool start_now_ = false;
  bool leaving_ = false;
  bool has_news_ = false;  // for the master
  bool loops_ = false;
  bool voted_ = false;
  bool saw_play_ = false;
  bool master_gone_ = false;
  bool finished_ = false;
  BoardTime called_at_ = long_ago;
  BoardTime answered_at_{};
};

}  // namespace rally
