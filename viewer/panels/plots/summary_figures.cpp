#include "viewer/panels/plots/summary_figures.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Figure = std::optional<double>;

template <auto Member>
Figure count_of(const SeatTally& tally, const Robot& /*robot*/) {
  return tally.*Member;
}

Figure lives_of(const SeatTally& /*tally*/, const Robot& robot) {
  return robot.lives;
}

Figure correction_of(const SeatTally& tally, const Robot& /*robot*/) {
  return tally.moves > 0 ? Figure(1.0 * tally.corrected_steps / tally.moves) : std::nullopt;
}

Figure driving_of(const SeatTally& tally, const Robot& /*robot*/) {
  return static_cast<double>(tally.driving_ms) / 1000;
}

constexpr std::array<SummaryColumn, 10> all_columns{{
    {"LIVES", "left", "A destroyed robot loses its life when the round ends", 0, lives_of},
    {"DEATHS", "", "Times that it was destroyed", 0, count_of<&SeatTally::deaths>},
    {"DAMAGE", "taken", "Points from all sources", 0, count_of<&SeatTally::damage_taken>},
    {"DAMAGE", "dealt",
     "Points aimed at other robots that hit, also where a shield or coat took them", 0,
     count_of<&SeatTally::damage_dealt>},
    {"DAMAGE", "repaired", "On repair sites, and by powering down", 0,
     count_of<&SeatTally::repairs>},
    {"MOVES", "", "Drives and turns on the table", 0, count_of<&SeatTally::moves>},
    {"FIELDS", "driven", "With detours, and the ways to and from the parking tile", 0,
     count_of<&SeatTally::fields>},
    {"DRIVING", "s", "The time of all its moves", 0, driving_of},
    {"CORRECTION", "steps a move", "The mean of the motor steps by which it corrected its moves", 1,
     correction_of},
    {"BATTERY", "mV used", "How far the voltage of its cell has fallen, over all its cells", 0,
     count_of<&SeatTally::battery_used_mv>},
}};

}  // namespace

std::string SummaryColumn::text(const SeatTally& tally, const Robot& robot) const {
  const Figure figure = of(tally, robot);
  return figure ? fmt::format("{:.{}f}", *figure, decimals) : "–";
}

std::span<const SummaryColumn> summary_columns() {
  return all_columns;
}

std::string summary_scope(const MatchTally& tally, const BoardState& state, BoardTime now) {
  const bool finished = state.progress.phase == Phase::finished;
  const BoardTime length = (finished ? state.progress_since : now) - tally.since;
  if (tally.joined_late) {
    return "Counted from " + clock_text(tally.since) + ", when this PC joined the match";
  }
  return fmt::format("{} in {}{}", counted(state.progress.round, "round"),
                     clock_text(std::max(length, BoardTime{})),
                     finished ? "" : ", up to the cursor");
}

}  // namespace rally
