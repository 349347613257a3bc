// Steering by itself, on made-up light. The twin's tests drive it over a floor.
#include "firmware/robot/steering.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <optional>
#include <sstream>
#include <string>

#include "firmware/robot/peak_search.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using Profile = std::function<double(int position)>;

// Light as a sensor sees it, by the step, when it crosses an LED at `middle`.
Profile spot_at(int middle, double peak = 800) {
  return [=](int position) {
    return 60 + peak * std::exp(-std::pow((position - middle) / 23.4, 2) / 2);
  };
}

struct SearchResult {
  std::optional<int> middle;
  int lowest = 0;
  int highest = 0;
};

SearchResult aim(int expected, const Profile& profile) {
  const Parameters parameters;
  Ramp ramp;
  ramp.reset(parameters);
  PeakSearch search;
  search.start(Axis::spin, expected, parameters, ramp);
  SearchResult result;
  int previous = 0;
  for (;; ramp.step()) {
    const int position = ramp.position(Axis::spin);
    const double counts =
        std::min<double>(std::max(profile(position), profile(previous)), max_light);
    previous = position;
    result.lowest = std::min(result.lowest, position);
    result.highest = std::max(result.highest, position);
    if (search.watch({.front = static_cast<std::uint16_t>(counts)}, ramp)) {
      result.middle = search.middle();
      return result;
    }
  }
}

TEST(PeakSearch, FindsTheMiddleOnEitherSide) {
  for (int middle = -130; middle <= 130; ++middle) {
    EXPECT_EQ(aim(0, spot_at(middle)).middle, middle);
  }
}

TEST(PeakSearch, FindsTheMiddleOfDimAndOfClippedSpots) {
  EXPECT_EQ(aim(0, spot_at(-9, 200)).middle, -9);
  EXPECT_EQ(aim(0, spot_at(-9, 2000)).middle, -9);
}

TEST(PeakSearch, IgnoresTheLedThatATurnStartsOn) {
  const Profile two_leds = [](int position) {
    return std::max(spot_at(0)(position), spot_at(-430)(position));
  };
  const SearchResult result = aim(-415, two_leds);
  EXPECT_EQ(result.middle, -430);
  EXPECT_GT(result.lowest, -445);
}

TEST(PeakSearch, KeepsToItsSpanInTheDark) {
  const SearchResult result = aim(0, spot_at(0, 50));
  const int span = Parameters()[Parameter::aim_span];
  EXPECT_EQ(result.middle, std::nullopt);
  EXPECT_EQ(result.lowest, -span);
  EXPECT_EQ(result.highest, span);
}

struct Steps {
  int left = 0;
  int right = 0;
  int elapsed_us = 0;
};

Steps finish_in_the_dark(Steering& steering) {
  Steps steps;
  Stride stride;
  do {
    stride = steering.tick({});
    steps.left += stride.left;
    steps.right += stride.right;
    steps.elapsed_us += stride.delay_us;
  } while (stride.delay_us != 0);
  return steps;
}

TEST(Steering, CountsStepsWithoutCorrection) {
  Parameters parameters;
  parameters.set(Parameter::correction, static_cast<int>(Correction::none));
  const auto expect_steps = [&](Motion motion, int left, int right) {
    Steering steering;
    steering.start(motion, parameters);
    const Steps steps = finish_in_the_dark(steering);
    EXPECT_EQ(steps.left, left);
    EXPECT_EQ(steps.right, right);
    EXPECT_EQ(steering.report(), (MoveReport{.duration_ms = std::uint16_t(steps.elapsed_us / 1000),
                                             .left_steps = std::int16_t(steps.left),
                                             .right_steps = std::int16_t(steps.right)}));
  };
  expect_steps({MotionKind::centre}, 0, 0);
  expect_steps({MotionKind::forward, 3}, 2340, 2340);
  expect_steps({MotionKind::back, 1}, -780, -780);
  expect_steps({MotionKind::left}, -415, 415);
  expect_steps({MotionKind::right}, 415, -415);
  expect_steps({MotionKind::about}, -830, 830);
}

TEST(Steering, StopsWhereTheFirstMissingLedShouldBe) {
  Parameters parameters;
  parameters.set(Parameter::correction, static_cast<int>(Correction::classic));
  Steering steering;
  steering.start({MotionKind::forward, 3}, parameters);
  const Steps steps = finish_in_the_dark(steering);
  EXPECT_TRUE(steering.report().lost);
  EXPECT_EQ(steps.left, 260);
  EXPECT_EQ(steps.right, 260);
}

TEST(Steering, KeepsTheParametersThatItStartedWith) {
  Parameters parameters;
  parameters.set(Parameter::correction, static_cast<int>(Correction::classic));
  Steering steering;
  steering.start({MotionKind::left}, parameters);
  parameters.set(Parameter::steps_per_turn, 370);
  EXPECT_EQ(finish_in_the_dark(steering).right, 415);
}

TEST(Parameters, RefuseWhatIsOutOfRangeOrUnknown) {
  Parameters parameters;
  EXPECT_FALSE(parameters.set(Parameter::step_rate, 199));
  EXPECT_FALSE(parameters.set(Parameter::step_rate, 1501));
  EXPECT_FALSE(parameters.set(static_cast<Parameter>(parameter_count), 0));
  EXPECT_EQ(parameters, Parameters());
  EXPECT_TRUE(parameters.set(Parameter::step_rate, 1500));
  EXPECT_EQ(parameters[Parameter::step_rate], 1500);
}

TEST(Parameters, StandInTheManualAsInTheCode) {
  std::ostringstream rows;
  for (const ParameterInfo& row : parameter_table) {
    rows << "| `" << row.name << "` | " << row.label << " | " << row.initial << " | " << row.minimum
         << " to " << row.maximum << " | " << (row.choices ? row.choices : row.unit) << " | "
         << row.help << " |\n";
  }
  std::ostringstream manual;
  manual << std::ifstream(SOURCE_DIR "/docs/driving.md").rdbuf();
  EXPECT_THAT(manual.str(), testing::HasSubstr("--- |\n" + rows.str() + "\n"));
}

}  // namespace
}  // namespace rally
