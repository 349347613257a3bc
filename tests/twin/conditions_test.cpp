// What users add to a condition: each flaw alone on an otherwise ideal robot.
#include <gtest/gtest.h>

#include <cmath>

#include "tests/twin/matches.hpp"
#include "twin/lab/condition_file.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {
namespace {

using dimension::step_mm;

// Wheels that start at the origin, heading east.
class Roller {
 public:
  explicit Roller(const Condition& condition, std::uint64_t seed = 1)
      : build_(Random(seed, Concern::robot)),
        wheels_(condition, build_, Random(seed, Concern::drive)),
        traction_(Traction::of(condition, FloorFlaws(condition, seed))) {}

  TruePose roll(int left, int right, int steps) {
    for (int step = 0; step < steps; ++step) {
      if (traction_) {
        traction_->roll(left, right, wheels_);
      } else {
        wheels_.roll(left, right);
      }
    }
    return wheels_.pose();
  }

 private:
  Noise build_;
  Wheels wheels_;
  std::optional<Traction> traction_;
};

// What robot `number` reads on each of 900 fields whose LEDs are all on.
std::vector<Light> survey(const Condition& condition, std::uint64_t seed = 1, int number = 0) {
  Chassis chassis(condition, seed, number, {}, Direction::north);
  FloorLights lights;
  std::vector<Light> readings;
  for (int place = 0; place < 900; ++place) {
    const Point field{place % 30 - 15, place / 30 - 15};
    lights.set(field, every_led);
    chassis.put_down(centred_on(field, Direction::north));
    readings.push_back(chassis.sense(lights, 0));
  }
  return readings;
}

double share_reading(const std::vector<Light>& readings, std::uint16_t Light::*sensor, int counts) {
  const auto matches = [&](const Light& light) { return light.*sensor == counts; };
  return static_cast<double>(std::count_if(readings.begin(), readings.end(), matches)) /
         static_cast<double>(readings.size());
}

int strays_under(const Condition& condition, int step_rate = 800) {
  DriveOptions options{.condition = condition, .moves = 50};
  options.parameters.set(Parameter::correction, static_cast<int>(Correction::none));
  options.parameters.set(Parameter::step_rate, step_rate);
  return standard_drive(options).strays;
}

TEST(Flaws, AreAbsentFromTheFixedConditions) {
  for (const Condition& condition : conditions) {
    EXPECT_FALSE(Traction::of(condition, FloorFlaws(condition, 1)));
    Battery battery(condition);
    battery.run_motors(100'000'000'000);
    EXPECT_EQ(battery.strength(), 1);
  }
}

TEST(Flaws, FixedSizesAndSlipScaleTheTravel) {
  EXPECT_NEAR(Roller({.slip_percent = 2}).roll(1, 1, 1000).x_mm, 980 * step_mm, 1e-6);
  const TruePose curved =
      Roller({.left_wheel_mm = 12, .right_wheel_mm = 12.49, .wheel_base_mm = 35}).roll(1, 1, 1000);
  EXPECT_NEAR(curved.heading_rad, 1000 * step_mm * 0.04 / 35, 1e-9);
}

TEST(Flaws, BacklashSwallowsStepsAtEachReversal) {
  Roller roller({.backlash_steps = 5});
  EXPECT_NEAR(roller.roll(1, 1, 100).x_mm, 97.5 * step_mm, 1e-9);
  EXPECT_NEAR(roller.roll(-1, -1, 5).x_mm, 97.5 * step_mm, 1e-9);
  EXPECT_NEAR(roller.roll(-1, -1, 10).x_mm, 87.5 * step_mm, 1e-9);
  // Only the right motor reverses.
  EXPECT_NEAR(roller.roll(-1, 1, 5).heading_rad, 5 * step_mm / dimension::wheel_base_mm, 1e-9);
}

TEST(Flaws, DirtSlowsTheWheelThatIsOnIt) {
  const Condition dirty{.dirt_percent = 20, .dirt_slip_percent = 10};
  double travel_mm = 0;
  int turned = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const TruePose end = Roller(dirty, seed).roll(1, 1, 780);
    travel_mm += std::hypot(end.x_mm, end.y_mm) / 100;
    turned += static_cast<int>(std::abs(end.heading_rad) > 0.005);
  }
  EXPECT_NEAR(travel_mm, 50 * 0.98, 0.15);
  EXPECT_GT(turned, 50);
}

TEST(Flaws, ASeamTakesTravelFromAWheelThatClimbsIt) {
  const Condition uneven{.seam_step_mm = 0.3};
  int climbs = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Roller roller(uneven, seed);
    // The first seam is 125 mm away.
    ASSERT_NEAR(roller.roll(1, 1, 1940).x_mm, 1940 * step_mm, 1e-9);
    const double lost_mm = 2040 * step_mm - roller.roll(1, 1, 100).x_mm;
    EXPECT_LT(lost_mm, 0.95);
    climbs += static_cast<int>(lost_mm > 0.05);
  }
  EXPECT_NEAR(climbs, 55, 15);
}

