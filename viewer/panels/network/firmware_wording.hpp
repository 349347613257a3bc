// What the Firmware tab lists, in words.
#pragma once

#include <string>
#include <vector>

#include "host/session/device_page.hpp"
#include "host/session/snapshot.hpp"

namespace rally {

// The robots that were found, the parking tile, and the other tiles.
std::vector<DeviceId> devices_of(const BoardState& state);
std::string device_name(const DeviceId& device, const BoardState& state);

// "7 s ago", or the time if that is long past.
std::string age_text(BoardTime at, BoardTime now);

// Why there is no answer, or why it is old; empty if it is fresh.
std::string why_stale(const Snapshot& snapshot, const DevicePage& page);

// A robot answers only while it stands, so its trips are known from the board's news.
std::optional<RobotMode> mode_of(const TableRobot& robot, const DevicePage& page);

// A line for each robot that the tile deals with.
std::vector<std::string> dealings_of(const TileStatus& status, const Lineup& lineup);

}  // namespace rally
