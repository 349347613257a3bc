// What a standing robot tells of its firmware, by light and then over the mesh.
#pragma once

#include "firmware/protocol/inspection_messages.hpp"
#include "firmware/protocol/robot_checks.hpp"

namespace rally {

enum class RobotMode : std::uint8_t { greeting, listening, moving, settling, on_trial };

// From a host to a tile, which asks the robot on that field. There is no answer, and the host asks
// again, if a trip or a call has the field, or if the robot has not heard.
struct DescribeRobot {
  Seat seat = 0;
  Point at;
};

template <>
struct Codec<DescribeRobot> {
  static constexpr std::uint8_t type = 189;
  static constexpr const char* name = "Describe robot";
  static constexpr void fields(auto& io, DescribeRobot& message) {
    io.number(message.seat, seat_range);
    pack(io, message.at);
  }
};

struct VitalsQuestion {
  Seat seat = 0;

  constexpr void fields(auto& io) { io.number(seat, seat_range); }
};

struct RobotVitals {
  Seat seat = 0;
  std::array<std::uint8_t, 3> version{};  // major, minor, patch
  RobotMode mode = RobotMode::greeting;
  QueueLoad frames;  // that it has heard, with the question
  std::uint16_t centre_light = 0;
  std::uint16_t front_light = 0;
  BatteryLevel battery;

  constexpr void fields(auto& io) {
    io.number(seat, seat_range);
    for (std::uint8_t& part : version) {
      io.number(part, up_to(63));
    }
    io.number(mode, up_to(RobotMode::on_trial));
    for (std::uint8_t* count : {&frames.fill, &frames.peak, &frames.size}) {
      io.number(*count, up_to(7));
    }
    io.number(centre_light, up_to(1023));
    io.number(front_light, up_to(1023));
    pack(io, battery);
  }
};

template <>
struct Codec<RobotVitals> {
  static constexpr std::uint8_t type = 190;
  static constexpr const char* name = "Robot vitals";
  static constexpr void fields(auto& io, RobotVitals& message) { message.fields(io); }
};

// By light they are framed as the doctor's checks are.
template <>
inline constexpr int optical_kind_of<VitalsQuestion> = 12;
template <>
inline constexpr int optical_kind_of<RobotVitals> = 13;

static_assert(static_cast<int>(OpticalFrame::Kind::greeting) < optical_kind_of<VitalsQuestion>);

}  // namespace rally
