#include "firmware/robot/robot_firmware.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace rally {

using Kind = OpticalFrame::Kind;

Deadline RobotFirmware::run(Instant now) {
  if (motion_over_) {
    motion_over_ = false;
    finish_motion();
  }
  while (!frames_.empty()) {
    frames_load_.note(frames_.size());
    const OpticalBytes frame = frames_.pop();
    if (drives()) {
      continue;
    }
    if (const auto check = decode_check<RobotCheck>(frame.view())) {
      submit_to(*check);
    } else if (const auto question = decode_check<VitalsQuestion>(frame.view());
               question && question->seat == seat()) {
      tell_vitals();
    } else if (const auto command = decode_optical(frame.view()); command && identity_.plays()) {
      obey(*command);
    }
  }
  mind_patience(now);
  if (state_ != State::greeting || !identity_.plays()) {
    greet_at_.reset();
  } else if (!greet_at_ || is_due(greet_at_, now)) {
    send({.kind = Kind::greeting,
          .sequence = last_move_.value_or(0),
          .seat = seat(),
          .fresh = !last_move_,
          .put_down = put_down_,
          .report = report_,
          .battery_low = port_.read_battery().low()});
    greet_at_ = now.after(robot_retry_us);
  }
  return earlier(greet_at_, patience_ends_at_);
}

// A heading search that has stopped, or a greeting that has not reached the parking tile, is begun
// anew: the robot may have been carried off, or the tile may have restarted.
void RobotFirmware::mind_patience(Instant now) {
  constexpr std::uint32_t search_patience_us = 4'000'000;
  constexpr std::uint32_t introduction_patience_us = 10'000'000;
  const bool waits = put_down_ ? state_ == State::listening : !introduced_;
  if (!waits) {
    patience_ends_at_.reset();
  } else if (!patience_ends_at_) {
    patience_ends_at_ = now.after(put_down_ ? search_patience_us : introduction_patience_us);
  } else if (is_due(patience_ends_at_, now)) {
    patience_ends_at_.reset();
    looks_ = 0;
    put_down_ = true;
    state_ = State::greeting;
  }
}

void RobotFirmware::start_over() {
  last_move_.reset();
  looks_ = 0;
  put_down_ = true;
  introduced_ = false;
  state_ = State::greeting;
}

void RobotFirmware::obey(const OpticalFrame& command) {
  switch (command.kind) {
    case Kind::move:
      take_move(command);
      break;
    case Kind::look:
      note_look(command.sequence);
      send({.kind = Kind::seen, .sequence = command.sequence, .reading = port_.read_light().front});
      break;
    case Kind::settle:
      settle();
      break;
    case Kind::errand:
      if (!put_down_) {
        send({.kind = Kind::result,
              .sequence = command.sequence,
              .result = run_errand(command.errand)});
      }
      break;
    case Kind::thanks:
      if (!put_down_ && command.sequence == last_move_.value_or(0)) {
        state_ = State::listening;
      }
      break;
    case Kind::misplaced:
    case Kind::introduce:
      if (command.seat == seat() && (command.kind == Kind::introduce || !last_move_)) {
        start_over();
      }
      break;
    case Kind::census:
      if (command.seats.has(seat()) && introduced_) {
        start_over();
      }
      break;
    default:
      break;
  }
}

// When the doctor has been silent for a while, the robot greets as one that was just put down.
void RobotFirmware::submit_to(const RobotCheck& check) {
  start_over();
  state_ = State::listening;
  patience_ends_at_.reset();
  if (check.is_trial() &&
      !(trial_.check().is_trial() && check.sequence == trial_.check().sequence)) {
    start_trial(check);
    return;
  }
  if (check.kind == RobotCheck::Kind::hail) {
    trial_ = {};
  } else if (check.kind == RobotCheck::Kind::name && check.identity != identity_) {
    identity_ = check.identity;
    port_.store({identity_, settings_.stored()});
  }
  answer(check);
}

