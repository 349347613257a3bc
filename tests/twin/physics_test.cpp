// The parts of the physical model, each against the figures in docs/driving.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "twin/world/chassis.hpp"
#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

using dimension::step_mm;
using dimension::wheel_base_mm;

class Sample {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
    largest_ = std::max(largest_, std::abs(value));
  }
  [[nodiscard]] double mean() const { return sum_ / count_; }
  [[nodiscard]] double sd() const { return std::sqrt(squares_ / count_ - mean() * mean()); }
  [[nodiscard]] double largest() const { return largest_; }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
  double largest_ = 0;
};

// Where robot `number` gets to from the origin, heading east.
TruePose rolled(const Condition& condition, int number, int left, int right, int steps) {
  Noise build(Random(1, Concern::robot, number));
  Wheels wheels(condition, build, Random(1, Concern::drive, number));
  for (int step = 0; step < steps; ++step) {
    wheels.roll(left, right);
  }
  return wheels.pose();
}

TEST(Dimensions, GiveTheFiguresOfTheDesign) {
  const double spin_step_rad = 2 * step_mm / wheel_base_mm;
  EXPECT_NEAR(step_mm, 0.0641, 0.00005);
  EXPECT_EQ(std::lround(dimension::field_mm / step_mm), 780);
  EXPECT_EQ(std::lround(90 * dimension::degree_rad / spin_step_rad), 415);
  EXPECT_EQ(std::lround(5 * dimension::degree_rad / spin_step_rad), 23);
  EXPECT_NEAR(dimension::led_spacing_mm * std::sin(7.75 * dimension::degree_rad),
              dimension::stray_mm, 0.005);
  EXPECT_EQ(Parameters()[Parameter::steps_per_field], dimension::steps_per_field);
  EXPECT_EQ(Parameters()[Parameter::steps_per_turn], dimension::steps_per_turn);
}

TEST(Wheels, DriveTurnAndPivotExactlyWhenIdeal) {
  EXPECT_NEAR(rolled(ideal_condition, 0, 1, 1, 780).x_mm, 50, step_mm / 2);
  EXPECT_NEAR(rolled(ideal_condition, 0, -1, 1, 415).heading_rad / dimension::degree_rad, 90, 0.1);
  const TruePose pivoted = rolled(ideal_condition, 0, 0, 1, 830);
  EXPECT_NEAR(pivoted.x_mm, wheel_base_mm / 2 * std::sin(pivoted.heading_rad), 1e-4);
  EXPECT_NEAR(pivoted.y_mm, wheel_base_mm / 2 * (1 - std::cos(pivoted.heading_rad)), 1e-4);
}

TEST(Wheels, ErrUniformlyWithinTheBoundsOfAStretch) {
  const Condition condition{.heading_bound_deg = 5, .distance_bound_mm = 1};
  const double quarter_rad = rolled(ideal_condition, 0, -1, 1, 415).heading_rad;
  Sample drift;
  Sample slip;
  Sample turn;
  for (int number = 0; number < 1000; ++number) {
    const TruePose driven = rolled(condition, number, 1, 1, 260);
    drift.add(driven.heading_rad / (5 * dimension::degree_rad));
    slip.add(std::hypot(driven.x_mm, driven.y_mm) - 260 * step_mm);
    const TruePose turned = rolled(condition, number, -1, 1, 415);
    turn.add((turned.heading_rad - quarter_rad) / (5 * dimension::degree_rad));
    ASSERT_EQ(std::hypot(turned.x_mm, turned.y_mm), 0);
  }
  for (const Sample& share_of_bound : {drift, slip, turn}) {
    EXPECT_NEAR(share_of_bound.largest(), 1, 0.01);
    EXPECT_NEAR(share_of_bound.sd(), std::numbers::inv_sqrt3, 0.03);
  }
}

TEST(Wheels, DifferFromRobotToRobot) {
  Sample wheel;
  Sample base;
  for (int number = 0; number < 4000; ++number) {
    wheel.add(rolled({.wheel_sd_percent = 1}, number, 0, 1, 1).heading_rad * wheel_base_mm /
              step_mm);
    base.add(step_mm / rolled({.base_sd_percent = 2}, number, 0, 1, 1).heading_rad / wheel_base_mm);
  }
  EXPECT_NEAR(wheel.sd(), 0.01, 0.0005);
  EXPECT_NEAR(base.sd(), 0.02, 0.001);
}

TEST(StepperMotor, StallsAtAJumpUntilTheRateIsLowAgain) {
  StepperMotor motor;
  EXPECT_EQ(motor.step(1, 0), 1);
  EXPECT_EQ(motor.step(1, 1250), 0);  // from rest to 800 a second
  EXPECT_EQ(motor.step(1, 2500), 0);
  EXPECT_EQ(motor.step(1, 4500), 1);    // 500
  EXPECT_EQ(motor.step(1, 5500), 1);    // 1,000
  EXPECT_EQ(motor.step(1, 7500), 1);    // 500
  EXPECT_EQ(motor.step(-1, 12500), 0);  // -200
}

