// What the overview says of a seat besides its figures: who plays it, and what it is doing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/telemetry/board_state.hpp"
#include "viewer/panels/palette.hpp"

namespace rally {

struct Snapshot;

struct Tag {
  const char* icon = "";
  std::string words;
  Rgb color = palette::muted;
  std::string tip;
};

// A person, an agent, a bot, a bot that stands in, or nobody yet.
Tag player_tag(const Snapshot& snapshot, Seat seat);

// Why its cards are not all there is to say; none if they are.
std::optional<Tag> activity_tag(const BoardState& state, Seat seat);

// The same, and whether its agent is thinking, which the board does not know.
std::optional<Tag> activity_tag(const Snapshot& snapshot, Seat seat);

// What is in store for it: a power down, or a scrambled card.
std::vector<Tag> outlook_tags(const Robot& robot);

Tag option_tag(HeldOption card);

}  // namespace rally
