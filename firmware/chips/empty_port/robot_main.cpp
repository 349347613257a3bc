#include "firmware/chips/empty_port/nothing.hpp"
#include "firmware/robot/robot_firmware.hpp"

namespace rally {
namespace {

class EmptyPort final : public RobotPort {
  void send_optical(const OpticalBytes& frame) override { consume(frame); }
  void store(const Parameters& parameters) override { consume(parameters); }
  Light read_light() override { return unknown<Light>(); }
  BatteryLevel read_battery() override { return unknown<BatteryLevel>(); }

  void run_motors(Steering& steering, Motion /*motion*/) override {
    consume(steering.tick(read_light()));
  }
};

}  // namespace

extern "C" [[noreturn]] void start() {
  EmptyPort port;
  auto& robot = make_static<RobotFirmware>(port, unknown<int>(), unknown<Parameters>());
  while (true) {
    robot.post_optical(unknown<OpticalBytes>());
    if (unknown<bool>()) {
      robot.post_motion_over();
    }
    consume(robot.run(unknown<Instant>()));
  }
}

}  // namespace rally
