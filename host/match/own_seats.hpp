// The seats that people play on this PC: what each may see, and what it can do.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "host/forecast/choices.hpp"

namespace rally {

struct BotWeights;

// It is secret, and only for that seat's screen.
struct OwnSeat {
  Seat seat = 0;
  std::optional<SeatTurn> turn;  // from the deal until all have confirmed
  Choices draft;
  bool confirmed = false;
  bool away = false;  // a bot stands in
  bool may_vote = false;
};

// Those that name a round count only while that round is being programmed, and only if the rules
// allow them, so a late or doubled click does nothing.
namespace seat_action {

// What the timer fills up if it runs out.
struct Draft {
  int round = 0;
  Choices choices;
};

struct Confirm {
  int round = 0;
  Choices choices;
};

struct Recompile {
  int round = 0;
};

struct Vote {
  bool again = true;
};

// A bot takes over at once, and gives the seat back with the next deal.
struct SetAway {
  bool away = true;
};

// The master waits no longer for other PCs, and bots stand in for them.
struct StartNow {};

// For a bot of this PC, from its next program on.
struct Retune {
  std::shared_ptr<const BotWeights> weights;
};

}  // namespace seat_action

using SeatAction = std::variant<seat_action::Draft, seat_action::Confirm, seat_action::Recompile,
                                seat_action::Vote, seat_action::SetAway, seat_action::StartNow,
                                seat_action::Retune>;

class OwnSeats {
 public:
  [[nodiscard]] virtual std::vector<OwnSeat> own_seats() const = 0;

  // Ignored for a seat that is not played here.
  virtual void act(Seat seat, const SeatAction& action) = 0;

 protected:
  ~OwnSeats() = default;
};

}  // namespace rally
