#include "host/telemetry/motion_estimate.hpp"

#include <algorithm>

#include "firmware/link/optical.hpp"

namespace rally {
namespace {

// A command and its acknowledgement take five bytes of light.
constexpr double start_delay_s = 5 * optical_byte_us / 1e6;
constexpr double greeting_s = 6 * optical_byte_us / 1e6;

// The rest of a drive's time goes into settling on the last field.
constexpr double travelling_share = 0.8;

double seconds_under_way(const TableRobot& robot, BoardTime time) {
  return std::chrono::duration<double>(time - robot.trip_since).count();
}

double bare_seconds(const TableRobot& robot, Parameter steps, int times) {
  return static_cast<double>(robot.parameters[steps]) * times /
         robot.parameters[Parameter::step_rate];
}

// Takes what it needs of `seconds`, and returns the share of `duration_s` that has passed.
double spend(double& seconds, double duration_s) {
  const double share = std::clamp(seconds / duration_s, 0.0, 1.0);
  seconds -= duration_s;
  return share;
}

}  // namespace

Pose estimate_pose(const TableRobot& robot, BoardTime time) {
  if (!robot.trip) {
    return pose_on(robot.at, robot.heading);
  }
  const Trip& trip = *robot.trip;
  double seconds = seconds_under_way(robot, time) * robot.clock_rate - start_delay_s;
  Pose pose = pose_on(trip.from, trip.heading);
  const auto turn = [&](int quarters) {
    const double duration_s = bare_seconds(robot, Parameter::steps_per_turn, std::abs(quarters));
    pose.heading_rad -= spend(seconds, duration_s) * quarters * std::numbers::pi / 2;
  };
  if (trip.motion.fields == 0) {
    const int quarters = quarters_between(trip.heading, trip.motion.heading_after(trip.heading));
    if (quarters != 0) {
      turn(quarters == 1 ? 1 : quarters - 4);
    }
    return pose;
  }
  const bool turns_about =
      trip.motion.kind == MotionKind::back &&
      robot.parameters[Parameter::correction] == static_cast<int>(Correction::classic);
  if (turns_about) {
    turn(-2);
  }
  const double share =
      spend(seconds, bare_seconds(robot, Parameter::steps_per_field, trip.motion.fields) *
                         std::max(1.0, robot.pace * travelling_share));
  const Pose end = pose_on(trip.destination(), trip.heading);
  pose.x_mm += (end.x_mm - pose.x_mm) * share;
  pose.y_mm += (end.y_mm - pose.y_mm) * share;
  if (turns_about) {
    turn(-2);
  }
  return pose;
}

void learn_pace(TableRobot& robot, const MoveReport& report, BoardTime time) {
  constexpr double weight = 0.3;
  constexpr double shortest_s = 1e-3;
  const double rate = (start_delay_s + report.duration_ms / 1e3 + greeting_s) /
                      std::max(seconds_under_way(robot, time), shortest_s);
  // A watcher that joined in mid-trip measures too short a time, hence the bound.
  robot.clock_rate += (std::clamp(rate, 1.0, 4 * robot.clock_rate) - robot.clock_rate) * weight;
  const Motion motion = robot.trip->motion;
  if (motion.kind == MotionKind::forward && motion.fields > 0 && !report.lost) {
    const double pace =
        report.duration_ms / 1e3 / bare_seconds(robot, Parameter::steps_per_field, motion.fields);
    robot.pace += (pace - robot.pace) * weight;
  }
}

}  // namespace rally