TEST(Flaws, ChangeTheLightOnTheirShareOfTheFloor) {
  const auto dirty = survey({.dirt_percent = 20, .dirt_dimming_percent = 25});
  EXPECT_NEAR(share_reading(dirty, &Light::centre, 660), 0.2, 0.04);
  const auto dim = survey({.dim_leds_percent = 30, .dim_level_percent = 50});
  EXPECT_NEAR(share_reading(dim, &Light::centre, 460), 0.3, 0.04);
  EXPECT_NEAR(share_reading(dim, &Light::front, 860), 0.7, 0.04);
  const auto dead = survey({.dead_leds_percent = 10});
  EXPECT_NEAR(share_reading(dead, &Light::front, 60), 0.1, 0.03);
  EXPECT_EQ(share_reading(dead, &Light::centre, 860), 1);
  EXPECT_EQ(share_reading(survey({.ambient_counts = 200}), &Light::front, 1000), 1);
  EXPECT_EQ(share_reading(survey({.ambient_counts = 300}), &Light::front, 1023), 1);
}

TEST(Flaws, LieWhereTheSeedPutsThemForEveryRobot) {
  const auto fronts = [](std::uint64_t seed, int number) {
    std::vector<int> counts;
    for (const Light light : survey(
             {.dirt_percent = 10, .dim_leds_percent = 10, .dead_leds_percent = 10}, seed, number)) {
      counts.push_back(light.front);
    }
    return counts;
  };
  EXPECT_EQ(fronts(1, 0), fronts(1, 5));
  EXPECT_NE(fronts(1, 0), fronts(2, 0));
}

TEST(Flaws, ABatteryFadesWithMotorTime) {
  Battery battery({.motor_drain_ma = 500});
  battery.run_motors(108 * 60'000'000LL);
  EXPECT_NEAR(battery.strength() * StepperMotor::pull_out_rate, 900, 1e-6);
  battery.run_motors(60 * 60'000'000LL);
  EXPECT_NEAR(battery.strength() * StepperMotor::pull_out_rate, 600, 1e-6);
}

TEST(Flaws, AWeakBatteryStallsAFastRobot) {
  EXPECT_EQ(strays_under({}, 1100), strays_under({}));
  EXPECT_EQ(strays_under({.charge_percent = 30}), strays_under({}));
  EXPECT_GT(strays_under({.charge_percent = 30}, 1100), 30);
  // The rate of 800 needs 6.7 %, and this drain takes 1 % in 18 s.
  const int fading = strays_under({.charge_percent = 8, .motor_drain_ma = 2000});
  EXPECT_GT(fading, 15);
  EXPECT_LT(fading, 40);
}

TEST(Flaws, ReachTheStandardDrive) {
  DriveOptions options{.condition = ideal_condition, .moves = 50};
  options.parameters.set(Parameter::correction, static_cast<int>(Correction::none));
  const double ideal_mm = standard_drive(options).position_p95_mm;
  for (const Condition& flawed : {Condition{.backlash_steps = 20}, Condition{.dirt_percent = 30},
                                  Condition{.seam_step_mm = 1}}) {
    options.condition = flawed;
    EXPECT_GT(standard_drive(options).position_p95_mm, 1.2 * ideal_mm);
  }
}

TEST(Flaws, NeverChangeHowAMatchGoes) {
  SessionSpec spec = match_on(load_board("sprint"), 1, 2);
  spec.match->round_limit = 3;
  const Summary usual = play_out(spec);
  std::vector<Condition> flawed{{.name = "dead LEDs", .dead_leds_percent = 20}};
  for (const std::string& name : condition_names()) {
    flawed.push_back(load_condition(name));
  }
  for (const Condition& condition : flawed) {
    SCOPED_TRACE(condition.name);
    twin_of(spec).settings.condition = condition;
    EXPECT_EQ(play_out(spec).progress, usual.progress);
  }
}

}  // namespace
}  // namespace rally
