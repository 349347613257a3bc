#include "host/forecast/choices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

bool is_move(Card card) {
  return distance_of(card.action()) > 0;
}

bool is_empty(Instruction instruction) {
  return instruction.card == Card{};
}

// Those that must come from the hand.
std::vector<Card> cards_used(const SeatTurn& turn, const Choices& choices) {
  std::vector<Card> cards{choices.kept};
  for (int slot = 0; slot < registers_per_round; ++slot) {
    cards.push_back(choices.program[slot].partner);
    if (turn.locked[slot] == Card{}) {
      cards.push_back(choices.program[slot].card);
    }
  }
  std::erase(cards, Card{});
  return cards;
}

std::string fault_in_options(const Options& chosen, const Options& held) {
  const auto same_card = [](HeldOption a, HeldOption b) {
    return a.option == b.option && a.used == b.used;
  };
  if (!std::ranges::is_permutation(chosen, held, same_card)) {
    return "These are not the robot's option cards";
  }
  for (const HeldOption card : chosen) {
    if (!card.on && !can_switch_off(card.option)) {
      return fmt::format("{} cannot be switched off", option_name(card.option));
    }
    if (card.on && replaces_laser(card.option) && card.option != chosen.weapon()) {
      return "Only one card can fire instead of the laser";
    }
  }
  return {};
}

std::string fault_in_twist(Instruction instruction, const Options& options) {
  const bool has_partner = instruction.partner != Card{};
  if (needs_partner(instruction.twist) ? !is_partner(instruction.partner.action()) : has_partner) {
    return "Only crab legs and a dual processor combine two cards, and one must be Left or Right";
  }
  if (instruction.twist == Twist::none) {
    return {};
  }
  const Option option = option_for(instruction.twist);
  if (!options.works(option)) {
    return fmt::format("{} is not switched on", option_name(option));
  }
  if (instruction.card.action() != action_for(instruction.twist)) {
    return fmt::format("{} does not work with that card", option_name(option));
  }
  return {};
}

std::string fault_in_cards(const Choices& choices, const SeatTurn& turn) {
  for (int slot = 0; slot < registers_per_round; ++slot) {
    if (turn.locked[slot] != Card{} && choices.program[slot].card != turn.locked[slot]) {
      return fmt::format("Register {} is locked", slot + 1);
    }
    if (auto fault = fault_in_twist(choices.program[slot], choices.options); !fault.empty()) {
      return fault;
    }
  }
  std::vector<Card> hand = turn.hand;
  for (const Card card : cards_used(turn, choices)) {
    if (std::erase(hand, card) == 0) {
      return fmt::format("Card {} is used twice, or is not in the hand", card.priority());
    }
  }
  if (turn.must_move_first && !is_empty(choices.program[0]) && !is_move(choices.program[0].card)) {
    return "The first card of the match must be a move or back card";
  }
  return {};
}

// Takes a move back from a draft that has none left for its first register.
void free_a_move(Choices& draft, const SeatTurn& turn) {
  if (std::ranges::any_of(unused_cards(turn, draft), is_move)) {
    return;
  }
  const auto last = std::find_if(draft.program.rbegin(), draft.program.rend(),
                                 [](Instruction placed) { return is_move(placed.card); });
  if (last != draft.program.rend()) {
    *last = {};
  } else {
    draft.kept = {};
  }
}

}  // namespace

Choices first_choices(const SeatTurn& turn) {
  const Robot& robot = turn.robot();
  Choices choices{{}, robot.facing, robot.options, robot.wishes};
  for (int slot = 0; slot < registers_per_round; ++slot) {
    choices.program[slot].card = turn.locked[slot];
  }
  return choices;
}

std::vector<Card> unused_cards(const SeatTurn& turn, const Choices& choices) {
  std::vector<Card> hand = turn.hand;
  for (const Card card : cards_used(turn, choices)) {
    std::erase(hand, card);
  }
  return hand;
}

// Its damage must not be the tenth.
bool may_recompile(const SeatTurn& turn) {
  return turn.robot().options.holds(Option::recompile) && !turn.recompiled && !turn.hand.empty() &&
         turn.robot().damage < fatal_damage - 1;
}

std::string fault_in_draft(const Choices& choices, const SeatTurn& turn) {
  if (auto fault = fault_in_options(choices.options, turn.robot().options); !fault.empty()) {
    return fault;
  }
  if (!turn.may_face && choices.facing != turn.robot().facing) {
    return "Only a robot that enters can choose its facing";
  }
  if (choices.kept != Card{} && !choices.options.works(Option::flywheel)) {
    return "Only a flywheel that is switched on keeps a card";
  }
  return fault_in_cards(choices, turn);
}

std::string fault_in(const Choices& choices, const SeatTurn& turn) {
  std::string fault = fault_in_draft(choices, turn);
  const auto* empty = std::ranges::find_if(choices.program, is_empty);
  if (fault.empty() && !turn.robot().down && empty != choices.program.end()) {
    return fmt::format("Register {} is empty", empty - choices.program.begin() + 1);
  }
  return fault;
}

Choices filled_at_random(Choices draft, const SeatTurn& turn, Random& random) {
  if (turn.robot().down) {
    return draft;
  }
  const bool needs_move = turn.must_move_first && is_empty(draft.program[0]);
  if (needs_move) {
    free_a_move(draft, turn);
  }
  if (std::ssize(unused_cards(turn, draft)) < std::ranges::count_if(draft.program, is_empty)) {
    draft.kept = {};
    for (Instruction& instruction : draft.program) {
      instruction = needs_partner(instruction.twist) ? Instruction{instruction.card} : instruction;
    }
  }
  for (Instruction& instruction : draft.program) {
    if (is_empty(instruction)) {
      std::vector<Card> cards = unused_cards(turn, draft);
      if (needs_move && &instruction == draft.program.data()) {
        std::erase_if(cards, std::not_fn(is_move));
      }
      instruction = {cards[random.below(static_cast<int>(cards.size()))]};
    }
  }
  return draft;
}

Prepare preparation_for(const Choices& choices, const SeatTurn& turn) {
  return {turn.seat, choices.facing, choices.options, choices.wishes, turn.recompiled};
}

}  // namespace rally
