// The firmware's steering on the twin's chassis.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <map>

#include "host/match/test_drive.hpp"
#include "tests/twin/drive_rig.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {
namespace {

const Parameters blind = defaults_of(Correction::none);

TEST(StandardDrive, MixesItsMovesAsStated) {
  Random random(1, Concern::test);
  std::map<std::pair<MotionKind, int>, double> percent;
  for (int draw = 0; draw < 100'000; ++draw) {
    const Motion motion = draw_standard_motion(random);
    percent[{motion.kind, motion.fields}] += 0.001;
  }
  using enum MotionKind;
  const decltype(percent) stated{{{forward, 1}, 45}, {{forward, 2}, 5}, {{forward, 3}, 5},
                                 {{back, 1}, 10},    {{left, 0}, 15},   {{right, 0}, 15},
                                 {{about, 0}, 5}};
  for (const auto& [motion, share] : stated) {
    EXPECT_NEAR(percent[motion], share, 0.5);
  }
}

TEST(StandardDrive, SumsUpItsMoves) {
  std::vector<DrivenMove> moves;
  for (int number = 100; number > 0; --number) {
    moves.push_back({.motion = {number % 2 == 0 ? MotionKind::right : MotionKind::left},
                     .report = {.lost = number == 1},
                     .outcome = {number > 97, number * 0.01, number * 0.1},
                     .duration_us = 2 * 415 * 1250,
                     .motor_steps = 500});
  }
  const DriveSummary summary = summarise(moves);
  EXPECT_EQ(summary.strays, 3);
  EXPECT_EQ(summary.lost, 1);
  EXPECT_EQ(summary.motor_steps, 50'000);
  EXPECT_DOUBLE_EQ(summary.time_ratio, 2);
  EXPECT_DOUBLE_EQ(summary.position_p95_mm, 0.95);
  EXPECT_DOUBLE_EQ(summary.heading_p95_deg, 9.5);
}

TEST(StandardDrive, StraysOftenWithoutCorrection) {
  const DriveSummary summary = standard_drive({.parameters = blind, .moves = 1020});
  EXPECT_EQ(summary.moves, 1020);
  EXPECT_GT(summary.strays, 150);
  EXPECT_NEAR(summary.time_ratio, 1.005, 0.005);
}

TEST(StandardDrive, NeverStraysWithTheClassicCorrection) {
  const DriveSummary typical =
      standard_drive({.condition = typical_condition, .parameters = classic, .moves = 10'000});
  EXPECT_EQ(typical.strays + typical.lost, 0);
  EXPECT_LT(typical.time_ratio, 1.62);
  EXPECT_LT(typical.position_p95_mm, 0.23);

  const DriveSummary worst =
      standard_drive({.condition = worst_condition, .parameters = classic, .moves = 10'000});
  EXPECT_EQ(worst.strays + worst.lost, 0);
  EXPECT_LT(worst.time_ratio, 1.93);
  EXPECT_LT(worst.position_p95_mm, 0.36);
}

// Takes a few minutes, and prints what it finds.
TEST(StandardDrive, DISABLED_MillionMoves) {
  for (const Parameters& parameters : {blind, classic, tracking}) {
    for (const Condition& condition : {typical_condition, worst_condition}) {
      const DriveSummary summary = standard_drive(
          {.condition = condition, .parameters = parameters, .seed = 100, .moves = 1'000'000});
      constexpr std::array names{"none", "classic", "tracking"};
      fmt::print("| `{}` | `{}` | {} | {} | {:.2f} | {:.2f} mm | {:.1f} degrees |\n",
                 names[parameters[Parameter::correction]], condition.name, summary.strays,
                 summary.lost, summary.time_ratio, summary.position_p95_mm,
                 summary.heading_p95_deg);
      EXPECT_EQ(summary.strays + summary.lost <= 10, parameters != blind);
    }
  }
}

TEST(Classic, EndsEveryMotionOnTheCentre) {
  for (const Motion motion : every_kind_of_motion) {
    const DrivenMove move = Rig(ideal_condition).drive(motion, classic);
    EXPECT_FALSE(move.outcome.strayed || move.report.lost);
    EXPECT_LT(move.outcome.position_error_mm, 0.1);
    EXPECT_LT(move.outcome.heading_error_deg, 0.3);
    EXPECT_EQ(move.report.duration_ms, move.duration_us / 1000);
  }
}

TEST(Corrections, CentreARobotThatWasPutDownByHand) {
  for (int number = 0; number < 2000; ++number) {
    Rig rig(worst_condition, number);
    const double askew_deg = number % 21 - 10;
    rig.chassis.put_down(
        {2 * std::cos(number), 2 * std::sin(number), askew_deg * dimension::degree_rad});
    const DrivenMove move = rig.drive({MotionKind::centre}, number % 2 == 0 ? classic : tracking);
    ASSERT_FALSE(move.report.lost) << number;
    ASSERT_LT(move.outcome.position_error_mm, 0.7) << number;
    ASSERT_LT(move.outcome.heading_error_deg, 4) << number;
  }
}

TEST(Classic, ReportsTheStepsThatItCorrected) {
  Rig rig(ideal_condition);
  rig.chassis.put_down({0, 0, 5 * dimension::degree_rad});
  EXPECT_NEAR(rig.drive({MotionKind::left}, classic).report.corrected_steps, 23, 1);
}

TEST(Classic, EasingAndTheHeavyFinalEachBuyAccuracyWithTime) {
  const auto drive = [](int heavy_threshold, int ease_threshold) {
    const Parameters easing = with(Parameter::ease_threshold, ease_threshold, classic);
    return standard_drive({.condition = worst_condition,
                           .parameters = with(Parameter::heavy_threshold, heavy_threshold, easing),
                           .moves = 2000});
  };
  const DriveSummary neither = drive(200, 30);
  const DriveSummary light = drive(200, 1);
  const DriveSummary heavy = drive(0, 1);
  EXPECT_LT(light.position_p95_mm, 0.6 * neither.position_p95_mm);
  EXPECT_LT(heavy.position_p95_mm, 0.8 * light.position_p95_mm);
  EXPECT_GT(light.time_ratio, neither.time_ratio);
  EXPECT_GT(heavy.time_ratio, light.time_ratio);
}

TEST(Corrections, AreLostInTheDark) {
  for (const Motion motion : every_kind_of_motion) {
    for (const Parameters& parameters : {classic, tracking}) {
      Rig rig(worst_condition);
      rig.begin(motion, parameters);
      EXPECT_TRUE(rig.chassis.drive(rig.steering, rig.lights, minute_us));
      EXPECT_TRUE(rig.steering.report().lost);
    }
  }
}

TEST(Classic, StopsWhereTheLightsEnd) {
  Rig rig(ideal_condition);
  rig.light_row(2);
  rig.begin({MotionKind::forward, 3}, classic);
  rig.chassis.drive(rig.steering, rig.lights, minute_us);
  EXPECT_TRUE(rig.steering.report().lost);
  EXPECT_NEAR(rig.chassis.pose().x_mm, 50 + dimension::led_spacing_mm, 0.1);
  rig.chassis.put_back();
  EXPECT_EQ(rig.chassis.pose(), (TruePose{150, 0, 0}));
}

TEST(Corrections, EndNearTheirTripWithParametersAtTheirLimits) {
  Random random(1, Concern::test);
  for (int number = 0; number < 2000; ++number) {
    Parameters parameters;
    for (std::size_t row = 0; row < parameter_count; ++row) {
      const ParameterInfo& limits = parameter_table[row];
      const std::array choices{limits.minimum, limits.initial, limits.maximum};
      parameters.set(static_cast<Parameter>(row), choices[random.below(3)]);
    }
    parameters.set(Parameter::correction, 1 + random.below(2));
    const Motion motion = every_kind_of_motion[number % every_kind_of_motion.size()];
    Rig rig(worst_condition, number);
    rig.light_row(4);
    rig.begin(motion, parameters);
    ASSERT_TRUE(rig.chassis.drive(rig.steering, rig.lights, 2 * minute_us)) << number;
    // With one motor stalled, the robot swings round that wheel.
    const double reach_mm = rig.chassis.lost_steps() == 0 ? 8 : dimension::wheel_base_mm;
    const TruePose end = rig.chassis.pose();
    ASSERT_LT(std::hypot(end.x_mm, end.y_mm), reach_mm + 56 * motion.fields) << number;
  }
}

std::int64_t lost_steps(int step_rate, int rate_jump) {
  Rig rig(typical_condition);
  for (Parameters parameters : {classic, with(Parameter::wheel_trim, 30, classic), tracking}) {
    parameters.set(Parameter::step_rate, step_rate);
    parameters.set(Parameter::rate_jump, rate_jump);
    // Each motion starts the moment that the last has ended.
    rig.drive({MotionKind::centre}, parameters);
    rig.drive({MotionKind::back, 1}, parameters);
    rig.drive({MotionKind::forward, 1}, parameters);
  }
  return rig.chassis.lost_steps();
}

TEST(Ramp, LosesStepsOnlyBeyondTheLimitsOfTheMotors) {
  for (int step_rate = 200; step_rate <= 1200; step_rate += 100) {
    for (int rate_jump = 100; rate_jump <= 600; rate_jump += 25) {
      EXPECT_EQ(lost_steps(step_rate, rate_jump), 0) << step_rate << ", " << rate_jump;
    }
  }
  EXPECT_GT(lost_steps(1210, 590), 0);
  EXPECT_GT(lost_steps(800, 610), 0);
}

TEST(Ramp, TrimsUnequalWheelsBothWays) {
  Condition condition = ideal_condition;
  condition.left_wheel_mm *= 1.01;
  condition.right_wheel_mm *= 0.99;
  for (const MotionKind kind : {MotionKind::forward, MotionKind::back}) {
    EXPECT_GT(Rig(condition).drive({kind, 3}, blind).outcome.position_error_mm, 6);
    const Parameters trimmed = with(Parameter::wheel_trim, 20, blind);
    EXPECT_LT(Rig(condition).drive({kind, 3}, trimmed).outcome.position_error_mm, 0.3);
  }
}

TEST(Chassis, JudgesTheWholePathAndTheEnd) {
  const auto outcome = [](const TruePose& start, Motion motion) {
    Rig rig(ideal_condition);
    rig.chassis.put_down(start);
    return rig.drive(motion, blind).outcome;
  };
  const Motion forward{MotionKind::forward, 1};
  EXPECT_FALSE(outcome({0, 2.2, 0}, forward).strayed);
  EXPECT_FALSE(outcome({2.2, 0, 0}, forward).strayed);
  EXPECT_TRUE(outcome({2.3, 0, 0}, forward).strayed);
  EXPECT_TRUE(outcome({1.7, 1.7, 0}, {MotionKind::left}).strayed);

  const MoveOutcome recovered = outcome({0, 2.3, -2.3 / 50}, forward);
  EXPECT_TRUE(recovered.strayed);
  EXPECT_LT(recovered.position_error_mm, 0.1);
  EXPECT_NEAR(recovered.heading_error_deg, 2.64, 0.01);
}

TEST(Chassis, DrivesTheSameHoweverTimeIsSliced) {
  const auto drive_in_slices = [](int slice_us, int number) {
    Rig rig(worst_condition, number);
    rig.light_row(3);
    rig.begin({MotionKind::forward, 2}, tracking);
    for (std::int64_t now_us = 0; !rig.chassis.drive(rig.steering, rig.lights, now_us);
         now_us += slice_us) {
      EXPECT_GT(rig.chassis.clock_us(), now_us);
    }
    return std::pair{rig.chassis.pose(), rig.chassis.clock_us()};
  };
  const auto at_once = drive_in_slices(minute_us, 0);
  for (const int slice_us : {333, 1250, 20'000}) {
    EXPECT_EQ(drive_in_slices(slice_us, 0), at_once);
  }
  EXPECT_NE(drive_in_slices(minute_us, 1), at_once);
}

}  // namespace
}  // namespace rally
