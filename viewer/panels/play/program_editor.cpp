#include "viewer/panels/play/program_editor.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

using Kind = Gesture::Kind;

void set_place(Choices& choices, int place, Instruction instruction) {
  if (place == flywheel_place) {
    choices.kept = instruction.card;
  } else {
    choices.program[place] = instruction;
  }
}

// What a card that is switched off has done goes back to the hand.
void drop_idle_effects(Choices& choices) {
  for (Instruction& instruction : choices.program) {
    if (instruction.twist != Twist::none && !choices.options.works(option_for(instruction.twist))) {
      instruction = {instruction.card};
    }
  }
  if (!choices.options.works(Option::flywheel)) {
    choices.kept = {};
  }
}

bool within(int number, std::ptrdiff_t count) {
  return number >= 0 && number < count;
}

}  // namespace

ProgramEditor::ProgramEditor(SeatTurn turn, const Choices& draft)
    : turn_(std::move(turn)),
      choices_(fault_in_draft(draft, turn_).empty() ? draft : first_choices(turn_)) {}

int ProgramEditor::places() const {
  const bool keeps = choices_.options.works(Option::flywheel) && !turn_.hand.empty();
  return turn_.robot().down ? 0 : registers_per_round + (keeps ? 1 : 0);
}

Instruction ProgramEditor::at(int place) const {
  return place == flywheel_place ? Instruction{choices_.kept} : choices_.program[place];
}

bool ProgramEditor::is_locked(int place) const {
  return place != flywheel_place && turn_.locked[place] != Card{};
}

std::optional<int> ProgramEditor::first_free() const {
  for (int place = 0; place < places(); ++place) {
    if (at(place).card == Card{}) {
      return place;
    }
  }
  return std::nullopt;
}

bool ProgramEditor::is_placed(Card card) const {
  return std::ranges::count(unused_cards(turn_, choices_), card) == 0;
}

HeldOption ProgramEditor::option(int number) const {
  return *choices_.options.find(turn_.robot().options.cards[number].option);
}

std::vector<Instruction> ProgramEditor::variations(int place) const {
  const Card card = at(place).card;
  std::vector<Instruction> all{{card}};
  const std::vector<Card> spare = unused_cards(turn_, with(place, {card}));
  for (const Twist twist : all_twists) {
    if (place == flywheel_place || card.action() != action_for(twist) ||
        !choices_.options.works(option_for(twist))) {
      continue;
    }
    if (!needs_partner(twist)) {
      all.push_back({card, twist});
      continue;
    }
    for (const Action side : {Action::left, Action::right}) {
      // A partner's priority does not count, so the lowest is missed least.
      const auto partner = std::ranges::find(spare.rbegin(), spare.rend(), side, &Card::action);
      if (partner != spare.rend()) {
        all.push_back({card, twist, *partner});
      }
    }
  }
  return all;
}

void ProgramEditor::apply(const Gesture& gesture) {
  refusal_.clear();
  switch (gesture.kind) {
    case Kind::step_cursor:
      cursor_ += gesture.what;
      break;
    case Kind::clear:
      choices_.program = first_choices(turn_).program;
      choices_.kept = {};
      cursor_ = 0;
      break;
    case Kind::turn:
      choices_.facing = turned(choices_.facing, turn_.may_face ? 1 : 0);
      break;
    case Kind::power_down:
      choices_.wishes.power_down = !choices_.wishes.power_down;
      break;
    case Kind::wrench:
      choices_.wishes.option_card = !choices_.wishes.option_card;
      break;
    case Kind::radio_target:
      next_radio_target();
      break;
    case Kind::next_option:
      option_cursor_ = option_cursor_ + 1 < choices_.options.count ? option_cursor_ + 1 : 0;
      break;
    case Kind::switch_option:
    case Kind::trade:
    case Kind::lose_first:
      edit_option(gesture);
      break;
    default:
      edit_cards(gesture);
  }
  cursor_ = std::clamp(cursor_, 0, std::max(places() - 1, 0));
}

