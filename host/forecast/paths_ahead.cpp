#include "host/forecast/paths_ahead.hpp"

#include <algorithm>

#include "host/forecast/forecast.hpp"

namespace rally {
namespace {

void drop_driven(std::vector<Waypoint>& path, const TableRobot& robot) {
  auto next = path.begin();
  for (int driven = 0; next != path.end() && driven < robot.fields_played; ++next) {
    driven += next->jump ? 0 : 1;
  }
  if (next != path.end() && next->jump && next->at == robot.at) {
    ++next;
  }
  path.erase(path.begin(), next);
}

}  // namespace

Paths paths_ahead(const BoardState& state) {
  Paths paths;
  if (!state.board || state.progress.phase != Phase::running) {
    return paths;
  }
  Forecast forecast(*state.board);
  forecast.restore({state.robots_at_register_start, state.variants});
  for (int number = state.progress.registers_done + 1;
       number <= registers_per_round && !forecast.winner(); ++number) {
    forecast.play_register(plays_in(state.programs, number, forecast.robots()), number);
    if (std::ranges::any_of(forecast.robots(), &Robot::scrambled)) {
      break;  // the card that comes next is still in the deck
    }
  }
  Robots before = state.robots_at_register_start;
  for (const Report& change : forecast.changes()) {
    auto& path = paths[change.seat];
    if (change.robot.at != before[change.seat].at) {
      path.push_back({change.robot.at, change.cause == Cause::portal});
    }
    if (!change.robot.playing() && !path.empty()) {
      path.back().fatal = true;
    }
    before[change.seat] = change.robot;
  }
  for (const Seat seat : all_seats) {
    drop_driven(paths[seat], state.table[seat]);
    if (state.table[seat].purpose == Purpose::park) {
      paths[seat].clear();
    }
  }
  return paths;
}

}  // namespace rally
