// What one tile or robot had last told of its firmware, at the cursor.
#pragma once

#include <optional>
#include <variant>

#include "firmware/protocol/robot_vitals.hpp"
#include "firmware/protocol/version_messages.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

using DeviceId = std::variant<TilePoint, Seat>;

struct DeviceQuery {
  DeviceId device;
};

template <class Message>
struct Heard {
  Message said;
  BoardTime at{};
};

struct DevicePage {
  DeviceId device;
  bool searching = false;  // through the history, so there may be more

  std::optional<Heard<TileVersion>> version;
  std::optional<Heard<TileStatus>> tile;
  std::optional<Heard<FloorStatus>> floor;
  std::optional<Heard<ParkingStatus>> parking;
  std::optional<Heard<RobotVitals>> robot;
};

}  // namespace rally
