// What only a twin can tell. It never feeds the board's state, so whatever works on the twin
// works on a port.
#pragma once

#include <functional>

#include "firmware/rules/robot.hpp"
#include "host/telemetry/fault.hpp"
#include "host/telemetry/pose.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct TwinFaults {
  int contacts = 0;  // with a robot or a flag, or leaving the table
  int strays = 0;
};

class Probe {
 public:
  using PoseSink = std::function<void(Seat seat, BoardTime time, const Pose& pose)>;

  virtual ~Probe() = default;

  // `sink` hears where each robot is now, and then whenever one has moved.
  virtual void report_poses_to(PoseSink sink) = 0;

  [[nodiscard]] virtual TwinFaults faults() const = 0;

  // A hand at the table: it plugs a flag into the socket of a field, or pulls it. The board
  // learns of that by its switch, like a real one.
  virtual void set_flag(Point field, bool plugged) = 0;

  // A hand lifts the robot, gives it a full cell and puts it down on its field, turned. False, and
  // nothing happens, unless it stands at rest.
  virtual bool swap_battery(Seat seat) = 0;

  // False, and nothing happens, if there is no such wire or device, or a share is not from 0 to 1.
  virtual bool inject(const Fault& fault) = 0;
  [[nodiscard]] virtual FaultsInForce faults_in_force() const = 0;

  // The frames of the last two seconds, oldest first. They are gathered only while wanted.
  virtual void watch_wires(bool wanted) = 0;
  [[nodiscard]] virtual std::vector<FrameOnWire> frames_on_wires() const = 0;
};

}  // namespace rally
