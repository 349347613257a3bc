#include "twin/world/tabletop.hpp"

#include <cmath>
#include <utility>

#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

// Until someone has put back a robot that has strayed.
constexpr std::int64_t nudge_delay_us = 3'000'000;

constexpr double talking_range_mm = 3;

}  // namespace

Tabletop::Tabletop(EventClock& clock, const TablePlan& plan, const WorldSettings& settings)
    : clock_(clock), contacts_(plan) {
  for (const RobotPlan& robot : plan.robots) {
    const auto number = static_cast<int>(bodies_.size());
    const Condition condition = condition_for_robot(settings.condition, number + 1);
    bodies_.push_back({Chassis(condition, settings.seed, number, robot.at, robot.heading)});
    bodies_.back().chassis.set_defects(robot.defects);
    poses_.push_back(bodies_.back().chassis.pose());
  }
}

void Tabletop::observe_poses(PoseObserver observer) {
  observer_ = std::move(observer);
  for (std::size_t robot = 0; robot < bodies_.size(); ++robot) {
    note_pose(static_cast<Seat>(robot), clock_.now_us());
  }
}

void Tabletop::put_back(Seat robot) {
  note_pose(robot, clock_.now_us());
  bodies_[robot].chassis.put_back();
  note_pose(robot, clock_.now_us());
}

void Tabletop::carry(Seat robot, Point field, int quarters) {
  catch_up();
  note_pose(robot, clock_.now_us());
  bodies_[robot].chassis.carry_to(field, quarters);
  note_pose(robot, clock_.now_us());
  contacts_.check(robot, poses_, mishaps_);
}

// A robot that is still on the centre of its first field is only straightened there.
std::optional<Tabletop::Stop> Tabletop::stop(Seat robot) {
  catch_up();
  Body& body = bodies_[robot];
  if (!driving_.has(robot) && body.hand_at_us == never_us) {
    return std::nullopt;
  }
  driving_.remove(robot);
  body.hand_at_us = never_us;
  Stop stop{body.chassis.field(), body.chassis.heading()};
  body.chassis.halt(field_under(poses_[robot]), clock_.now_us());
  if (const auto field = standing_on(robot); field == body.set_off_from || field == stop.field) {
    stop = {*field, body.chassis.heading()};
  }
  return stop;
}

void Tabletop::put_on(Seat robot, Stop stop) {
  carry(robot, stop.field, quarters_between(bodies_[robot].chassis.heading(), stop.heading));
}

void Tabletop::set_leds(Point field, FieldLeds leds) {
  catch_up();
  lights_.set(field, leds);
}

bool Tabletop::set_flag(Point field, bool plugged) {
  catch_up();
  return contacts_.set_flag(field, plugged);
}

void Tabletop::start_motion(Seat robot, Device& driver, Steering& steering, Motion motion,
                            std::int64_t start_us) {
  catch_up();
  Body& body = bodies_[robot];
  body.driver = &driver;
  body.steering = &steering;
  body.settling = motion.kind == MotionKind::centre;
  body.set_off_from = body.chassis.field();
  body.chassis.begin_move(motion, start_us);
  if (move_observer_.began) {
    move_observer_.began(body.chassis);
  }
  driving_.add(robot);
  clock_.wake(*this, next_deadline());
}

Light Tabletop::read_light(Seat robot) {
  return bodies_[robot].chassis.sense(lights_, clock_.now_us());
}

std::optional<Point> Tabletop::standing_on(Seat robot) const {
  const TruePose& pose = poses_[robot];
  const Point field = field_under(pose);
  const double off_centre_mm = std::hypot(pose.x_mm - field.x * dimension::field_mm,
                                          pose.y_mm - field.y * dimension::field_mm);
  if (driving_.has(robot) || off_centre_mm > talking_range_mm) {
    return std::nullopt;
  }
  return field;
}

std::int64_t Tabletop::react(const Signal& /*signal*/, std::int64_t now_us) {
  catch_up();
  for (std::size_t number = 0; number < bodies_.size(); ++number) {
    Body& body = bodies_[number];
    if (body.hand_at_us <= now_us) {
      const auto robot = static_cast<Seat>(number);
      body.hand_at_us = never_us;
      put_back(robot);
      clock_.post(*body.driver, now_us, signal::MotionOver{});
    }
  }
  return next_deadline();
}

std::int64_t Tabletop::next_deadline() const {
  std::int64_t next_us = driving_.any() ? caught_up_us_ + slice_us : never_us;
  for (const Body& body : bodies_) {
    next_us = std::min(next_us, body.hand_at_us);
  }
  return next_us;
}

void Tabletop::catch_up() {
  const std::int64_t now_us = clock_.now_us();
  if (std::exchange(caught_up_us_, now_us) == now_us) {
    return;
  }
  const Seats moved = driving_;
  for (const Seat robot : moved) {
    const bool over = drive(bodies_[robot], now_us);
    note_pose(robot, now_us);
    if (over) {
      end_motion(robot);
    }
  }
  for (const Seat robot : moved) {
    contacts_.check(robot, poses_, mishaps_);
  }
}

bool Tabletop::drive(Body& body, std::int64_t until_us) {
  if (!move_observer_.ticked) {
    return body.chassis.drive(*body.steering, lights_, until_us);
  }
  bool over = false;
  while (!over && body.chassis.clock_us() <= until_us) {
    const std::int64_t tick_us = body.chassis.clock_us();
    over = body.chassis.drive(*body.steering, lights_, tick_us);
    move_observer_.ticked(body.chassis, tick_us);
  }
  return over;
}

void Tabletop::end_motion(Seat robot) {
  Body& body = bodies_[robot];
  driving_.remove(robot);
  const MoveReport report = body.steering->report();
  if (body.settling && body.steering->on_trial()) {
    body.chassis.halt(body.set_off_from, body.chassis.clock_us());  // it may face any side now
  }
  if (move_observer_.ended) {
    move_observer_.ended(body.chassis, report);
  }
  if (report.lost || body.chassis.outcome().strayed) {
    ++mishaps_.strays;
    // Whoever has just put a robot down is still there when it fails to settle.
    const bool far_away = report.lost && !body.settling;
    body.hand_at_us = body.chassis.clock_us() + (far_away ? rescue_delay_us : nudge_delay_us);
    clock_.wake(*this, next_deadline());
  } else {
    clock_.post(*body.driver, body.chassis.clock_us() + slice_us, signal::MotionOver{});
  }
}

void Tabletop::note_pose(Seat robot, std::int64_t time_us) {
  poses_[robot] = bodies_[robot].chassis.pose();
  if (observer_) {
    observer_(robot, time_us, poses_[robot]);
  }
}

}  // namespace rally
