// What the doctor and a robot say to each other by light. Tiles pass these frames on unread, so a
// robot is known by the field that it stands on, and needs no id.
#pragma once

#include "firmware/link/optical.hpp"
#include "firmware/robot/robot_memory.hpp"

namespace rally {

// The way in which each motor is told to turn: -1, 0 or 1.
struct MotorSigns {
  std::int8_t left = 0;
  std::int8_t right = 0;

  constexpr MotorSigns operator-() const {
    return {static_cast<std::int8_t>(-left), static_cast<std::int8_t>(-right)};
  }
};

constexpr void pack(auto& io, MotorSigns& signs) {
  io.number(signs.left, {-1, 1});
  io.number(signs.right, {-1, 1});
}

// Whatever way its motors are wired, no trial but `drive` takes a robot far from the field's
// centre.
struct RobotCheck {
  enum class Kind : std::uint8_t {
    hail,  // has it start over, and keep quiet for a while
    name,  // has it store `identity`
    // Trials.
    rock,   // 2 mm each way, while it watches the centre LED
    seek,   // turns until it faces a lit LED, or once round; only while it sees the centre LED
    peek,   // goes 2 mm by `shift`, turns to the next LED, and comes back the same way
    drive,  // an ordinary motion of at most one field, in which it watches the LEDs that it meets
  };

  Kind kind = Kind::hail;
  std::uint8_t sequence = 0;  // a trial that comes again is answered again, and not run again
  RobotIdentity identity;
  MotorSigns motors;
  MotorSigns shift;
  Motion motion;

  [[nodiscard]] constexpr bool is_trial() const { return kind >= Kind::rock; }

  constexpr void fields(auto& io) {
    io.number(kind, up_to(Kind::drive));
    io.number(sequence, sequence_range);
    if (kind == Kind::name) {
      pack(io, identity);
    } else if (kind == Kind::drive) {
      pack(io, motion);
    } else if (is_trial()) {
      pack_all(io, motors, shift);
    }
  }
};

// In counts of the front sensor, or for `rock` of the centre one.
struct TrialReadings {
  bool cut_short = false;  // it was lost, or a `seek` left the centre
  std::uint16_t darkest = 0;
  std::uint16_t brightest = 0;  // of `drive`: the LED that it faces at the end
  std::uint16_t entered = 0;    // of `drive`: the first LED of the new field
  std::int16_t steps = 0;       // of `seek` and `peek`: how far it had turned at the brightest
};

struct RobotCheckAnswer {
  bool of_trial = false;
  std::uint8_t sequence = 0;
  RobotIdentity identity;
  BatteryLevel battery;
  TrialReadings readings;

  constexpr void fields(auto& io) {
    pack(io, of_trial);
    io.number(sequence, sequence_range);
    if (!of_trial) {
      pack_all(io, identity, battery);
      return;
    }
    pack(io, readings.cut_short);
    for (std::uint16_t* counts : {&readings.darkest, &readings.brightest, &readings.entered}) {
      io.number(*counts, up_to(1023));
    }
    io.number(readings.steps, {-256, 3839});
  }
};

// They begin with a kind that no `OpticalFrame` has.
inline constexpr Range optical_kind_range{0, 15};

template <class Frame>
inline constexpr int optical_kind_of = std::is_same_v<Frame, RobotCheck> ? 14 : 15;

static_assert(up_to(OpticalFrame::Kind::greeting).bits() == optical_kind_range.bits() &&
              static_cast<int>(OpticalFrame::Kind::greeting) < optical_kind_of<RobotCheck>);

template <class Frame>
constexpr bool is_check_frame(std::span<const std::uint8_t> bytes) {
  return !bytes.empty() && (bytes.front() & optical_kind_range.maximum) == optical_kind_of<Frame>;
}

template <class Frame>
constexpr OpticalBytes encode_check(Frame frame) {
  OpticalBytes bytes;
  bytes.append_bits([&frame](BitWriter& writer) {
    writer.number(optical_kind_of<Frame>, optical_kind_range);
    frame.fields(writer);
  });
  bytes.append(crc8(bytes.view()));
  return bytes;
}

template <class Frame>
constexpr std::optional<Frame> decode_check(std::span<const std::uint8_t> bytes) {
  if (!is_check_frame<Frame>(bytes) || crc8(bytes.first(bytes.size() - 1)) != bytes.back()) {
    return std::nullopt;
  }
  Frame frame;
  int kind = 0;
  BitReader reader(bytes.first(bytes.size() - 1));
  reader.number(kind, optical_kind_range);
  frame.fields(reader);
  return reader.valid() ? std::optional(frame) : std::nullopt;
}

}  // namespace rally
