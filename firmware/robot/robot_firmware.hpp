// A robot's main loop: listen, acknowledge, drive, and greet the field it comes to. It knows no
// game rules.
#pragma once

#include <optional>

#include "firmware/mesh/queues.hpp"
#include "firmware/protocol/instant.hpp"
#include "firmware/protocol/robot_vitals.hpp"
#include "firmware/robot/robot_port.hpp"
#include "firmware/robot/robot_settings.hpp"
#include "firmware/robot/robot_trial.hpp"

namespace rally {

class RobotFirmware {
 public:
  RobotFirmware(RobotPort& port, const RobotMemory& stored)
      : port_(port), identity_(stored.identity), settings_(stored.parameters) {}

  void post_optical(const OpticalBytes& frame) { frames_.push(frame); }
  void post_motion_over() { motion_over_ = true; }

  // Call at switch-on, after each post, and when the deadline that it returned has come.
  Deadline run(Instant now);

  [[nodiscard]] const Parameters& parameters() const { return settings_.active(); }
  [[nodiscard]] bool put_down() const { return put_down_; }

  // The parking tile has begun to read it, and so knows where it is.
  [[nodiscard]] bool introduced() const { return introduced_; }

 private:
  using State = RobotMode;

  [[nodiscard]] bool drives() const { return state_ >= State::moving; }
  [[nodiscard]] Seat seat() const { return static_cast<Seat>(identity_.id - 1); }

  void obey(const OpticalFrame& command);
  void submit_to(const RobotCheck& check);
  void start_trial(const RobotCheck& check);
  void answer(const RobotCheck& check);
  void tell_vitals();
  void take_move(const OpticalFrame& move);
  void note_look(std::uint8_t question);
  void settle();
  void start_over();
  void mind_patience(Instant now);
  ErrandResult run_errand(const Errand& errand);
  void start(Motion motion, State state);
  void finish_motion();
  void send(const OpticalFrame& frame) { port_.send_optical(encode_optical(frame)); }

  RobotPort& port_;
  RobotIdentity identity_;
  RobotSettings settings_;
  JobQueue<OpticalBytes, 4> frames_;
  QueueLoad frames_load_{.size = decltype(frames_)::capacity};
  volatile bool motion_over_ = false;
  State state_ = State::greeting;
  Deadline greet_at_;
  Deadline patience_ends_at_;
  std::optional<std::uint8_t> last_move_;  // its sequence number
  bool put_down_ = true;
  bool introduced_ = false;
  std::uint16_t looks_ = 0;  // a bit for the number of each that it has answered since
  MoveReport report_;
  Steering steering_;
  RobotTrial trial_;
};

}  // namespace rally