TEST(StepperMotor, StallsAboveThePullOutRate) {
  StepperMotor motor;
  for (const int now_us : {0, 2000, 3000, 3834}) {
    EXPECT_EQ(motor.step(1, now_us), 1);
  }
  EXPECT_EQ(motor.step(1, 3834 + 833), 0);
}

TEST(Noise, IsNormalOutToItsTails) {
  constexpr int draws = 2'000'000;
  Noise noise(Random(1, Concern::test));
  std::array<int, 10> by_half_sd{};
  Sample all;
  for (int draw = 0; draw < draws; ++draw) {
    const double value = noise.normal();
    all.add(value);
    ++by_half_sd[std::min(static_cast<int>(2 * std::abs(value)), 9)];
  }
  EXPECT_NEAR(all.mean(), 0, 0.003);
  EXPECT_NEAR(all.sd(), 1, 0.002);
  for (int bin = 0; bin < 9; ++bin) {
    constexpr double half_sd = 0.5 / std::numbers::sqrt2;
    const double expected = draws * (std::erfc(bin * half_sd) - std::erfc((bin + 1) * half_sd));
    EXPECT_NEAR(by_half_sd[bin], expected, 4 * std::sqrt(expected)) << bin;
  }
}

class Sensing : public testing::Test {
 protected:
  static constexpr Point field{-3, 40};

  [[nodiscard]] Light sense(const Condition& condition, int number) const {
    return Chassis(condition, 1, number, field, Direction::north).sense(lights, 0);
  }

  FloorLights lights;
};

TEST_F(Sensing, SeesOnlyTheLedsThatAreOn) {
  for (const Direction heading : all_directions) {
    Chassis chassis(ideal_condition, 1, 0, field, heading);
    for (FieldLeds leds = 0; leds <= every_led; ++leds) {
      lights.set(field, leds);
      const Light light = chassis.sense(lights, 0);
      EXPECT_EQ(light.centre, (leds & centre_led) != 0 ? 860 : 60);
      EXPECT_EQ(light.front, (leds & navigation_led(heading)) != 0 ? 860 : 60);
    }
  }
}

TEST_F(Sensing, SeesAGaussianSpot) {
  lights.set(field, every_led);
  Chassis chassis(ideal_condition, 1, 0, field, Direction::north);
  const TruePose centre = chassis.pose();
  for (int tenths = 0; tenths < 230; ++tenths) {
    const double mm = tenths / 10.0;
    chassis.put_down(
        {centre.x_mm - mm / std::numbers::sqrt2, centre.y_mm + mm / std::numbers::sqrt2});
    EXPECT_NEAR(chassis.sense(lights, 0).centre, 60 + 800 * std::exp(-mm * mm / 4.5), 0.52) << mm;
  }
}

TEST_F(Sensing, SeesTheCentreLedDarkForThreeSymbolsIn41) {
  lights.set(field, every_led);
  Chassis chassis(ideal_condition, 1, 0, field, Direction::north);
  int dark = 0;
  for (int symbol = 0; symbol < 410; ++symbol) {
    const Light light = chassis.sense(lights, symbol * 250);
    dark += static_cast<int>(light.centre == 60);
    EXPECT_EQ(light.front, 860);
  }
  EXPECT_EQ(dark, 30);
}

TEST_F(Sensing, HasTheErrorsOfItsCondition) {
  lights.set(field, every_led);
  Sample noise;
  Sample gain;
  Sample offset_squared;
  for (int number = 0; number < 4000; ++number) {
    noise.add(sense({.adc_noise_sd = 8}, number).centre);
    gain.add(sense({.gain_sd_percent = 5}, number).front / 860.0);
    const int shifted = sense({.sensor_offset_sd_mm = 0.2}, number).front;
    offset_squared.add(-4.5 * std::log((shifted - 60) / 800.0));
  }
  EXPECT_NEAR(noise.mean(), 860, 0.4);
  EXPECT_NEAR(noise.sd(), 8, 0.3);
  EXPECT_NEAR(gain.sd(), 0.05, 0.002);
  EXPECT_NEAR(offset_squared.mean(), 2 * 0.2 * 0.2, 0.005);
}

TEST_F(Sensing, IsClippedToTenBits) {
  Sample counts;
  for (int number = 0; number < 100; ++number) {
    counts.add(sense({.adc_noise_sd = 1000}, number).centre);
  }
  EXPECT_EQ(counts.largest(), 1023);
}

}  // namespace
}  // namespace rally
