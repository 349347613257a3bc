#include "viewer/panels/player_tags.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/agents/agent_report.hpp"
#include "host/session/snapshot.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

std::optional<Tag> fate_tag(Fate fate) {
  switch (fate) {
    case Fate::destroyed:
      return Tag{icon::close, "Destroyed", palette::bad};
    case Fate::out:
      return Tag{icon::ban, "Out of lives", palette::muted};
    case Fate::lost:
      return Tag{icon::hand, "Stranded", palette::warning};
    case Fate::winner:
      return Tag{icon::trophy, "Winner", palette::gold};
    default:
      return std::nullopt;
  }
}

std::optional<Tag> programming_tag(const Attendance& attendance, Seat seat) {
  if (undecided(attendance).has(seat)) {
    return attendance.timer_s > 0 ? Tag{icon::clock, fmt::format("{} s left", attendance.timer_s),
                                        timer_color(attendance.timer_s)}
                                  : Tag{icon::clock, "Programming…", palette::warning};
  }
  // Where only bots play, nobody is ever waited for.
  return attendance.people.any() ? std::optional(Tag{icon::check, "Ready", palette::good})
                                 : std::nullopt;
}

// Null unless this PC leads the match, and that is an agent or remote seat.
const AgentReport* report_of(const Snapshot& snapshot, Seat seat) {
  if (!snapshot.agents) {
    return nullptr;
  }
  const auto found = std::ranges::find(snapshot.agents->seats, seat, &AgentReport::seat);
  return found != snapshot.agents->seats.end() ? &*found : nullptr;
}

}  // namespace

Tag player_tag(const Snapshot& snapshot, Seat seat) {
  const Attendance& attendance = snapshot.state.lineup.attendance;
  if (attendance.open.has(seat)) {
    return {icon::plug, "Open", palette::warning, "Kept for a player on another PC"};
  }
  if (attendance.away.has(seat)) {
    return {icon::leave, "Away", palette::warning, "Away: a bot stands in"};
  }
  if (attendance.people.has(seat)) {
    return {icon::person, "Person", palette::accent, "A person"};
  }
  if (const AgentReport* agent = report_of(snapshot, seat)) {
    return agent->standing == AgentReport::Standing::gone
               ? Tag{icon::chip, "Agent", palette::bad, "An agent that is gone: default programs"}
               : Tag{icon::chip, "Agent", palette::accent, "An agent: a player's own program"};
  }
  // To the board and in a recording they are alike.
  const bool sure = snapshot.agents || snapshot.source == Source::twin;
  return {icon::chip, "Bot", palette::faint, sure ? "A bot" : "A bot or an agent"};
}

std::optional<Tag> activity_tag(const Snapshot& snapshot, Seat seat) {
  const AgentReport* agent = report_of(snapshot, seat);
  // The report is of now, and the cursor may be in an earlier round.
  if (shows_now(snapshot) && agent != nullptr && agent->thinking &&
      snapshot.state.progress.phase == Phase::programming) {
    return Tag{icon::clock, "Thinking…", palette::accent};
  }
  return activity_tag(snapshot.state, seat);
}

std::optional<Tag> activity_tag(const BoardState& state, Seat seat) {
  const Robot& robot = state.robots[seat];
  const Attendance& attendance = state.lineup.attendance;
  const Fate fate = fate_of(state, seat);
  if (auto tag = fate_tag(fate)) {
    return tag;
  }
  if (still_to_join(state).has(seat)) {
    return Tag{icon::plug, "Waiting for its PC", palette::warning};
  }
  const bool programming = state.progress.phase == Phase::programming;
  if (robot.down) {
    const bool deciding = programming && undecided(attendance).has(seat);
    return Tag{icon::power, deciding ? "Down, and deciding…" : "Powered down", palette::accent};
  }
  if (programming) {
    return programming_tag(attendance, seat);
  }
  if (robot.controller) {
    return Tag{icon::radio, "Controlled by " + player_name(state.lineup, *robot.controller),
               palette::warning};
  }
  return fate == Fate::entering && state.progress.phase != Phase::finished
             ? std::optional(Tag{icon::path, "Entering", palette::accent})
             : std::nullopt;
}

std::vector<Tag> outlook_tags(const Robot& robot) {
  std::vector<Tag> tags;
  if (robot.wishes.power_down && robot.presence != Presence::out) {
    tags.push_back({icon::power, "", palette::warning, "Powers down for the next round"});
  }
  if (robot.scrambled) {
    tags.push_back({icon::shuffle, "", palette::warning, "Its next card comes from the deck"});
  }
  return tags;
}

Tag option_tag(HeldOption card) {
  const std::string name(option_name(card.option));
  const int uses = uses_per_option - card.used;
  Tag tag{
      "", name, card.on ? palette::gold : palette::muted,
      fmt::format("{}{}\n{}", name, card.on ? "" : " (switched off)", option_help(card.option))};
  if (wears_out(card.option)) {
    tag.tip += fmt::format("\n{} left.", counted(uses, "use"));
  }
  return tag;
}

}  // namespace rally
