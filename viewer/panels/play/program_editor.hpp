// One seat's draft while its player works on it. It never breaks the rules: a change that would is
// refused, with the reason.
#pragma once

#include <string>
#include <vector>

#include "host/forecast/choices.hpp"
#include "viewer/panels/play/gesture.hpp"

namespace rally {

// The place after the registers.
inline constexpr int flywheel_place = registers_per_round;

class ProgramEditor {
 public:
  // A `draft` with a fault is dropped.
  ProgramEditor(SeatTurn turn, const Choices& draft);

  void apply(const Gesture& gesture);

  [[nodiscard]] const SeatTurn& turn() const { return turn_; }
  [[nodiscard]] const Choices& choices() const { return choices_; }
  // Why the latest gesture did nothing; may be empty.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  // The place and the option card that the keys act on.
  [[nodiscard]] int cursor() const { return cursor_; }
  [[nodiscard]] int option_cursor() const { return option_cursor_; }

  [[nodiscard]] int places() const;
  [[nodiscard]] Instruction at(int place) const;
  [[nodiscard]] bool is_locked(int place) const;
  [[nodiscard]] std::optional<int> first_free() const;
  [[nodiscard]] bool is_placed(Card card) const;

  // As it is set now. They keep the robot's order here, whichever is to be given up first.
  [[nodiscard]] HeldOption option(int number) const;

  // What option cards could make of the card at `place`, beginning with the plain card.
  [[nodiscard]] std::vector<Instruction> variations(int place) const;

 private:
  void edit_cards(const Gesture& gesture);
  void edit_option(const Gesture& gesture);
  void pick(Card card);
  void put(Card card, int place);
  void swap(int from, int to);
  void take_back(int place);
  void vary(int place);
  void free_first(int place);
  void next_radio_target();
  bool adopt(const Choices& changed);
  [[nodiscard]] Choices with(int place, Instruction instruction) const;

  SeatTurn turn_;
  Choices choices_;
  std::string refusal_;
  int cursor_ = 0;
  int option_cursor_ = 0;
};

}  // namespace rally
