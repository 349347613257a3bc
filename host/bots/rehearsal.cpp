#include "host/bots/rehearsal.hpp"

#include <algorithm>

#include "host/bots/program_search.hpp"
#include "host/match/deck.hpp"

namespace rally {
namespace {

std::vector<Card> cards_unseen(const SeatTurn& turn) {
  std::vector<Card> cards;
  for (std::uint8_t rank = 1; rank <= cards_in_deck; ++rank) {
    if (std::ranges::count(turn.hand, Card{rank}) + std::ranges::count(turn.locked, Card{rank}) ==
        0) {
      cards.push_back({rank});
    }
  }
  return cards;
}

// By the hand and not by the match's seed, which a client must not know: so a planner plays alike
// on any PC.
Random random_for(const SeatTurn& turn) {
  std::uint64_t hand = 0;
  for (const Card card : turn.hand) {
    hand = scramble(hand + card.rank);
  }
  return {hand, Concern::bot, static_cast<std::uint64_t>(turn.round) * max_robots + turn.seat};
}

Card draw_any(std::vector<Card>& cards, Random& random) {
  std::swap(cards[random.below(static_cast<int>(cards.size()))], cards.back());
  const Card card = cards.back();
  cards.pop_back();
  return card;
}

}  // namespace

Rehearsal::Rehearsal(const Temperament& temperament, const SeatTurn& turn, Forecast& forecast)
    : rivals_{{temperament.outlook.course, temperament.outlook.course, {}},
              {&tactic::head_for_checkpoint(), &tactic::avoid_harm()}},
      turn_(turn),
      forecast_(forecast),
      others_(seats_with(turn.robots, Presence::playing)) {
  others_.remove(turn.seat);
  if (others_.any() && turn.robot().playing()) {
    Random random = random_for(turn);
    const int hands = static_cast<int>(temperament.outlook.weights.guesses);
    const int rivals = std::popcount(others_.bits);
    std::generate_n(std::back_inserter(guesses_), (hands + rivals - 1) / rivals,
                    [&] { return guess(random); });
  }
}

Rehearsal::Guess Rehearsal::guess(Random& random) const {
  std::vector<Card> cards = cards_unseen(turn_);
  Guess guess{.scrambled = draw_any(cards, random)};
  SeatTurn theirs{.robots = turn_.robots};
  for (const Seat seat : others_) {
    const Robot& robot = turn_.robots[seat];
    theirs.seat = seat;
    theirs.hand.resize(robot.down ? 0 : std::max(full_hand - robot.damage, 0));
    std::ranges::generate(theirs.hand, [&] { return draw_any(cards, random); });
    for (int slot = 0; slot < registers_per_round; ++slot) {
      theirs.locked[slot] = robot.locked.has(slot + 1) ? draw_any(cards, random) : Card{};
    }
    // With a guessed hand, a full search foretells no better.
    const BotPlan plan = plan_card_by_card(rivals_, theirs);
    guess.programs[seat] = choices_for(plan, theirs).program;
    guess.costs[seat] = plan.cost;
  }
  return guess;
}

std::vector<Prospect> Rehearsal::prospects_of(const Choices& choices) {
  std::vector<Prospect> prospects;
  prospects.reserve(guesses_.size());
  for (const Guess& guess : guesses_) {
    prospects.push_back(play(guess, choices));
  }
  return prospects;
}

Prospect Rehearsal::play(Guess guess, const Choices& choices) {
  guess.programs[turn_.seat] = choices.program;
  forecast_.restore({turn_.robots, rivals_.outlook.course.variants()});
  forecast_.play(Prepare{turn_.seat, choices.facing, choices.options});
  const Robots& robots = forecast_.robots();
  std::uint8_t registers = 0;
  while (registers < registers_per_round && !forecast_.winner()) {
    for (const Seat seat : all_seats) {
      if (robots[seat].scrambled) {
        guess.programs[seat][registers] = {guess.scrambled};
      }
    }
    ++registers;
    forecast_.play_register(plays_in(guess.programs, registers, robots), registers);
  }
  const auto prospect_of = [&](Seat seat) {
    Prospect prospect = Prospect::of(robots[seat]);
    prospect.registers = registers;
    return prospect;
  };
  Prospect own = prospect_of(turn_.seat);
  for (const Seat seat : others_) {
    own.rivals_setback += rivals_.cost(prospect_of(seat)) - guess.costs[seat];
  }
  own.rivals_setback /= static_cast<float>(std::popcount(others_.bits));
  return own;
}

}  // namespace rally
