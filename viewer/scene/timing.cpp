#include "viewer/scene/timing.hpp"

#include <chrono>
#include <cmath>
#include <glm/common.hpp>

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

bool shows_now(const Snapshot& snapshot) {
  return snapshot.timeline.end - snapshot.time < std::chrono::seconds(1);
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

std::optional<float> stage_progress(const Snapshot& snapshot, Stage stage, double length_s) {
  if (!running_register(snapshot.state) || snapshot.state.stage != stage) {
    return std::nullopt;
  }
  return progress_of(snapshot, snapshot.state.stage_since, length_s).value_or(1);
}

float opening_of(const Snapshot& snapshot, Registers registers) {
  const BoardState& state = snapshot.state;
  const int done = state.progress.registers_done;
  const bool was_open = state.progress.phase == Phase::running && done > 0 && registers.has(done);
  const float change = progress_of(snapshot, state.progress_since, 0.3).value_or(1);
  return glm::mix(was_open ? 1.0F : 0.0F, acts_now(state, registers) ? 1.0F : 0.0F,
                  glm::smoothstep(0.0F, 1.0F, change));
}

float stroke_of(const Snapshot& snapshot, Stage stage, Registers registers) {
  const BoardState& state = snapshot.state;
  if (!acts_now(state, registers) || state.stage < stage || state.stage > Stage::lasers) {
    return 0;
  }
  if (const auto leaving = stage_progress(snapshot, Stage::lasers, 0.7)) {
    return 1 - glm::smoothstep(0.3F, 1.0F, *leaving);
  }
  return stage_progress(snapshot, stage, 0.12).value_or(1);
}

}  // namespace rally
