#include "host/bots/random_bot.hpp"

#include <algorithm>

namespace rally {
namespace {

bool one_in(int times, Random& random) {
  return random.below(times) == 0;
}

void set_options(Options& options, Random& random) {
  if (options.count > 0) {
    std::rotate(options.begin(), options.begin() + random.below(options.count), options.end());
  }
  for (HeldOption& card : options) {
    card.trade = one_in(4, random) ? static_cast<Trade>(random.below(3)) : Trade::never;
    options.set_switch(card.option, !one_in(4, random));
  }
}

void twist_cards(Choices& choices, const SeatTurn& turn, Random& random) {
  for (Instruction& instruction : choices.program) {
    const std::vector<Card> spare = unused_cards(turn, choices);
    const auto partner =
        std::ranges::find_if(spare, [](Card card) { return is_partner(card.action()); });
    for (const Twist twist : all_twists) {
      const bool possible = choices.options.works(option_for(twist)) &&
                            instruction.card.action() == action_for(twist) &&
                            (!needs_partner(twist) || partner != spare.end());
      if (possible && one_in(2, random)) {
        instruction = {instruction.card, twist, needs_partner(twist) ? *partner : Card{}};
      }
    }
  }
}

}  // namespace

Direction RandomBot::choose_facing(const Robot& /*robot*/, Random& random) {
  return all_directions[random.below(4)];
}

bool RandomBot::recompiles(const SeatTurn& /*turn*/, Random& random) {
  return one_in(3, random);
}

Choices RandomBot::choose(const SeatTurn& turn, Random& random) {
  Choices choices = filled_at_random(first_choices(turn), turn, random);
  set_options(choices.options, random);
  twist_cards(choices, turn, random);
  if (const auto spare = unused_cards(turn, choices);
      choices.options.works(Option::flywheel) && !spare.empty()) {
    choices.kept = spare[random.below(static_cast<int>(spare.size()))];
  }
  choices.wishes = {one_in(8, random), one_in(2, random),
                    Registers{static_cast<std::uint8_t>(random.below(1 << registers_per_round))},
                    static_cast<Seat>(random.below(max_robots))};
  return choices;
}

}  // namespace rally
