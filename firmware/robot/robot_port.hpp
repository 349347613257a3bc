// What a robot needs of its hardware.
#pragma once

#include "firmware/link/optical.hpp"
#include "firmware/robot/robot_memory.hpp"
#include "firmware/robot/steering.hpp"

namespace rally {

class RobotPort {
 public:
  virtual void send_optical(const OpticalBytes& frame) = 0;

  virtual Light read_light() = 0;
  virtual BatteryLevel read_battery() = 0;

  // Writes it to flash, from where the next start takes it.
  virtual void store(const RobotMemory& memory) = 0;

  // Once the frame being sent is out: powers the motors, runs `steering` on the step timer until
  // it is over, switches the motors off and calls `RobotFirmware::post_motion_over`.
  virtual void run_motors(Steering& steering, Motion motion) = 0;

 protected:
  ~RobotPort() = default;
};

}  // namespace rally
