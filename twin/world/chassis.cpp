#include "twin/world/chassis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "twin/world/dimensions.hpp"

namespace rally {

Chassis::Chassis(const Condition& condition, std::uint64_t seed, int number, Point at,
                 Direction heading)
    : body_(condition, seed, number, at), at_(at), heading_(heading) {
  put_back();
}

void Chassis::begin_move(Motion motion, std::int64_t now_us) {
  const TruePose from = centred_on(at_, heading_);
  start_heading_ = heading_;
  at_ = motion.destination(at_, heading_);
  heading_ = motion.heading_after(heading_);
  line_ = {from.x_mm, from.x_mm, from.y_mm, from.y_mm};
  line_.include(centred_on(at_, heading_));
  covered_ = line_;
  moving_ = true;
  body_.battery.run_motors(clock_us_ - move_began_us_);
  left_motor_.set_strength(body_.battery.strength());
  right_motor_.set_strength(body_.battery.strength());
  move_began_us_ = now_us;
  clock_us_ = now_us;
  body_.wheels.begin_move();
}

// This loop is nearly all of the twin's work, so everything that it calls is inlined, and it is
// compiled for each kind of `roll`: choosing between them at every step costs a quarter more.
template <class Roll>
[[gnu::flatten]] void Chassis::tick_until(Steering& steering, const FloorLights& lights,
                                          std::int64_t until_us, Roll roll) {
  while (moving_ && clock_us_ <= until_us) {
    const Light light = sense(lights, clock_us_);
    const Stride stride = steering.tick(light);
    last_light_ = light;
    if (stride.left != 0 || stride.right != 0) {
      step(stride, roll);
    }
    clock_us_ += stride.delay_us;
    moving_ = stride.delay_us != 0;
  }
}

bool Chassis::drive(Steering& steering, const FloorLights& lights, std::int64_t until_us) {
  if (body_.miswired()) {
    tick_until(steering, lights, until_us,
               [this](int left, int right) { body_.roll(left, right); });
  } else if (body_.traction) {
    tick_until(steering, lights, until_us,
               [this](int left, int right) { body_.traction->roll(left, right, body_.wheels); });
  } else {
    tick_until(steering, lights, until_us,
               [this](int left, int right) { body_.wheels.roll(left, right); });
  }
  return !moving_;
}

template <class Roll>
void Chassis::step(Stride stride, Roll roll) {
  const int left = left_motor_.step(stride.left, clock_us_);
  const int right = right_motor_.step(stride.right, clock_us_);
  ++motor_steps_;
  lost_steps_ += static_cast<int>(left != stride.left) + static_cast<int>(right != stride.right);
  roll(left, right);
  covered_.include(body_.wheels.pose());
}

MoveOutcome Chassis::outcome() const {
  const TruePose goal = centred_on(at_, heading_);
  const TruePose end = pose();
  const double distance_mm = std::hypot(end.x_mm - goal.x_mm, end.y_mm - goal.y_mm);
  const double angle_rad = std::remainder(end.heading_rad - goal.heading_rad, 2 * std::numbers::pi);
  const double widest_mm =
      std::max({distance_mm, line_.west_mm - covered_.west_mm, covered_.east_mm - line_.east_mm,
                line_.south_mm - covered_.south_mm, covered_.north_mm - line_.north_mm});
  const FrameOffset error = seen_facing(start_heading_, end.x_mm - goal.x_mm, end.y_mm - goal.y_mm);
  return {.strayed = widest_mm > dimension::stray_mm,
          .position_error_mm = distance_mm,
          .heading_error_deg = std::abs(angle_rad) / dimension::degree_rad,
          .along_mm = error.along_mm,
          .across_mm = error.across_mm,
          .widest_mm = widest_mm};
}

void Chassis::put_back() {
  put_down(centred_on(at_, heading_));
}

void Chassis::carry_to(Point field, int quarters) {
  at_ = field;
  heading_ = turned(heading_, quarters);
  put_back();
}

void Chassis::halt(Point field, std::int64_t now_us) {
  moving_ = false;
  clock_us_ = std::max(move_began_us_, std::min(clock_us_, now_us));
  at_ = field;
  heading_ = std::ranges::max(all_directions, {}, [this](Direction side) {
    return std::cos(pose().heading_rad - centred_on(at_, side).heading_rad);
  });
}

void Chassis::set_charge(double charge) {
  body_.battery.set_charge(charge);
  move_began_us_ = clock_us_;
}

// A move is taken from the cell only when the next one begins.
BatteryLevel Chassis::battery_level() const {
  Battery battery = body_.battery;
  battery.run_motors(clock_us_ - move_began_us_);
  return battery.level();
}

void Chassis::put_down(const TruePose& pose) {
  body_.put_down(pose);
}

Light Chassis::sense(const FloorLights& lights, std::int64_t now_us) {
  return {.centre = body_.sense_centre(lights, now_us), .front = body_.sense_front(lights, now_us)};
}

}  // namespace rally
