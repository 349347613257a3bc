// Finding one's way among the differences between a board and its shadow.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "host/session/snapshot.hpp"

namespace rally {

// From `from` to `to`, both included.
std::span<const Difference> differences_between(const ShadowView& shadow, BoardTime from,
                                                BoardTime to);

std::optional<BoardTime> previous_difference(const Snapshot& snapshot);
std::optional<BoardTime> next_difference(const Snapshot& snapshot);

// Those of the cursor's register, or of the programming before it.
std::span<const Difference> differences_at_cursor(const Snapshot& snapshot);

// The first few, each after a line break.
std::string differences_text(std::span<const Difference> differences);

// "No differences", "3 differences in 40 %".
std::string tally_text(const ShadowView& shadow);

}  // namespace rally
