// The clocks of all animation. They read only the snapshot, so a moment always looks the same.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"

namespace rally {

// From 0 up to 1, and again. It stays exact after hours, which a float of the time would not.
float cycle(const Snapshot& snapshot, double period_s);

// How far an effect has come, from 0 up to 1; none before its start and after its end.
std::optional<float> progress_of(const Snapshot& snapshot, BoardTime start, double length_s);

// The cursor is so near the end of the timeline that what is known of now fits the picture.
bool shows_now(const Snapshot& snapshot);

// None unless a register is being played.
std::optional<int> running_register(const BoardState& state);

bool acts_now(const BoardState& state, Registers registers);

// From 0 to 1 over the first `length_s` of a stage, and none outside that stage.
std::optional<float> stage_progress(const Snapshot& snapshot, Stage stage, double length_s);

// Of a door or flame: 1 in its registers and 0 outside them, with a moment between the two.
float opening_of(const Snapshot& snapshot, Registers registers);

// Of a pusher or crusher: 0 at rest and 1 fully out. A stage that moves no robot is over too soon
// to be seen, so the machine stays out until the lasers' stage, which always takes its time.
float stroke_of(const Snapshot& snapshot, Stage stage, Registers registers);

}  // namespace rally
