// What the twin's hand does with the flags by itself: it puts them back on the course when a
// registration has ended, and it can take the player's part in one.
#pragma once

#include "host/session/flag_setter.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

class FlagHand {
 public:
  explicit FlagHand(bool plays) : plays_(plays) {}

  void act(FlagSetter& setter, const BoardState& state, Probe& twin) {
    if (!state.board) {
      return;
    }
    const bool running = setter.state().running();
    if (running && plays_) {
      play(setter, state.board->checkpoints(), twin);
    } else if (!running && was_running_) {
      for (const Point at : state.board->sockets()) {
        twin.set_flag(at, state.board->field(at)->checkpoint != 0);
      }
    }
    was_running_ = running;
  }

 private:
  // It plugs in each flag only once the one before has its number.
  static void play(FlagSetter& setter, const std::vector<Point>& course, Probe& twin) {
    const FlagRegistrationState& registration = setter.state();
    for (const Point at : registration.to_pull) {
      twin.set_flag(at, false);
    }
    if (registration.step != FlagRegistrationState::Step::plugging) {
      return;
    }
    if (registration.course.size() < course.size()) {
      twin.set_flag(course[registration.course.size()], true);
    } else {
      setter.confirm();
    }
  }

  bool plays_;
  bool was_running_ = false;
};

}  // namespace rally
