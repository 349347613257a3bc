#include "viewer/scene/cameras/happening.hpp"

#include <algorithm>

#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

using Kind = Happening::Kind;

constexpr double highlight_s = 2.5;
constexpr double beam_s = 1.5;

void include(std::optional<Area>& area, const Area& more) {
  area = area.value_or(more).joined(more);
}

// Of several, it is the latest: a shot of two would be close to neither.
std::optional<Area> highlight(const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  std::optional<Area> area;
  BoardTime latest = long_ago;
  const auto consider = [&](BoardTime time, glm::vec2 place) {
    if (time > latest && progress_of(snapshot, time, highlight_s)) {
      latest = time;
      area = Area::around(place, glm::vec2(half_field_mm));
    }
  };
  for (const Seat seat : all_seats) {
    const TableRobot& table = state.table[seat];
    if (state.robots[seat].presence == Presence::destroyed && table.purpose == Purpose::park) {
      consider(table.purpose_since, centre_of(snapshot.poses[seat]));
    }
    consider(state.moments[seat].took_checkpoint, centre_of(state.robots[seat].at));
  }
  return area;
}

std::optional<Area> play(const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  std::optional<Area> area;
  for (const Seat seat : all_seats) {
    if (const auto& trip = state.table[seat].trip; trip && trip->purpose == Purpose::play) {
      include(area, area_of(trip->from).joined(area_of(trip->destination())));
    }
  }
  for (const Shot& shot : state.shots) {
    if (shot.target && progress_of(snapshot, shot.time, beam_s)) {
      include(area, area_of(shot.from).joined(area_of(shot.to)));
    }
  }
  return area;
}

}  // namespace

Happening happening_in(const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  if (const auto winner = state.progress.winner;
      winner && state.progress.phase == Phase::finished) {
    return {Kind::highlight, area_of(state.robots[*winner].at)};
  }
  if (state.progress.phase != Phase::running || state.held ||
      std::ranges::any_of(state.table, &TableRobot::lost)) {
    return {Kind::overview};
  }
  if (const auto area = highlight(snapshot)) {
    return {Kind::highlight, *area};
  }
  if (const auto area = play(snapshot)) {
    return {Kind::play, *area};
  }
  return {};
}

}  // namespace rally
