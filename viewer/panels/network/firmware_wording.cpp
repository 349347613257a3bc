#include "viewer/panels/network/firmware_wording.hpp"

#include <fmt/format.h>

#include "host/telemetry/names.hpp"
#include "viewer/panels/wording.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {

using namespace std::chrono_literals;

std::vector<DeviceId> devices_of(const BoardState& state) {
  std::vector<DeviceId> devices;
  for (const Seat seat : all_seats) {
    if (state.table[seat].found) {
      devices.emplace_back(seat);
    }
  }
  if (state.board) {
    devices.emplace_back(state.board->parking);
    std::ranges::copy(state.board->tile_points(), std::back_inserter(devices));
  }
  return devices;
}

// Without the player's name, which a list would take for an id.
std::string device_name(const DeviceId& device, const BoardState& state) {
  if (const auto* seat = std::get_if<Seat>(&device)) {
    return fmt::format("Robot {}, {}", *seat + 1, seat_names[*seat]);
  }
  const TilePoint tile = std::get<TilePoint>(device);
  return tile_name(tile, state.board && state.board->parking == tile);
}

std::string age_text(BoardTime at, BoardTime now) {
  if (now - at >= 1min) {
    return "at " + clock_text(at);
  }
  return now - at < 1s ? "just now" : fmt::format("{} s ago", (now - at) / 1s);
}

std::string why_stale(const Snapshot& snapshot, const DevicePage& page) {
  const bool heard = page.tile || page.robot;
  if (heard && snapshot.time - (page.tile ? page.tile->at : page.robot->at) < 3s) {
    return {};
  }
  if (page.searching) {
    return "Looking through what was recorded…";
  }
  if (!snapshot.tunable || !shows_now(snapshot)) {
    return "A device reports only while the PC at the board shows it here.";
  }
  if (snapshot.timeline.paused) {
    return "Play on, and it is asked.";
  }
  return std::holds_alternative<Seat>(page.device) ? "A robot can talk only while it stands."
                                                   : "Waiting for its answer.";
}

std::optional<RobotMode> mode_of(const TableRobot& robot, const DevicePage& page) {
  if (robot.trip && !robot.lost) {
    return RobotMode::moving;
  }
  return page.robot ? std::optional(page.robot->said.mode) : std::nullopt;
}

std::vector<std::string> dealings_of(const TileStatus& status, const Lineup& lineup) {
  // In the order of `EscortState`.
  constexpr std::array doings{"stands here in the rules", "has its way lit", "is being called",
                              "has its heading found"};
  std::vector<std::string> lines;
  for (const Seat seat : all_seats) {
    if (status.escorts[seat] != EscortState::idle || status.robots.has(seat)) {
      lines.push_back(player_name(lineup, seat) + " " +
                      doings[static_cast<int>(status.escorts[seat])]);
    }
  }
  return lines;
}

}  // namespace rally
