// What can be made to go wrong on a twin, and what its wires carry.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "firmware/rules/robot.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

// Shares of all frames, each from 0 to 1.
struct FrameShares {
  double lost = 0;
  double corrupt = 0;
  double duplicated = 0;

  friend bool operator==(const FrameShares&, const FrameShares&) = default;
};

// A wire, named by either of its ends. The side is as it points on the table.
struct WireEdge {
  TilePoint tile;
  Direction side = Direction::north;

  friend bool operator==(const WireEdge&, const WireEdge&) = default;
};

namespace fault {

struct SetWireNoise {
  FrameShares shares;
};

struct SetLightNoise {
  FrameShares shares;
};

// Of the frames that are ready while the other end sends, this share starts all the same, and both
// are destroyed. Two that start within one bit of each other always are.
struct SetCollisions {
  double share = 0;
};

// To a neighbour or to a host interface.
struct CutWire {
  WireEdge wire;
  bool cut = true;  // false mends it
};

struct RestartTile {
  TilePoint tile;  // the parking tile too
};

// Every tile and host interface at once, as when the power dips. Robots run on their cells.
struct RestartBoard {};

struct RestartHostInterface {
  int number = 0;  // 0 is this host's own
};

// If it drives, it stops where it is.
struct RestartRobot {
  Seat seat = 0;
};

struct DrainBattery {
  Seat seat = 0;
  double charge_percent = 8;  // what is left; under 10 it counts as low
};

}  // namespace fault

using Fault = std::variant<fault::SetWireNoise, fault::SetLightNoise, fault::SetCollisions,
                           fault::CutWire, fault::RestartTile, fault::RestartBoard,
                           fault::RestartHostInterface, fault::RestartRobot, fault::DrainBattery>;

struct FaultsInForce {
  FrameShares wires;
  FrameShares light;
  double collisions = 0;
  std::vector<WireEdge> cut_wires;        // each once, by one of its ends
  std::vector<WireEdge> host_interfaces;  // where they are plugged in, by number
};

struct FrameOnWire {
  enum class Fate : std::uint8_t { arrived, lost, corrupt, duplicated, collided, cut };

  TilePoint from;  // of a host interface: the place where it lies, off the board
  Direction side = Direction::north;
  std::optional<std::uint8_t> type;  // of its message; none for an acknowledgement
  BoardTime start{};
  BoardTime end{};
  Fate fate = Fate::arrived;
};

}  // namespace rally
