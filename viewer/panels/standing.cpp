#include "viewer/panels/standing.hpp"

#include <algorithm>

namespace rally {

std::vector<Placing> ranking(const BoardState& state) {
  const auto score = [&](Seat seat) {
    return state.robots[seat].checkpoints + (state.progress.winner == seat ? 1 : 0);
  };
  const std::vector<Seat> seats = seats_in_match(state);
  std::vector<Placing> places;
  for (const Seat seat : seats) {
    const auto ahead =
        std::ranges::count_if(seats, [&](Seat other) { return score(other) > score(seat); });
    places.push_back({seat, 1 + static_cast<int>(ahead)});
  }
  std::ranges::stable_sort(places, {}, &Placing::place);
  return places;
}

Seats undecided(const Attendance& attendance) {
  const unsigned excused = attendance.ready.bits | attendance.away.bits | attendance.open.bits;
  return {static_cast<std::uint8_t>(attendance.people.bits & ~excused)};
}

Seats still_to_program(const Attendance& attendance, const Robots& robots) {
  const unsigned out = seats_with(robots, Presence::out).bits;
  return {static_cast<std::uint8_t>(undecided(attendance).bits & ~out)};
}

Seats still_to_join(const BoardState& state) {
  return state.progress.phase == Phase::starting ? state.lineup.attendance.open : Seats{};
}

std::vector<Seat> seats_in_match(const BoardState& state) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (state.robots[seat].presence != Presence::absent) {
      seats.push_back(seat);
    }
  }
  return seats;
}

Fate fate_of(const BoardState& state, Seat seat) {
  if (state.progress.phase == Phase::finished && state.progress.winner == seat) {
    return Fate::winner;
  }
  if (state.table[seat].lost) {
    return Fate::lost;
  }
  switch (state.robots[seat].presence) {
    case Presence::waiting:
      return Fate::entering;
    case Presence::destroyed:
      return Fate::destroyed;
    case Presence::out:
      return Fate::out;
    default:
      return Fate::racing;
  }
}

Turn turn_of(const Progress& progress, int register_number) {
  const bool running = progress.phase == Phase::running;
  if (!running && progress.phase != Phase::finished) {
    return Turn::upcoming;
  }
  if (register_number <= progress.registers_done) {
    return Turn::played;
  }
  return running && register_number == progress.registers_done + 1 ? Turn::current : Turn::upcoming;
}

CardSlot card_slot(const BoardState& state, Seat seat, int register_number) {
  const Robot& robot = state.robots[seat];
  const Phase phase = state.progress.phase;
  const bool wrecked = robot.presence == Presence::destroyed;
  CardSlot slot{.locked = !wrecked && robot.locked.has(register_number)};
  if (phase == Phase::programming) {
    slot.secret = robot.presence != Presence::out && !robot.down;
  } else if (phase == Phase::running || phase == Phase::finished) {
    slot.instruction = state.programs[seat][register_number - 1];
    // The rest of a wreck's program is never played.
    slot.turn = wrecked ? Turn::played : turn_of(state.progress, register_number);
  }
  return slot;
}

}  // namespace rally
