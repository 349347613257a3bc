// Turns made by hand, for the tests of the programming screen.
#pragma once

#include <algorithm>

#include "tests/viewer/panel_samples.hpp"

namespace rally {

// The places of the cards in `sample_turn`'s hand.
namespace dealt {
inline constexpr int move3 = 0;
inline constexpr int move2 = 1;
inline constexpr int move1 = 2;
inline constexpr int other_move1 = 3;
inline constexpr int back = 4;
inline constexpr int right = 5;
inline constexpr int left = 6;
inline constexpr int other_left = 7;
inline constexpr int uturn = 8;
}  // namespace dealt

// In round 2, on field 2,0 and facing north. The first two seats have no card in common.
inline SeatTurn sample_turn(Seat seat = 0, std::initializer_list<Option> options = {}) {
  SeatTurn turn{.seat = seat, .round = 2};
  for (const int rank : {80, 70, 60, 55, 44, 20, 15, 9, 1}) {
    turn.hand.push_back({static_cast<std::uint8_t>(rank + 2 * seat)});
  }
  for (int other = 0; other < 3; ++other) {
    turn.robots[other] = {.presence = Presence::playing, .at = {2 + 3 * other, 0}, .lives = 3};
  }
  for (const Option option : options) {
    turn.robots[seat].options.add(fresh_option(option));
  }
  return turn;
}

inline OwnSeat open_seat(const SeatTurn& turn) {
  return {turn.seat, turn, first_choices(turn)};
}

// At the end of the timeline, where round 2 is being programmed.
inline Snapshot sample_programming(const std::vector<SeatTurn>& turns) {
  Snapshot snapshot = sample_match(3);
  snapshot.time = snapshot.timeline.end;
  snapshot.state.progress = {Phase::programming, 2};
  snapshot.state.programs = {};
  snapshot.state.robots = turns.front().robots;
  for (const SeatTurn& turn : turns) {
    snapshot.own_seats.push_back(open_seat(turn));
    snapshot.state.lineup.attendance.people.add(turn.seat);
  }
  return snapshot;
}

// For each register, its card's place in the hand; -1 if it is not from there.
inline std::vector<int> places_in_hand(const Choices& choices, const SeatTurn& turn) {
  std::vector<int> places;
  for (const Instruction instruction : choices.program) {
    const auto card = std::ranges::find(turn.hand, instruction.card);
    places.push_back(card == turn.hand.end() ? -1 : static_cast<int>(card - turn.hand.begin()));
  }
  return places;
}

}  // namespace rally
