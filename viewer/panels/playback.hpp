// Moving about in time: what the timeline's buttons and their keys ask of the session.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

inline constexpr std::array speed_choices{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0};

// False while paused, and at the end of a timeline that is complete.
bool is_playing(const Snapshot& snapshot);

// The cursor is well short of the end of a growing timeline.
bool is_behind(const Snapshot& snapshot);

// At the end of a complete timeline, this plays it again from the start.
void toggle_playing(const Snapshot& snapshot, const CommandSink& send);
void jump_to_now(const Snapshot& snapshot, const CommandSink& send);

// A move is a card, or one robot's ride on a belt, gear or the like, from when it sets off.
enum class StepSize { move, whole_register, round };

// Beyond the first and the last of its kind, a step goes to the end of the timeline.
command::Seek step_back(const Snapshot& snapshot, StepSize size);
command::Seek step_on(const Snapshot& snapshot, StepSize size);

// To the next of `speed_choices`.
command::SetSpeed faster(const Timeline& timeline);
command::SetSpeed slower(const Timeline& timeline);

// Does what a key of the timeline asks. False if the shortcut is another.
bool perform_on_timeline(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send);

// Of the round that `time` lies in, and of the one after it. They cost the same in a long timeline.
std::optional<BoardTime> round_start(const Timeline& timeline, BoardTime time);
std::optional<BoardTime> next_round_start(const Timeline& timeline, BoardTime time);

// Between a time and its share of the timeline, from 0 to 1.
float share_of(const Timeline& timeline, BoardTime time);
BoardTime time_at(const Timeline& timeline, float share);

// The time, the register in play then, and the first few events within `reach` of it.
std::string moment_text(const Timeline& timeline, BoardTime time, BoardTime reach,
                        const Lineup& lineup = {});

// The rounds that fit on a ruler when they need `spacing` (a share) each: all, or every second,
// fifth, tenth...
std::vector<Mark> ruler_rounds(const Timeline& timeline, float spacing);

// The events that stand at least `spacing` (a share) after the one before, the finish and all
// rulings.
std::vector<Mark> spaced_events(const Timeline& timeline, float spacing);

}  // namespace rally
