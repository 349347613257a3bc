// What the doctor can be asked to do with a table, and what it has found.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "firmware/protocol/battery_level.hpp"
#include "firmware/protocol/link_messages.hpp"
#include "firmware/protocol/version_messages.hpp"
#include "firmware/robot/robot_memory.hpp"
#include "host/board/board.hpp"

namespace rally {

struct CheckupRequest {
  enum class Job : std::uint8_t {
    examine,
    upload,
    download,
    blink,      // has `tile` blink for ten seconds, on any table
    point_out,  // the same for three, on a board that is set up; it leaves the page as it is
    stop,
  };

  struct WantedId {
    Point at;
    int id = 0;
  };

  Job job = Job::examine;
  bool tour = false;      // the robots drive over every navigation LED
  bool switches = false;  // it waits for a hand to work each switch
  std::vector<WantedId> ids;
  bool admit = false;                  // robots may play whether or not they pass
  std::shared_ptr<const Board> board;  // to upload
  // To blink; or where the parking tile lies on the board to upload.
  std::optional<TilePoint> tile;
  std::function<void(Point field, bool plugged)> hand;  // of a twin, for its flags; may be empty
};

// Masks have a bit for each field, by `number_in_tile`.
struct CheckedTile {
  TilePoint at;
  Direction top = Direction::north;
  std::optional<FirmwareVersion> version;
  std::uint16_t printed = 0;
  std::array<SideInfo, 4> sides{};
  std::uint16_t sockets = 0;
  std::uint16_t checkpoints = 0;
  std::uint16_t seen_closed = 0;  // of the switches
  std::uint16_t seen_open = 0;
  std::uint16_t talking = 0;  // its centre LED and phototransistor work
  std::array<SmallSet<Direction>, fields_per_tile> tested_leds{};
};

struct CheckedRobot {
  enum class Fitness : std::uint8_t { untested, fit, unfit };

  Point at;
  Direction heading = Direction::north;  // of one that is fit
  RobotIdentity identity;
  int former_id = 0;
  BatteryLevel battery;
  Fitness fitness = Fitness::untested;
  std::uint8_t sequence = 0;  // of its latest check
};

struct Ailment {
  enum class Part : std::uint8_t {
    tile,
    wire,
    centre,  // a field's centre LED or its phototransistor
    led,
    flag_switch,
    robot,
    motors,
    front_sensor,
    battery,
  };

  Part part = Part::tile;
  TilePoint tile;
  std::optional<Point> field;
  std::optional<Direction> side;     // of a wire or an LED
  std::optional<std::size_t> robot;  // its place in the page's list
  std::string trouble;               // what is wrong and what to do, without where
};

// Places are as the parking tile counts. Without one they count from the host interface's tile.
struct CheckupPage {
  CheckupRequest::Job job = CheckupRequest::Job::examine;
  bool running = false;
  std::string activity;
  double share = 0;
  std::string prompt;   // what a hand is to do now
  std::string problem;  // why it has ended early

  bool has_parking_tile = false;
  std::vector<CheckedTile> tiles;  // the parking tile first, or the one that stands in for it
  std::vector<CheckedRobot> robots;
  std::vector<Ailment> faults;
  std::vector<std::string> untested;  // what, and how to test it
  std::vector<std::string> notes;
  std::shared_ptr<const Board> board;  // as the tiles hold it, after an upload or a download

  // These two outlast a job.
  int restarts = 0;                   // of the tiles, that the doctor has ordered
  std::optional<TilePoint> lit_tile;  // one that blinks, while its LEDs are on
};

constexpr bool has_field(unsigned mask, int number) {
  return (mask >> number & 1U) != 0;
}

}  // namespace rally
