#include "host/match/deck.hpp"

#include <algorithm>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

constexpr int full_hand = 9;

class Pile {
 public:
  Pile(Random random, const Programs& kept) : random_(random) {
    for (std::uint8_t rank = 1; rank <= cards_in_deck; ++rank) {
      cards_.push_back({rank});
    }
    for (const Program& program : kept) {
      for (const Card card : program) {
        std::erase(cards_, card);
      }
    }
  }

  Card draw() {
    std::swap(cards_[random_.below(static_cast<int>(cards_.size()))], cards_.back());
    const Card card = cards_.back();
    cards_.pop_back();
    return card;
  }

 private:
  Random random_;
  std::vector<Card> cards_;
};

Deal deal_once(Pile pile, const Robots& robots, const Programs& kept) {
  Deal deal{{}, kept};
  for (const Seat seat : seats_in_game(robots)) {
    for (int number = 1; number <= registers_per_round; ++number) {
      Card& card = deal.locked[seat][number - 1];
      if (robots[seat].locked.has(number) && card == Card{}) {
        card = pile.draw();
      }
    }
    auto& hand = deal.hands[seat];
    hand.resize(full_hand - robots[seat].damage);
    std::generate(hand.begin(), hand.end(), [&pile] { return pile.draw(); });
    std::sort(hand.begin(), hand.end(), [](Card a, Card b) { return a.rank > b.rank; });
  }
  return deal;
}

bool everyone_can_start(const Deal& deal, const Robots& robots) {
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    // The moves have the highest priorities.
    if (distance_of(deal.hands[seat].front().action()) == 0) {
      return false;
    }
  }
  return true;
}

}  // namespace

Deal deal_round(std::uint64_t seed, int round, const Robots& robots,
                const Programs& last_programs) {
  Programs kept{};
  for (const Seat seat : seats_with(robots, Presence::playing)) {
    for (int number = 1; number <= registers_per_round; ++number) {
      if (robots[seat].locked.has(number)) {
        kept[seat][number - 1] = last_programs[seat][number - 1];
      }
    }
  }
  for (std::uint64_t attempt = 0;; ++attempt) {
    const Random random(seed, Concern::deal, attempt << 16U | static_cast<std::uint64_t>(round));
    Deal deal = deal_once(Pile(random, kept), robots, kept);
    if (everyone_can_start(deal, robots)) {
      return deal;
    }
  }
}

Seats seats_in_game(const Robots& robots) {
  Seats seats = seats_with(robots, Presence::playing);
  seats.bits |= seats_with(robots, Presence::waiting).bits;
  return seats;
}

bool is_legal(const Program& program, const Deal& deal, Seat seat) {
  std::vector<Card> hand = deal.hands[seat];
  for (int slot = 0; slot < registers_per_round; ++slot) {
    const Card locked = deal.locked[seat][slot];
    if (locked != Card{} ? program[slot] != locked : std::erase(hand, program[slot]) == 0) {
      return false;
    }
  }
  return true;
}

}  // namespace rally
