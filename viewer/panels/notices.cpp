#include "viewer/panels/notices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/doctor/checkup.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/line_wording.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

Notice lost_notice(const BoardState& state, Seat seat) {
  const TableRobot& robot = state.table[seat];
  const Trip trip = robot.trip.value_or(Trip{robot.at, robot.heading});
  return {
      Notice::Kind::lost_robot,
      fmt::format("Put {} on field {}", player_name(state.lineup, seat),
                  place_text(trip.destination())),
      !robot.trip
          ? "It was put down on another field. Set it on the middle of its own, facing any way."
          : fmt::format("It has lost its way. Set it on the middle of the lit field, facing {}.",
                        compass_text(trip.motion.heading_after(trip.heading))),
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

// The line may be down at the cursor, or now, or both.
Notice line_notice(const Snapshot& snapshot) {
  const LineStatus line = snapshot.state.line();
  const std::string detail =
      snapshot.line_trouble.empty()
          ? "Nothing came from it at this time, so the picture is an older one."
          : as_sentence(for_the_window(snapshot.line_trouble)) +
                " This window reconnects by itself.";
  return {Notice::Kind::line,
          is_down(line) ? words_for(line).headline : "The board is out of reach now", detail};
}

Notice restart_notice(const BoardState& state) {
  return {Notice::Kind::doubt,
          state.restarts == 1 ? "The board has restarted"
                              : "The board has restarted " + counted(state.restarts, "time"),
          "If nobody switched it off, check its power."};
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
  const bool down = is_down(state.line());
  if (down || !snapshot.line_trouble.empty()) {
    notices.push_back(line_notice(snapshot));
  }
  if (!snapshot.problem.empty() && snapshot.problem != snapshot.line_trouble) {
    notices.push_back(
        {Notice::Kind::problem, "Attention", as_sentence(for_the_window(snapshot.problem))});
  }
  if (const std::string pause = pause_text(state.mesh); !pause.empty()) {
    notices.push_back({Notice::Kind::pause, "The match is paused", for_the_window(pause)});
  }
  for (Seat seat = 0; seat < max_robots; ++seat) {
    if (state.table[seat].lost) {
      notices.push_back(lost_notice(state, seat));
    }
  }
  if (state.digest_mismatches > 0) {
    notices.push_back(mismatch_notice(state));
  }
  if (state.restarts > (snapshot.checkup ? snapshot.checkup->restarts : 0) && !down) {
    notices.push_back(restart_notice(state));
  }
  if (state.gaps > 0 && !down) {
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
