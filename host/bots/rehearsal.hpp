// Plays a round on the forecast against what the rivals might do. Their hands are guessed from the
// cards that this seat does not hold, and every program meets the same guesses.
#pragma once

#include <vector>

#include "host/bots/tactics.hpp"

namespace rally {

class Rehearsal {
 public:
  // All three must outlive it.
  Rehearsal(const Temperament& temperament, const SeatTurn& turn, Forecast& forecast);

  // One for each guess; none if there is no rival on the board.
  std::vector<Prospect> prospects_of(const Choices& choices);

 private:
  struct Guess {
    Programs programs{};
    std::array<float, max_robots> costs{};  // that each rival expects if it is left alone
    Card scrambled;                         // what a scrambler would bring
  };

  Guess guess(Random& random) const;
  Prospect play(Guess guess, const Choices& choices);

  Temperament rivals_;  // as they are taken to be
  const SeatTurn& turn_;
  Forecast& forecast_;
  Seats others_;
  std::vector<Guess> guesses_;
};

}  // namespace rally
