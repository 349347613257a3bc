// How a seat stands in the match: its fate, and what may be shown of its five cards.
#pragma once

#include <vector>

#include "host/telemetry/board_state.hpp"
#include "viewer/panels/palette.hpp"

namespace rally {

enum class Fate { racing, entering, destroyed, out, lost, winner };

enum class Turn { upcoming, current, played };

struct CardSlot {
  Instruction instruction;  // no card unless it may be seen
  bool secret = false;      // a card lies there face down
  bool locked = false;
  Turn turn = Turn::upcoming;
};

struct Placing {
  Seat seat = 0;
  int place = 1;  // shared by those with as many checkpoints
};

// The winner first, and then by checkpoints.
std::vector<Placing> ranking(const BoardState& state);

// The people who have yet to confirm their program, or to vote.
Seats undecided(const Attendance& attendance);

// Those of them who have a robot to program.
Seats still_to_program(const Attendance& attendance, const Robots& robots);

// The seats of other PCs for which a match waits, before it starts or resumes.
Seats still_to_join(const BoardState& state);

// It turns urgent near the end.
constexpr Rgb timer_color(int seconds_left) {
  return seconds_left > 10 ? palette::warning : palette::bad;
}

std::vector<Seat> seats_in_match(const BoardState& state);

Fate fate_of(const BoardState& state, Seat seat);

// Registers are numbered from 1.
Turn turn_of(const Progress& progress, int register_number);
CardSlot card_slot(const BoardState& state, Seat seat, int register_number);

}  // namespace rally
