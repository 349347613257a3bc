// The physical side of the twin: the lights in the floor and the robots' bodies on it.
//
// Steering runs outside the event queue, in slices that lag behind it, and is brought up to date
// before any light changes. So a robot sees each LED exactly while it is on, and thousands of motor
// steps cost a few events.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "twin/world/chassis.hpp"
#include "twin/world/event_clock.hpp"
#include "twin/world/mishaps.hpp"

namespace rally {

using PoseObserver = std::function<void(Seat robot, std::int64_t time_us, const TruePose& pose)>;

struct MoveObserver {
  std::function<void(const Chassis&)> began;
  std::function<void(const Chassis&, std::int64_t tick_us)> ticked;  // optional, and slow
  std::function<void(const Chassis&, const MoveReport&)> ended;
};

class Tabletop final : public Device {
 public:
  // Until someone has put back a robot that has given up, which takes the board's alarm.
  static constexpr std::int64_t rescue_delay_us = 20'000'000;

  // Where a hand is to put a robot that has stopped short.
  struct Stop {
    Point field;
    Direction heading = Direction::north;
  };

  Tabletop(EventClock& clock, const TablePlan& plan, const WorldSettings& settings);

  // It hears where each robot is now, and then of every slice in which one moves.
  void observe_poses(PoseObserver observer);

  void observe_moves(MoveObserver observer) { move_observer_ = std::move(observer); }

  // Puts a robot exactly where it belongs.
  void put_back(Seat robot);

  // As the chassis's, for a robot at rest.
  void carry(Seat robot, Point field, int quarters);
  void set_charge(Seat robot, double charge) { bodies_[robot].chassis.set_charge(charge); }

  // The motors lose their power. None if the robot stood where it belongs.
  std::optional<Stop> stop(Seat robot);
  void put_on(Seat robot, Stop stop);

  void set_leds(Point field, FieldLeds leds);
  [[nodiscard]] FieldLeds leds(Point field) const { return lights_.at(field); }

  // False if the flag is so already.
  bool set_flag(Point field, bool plugged);
  [[nodiscard]] const std::vector<Point>& flags() const { return contacts_.flags(); }

  // `driver` gets `MotionOver` afterwards.
  void start_motion(Seat robot, Device& driver, Steering& steering, Motion motion,
                    std::int64_t start_us);

  Light read_light(Seat robot);

  // The field whose centre LED a robot can talk to; none while it drives or stands off centre.
  [[nodiscard]] std::optional<Point> standing_on(Seat robot) const;

  // No motion of its firmware is outstanding.
  [[nodiscard]] bool at_rest(Seat robot) const {
    return !driving_.has(robot) && bodies_[robot].hand_at_us == never_us &&
           bodies_[robot].chassis.clock_us() + slice_us < clock_.now_us();
  }

  [[nodiscard]] const Mishaps& mishaps() const { return mishaps_; }
  [[nodiscard]] const Chassis& chassis(Seat robot) const { return bodies_[robot].chassis; }

  std::int64_t react(const Signal& signal, std::int64_t now_us) override;

 private:
  // A robot drives two millimetres in a slice. It also takes this long to notice that its motion is
  // over, so that nothing it does can fall in the past.
  static constexpr std::int64_t slice_us = 40'000;

  struct Body {
    Chassis chassis;
    Device* driver = nullptr;
    Steering* steering = nullptr;
    Point set_off_from;
    bool settling = false;
    std::int64_t hand_at_us = never_us;  // when someone comes to put it back
  };

  void catch_up();
  bool drive(Body& body, std::int64_t until_us);
  void end_motion(Seat robot);
  void note_pose(Seat robot, std::int64_t time_us);
  [[nodiscard]] std::int64_t next_deadline() const;

  EventClock& clock_;
  FloorLights lights_;
  std::vector<Body> bodies_;
  std::vector<TruePose> poses_;
  Seats driving_;
  std::int64_t caught_up_us_ = 0;
  ContactWatch contacts_;
  Mishaps mishaps_;
  PoseObserver observer_;
  MoveObserver move_observer_;
};

}  // namespace rally
