#include "host/telemetry/ruling_lines.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Kind = LogLine::Kind;
using Detail = LogLine::Detail;

}  // namespace

void describe_ruling(const Ruling& ruling, const std::function<LogLine&(LogLine::Kind)>& add) {
  const auto& [seat, before, after] = ruling;
  const bool brought_back =
      before.presence != Presence::playing && after.presence == Presence::playing;
  if (brought_back || before.at != after.at) {
    LogLine& line = add(Kind::ruled_field);
    line.from = before.at;
    line.at = after.at;
    line.detail = brought_back ? Detail::again : Detail::none;
  }
  const auto compare = [&add](Kind kind, auto was, auto becomes) {
    if (was != becomes) {
      LogLine& line = add(kind);
      line.number = static_cast<std::uint8_t>(was);
      line.amount = static_cast<std::uint8_t>(becomes);
    }
  };
  compare(Kind::ruled_facing, before.facing, after.facing);
  compare(Kind::ruled_damage, before.damage, after.damage);
  compare(Kind::ruled_lives, before.lives, after.lives);
  compare(Kind::ruled_checkpoints, before.checkpoints, after.checkpoints);
}

std::string ruling_text(const LogLine& line, const Lineup& lineup) {
  const std::string name = line.seat ? player_name(lineup, *line.seat) : "";
  const auto change = [&](std::string_view what, std::string_view outcome) {
    return fmt::format("changes {}'s {} from {} to {}{}", name, what, line.number, line.amount,
                       outcome);
  };
  switch (line.kind) {
    case Kind::ruled_field:
      return line.detail == Detail::again
                 ? fmt::format("puts {} on the board at {}", name, place_text(line.at))
                 : fmt::format("moves {} from {} to {}", name, place_text(line.from),
                               place_text(line.at));
    case Kind::ruled_facing:
      return fmt::format("turns {} from {} to {}", name, compass_text(all_directions[line.number]),
                         compass_text(all_directions[line.amount]));
    case Kind::ruled_damage:
      return change("damage", line.amount == fatal_damage ? ": it is destroyed" : "");
    case Kind::ruled_lives:
      return change("lives", line.amount == 0 ? ": it is out" : "");
    case Kind::ruled_checkpoints:
      return change("checkpoints", "");
    default:
      return fmt::format("sends the robots back to the start of round {}, with {} deal",
                         line.when.round, line.detail == Detail::again ? "the same" : "a new");
  }
}

}  // namespace rally
