// The columns of the match summary: each is one figure for a seat.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "host/measure/tally.hpp"

namespace rally {

struct SummaryColumn {
  const char* heading;
  const char* unit;
  const char* help;
  int decimals;
  std::optional<double> (*of)(const SeatTally&, const Robot&);

  // A dash if there is no such figure yet.
  [[nodiscard]] std::string text(const SeatTally& tally, const Robot& robot) const;
};

std::span<const SummaryColumn> summary_columns();

// What the figures cover, such as "Round 7, 12:40 after the start".
std::string summary_scope(const MatchTally& tally, const BoardState& state, BoardTime now);

}  // namespace rally
