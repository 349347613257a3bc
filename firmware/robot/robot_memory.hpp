// What a robot keeps in flash.
#pragma once

#include "firmware/protocol/values.hpp"

namespace rally {

struct RobotIdentity {
  std::uint8_t id = 0;    // 1 to 8; a blank robot has none
  bool grounded = false;  // the doctor has not found it fit to drive

  // Any other robot neither greets nor moves, except for the doctor.
  [[nodiscard]] constexpr bool plays() const { return id != 0 && !grounded; }

  friend constexpr bool operator==(RobotIdentity, RobotIdentity) = default;
};

constexpr void pack(auto& io, RobotIdentity& identity) {
  io.number(identity.id, up_to(max_robots));
  pack(io, identity.grounded);
}

struct RobotMemory {
  RobotIdentity identity;
  Parameters parameters;
};

}  // namespace rally
