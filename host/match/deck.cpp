#include "host/match/deck.hpp"

#include <algorithm>
#include <span>

namespace rally {
namespace {

class Pile {
 public:
  Pile(Random& random, const CardsInPlay& in_play) : random_(random) {
    for (std::uint8_t rank = 1; rank <= cards_in_deck; ++rank) {
      cards_.push_back({rank});
    }
    for (const Seat seat : all_seats) {
      take_out(in_play.kept[seat]);
      for (const Instruction instruction : in_play.programs[seat]) {
        take_out(instruction.card);
        take_out(instruction.partner);
      }
    }
  }

  Card draw() {
    std::swap(cards_[random_.below(static_cast<int>(cards_.size()))], cards_.back());
    const Card card = cards_.back();
    cards_.pop_back();
    return card;
  }

  std::vector<Card> draw_hand(std::size_t size, Card extra = {}) {
    std::vector<Card> hand(size);
    std::ranges::generate(hand, [this] { return draw(); });
    if (extra != Card{}) {
      hand.push_back(extra);
    }
    std::ranges::sort(hand, std::greater{}, &Card::rank);
    return hand;
  }

  void put_back(const std::vector<Card>& hand) {
    cards_.insert(cards_.end(), hand.begin(), hand.end());
  }

  void take_out(Card card) {
    if (card != Card{}) {
      std::erase(cards_, card);
    }
  }

  void take_out(std::span<const Card> cards) {
    std::ranges::for_each(cards, [this](Card card) { take_out(card); });
  }

  [[nodiscard]] bool empty() const { return cards_.empty(); }

 private:
  Random& random_;
  std::vector<Card> cards_;
};

bool gets_cards(const Robot& robot) {
  return (robot.playing() || robot.presence == Presence::waiting) && !robot.down;
}

// Without a card from the flywheel.
int hand_size(const Robot& robot) {
  return full_hand + (robot.options.works(Option::extra_memory) ? 1 : 0) - robot.damage;
}

Seats seats_with_cards(const Robots& robots) {
  Seats seats;
  for (const Seat seat : all_seats) {
    if (gets_cards(robots[seat])) {
      seats.add(seat);
    }
  }
  return seats;
}

CardsInPlay cards_that_stay(const Robots& robots, const CardsInPlay& last_round) {
  CardsInPlay staying;
  for (const Seat seat : seats_with_cards(robots)) {
    for (int slot = 0; slot < registers_per_round; ++slot) {
      if (robots[seat].locked.has(slot + 1)) {
        staying.programs[seat][slot].card = last_round.programs[seat][slot].card;
      }
    }
    if (robots[seat].options.works(Option::flywheel)) {
      staying.kept[seat] = last_round.kept[seat];
    }
  }
  return staying;
}

Deal deal_once(Random random, const Robots& robots, const CardsInPlay& staying) {
  Pile pile(random, staying);
  Deal deal;
  for (const Seat seat : seats_with_cards(robots)) {
    const Robot& robot = robots[seat];
    for (int slot = 0; slot < registers_per_round; ++slot) {
      const Card card = staying.programs[seat][slot].card;
      deal.locked[seat][slot] = robot.locked.has(slot + 1) && card == Card{} ? pile.draw() : card;
    }
    deal.hands[seat] = pile.draw_hand(hand_size(robot), staying.kept[seat]);
  }
  // There is one such card, so it does not matter when its player decides.
  for (const Seat seat : seats_with_cards(robots)) {
    if (robots[seat].options.holds(Option::recompile)) {
      pile.put_back(deal.hands[seat]);
      deal.second_hands[seat] = pile.draw_hand(deal.hands[seat].size());
    }
  }
  return deal;
}

bool everyone_can_start(const Deal& deal, const Robots& robots) {
  // The moves have the highest priorities.
  const auto lacks_move = [](const std::vector<Card>& hand) {
    return !hand.empty() && distance_of(hand.front().action()) == 0;
  };
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    if (lacks_move(deal.hands[seat]) || lacks_move(deal.second_hands[seat])) {
      return false;
    }
  }
  return true;
}

// What a hand of `seat` may draw from. Its two hands may share cards, as only one is played.
Pile pile_for(const Deal& deal, Seat seat, Random& random) {
  Pile pile(random, {});
  for (const Seat other : all_seats) {
    pile.take_out(deal.locked[other]);
    if (other != seat) {
      pile.take_out(deal.hands[other]);
      pile.take_out(deal.second_hands[other]);
    }
  }
  return pile;
}

}  // namespace

Deal deal_round(std::uint64_t seed, int round, const Robots& robots,
                const CardsInPlay& last_round) {
  const CardsInPlay staying = cards_that_stay(robots, last_round);
  for (std::uint64_t attempt = 0;; ++attempt) {
    const Random random(seed, Concern::deal, attempt << 16U | static_cast<std::uint64_t>(round));
    Deal deal = deal_once(random, robots, staying);
    if (everyone_can_start(deal, robots)) {
      return deal;
    }
  }
}

void refit_hand(Deal& deal, Seat seat, const Robot& before, const Robot& after, Random& random) {
  std::vector<Card>& first = deal.hands[seat];
  std::vector<Card>& second = deal.second_hands[seat];
  LockedCards& locked = deal.locked[seat];
  if (!gets_cards(after)) {
    first = second = {};
    locked = {};
    return;
  }
  const auto size = first.size() + hand_size(after) - (gets_cards(before) ? hand_size(before) : 0);
  for (int slot = 0; slot < registers_per_round; ++slot) {
    locked[slot] = after.locked.has(slot + 1) ? locked[slot] : Card{};
  }
  const auto refit = [&](std::vector<Card>& hand) {
    while (hand.size() > size) {
      hand.erase(hand.begin() + random.below(static_cast<int>(hand.size())));
    }
    Pile pile = pile_for(deal, seat, random);
    pile.take_out(hand);
    // Only eight full hands and a second one can leave it short, and then of a spare card.
    while (hand.size() < size && !pile.empty()) {
      hand.push_back(pile.draw());
    }
    std::ranges::sort(hand, std::greater{}, &Card::rank);
  };
  refit(first);
  if (after.options.holds(Option::recompile)) {
    refit(second);
  }
  Pile pile = pile_for(deal, seat, random);
  pile.take_out(first);
  pile.take_out(second);
  for (int slot = 0; slot < registers_per_round; ++slot) {
    if (after.locked.has(slot + 1) && locked[slot] == Card{}) {
      locked[slot] = pile.draw();
    }
  }
}

Seats seats_in_game(const Robots& robots) {
  Seats seats = seats_with(robots, Presence::playing);
  seats.bits |= seats_with(robots, Presence::waiting).bits;
  return seats;
}

Card draw_card(Random& random, const CardsInPlay& in_play) {
  return Pile(random, in_play).draw();
}

std::optional<Option> draw_option(Random& random, const Robots& robots) {
  std::vector<Option> pile;
  for (int number = 0; number < option_cards; ++number) {
    const auto option = static_cast<Option>(number);
    if (std::ranges::none_of(
            robots, [option](const Robot& robot) { return robot.options.holds(option); })) {
      pile.push_back(option);
    }
  }
  if (pile.empty()) {
    return std::nullopt;
  }
  return pile[random.below(static_cast<int>(pile.size()))];
}

}  // namespace rally
