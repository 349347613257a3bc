// What a robot can be told to drive, and what it says afterwards.
#pragma once

#include <cstdint>

#include "firmware/rules/geometry.hpp"

namespace rally {

inline constexpr int max_fields_per_motion = 3;

enum class MotionKind : std::uint8_t {
  centre,  // settle on the centre of this field, as after being put down by hand
  forward,
  back,
  left,
  right,
  about,
};

struct Motion {
  MotionKind kind = MotionKind::centre;
  std::uint8_t fields = 0;  // of a forward or back motion; 0 for the others

  [[nodiscard]] constexpr Point destination(Point from, Direction heading) const {
    return from.towards(kind == MotionKind::back ? opposite(heading) : heading, fields);
  }

  [[nodiscard]] constexpr Direction heading_after(Direction heading) const {
    switch (kind) {
      case MotionKind::left:
        return turned(heading, -1);
      case MotionKind::right:
        return turned(heading, 1);
      case MotionKind::about:
        return opposite(heading);
      default:
        return heading;
    }
  }

  friend constexpr bool operator==(Motion, Motion) = default;
};

struct MoveReport {
  bool lost = false;                 // a search found no light, and the robot stopped
  std::uint8_t corrected_steps = 0;  // net motor steps of all corrections, at most 255
  std::uint16_t duration_ms = 0;
  // Net steps of each wheel, corrections included. A corrected move runs from centre to centre, so
  // these measure the wheels against the floor.
  std::int16_t left_steps = 0;
  std::int16_t right_steps = 0;

  friend constexpr bool operator==(MoveReport, MoveReport) = default;
};

// What a robot has learned of its constant errors: how much larger than designed each size is, in
// hundredths of a percent.
struct LearnedTrims {
  std::int16_t left_wheel = 0;
  std::int16_t right_wheel = 0;
  std::int16_t wheel_base = 0;

  friend constexpr bool operator==(LearnedTrims, LearnedTrims) = default;
};

// Why a robot drives.
enum class Purpose : std::uint8_t {
  play,    // the rules moved it
  detour,  // it makes way, or comes back from that
  park,    // it is out of play and goes to the parking tile
  enter,   // it comes into play
};

// One motion of one robot, as the dispatcher grants it. Every LED of the fields from `from` to
// the destination is lit until the robot has arrived.
struct Trip {
  Point from;
  Direction heading = Direction::north;
  Motion motion;
  Purpose purpose = Purpose::play;

  [[nodiscard]] constexpr Point destination() const { return motion.destination(from, heading); }

  // The fields of the trip are 0 to `motion.fields`.
  [[nodiscard]] constexpr Point field(int number) const {
    return Motion{motion.kind, static_cast<std::uint8_t>(number)}.destination(from, heading);
  }

  friend constexpr bool operator==(const Trip&, const Trip&) = default;
};

}  // namespace rally
