// What a twin is built from: the devices, how they lie, and what may go wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "firmware/tile/tile_port.hpp"
#include "twin/world/condition.hpp"
#include "twin/world/defects.hpp"

namespace rally {

struct TilePlan {
  TilePoint at;
  int rotation = 0;  // clockwise quarter turns
  TileMemory memory;
  bool blank = false;  // its flash is empty, and `memory` only says where its sockets are
  TileDefects defects;
};

struct RobotPlan {
  Point at;
  Direction heading = Direction::north;
  Parameters stored;
  std::optional<std::uint8_t> id;  // in its flash, or 0 if that is blank; otherwise by its order
  RobotDefects defects;
};

// Plugged on to a free edge.
struct HostPlan {
  TilePoint tile;
  Direction side = Direction::north;
};

struct TablePlan {
  std::vector<TilePlan> tiles;
  std::vector<RobotPlan> robots;
  std::vector<HostPlan> hosts;
  std::vector<Point> flags;  // each stands on the north-west corner of its field
};

// Shares of frames that are lost or corrupted.
struct Faults {
  double link_loss = 0;
  double optical_loss = 0;
};

struct WorldSettings {
  std::uint64_t seed = 1;
  Condition condition = typical_condition;
  Faults faults;
  // Every chip's clock wraps within a millisecond of this; otherwise each at a time of its own.
  std::optional<std::int64_t> clocks_wrap_at_us;
};

}  // namespace rally
