// The arithmetic of the tracking correction, on made-up numbers.
#include <gtest/gtest.h>

#include <cmath>

#include "firmware/robot/belief.hpp"
#include "firmware/robot/fixed_point.hpp"
#include "firmware/robot/glow_gauge.hpp"
#include "firmware/robot/light_meter.hpp"
#include "firmware/robot/spot_fit.hpp"

namespace rally {
namespace {

double real(Fixed number) {
  return number.raw() / 65536.0;
}

Fixed fixed(double number) {
  return Fixed::from_raw(static_cast<std::int32_t>(std::lround(number * 65536)));
}

TEST(Fixed, AgreesWithFloatingPoint) {
  for (const double a : {-170.3, -1.0, -0.004, 0.0, 0.73, 2.0, 181.0}) {
    for (const double b : {-180.9, -0.5, 0.01, 1.0, 99.99}) {
      EXPECT_NEAR(real(fixed(a) * fixed(b)), real(fixed(a)) * real(fixed(b)), 1e-5);
    }
    EXPECT_NEAR(real(fixed(a) / fixed(0.25)), a * 4, 1e-4);
  }
  EXPECT_GT(real(Fixed::ratio(1'000'000, 3)), 32'000);
  EXPECT_NEAR(real(square_root(Fixed(2))), std::sqrt(2), 0.004);
  for (int value = 1; value < 1024; ++value) {
    EXPECT_NEAR(real(log_of_1024_over(value)), std::log(1024.0 / value), 0.001);
  }
  for (int x = -200; x <= 200; ++x) {
    EXPECT_NEAR(bell(x) / double{bell_top}, std::exp(-x * x / 512.0), 0.006);
  }
}

TEST(Belief, CarriesAMeasurementToWhatDependsOnIt) {
  Belief belief;
  belief.reset(State::left, 3);
  belief.reset(State::heading, 4);
  belief.couple(State::left, State::heading, 1);
  EXPECT_EQ(belief.variance(State::left), 25);

  belief.turn_axes(-1);
  belief.measure(belief.quantity(State::along), {.steps = -10, .variance = 25});
  EXPECT_NEAR(real(belief[State::along]), -5, 0.001);
  EXPECT_NEAR(real(belief[State::heading]), 3.2, 0.001);
  EXPECT_NEAR(real(belief.variance(State::heading)), 16 - 256 / 50.0, 0.001);
}

// The sensor is really 7 steps further on and 12 further to the right than believed.
SpotFit::Result fit_path(double weave_steps, int brightness) {
  SpotFit fit;
  for (int along = -50; along <= 0; ++along) {
    const double left = weave_steps * std::max(0.0, 1 - std::abs(along + 16) / 16.0);
    const double square = squared(along + 7) + squared(left - 12);
    const double dimness = square + 1095 * std::log(1024.0 / brightness);
    fit.add({.counts = static_cast<int>(brightness * std::exp(-square / 1095)),
             .residue = static_cast<int>(std::lround(dimness - squared(along) - squared(left))),
             .along = along,
             .left = fixed(left)});
  }
  return fit.solve();
}

TEST(SpotFit, FindsTheSideOnlyFromABentPath) {
  for (const int brightness : {300, 900}) {
    const SpotFit::Result bent = fit_path(8, brightness);
    EXPECT_NEAR(real(bent.along.steps), 7, 0.2);
    EXPECT_NEAR(real(bent.left.steps), -12, 0.2);
    EXPECT_LT(real(bent.left.variance), 3);
  }
  const SpotFit::Result straight = fit_path(0, 900);
  EXPECT_NEAR(real(straight.along_alone.steps), 7, 0.2);
  EXPECT_GT(real(straight.left.variance), 1000);
  EXPECT_EQ(SpotFit().solve().along.variance, Estimate::unknown);
}

GlowGauge::Verdict verdict_on(int excess_dimness, Estimate left) {
  constexpr int usual = 270;
  GlowGauge gauge;
  for (int led = 0; led < 50; ++led) {
    gauge.weigh(usual, {0, 1});
    gauge.conclude();
  }
  gauge.weigh(usual + excess_dimness, left);
  return gauge.conclude();
}

TEST(GlowGauge, IsOnlySureOfASideThatTheBeliefFavours) {
  const Estimate favoured = verdict_on(squared(10), {7, 9}).change;
  EXPECT_NEAR(real(favoured.steps), 3, 0.5);
  EXPECT_LT(real(favoured.variance), 2);

  const Estimate either = verdict_on(squared(10), {0, 36}).change;
  EXPECT_NEAR(real(either.steps), 0, 0.1);
  EXPECT_GT(real(either.variance), 80);

  EXPECT_FALSE(verdict_on(squared(20), {0, 64}).too_dim);
  EXPECT_TRUE(verdict_on(700, {0, 4}).too_dim);
}

TEST(LightMeter, LearnsTheRoomAndDropsGapsAndClippedReadings) {
  LightMeter meter;
  for (int reading = 0; reading < 400; ++reading) {
    meter.learn_room(300);
  }
  EXPECT_FALSE(meter.shows_led(320));
  EXPECT_EQ(meter.usable_counts(800), 0);
  EXPECT_EQ(meter.usable_counts(810), 510);
  EXPECT_EQ(meter.usable_counts(400), 0);
  EXPECT_EQ(meter.usable_counts(830), 530);
  EXPECT_EQ(meter.usable_counts(max_light), 0);
}

}  // namespace
}  // namespace rally
