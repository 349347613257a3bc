// What a player's actions do to a seat. The master applies them, and a client does the same to its
// own copy, so that its screen need not wait for the answer.
#pragma once

#include "host/match/own_seats.hpp"

namespace rally {

inline bool is_open(const OwnSeat& seat, int round) {
  return seat.turn && seat.turn->round == round && !seat.confirmed;
}

// Each is false, and changes nothing, if it is too late or breaks the rules.
inline bool accept(OwnSeat& seat, const seat_action::Draft& draft) {
  if (!is_open(seat, draft.round) || !fault_in_draft(draft.choices, *seat.turn).empty()) {
    return false;
  }
  seat.draft = draft.choices;
  return true;
}

inline bool accept(OwnSeat& seat, const seat_action::Confirm& confirm) {
  if (!is_open(seat, confirm.round) || !fault_in(confirm.choices, *seat.turn).empty()) {
    return false;
  }
  seat.draft = confirm.choices;
  seat.confirmed = true;
  return true;
}

// Of a draft for the turn as it was before a ruling.
inline void carry_over(OwnSeat& seat, Choices draft) {
  draft.facing = seat.turn->may_face ? draft.facing : seat.draft.facing;
  accept(seat, seat_action::Draft{seat.turn->round, draft});
}

inline bool allows(const OwnSeat& seat, const seat_action::Recompile& recompile) {
  return is_open(seat, recompile.round) && may_recompile(*seat.turn);
}

inline void take_second_hand(OwnSeat& seat, const std::vector<Card>& hand) {
  seat.turn->hand = hand;
  seat.turn->recompiled = true;
  seat.draft.program = first_choices(*seat.turn).program;
  seat.draft.kept = {};
}

}  // namespace rally
