// The tracking correction on the twin's chassis.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "host/match/test_drive.hpp"
#include "tests/twin/drive_rig.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {
namespace {

constexpr Motion forward{MotionKind::forward, 1};
constexpr Motion back{MotionKind::back, 1};

bool went_well(const DrivenMove& move) {
  return !move.outcome.strayed && !move.report.lost;
}

// Standard moves. The robot is not told when it is put back.
std::vector<DrivenMove> wander(Rig& rig, int count, const Parameters& parameters, int stream = 0) {
  Random random(1, Concern::test, stream);
  std::vector<DrivenMove> moves;
  for (int number = 0; number < count; ++number) {
    moves.push_back(rig.drive(draw_standard_motion(random), parameters));
    if (!went_well(moves.back())) {
      rig.chassis.put_back();
    }
  }
  return moves;
}

TEST(Tracking, MeetsItsTargetsOnTheStandardDrive) {
  const DriveSummary typical =
      standard_drive({.condition = typical_condition, .parameters = tracking, .moves = 20'000});
  EXPECT_EQ(typical.strays + typical.lost, 0);
  EXPECT_LT(typical.time_ratio, 1.15);
  EXPECT_LT(typical.position_p95_mm, 0.4);

  const DriveSummary worst =
      standard_drive({.condition = worst_condition, .parameters = tracking, .moves = 20'000});
  EXPECT_EQ(worst.strays + worst.lost, 0);
  EXPECT_LT(worst.time_ratio, 1.30);
  EXPECT_LT(worst.position_p95_mm, 0.55);
}

TEST(Tracking, HoldsUpBeyondTheWorstCondition) {
  const std::vector<std::pair<double Condition::*, double>> hardships{
      {&Condition::heading_bound_deg, 6.5}, {&Condition::distance_bound_mm, 1.6},
      {&Condition::adc_noise_sd, 20},       {&Condition::wheel_sd_percent, 2},
      {&Condition::base_sd_percent, 4},     {&Condition::gain_sd_percent, 20}};
  for (const auto& [member, value] : hardships) {
    DriveOptions options{.condition = worst_condition, .parameters = tracking, .moves = 2000};
    options.condition.*member = value;
    const DriveSummary summary = standard_drive(options);
    EXPECT_LE(summary.strays + summary.lost, 2) << value;
    EXPECT_LT(summary.time_ratio, 1.42) << value;
  }
}

TEST(Tracking, EndsEveryMotionOnTheCentre) {
  for (const Motion motion : every_kind_of_motion) {
    const DrivenMove move = Rig(ideal_condition).drive(motion, tracking);
    EXPECT_TRUE(went_well(move));
    EXPECT_LT(move.outcome.position_error_mm, 0.3);
    EXPECT_LT(move.outcome.heading_error_deg, 1);
  }
}

TEST(Tracking, ReversesWithoutTurningAbout) {
  Rig rig(typical_condition);
  wander(rig, 20, tracking);
  rig.begin(back, tracking);
  rig.light_trip(every_led);
  const double start_rad = rig.chassis.pose().heading_rad;
  double widest_rad = 0;
  while (!rig.chassis.drive(rig.steering, rig.lights, rig.chassis.clock_us())) {
    widest_rad = std::max(widest_rad, std::abs(rig.chassis.pose().heading_rad - start_rad));
  }
  EXPECT_LT(widest_rad, 30 * dimension::degree_rad);
  EXPECT_FALSE(rig.chassis.outcome().strayed);
}

TEST(Tracking, StepsNoFasterThanTheStepRate) {
  Rig rig(worst_condition);
  rig.light_row(4);
  rig.begin({MotionKind::forward, 3}, tracking);
  for (bool over = false; !over;) {
    const std::int64_t tick_us = rig.chassis.clock_us();
    const std::int64_t steps = rig.chassis.motor_steps();
    over = rig.chassis.drive(rig.steering, rig.lights, tick_us);
    ASSERT_TRUE(rig.chassis.motor_steps() == steps || rig.chassis.clock_us() - tick_us >= 1250);
  }
}

Condition misbuilt() {
  Condition condition = typical_condition;
  condition.wheel_sd_percent = 0;
  condition.base_sd_percent = 0;
  condition.left_wheel_mm *= 1.02;
  condition.right_wheel_mm *= 0.99;
  condition.wheel_base_mm *= 0.97;
  return condition;
}

TEST(Tracking, LearnsTheWheelsAndForgetsThemWhenAsked) {
  Rig rig(misbuilt());
  wander(rig, 200, tracking);
  const LearnedTrims trims = rig.steering.trims();
  EXPECT_NEAR(trims.left_wheel, 200, 45);
  EXPECT_NEAR(trims.right_wheel, -100, 45);
  EXPECT_NEAR(trims.wheel_base, -300, 60);
  rig.steering.forget_trims();
  EXPECT_EQ(rig.steering.trims(), LearnedTrims());
}

TEST(Tracking, StartsItsTrimsFromTheParameters) {
  Steering steering;
  steering.start(forward,
                 with(Parameter::steps_per_field, 750, with(Parameter::wheel_trim, 20, tracking)));
  EXPECT_NEAR(steering.trims().left_wheel, 500, 2);
  EXPECT_NEAR(steering.trims().right_wheel, 300, 2);
}

TEST(Tracking, LearnsTheSizeOfTheSpots) {
  for (const int spot_um : {1200, 1900}) {
    Rig rig(typical_condition);
    const Parameters parameters = with(Parameter::spot_size, spot_um, tracking);
    wander(rig, 50, parameters);
    const DriveSummary summary = summarise(wander(rig, 300, parameters));
    EXPECT_EQ(summary.strays + summary.lost, 0);
    EXPECT_LT(summary.position_p95_mm, 0.42);
    EXPECT_LT(summary.time_ratio, 1.16);
  }
}

TEST(Tracking, NoticesWhenAHandHasMovedIt) {
  for (int number = 0; number < 200; ++number) {
    Rig rig(typical_condition, number);
    rig.drive({MotionKind::centre}, tracking);
    rig.chassis.put_down({1.6 * std::cos(number), 1.6 * std::sin(number), 0.1});
    const DrivenMove move = rig.drive(number % 2 == 0 ? forward : back, tracking);
    ASSERT_FALSE(move.report.lost) << number;
    ASSERT_LT(move.outcome.position_error_mm, 0.7) << number;
  }
}

TEST(Tracking, SurvivesBeingPutBackAndOtherCorrections) {
  Random random(1, Concern::test);
  Rig rig(worst_condition);
  for (int number = 0; number < 2000; ++number) {
    ASSERT_TRUE(went_well(rig.drive(draw_standard_motion(random), tracking))) << number;
    const int upset = random.below(4);
    if (upset < 2) {
      rig.drive(draw_standard_motion(random), defaults_of(static_cast<Correction>(upset)));
    }
    if (upset % 2 == 0) {
      rig.chassis.put_back();
    }
  }
}

TEST(Tracking, DrivesOverOneDeadLed) {
  for (int number = 0; number < 100; ++number) {
    Rig rig(typical_condition, number);
    rig.light_row(3);
    rig.lights.set({1, 0}, every_led & ~navigation_led(Direction::west));
    rig.begin({MotionKind::forward, 2}, tracking);
    rig.chassis.drive(rig.steering, rig.lights, minute_us);
    ASSERT_FALSE(rig.steering.report().lost || rig.chassis.outcome().strayed) << number;
  }
}

}  // namespace
}  // namespace rally
