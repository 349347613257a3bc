#include "viewer/panels/notices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

Notice lost_notice(const BoardState& state, Seat seat) {
  const TableRobot& robot = state.table[seat];
  constexpr std::array headings{"north", "east", "south", "west"};
  const Trip trip = robot.trip.value_or(Trip{robot.at, robot.heading});
  const Point field = trip.destination();
  return {
      Notice::Kind::lost_robot,
      fmt::format("Put {} on field {},{}", player_name(state.lineup, seat), int{field.x},
                  int{field.y}),
      !robot.trip
          ? "It was put down on another field. Set it on the middle of its own, facing any way."
          : fmt::format("It has lost its way. Set it on the middle of the lit field, facing {}.",
                        headings[index(trip.motion.heading_after(trip.heading))]),
      seat};
}

// None while the board is held, since that banner shows the batteries.
std::optional<Notice> battery_notice(const BoardState& state) {
  const auto is_low = [](const TableRobot& robot) { return robot.status.battery.low(); };
  const auto count = std::ranges::count_if(state.table, is_low);
  if (count == 0 || state.held) {
    return std::nullopt;
  }
  const std::string detail =
      fmt::format("Under {} V a robot's motors grow weak.", low_battery_mv / 1000.0);
  if (count > 1) {
    return Notice{Notice::Kind::low_battery,
                  fmt::format("{} batteries are low: hold the board and swap them", count), detail};
  }
  const auto seat =
      static_cast<Seat>(std::ranges::find_if(state.table, is_low) - state.table.begin());
  return Notice{Notice::Kind::low_battery,
                fmt::format("{}'s battery is low: hold the board and swap it",
                            player_name(state.lineup, seat)),
                detail, seat};
}

Notice gap_notice(const BoardState& state) {
  return {Notice::Kind::doubt,
          fmt::format("{} in the board's messages", counted(state.gaps, "gap")),
          state.current ? "The picture has caught up since. If this goes on, check the cable."
                        : "The picture may be wrong until the board has told its state again."};
}

Notice mismatch_notice(const BoardState& state) {
  return {Notice::Kind::doubt, "The picture may be wrong",
          fmt::format("The game shown here differed from the master's after {}.",
                      counted(state.digest_mismatches, "register"))};
}

}  // namespace

std::vector<Notice> notices_of(const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  std::vector<Notice> notices;
  if (!snapshot.problem.empty()) {
    notices.push_back({Notice::Kind::problem, "Something has gone wrong", snapshot.problem});
  }
  if (const std::string pause = pause_text(state.mesh); !pause.empty()) {
    notices.push_back({Notice::Kind::problem, "The match is paused", pause});
  }
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (state.table[seat].lost) {
      notices.push_back(lost_notice(state, seat));
    }
  }
  if (state.digest_mismatches > 0) {
    notices.push_back(mismatch_notice(state));
  }
  if (state.gaps > 0) {
    notices.push_back(gap_notice(state));
  }
  if (const auto notice = battery_notice(state)) {
    notices.push_back(*notice);
  }
  return notices;
}

std::vector<Notice> NoticeBoard::open_notices(const Snapshot& snapshot) {
  std::vector<Notice> notices = notices_of(snapshot);
  std::erase_if(dismissed_,
                [&](const Notice& old) { return std::ranges::count(notices, old) == 0; });
  std::erase_if(notices,
                [&](const Notice& notice) { return std::ranges::count(dismissed_, notice) > 0; });
  return notices;
}

}  // namespace rally
