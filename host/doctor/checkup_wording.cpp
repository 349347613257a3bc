#include "host/doctor/checkup_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "host/telemetry/mesh_state.hpp"
#include "host/telemetry/names.hpp"
#include "serial_bridge/version_text.hpp"

namespace rally {

std::string ailment_text(const CheckupPage& page, const Ailment& ailment) {
  std::string place = "Tile " + place_text({ailment.tile.x, ailment.tile.y});
  if (ailment.robot) {
    const CheckedRobot& robot = page.robots.at(*ailment.robot);
    place = robot_name(robot) + " on field " + place_text(robot.at);
  } else if (ailment.field) {
    place += ", field " + place_text(*ailment.field);
  }
  return place + ": " + ailment.trouble + '.';
}

std::string robot_name(const CheckedRobot& robot) {
  const int id = robot.identity.id;
  return id == 0 ? "A robot without an id" : fmt::format("Robot {} ({})", id, seat_names[id - 1]);
}

std::string robot_facts(const CheckedRobot& robot) {
  std::string text = fmt::format("on field {}, {:.2f} V", place_text(robot.at),
                                 robot.battery.millivolts() / 1000.0);
  if (robot.identity.id != robot.former_id) {
    text += robot.former_id == 0 ? ", new id" : fmt::format(", was {}", robot.former_id);
  }
  if (robot.identity.grounded) {
    return text + ", kept out of matches until it passes";
  }
  return text + (robot.fitness == CheckedRobot::Fitness::fit ? ", drives as it should" : "");
}

std::string tiles_summary(const CheckupPage& page) {
  std::map<std::string, std::vector<TilePoint>> by_version;
  for (const CheckedTile& tile : page.tiles) {
    by_version[tile.version ? version_text(*tile.version) : "unknown"].push_back(tile.at);
  }
  std::string text = counted(static_cast<int>(page.tiles.size()), "tile");
  for (const auto& [version, tiles] : by_version) {
    text += ", firmware " + version + (by_version.size() > 1 ? " on " + tiles_text(tiles) : "");
  }
  return text;
}

std::string checkup_verdict(const CheckupPage& page) {
  return page.faults.empty() ? "No fault in what was tested"
                             : counted(static_cast<int>(page.faults.size()), "fault");
}

std::string transfer_verdict(const CheckupPage& page) {
  const std::string tiles = counted(static_cast<int>(page.tiles.size()), "tile");
  return fmt::format("{}. The parking tile is {}.",
                     page.job == CheckupRequest::Job::upload
                         ? "Written to " + tiles + " and read back"
                         : "Read from " + tiles,
                     tiles_text({page.tiles.front().at}));
}

}  // namespace rally