void RobotFirmware::start_trial(const RobotCheck& check) {
  const bool steered = check.kind == RobotCheck::Kind::drive;
  if (steered && !identity_.plays()) {
    return;
  }
  Parameters parameters = settings_.active();
  parameters.set(Parameter::correction,
                 static_cast<int>(steered ? Correction::tracking : Correction::none));
  // A speed at which the motors stall must not pass for a fault of theirs.
  for (const Parameter speed : {Parameter::step_rate, Parameter::rate_jump}) {
    parameters.set(speed, std::min(parameters[speed], Parameters{}[speed]));
  }
  state_ = State::on_trial;
  trial_.start(check);
  steering_.start(check.motion, parameters, &trial_);
  port_.run_motors(steering_, check.motion);
}

void RobotFirmware::answer(const RobotCheck& check) {
  RobotCheckAnswer answer{check.is_trial(), check.sequence, identity_, port_.read_battery(),
                          trial_.readings()};
  answer.readings.cut_short = answer.readings.cut_short || steering_.report().lost;
  port_.send_optical(encode_check(answer));
}

void RobotFirmware::tell_vitals() {
  const Light light = port_.read_light();
  port_.send_optical(encode_check(RobotVitals{seat(),
                                              {FIRMWARE_VERSION},
                                              state_,
                                              frames_load_,
                                              light.centre,
                                              light.front,
                                              port_.read_battery()}));
}

// Until the parking tile knows where it was put down, a robot takes no move: any that it hears was
// meant for it as it stood before. A move that it has driven is answered by its greeting.
void RobotFirmware::take_move(const OpticalFrame& move) {
  if (move.seat != seat() || put_down_ || !introduced_) {
    return;
  }
  if (move.sequence == last_move_) {
    state_ = State::greeting;
    return;
  }
  last_move_ = move.sequence;
  send({.kind = Kind::moving, .sequence = move.sequence});
  start(move.motion, State::moving);
}

void RobotFirmware::note_look(std::uint8_t question) {
  if (put_down_) {
    state_ = State::listening;
    patience_ends_at_.reset();
    looks_ |= 1U << question;
  }
}

// A robot that has not seen all four LEDs was restarted during the search, and may have been
// turned. It greets again, so that the tile begins anew.
void RobotFirmware::settle() {
  if (!put_down_) {
    return;
  }
  if (std::popcount(std::exchange(looks_, 0)) >= std::ssize(all_directions)) {
    start({MotionKind::centre}, State::settling);
  } else {
    state_ = State::greeting;
  }
}

ErrandResult RobotFirmware::run_errand(const Errand& errand) {
  ErrandResult result{errand.kind, true};
  if (is_write(errand.kind)) {
    result.ok = settings_.write(errand);
  } else if (errand.kind == Errand::Kind::read) {
    introduced_ = true;
    result.ok = settings_.read(errand.parameter, result);
  } else if (errand.kind == Errand::Kind::store && !settings_.is_stored()) {
    port_.store({identity_, settings_.active()});
    settings_.note_stored();
  } else if (errand.kind == Errand::Kind::reset_trims) {
    steering_.forget_trims();
  }
  result.trims = steering_.trims();
  result.battery = port_.read_battery();
  result.stored = settings_.is_stored();
  return result;
}

void RobotFirmware::start(Motion motion, State state) {
  state_ = state;
  steering_.start(motion, settings_.active());
  port_.run_motors(steering_, motion);
}

// A lost robot waits for a hand. If settling then fails too it carries on as it stands, or bad
// parameters would keep it from ever hearing better ones.
void RobotFirmware::finish_motion() {
  if (state_ == State::on_trial) {
    state_ = State::listening;
    answer(trial_.check());
  }
  if (!drives()) {
    return;
  }
  if (state_ == State::moving) {
    report_ = steering_.report();
  }
  put_down_ = state_ == State::moving && report_.lost;
  state_ = State::greeting;
}

}  // namespace rally
