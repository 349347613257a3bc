// The clocks of all animation. They read only the snapshot, so a moment always looks the same.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"

namespace rally {

// From 0 up to 1, and again. It stays exact after hours, which a float of the time would not.
float cycle(const Snapshot& snapshot, double period_s);

// How far an effect has come, from 0 up to 1; none before its start and after its end.
std::optional<float> progress_of(const Snapshot& snapshot, BoardTime start, double length_s);

// None unless a register is being played.
std::optional<int> running_register(const BoardState& state);

bool acts_now(const BoardState& state, Registers registers);

// 0 at rest and 1 in full action: it rises as `stage` begins, and falls as the next one does.
float stage_activity(const Snapshot& snapshot, Stage stage);

}  // namespace rally