void ProgramEditor::edit_cards(const Gesture& gesture) {
  const bool from_hand = gesture.kind == Kind::pick || gesture.kind == Kind::put;
  if (!within(gesture.what, from_hand ? std::ssize(turn_.hand) : places()) ||
      !within(gesture.to, places())) {
    return;
  }
  switch (gesture.kind) {
    case Kind::pick:
      return pick(turn_.hand[gesture.what]);
    case Kind::put:
      return put(turn_.hand[gesture.what], gesture.to);
    case Kind::swap:
      return swap(gesture.what, gesture.to);
    case Kind::take_back:
      return take_back(gesture.what);
    case Kind::vary:
      return vary(gesture.what);
    case Kind::free_first:
      return free_first(gesture.what);
    default:
      return;
  }
}

void ProgramEditor::edit_option(const Gesture& gesture) {
  if (!within(gesture.what, choices_.options.count)) {
    return;
  }
  option_cursor_ = gesture.what;
  Options& options = choices_.options;
  HeldOption* card = std::ranges::find(options, option(gesture.what));
  if (gesture.kind == Kind::switch_option) {
    options.set_switch(card->option, !card->on);
    drop_idle_effects(choices_);
  } else if (gesture.kind == Kind::trade) {
    card->trade = static_cast<Trade>(gesture.to);
  } else {
    std::rotate(options.begin(), card, card + 1);
  }
}

// The second half of a double click finds its card placed, and does nothing.
void ProgramEditor::pick(Card card) {
  if (is_placed(card)) {
    return;
  }
  if (const auto place = first_free()) {
    put(card, *place);
  } else {
    refusal_ = "All registers are full: click one to take its card back";
  }
}

void ProgramEditor::put(Card card, int place) {
  if (is_placed(card)) {
    return;
  }
  Instruction instruction{card};
  for (const Instruction variation : variations(place)) {
    if (variation.partner.action() == card.action() &&
        (instruction.twist == Twist::none || variation.twist == at(place).twist)) {
      instruction = {variation.card, variation.twist, card};
    }
  }
  if (adopt(with(place, instruction))) {
    cursor_ = place;
  }
}

void ProgramEditor::swap(int from, int to) {
  Choices changed = with(to, at(from));
  set_place(changed, from, at(to));
  if (adopt(changed)) {
    cursor_ = to;
  }
}

// The cursor goes to the card before, so that Backspace works its way back through the program.
void ProgramEditor::take_back(int place) {
  if (!adopt(with(place, {}))) {
    return;
  }
  cursor_ = place;
  for (int back = 1; back < places(); ++back) {
    const int earlier = (place - back + places()) % places();
    if (at(earlier).card != Card{} && !is_locked(earlier)) {
      cursor_ = earlier;
      return;
    }
  }
}

void ProgramEditor::vary(int place) {
  cursor_ = place;
  const std::vector<Instruction> all = variations(place);
  const auto now = std::ranges::find_if(all, [&](Instruction other) {
    return other.twist == at(place).twist && other.partner.action() == at(place).partner.action();
  });
  if (now + 1 >= all.end() || !adopt(with(place, now[1]))) {
    choices_ = with(place, all.front());
  }
}

void ProgramEditor::free_first(int place) {
  Registers& marked = choices_.wishes.free_first;
  if (!is_locked(place)) {
    refusal_ = "Only a locked register can be freed";
  } else if (marked.has(place + 1)) {
    marked.remove(place + 1);
  } else {
    marked.add(place + 1);
  }
}

void ProgramEditor::next_radio_target() {
  if (!choices_.options.holds(Option::radio_control)) {
    return;
  }
  std::optional<Seat>& target = choices_.wishes.radio_target;
  for (const Seat seat : all_seats) {
    const Presence presence = turn_.robots[seat].presence;
    if (seat != turn_.seat && (!target || seat > *target) && presence != Presence::absent &&
        presence != Presence::out) {
      target = seat;
      return;
    }
  }
  target.reset();
}

bool ProgramEditor::adopt(const Choices& changed) {
  refusal_ = fault_in_draft(changed, turn_);
  const auto empty = std::ranges::count(changed.program, Card{}, &Instruction::card);
  if (refusal_.empty() && std::ssize(unused_cards(turn_, changed)) < empty) {
    refusal_ = "Too few cards would be left to fill the registers";
  }
  if (refusal_.empty()) {
    choices_ = changed;
  }
  return refusal_.empty();
}

Choices ProgramEditor::with(int place, Instruction instruction) const {
  Choices changed = choices_;
  set_place(changed, place, instruction);
  return changed;
}

}  // namespace rally
