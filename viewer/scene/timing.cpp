#include "viewer/scene/timing.hpp"

#include <chrono>
#include <cmath>

namespace rally {
namespace {

double in_seconds(BoardTime time) {
  return std::chrono::duration<double>(time).count();
}

}  // namespace

float cycle(const Snapshot& snapshot, double period_s) {
  const double turns = in_seconds(snapshot.time) / period_s;
  return static_cast<float>(turns - std::floor(turns));
}

std::optional<float> progress_of(const Snapshot& snapshot, BoardTime start, double length_s) {
  const double share = in_seconds(snapshot.time - start) / length_s;
  if (share < 0 || share >= 1) {
    return std::nullopt;
  }
  return static_cast<float>(share);
}

std::optional<int> running_register(const BoardState& state) {
  const int number = state.progress.registers_done + 1;
  if (state.progress.phase != Phase::running || number > registers_per_round) {
    return std::nullopt;
  }
  return number;
}

bool acts_now(const BoardState& state, Registers registers) {
  const std::optional<int> number = running_register(state);
  return number && registers.has(*number);
}

float stage_activity(const Snapshot& snapshot, Stage stage) {
  const BoardState& state = snapshot.state;
  if (!running_register(state)) {
    return 0;
  }
  switch (static_cast<int>(state.stage) - static_cast<int>(stage)) {
    case 0:
      return progress_of(snapshot, state.stage_since, 0.12).value_or(1);
    case 1:
      return 1 - progress_of(snapshot, state.stage_since, 0.25).value_or(1);
    default:
      return 0;
  }
}

}  // namespace rally
