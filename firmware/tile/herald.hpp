// Picks a tile's sounds from what it does anyway, so they cost no message. The tile where something
// happens plays it, and the parking tile what concerns the whole match.
#pragma once

#include <array>

#include "firmware/protocol/instant.hpp"
#include "firmware/protocol/progress.hpp"
#include "firmware/rules/records.hpp"
#include "firmware/sound/synth.hpp"

namespace rally {

class Herald {
 public:
  // Without a speaker it does nothing.
  explicit Herald(SoundPort* speaker) : speaker_(speaker) {}

  // After each step of the rules.
  void follow(const Request& request, const Outcome& outcome, Instant now);

  // Of the parking tile.
  void follow(Phase phase, Seats lost);

  void greeted(Seat seat, Point field);
  Deadline run(Instant now);

 private:
  struct Standing {
    std::uint8_t damage = 0;
    std::uint8_t checkpoints = 0;
  };

  void follow(const Report& report, Standing before, Instant now);
  void play_held();

  SoundPort* speaker_;
  std::array<Standing, max_robots> standings_{};  // as this tile last reported them

  // The rules run ahead of the robots, so the sound of a field waits until its robot is there.
  Deadline held_until_;
  Sound held_ = Sound::hit;
  Seat held_for_ = 0;
  Point held_at_;

  Phase phase_ = Phase::no_match;
  Seats lost_;
};

}  // namespace rally
