#include "viewer/scene/laser_leds.hpp"

#include "firmware/protocol/laser_messages.hpp"
#include "firmware/tile/beam_passage.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

constexpr double flash_s = laser_show_us / 1e6;

// A robot that the lasers have just destroyed still stops their light.
bool stops_beam(const BoardState& state, Point at) {
  return occupant(state.robots, at) ||
         (state.stage == Stage::lasers &&
          std::any_of(state.shots.begin(), state.shots.end(),
                      [at](const Shot& shot) { return shot.target && shot.to == at; }));
}

void add_beam(std::vector<LitPair>& lit, const BoardState& state, const Fixture& laser) {
  const Direction direction = laser.facing();
  const int register_number = running_register(state).value_or(0);
  for (int step = 0; step < max_board_side; ++step) {
    const Point at = laser.at.towards(direction, step);
    const Field* field = state.board->field(at);
    if (field == nullptr) {
      continue;
    }
    const BeamPassage passage =
        beam_passage(*field, direction, true, stops_beam(state, at), register_number);
    // The next mount in line has a beam of its own.
    if (!passage.lit || (step > 0 && field->edge(laser.side).beams > 0)) {
      return;
    }
    lit.push_back({at, direction});
    if (!passage.goes_on) {
      return;
    }
  }
}

void add_shot(std::vector<LitPair>& lit, const BoardState& state, const Shot& shot) {
  const int length = std::abs(shot.to.x - shot.from.x) + std::abs(shot.to.y - shot.from.y);
  for (int step = 1; step <= length; ++step) {
    const Point at = shot.from.towards(shot.direction, step);
    if (state.board->field(at) != nullptr && !stops_beam(state, at)) {
      lit.push_back({at, shot.direction});
    }
  }
}

}  // namespace

std::vector<LitPair> laser_leds(const Snapshot& snapshot, const Fixtures& fixtures) {
  const BoardState& state = snapshot.state;
  std::vector<LitPair> lit;
  if (state.progress.phase == Phase::programming ||
      stage_progress(snapshot, Stage::lasers, flash_s).value_or(1) < 1) {
    for (const Fixture& laser : fixtures.lasers) {
      add_beam(lit, state, laser);
    }
  }
  for (const Shot& shot : state.shots) {
    if (shot.shooter && shot.strength > 0 && progress_of(snapshot, shot.time, flash_s)) {
      add_shot(lit, state, shot);
    }
  }
  return lit;
}

void add_laser_leds(Sprites& sprites, const Snapshot& snapshot, const Fixtures& fixtures) {
  for (const LitPair pair : laser_leds(snapshot, fixtures)) {
    sprites.on_floor(Sprite::led_pair_on, centre_of(pair.at), half_field_mm, white,
                     angle_of(pair.direction));
  }
}

}  // namespace rally
