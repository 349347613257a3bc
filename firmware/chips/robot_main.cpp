// The robot's image: its drivers round the portable firmware. A robot talks or drives, never both,
// so its main loop does everything, and sleeps until each sample or step is due.
#include <utility>

#include "firmware/chips/at91sam7s/system.hpp"
#include "firmware/chips/flash_layout.hpp"
#include "firmware/chips/robot_pins.hpp"
#include "firmware/chips/stored_settings.hpp"
#include "firmware/link/light_slicer.hpp"
#include "firmware/link/optical_bits.hpp"
#include "firmware/robot/robot_firmware.hpp"

namespace rally::sam7 {
namespace {

RobotMemory stored_memory() {
  for (const std::uint32_t page : robot_flash::settings_pages) {
    const std::uint32_t address = robot_flash::start + page * robot_flash::page_size;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* flash = reinterpret_cast<const std::uint8_t*>(address);
    if (const auto memory = decode_settings<RobotMemory>(flash)) {
      return *memory;
    }
  }
  return {};
}

// Each step reverses one coil. The phase is kept while the power is off, since the rotor stays.
class Stepper {
 public:
  explicit Stepper(robot_pins::Coils coils) : coils_(coils) {}

  void step(int direction) {
    phase_ = (phase_ + direction) & 3;
    const std::uint32_t a = 1U << coils_.a;
    const std::uint32_t b = 1U << coils_.b;
    const std::uint32_t high = (phase_ == 1 || phase_ == 2 ? a : 0) | (phase_ >= 2 ? b : 0);
    set_pins(high);
    clear_pins((a | b) & ~high);
  }

 private:
  robot_pins::Coils coils_;
  int phase_ = 0;
};

class RobotChip final : private RobotPort {
 public:
  RobotChip() : robot_(*this, stored_memory()) {}

  [[noreturn]] void run() {
    unmask_interrupts();
    Deadline deadline = clock_.now();
    while (true) {
      talk();
      if (link_.has_frame()) {
        robot_.post_optical(link_.take());
      } else if (steering_ != nullptr) {
        drive(*std::exchange(steering_, nullptr));
        robot_.post_motion_over();
      } else if (!is_due(deadline, link_.deadline())) {
        continue;
      }
      deadline = robot_.run(clock_.now());
    }
  }

 private:
  // One glance, or as long as a frame is under way. A frame that has come is to be answered first.
  void talk() {
    do {
      feed_watchdog();
      clock_.sleep_until(link_.deadline());
      led_ = link_.step(led_ || sees_light());
      (led_ ? clear_pins : set_pins)(1U << robot_pins::led);
    } while (!link_.quiet() && !link_.has_frame());
  }

  // A tile that has missed a frame waits for another in the dark, and steering would take a dark
  // field to mean that the robot is lost.
  void await_centre_led() {
    constexpr std::uint32_t glance_us = 1000;
    for (std::uint32_t waited_us = 0; waited_us <= optical_patience_us && !sees_light();
         waited_us += glance_us) {
      pause(glance_us);
    }
  }

  bool sees_light() { return slicer_.is_light(convert(robot_pins::centre_sensor)); }
  void pause(std::uint32_t time_us) { clock_.sleep_until(clock_.now().after(time_us)); }

  // Each stride is worked out in the pause before its step, so that steps come evenly: the motors
  // would stall if the time that steering takes showed in their rate.
  void drive(Steering& steering) {
    // The rotors settle in this time, and the tile lights its centre LED again after a frame.
    constexpr std::uint32_t settling_us = 10'000;
    set_pins(1U << robot_pins::motors_on);
    pause(settling_us);
    await_centre_led();
    // The first tick only reads, and the second must not fall into the same gap of that LED.
    pause(steering.tick(read_light()).delay_us);
    Instant stepped_at = clock_.now();
    std::uint32_t delay_us = 0;
    do {
      feed_watchdog();
      const Stride stride = steering.tick(read_light());
      const Instant due = stepped_at.after(delay_us);
      clock_.sleep_until(due);
      stepped_at = clock_.now();
      left_.step(stride.left);
      right_.step(stride.right);
      delay_us = stride.delay_us;
    } while (delay_us != 0);
    pause(settling_us);
    clear_pins(1U << robot_pins::motors_on);
    slicer_.forget_led();
    link_.resume(clock_.now());
  }

  void send_optical(const OpticalBytes& frame) override { link_.send(frame); }

  Light read_light() override {
    return {convert(robot_pins::centre_sensor), convert(robot_pins::front_sensor)};
  }

  BatteryLevel read_battery() override { return {convert(robot_pins::battery)}; }

  void store(const RobotMemory& memory) override {
    const StoredSettings bytes = encode_settings(memory);
    for (const std::uint32_t page : robot_flash::settings_pages) {
      write_flash_page(page, bytes.view());
    }
    link_.resume(clock_.now());
  }

  void run_motors(Steering& steering, Motion /*motion*/) override { steering_ = &steering; }

  bool led_ = false;
  Steering* steering_ = nullptr;  // of a motion that is yet to begin
  Clock clock_;
  LightSlicer slicer_;
  OpticalBits link_{OpticalBits::End::robot};
  Stepper left_{robot_pins::left_motor};
  Stepper right_{robot_pins::right_motor};
  RobotFirmware robot_;
};

}  // namespace

extern "C" void run_device() {
  TheOne<RobotChip>::make().run();
}

}  // namespace rally::sam7
