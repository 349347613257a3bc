#include "firmware/tile/herald.hpp"

#include <utility>

namespace rally {

void Herald::follow(const Request& request, const Outcome& outcome, Instant now) {
  if (speaker_ == nullptr) {
    return;
  }
  if (const auto* laser = std::get_if<Laser>(&request)) {
    if (!laser->looking && !laser->left_home) {
      speaker_->play(Sound::laser);
    }
  } else if (const auto* report = std::get_if<Report>(std::get_if<Reply>(&outcome))) {
    Standing before =
        std::exchange(standings_[report->seat], {report->robot.damage, report->robot.checkpoints});
    if (const auto* state = std::get_if<RobotState>(&request);
        state != nullptr && (is_travel(state->cause) || state->cause == Cause::entry)) {
      before = {state->robot.damage, state->robot.checkpoints};
    }
    if (report->cause != Cause::restore) {
      follow(*report, before, now);
    }
  }
}

void Herald::follow(const Report& report, Standing before, Instant now) {
  // A robot may drive through a field, and never comes to one beyond the rim.
  constexpr std::uint32_t longest_wait_us = 3'000'000;
  const Robot& robot = report.robot;
  Sound sound = robot.damage > before.damage ? Sound::hit : Sound::repair;
  if (robot.presence == Presence::destroyed) {
    sound = Sound::destroyed;
  } else if (robot.checkpoints > before.checkpoints) {
    sound = Sound::checkpoint;
  } else if (robot.damage == before.damage) {
    return;
  }
  if (!is_travel(report.cause)) {
    speaker_->play(sound);
    return;
  }
  play_held();
  held_until_ = now.after(longest_wait_us);
  held_ = sound;
  held_for_ = report.seat;
  held_at_ = robot.at;
}

void Herald::follow(Phase phase, Seats lost) {
  if (speaker_ == nullptr) {
    return;
  }
  if (std::exchange(phase_, phase) != phase && phase != Phase::no_match) {
    speaker_->play(sound_of(phase));
  }
  if ((lost.bits & ~std::exchange(lost_, lost).bits) != 0) {
    speaker_->play(Sound::lost);
  }
}

void Herald::greeted(Seat seat, Point field) {
  if (seat == held_for_ && field == held_at_) {
    play_held();
  }
}

Deadline Herald::run(Instant now) {
  if (is_due(held_until_, now)) {
    play_held();
  }
  return held_until_;
}

void Herald::play_held() {
  if (held_until_) {
    held_until_.reset();
    speaker_->play(held_);
  }
}

}  // namespace rally
