#include "twin/chips/robot_circuit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "twin/world/mishaps.hpp"

namespace rally {
namespace {

// A quarter of a sample of the optical link.
constexpr Picos robot_lead_ps = 20 * ps_per_us;

constexpr Picos second_ps = 1'000'000 * ps_per_us;

// The centre LEDs blink by their tiles' own pins, so the sensors are read at a time at which the
// plain twin would add no gap.
constexpr std::int64_t no_gap_us = 0;
static_assert(!in_calling_gap(no_gap_us));

bool has(std::uint32_t pins, int pin) {
  return (pins >> pin & 1U) != 0;
}

}  // namespace

RobotCircuit::RobotCircuit(Seat seat, const RobotPlan& plan, const WorldSettings& settings,
                           const FloorLights& lights, Shine shine)
    : Circuit(fmt::format("robot {}", seat + 1), At91sam7s32::flash_size, robot_lead_ps),
      lights_(lights),
      shine_(std::move(shine)),
      body_(condition_for_robot(settings.condition, seat + 1), settings.seed, seat, plan.at) {
  body_.set_defects(plan.defects);
  body_.put_down(centred_on(plan.at, plan.heading));
}

void RobotCircuit::switch_on(Picos now_ps, std::uint64_t seed) {
  switch_off(now_ps);
  set_chip(&sam7_.emplace(static_cast<Sam7Surroundings&>(*this), flash(), now_ps, seed));
}

void RobotCircuit::switch_off(Picos now_ps) {
  set_chip(nullptr);
  sam7_.reset();
  drive(0, 0, now_ps);
}

void RobotCircuit::drive(std::uint32_t outputs, std::uint32_t high, Picos now_ps) {
  set_led(has(outputs & ~high, robot_pins::led), now_ps);
  set_power(has(high, robot_pins::motors_on), now_ps);
  if (powered_) {
    const std::uint32_t levels = high | ~outputs;  // the chip pulls its inputs up
    turn(left_, levels, now_ps);
    turn(right_, levels, now_ps);
  }
}

void RobotCircuit::set_led(bool lit, Picos now_ps) {
  constexpr double talking_range_mm = 3;
  if (std::exchange(led_, lit) == lit) {
    return;
  }
  if (lit && off_centre_mm() <= talking_range_mm) {
    shining_on_ = field_under(pose());
    shine_(*shining_on_, true, now_ps);
  } else if (shining_on_) {
    shine_(*std::exchange(shining_on_, std::nullopt), false, now_ps);
  }
}

void RobotCircuit::set_power(bool powered, Picos now_ps) {
  if (std::exchange(powered_, powered) == powered) {
    return;
  }
  if (powered) {
    powered_at_ps_ = now_ps;
    stepped_at_ps_ = now_ps;
    strayed_ = false;
    left_.stepper.set_strength(body_.battery.strength());
    right_.stepper.set_strength(body_.battery.strength());
    body_.wheels.begin_move();
    return;
  }
  roll();
  body_.battery.run_motors((now_ps - powered_at_ps_) / ps_per_us);
  if (strayed_ || off_centre_mm() > dimension::stray_mm) {
    ++strays_;
    hand_at_ps_ = now_ps + 3 * second_ps;
  }
}

void RobotCircuit::turn(Motor& motor, std::uint32_t high, Picos now_ps) {
  constexpr Picos together_ps = 50 * ps_per_us;
  const bool a = has(high, motor.coils.a);
  const int phase = has(high, motor.coils.b) ? (a ? 2 : 3) : (a ? 1 : 0);
  const int quarters = (phase - std::exchange(motor.phase, phase)) & 3;
  // With the power the rotor snaps to the coils, which is within the play of its gear.
  if (quarters == 0 || now_ps == powered_at_ps_) {
    return;
  }
  demand(quarters != 2, "reverses both coils of a motor at once, which may turn it either way");
  if (motor.pending != 0 || now_ps - stepped_at_ps_ > together_ps) {
    roll();
  }
  stepped_at_ps_ = now_ps;
  motor.pending = motor.stepper.step(quarters == 1 ? 1 : -1, now_ps / ps_per_us);
  lost_steps_ += motor.pending == 0 ? 1 : 0;
}

void RobotCircuit::roll() {
  if (left_.pending == 0 && right_.pending == 0) {
    return;
  }
  body_.roll(std::exchange(left_.pending, 0), std::exchange(right_.pending, 0));
  const auto off_line_mm = [](double mm) {
    return std::abs(std::remainder(mm, dimension::field_mm));
  };
  strayed_ = strayed_ ||
             std::min(off_line_mm(pose().x_mm), off_line_mm(pose().y_mm)) > dimension::stray_mm;
}

std::uint16_t RobotCircuit::analogue(int channel, Picos now_ps) {
  demand(!powered_ || now_ps - stepped_at_ps_ < second_ps, "heats its motors while they stand");
  roll();
  switch (channel) {
    case robot_pins::centre_sensor:
      return led_ ? max_light : body_.sense_centre(lights_, no_gap_us);
    case robot_pins::front_sensor:
      return body_.sense_front(lights_, no_gap_us);
    case robot_pins::battery:
      return body_.battery.level().reading;
    default:
      throw ChipFault("reads a channel of the ADC to which nothing is wired");
  }
}

TruePose RobotCircuit::nearest_place() const {
  constexpr double quarter_rad = std::numbers::pi / 2;
  TruePose place = centred_on(field_under(pose()), Direction::east);
  place.heading_rad = std::round(pose().heading_rad / quarter_rad) * quarter_rad;
  return place;
}

double RobotCircuit::off_centre_mm() const {
  const TruePose place = nearest_place();
  return std::hypot(pose().x_mm - place.x_mm, pose().y_mm - place.y_mm);
}

void RobotCircuit::lend_a_hand(Picos now_ps) {
  if (now_ps >= hand_at_ps_ && !powered_) {
    hand_at_ps_ = never_ps;
    body_.put_down(nearest_place());
  }
}

}  // namespace rally
