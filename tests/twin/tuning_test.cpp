// Parallel drives and their statistics, the bench behind the sliders, sweeps and auto-tune.
#include <gmock/gmock.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <thread>

#include "firmware/rules/random.hpp"
#include "twin/lab/auto_tune.hpp"
#include "twin/lab/drive_tally.hpp"
#include "twin/lab/parallel.hpp"
#include "twin/lab/parameter_sweep.hpp"
#include "twin/lab/slider_bench.hpp"
#include "twin/lab/tune_guide.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Parameters with(Correction correction,
                std::initializer_list<std::pair<Parameter, int>> values = {}) {
  Parameters parameters;
  parameters.set(Parameter::correction, static_cast<int>(correction));
  for (const auto& [parameter, value] : values) {
    EXPECT_TRUE(parameters.set(parameter, value));
  }
  return parameters;
}

// Uncorrected drives are the quickest, and stray often.
DriveOptions bare_drive(int moves) {
  return {.parameters = with(Correction::none), .moves = moves};
}

DriveStatistics statistics_of(const DriveOptions& options, int threads = 1) {
  return tally_drive(options, threads).statistics();
}

// The test's time limit ends a wait that is in vain.
void wait_until(const std::function<bool()>& done) {
  while (!done()) {
    std::this_thread::sleep_for(1ms);
  }
}

bool covers(const Measured& measured, double truth) {
  return measured.low <= truth && truth <= measured.high;
}

TEST(ParallelFor, AStopLeavesTheFirstNumbersDone) {
  std::stop_source stop;
  std::vector<int> calls(100'000);
  const auto body = [&](int number) {
    ++calls[number];
    if (number >= 10) {
      stop.request_stop();
    }
  };
  const int done = parallel_for(100'000, 4, body, stop.get_token());
  EXPECT_GT(done, 10);
  EXPECT_LE(done, 14);
  EXPECT_EQ(std::count(calls.begin(), calls.begin() + done, 1), done);
  EXPECT_EQ(std::count(calls.begin(), calls.end(), 0), 100'000 - done);
}

TEST(ParallelFor, PassesOnWhatIsThrown) {
  EXPECT_THROW(parallel_for(8, 3, [](int number) { (void)std::string().at(number); }),
               std::out_of_range);
}

TEST(DriveTally, AgreesWithTheExactSummaryOnAnyNumberOfThreads) {
  const DriveOptions options = bare_drive(1730);
  const DriveStatistics statistics = statistics_of(options);
  EXPECT_EQ(statistics_of(options, 3), statistics);
  const DriveSummary exact = standard_drive(options);
  EXPECT_EQ(statistics.moves, 1730);
  EXPECT_EQ(statistics.strays, exact.strays);
  EXPECT_EQ(statistics.motor_steps, exact.motor_steps);
  EXPECT_NEAR(statistics.time_ratio.value, exact.time_ratio, 1e-9);
  EXPECT_NEAR(statistics.position_p95_mm.value / exact.position_p95_mm, 1, 0.015);
  EXPECT_NEAR(statistics.heading_p95_deg.value / exact.heading_p95_deg, 1, 0.015);
}

TEST(DriveTally, NoStraysGiveWilsonsBound) {
  DriveTally tally;
  for (int run = 0; run < 20; ++run) {
    tally.add(DrivenRun(moves_per_run, {.motion = {MotionKind::left}, .duration_us = 600'000}));
  }
  const Measured rate = tally.statistics().stray_rate;
  EXPECT_EQ(rate.low, 0);
  EXPECT_NEAR(rate.high, 3.8415 / 1003.8415, 1e-6);
}

// One robot in five is poor: slower, and with errors spread over 3 mm where the others' are over
// 1 mm. So 5 % of all moves stray, and 2.25 mm is the 95th percentile. Intervals for independent
// moves would cover these in about half of the drives.
TEST(DriveTally, IntervalsCoverTheTruthThoughMovesShareARobot) {
  constexpr int drives = 300;
  const Motion field{MotionKind::forward, 1};
  Random random(1, Concern::test);
  std::array<int, 3> covered{};
  for (int drive = 0; drive < drives; ++drive) {
    DriveTally tally;
    for (int run = 0; run < 40; ++run) {
      const bool poor = random.below(5) == 0;
      DrivenRun moves(moves_per_run, {.motion = field, .duration_us = poor ? 1'950'000 : 975'000});
      for (DrivenMove& move : moves) {
        const double error_mm = (poor ? 3 : 1) * random.below(100'000) / 1e5;
        move.outcome = {.strayed = error_mm > 2.25, .position_error_mm = error_mm};
      }
      tally.add(moves);
    }
    const DriveStatistics statistics = tally.statistics();
    covered[0] += static_cast<int>(covers(statistics.stray_rate, 0.05));
    covered[1] += static_cast<int>(covers(statistics.time_ratio, 1.2));
    covered[2] += static_cast<int>(covers(statistics.position_p95_mm, 2.25));
  }
  EXPECT_THAT(covered, testing::Each(
                           testing::AllOf(testing::Ge(0.90 * drives), testing::Le(0.99 * drives))));
}

TEST(SliderBench, RefinesToTheSameFiguresAsADriveAndThenSleeps) {
  const DriveOptions options = bare_drive(5200);
  SliderBench bench(2);
  EXPECT_EQ(bench.latest(), nullptr);
  bench.request(options);
  wait_until([&] { return !bench.busy(); });
  const auto result = bench.latest();
  EXPECT_TRUE(result->complete);
  EXPECT_EQ(result->statistics, statistics_of(options, 2));

  bench.request(options);
  const std::clock_t before = std::clock();
  std::this_thread::sleep_for(100ms);
  EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 200);
  EXPECT_EQ(bench.latest(), result);
}

TEST(SliderBench, ShowsEndsPathsAndTheWorstMove) {
  const DriveOptions options = bare_drive(2100);
  SliderBench bench(2);
  bench.request(options);
  wait_until([&] { return !bench.busy(); });
  const auto result = bench.latest();
  ASSERT_EQ(result->ends->size(), 2000U);
  ASSERT_EQ(result->paths->size(), 300U);
  for (std::size_t number = 0; number < result->paths->size(); ++number) {
    const MovePath& path = (*result->paths)[number];
    const FramePoint error = (*result->ends)[number].error;
    const double goal_mm = (path.motion.kind == MotionKind::back ? -50 : 50) * path.motion.fields;
    EXPECT_NEAR(path.points.back().along_mm, goal_mm + error.along_mm, 0.1);
    EXPECT_NEAR(path.points.back().across_mm, error.across_mm, 0.1);
    EXPECT_LT(path.points.size(), 400U);
  }
  double widest_mm = 0;
  drive_runs(options, 0, 2, {}, [&](const DrivenRun& run) {
    for (const DrivenMove& move : run) {
      widest_mm = std::max(widest_mm, move.outcome.widest_mm);
    }
    return true;
  });
  const TracedMove& worst = result->worst->moves[result->worst->move];
  EXPECT_EQ(worst.move.outcome.widest_mm, widest_mm);
  EXPECT_GT(worst.samples.size(), 400U);
}

TEST(SliderBench, AnswersWhileTheSliderKeepsMoving) {
  SliderBench bench(2);
  DriveOptions options = bare_drive(resting_moves);
  std::vector<std::uint64_t> answered;
  wait_until([&] {
    ++options.seed;
    bench.request(options);
    const auto result = bench.latest();
    if (result && (answered.empty() || answered.back() != result->options.seed)) {
      EXPECT_GE(result->statistics.moves, 1000);
      answered.push_back(result->options.seed);
    }
    return answered.size() == 3;
  });
  EXPECT_TRUE(std::is_sorted(answered.begin(), answered.end()));
  bench.hold(true);
  wait_until([&] { return !bench.busy(); });
  EXPECT_EQ(bench.latest()->options.seed, options.seed);
  EXPECT_FALSE(bench.latest()->complete);
}

TEST(SliderBench, RefinesABaselineThatWasPinnedAtOnce) {
  SliderBench bench(2);
  DriveOptions options = bare_drive(1500);
  bench.request(options);
  bench.pin();
  options.parameters.set(Parameter::step_rate, 400);
  bench.request(options);
  wait_until([&] { return !bench.busy(); });
  EXPECT_EQ(bench.pinned()->statistics.moves, 1500);
  EXPECT_NEAR(bench.latest()->statistics.time_ratio.value,
              2 * bench.pinned()->statistics.time_ratio.value, 0.05);

  bench.request(bare_drive(1500));
  EXPECT_EQ(bench.latest(), bench.pinned());
  bench.unpin();
  EXPECT_EQ(bench.pinned(), nullptr);
}

TEST(ParameterSweep, EachPointIsTheDriveOfItsValues) {
  const SweepRequest request{bare_drive(250), whole_range(Parameter::steps_per_field, 3),
                             SweepAxis{Parameter::step_rate, {400, 800}}};
  const ParameterSweep sweep(request, 2);
  wait_until([&] { return sweep.latest()->complete; });
  const auto result = sweep.latest();
  EXPECT_EQ(result->progress, 1);
  DriveOptions corner = bare_drive(250);
  corner.parameters.set(Parameter::steps_per_field, info(Parameter::steps_per_field).maximum);
  corner.parameters.set(Parameter::step_rate, 400);
  EXPECT_EQ(result->at(2, 0), statistics_of(corner));
  EXPECT_LT(result->at(1, 1).strays, result->at(0, 1).strays);
}

TEST(ParameterSweep, BeginsCoarselyAndCanBeCancelled) {
  const ParameterSweep sweep({bare_drive(100'000'000), whole_range(Parameter::step_rate, 101)}, 1);
  wait_until([&] { return sweep.latest()->at(1).moves > 0 || sweep.latest()->at(100).moves > 0; });
  const auto result = sweep.latest();
  EXPECT_GT(result->at(100).moves, 0);
  EXPECT_GT(result->nearest(99).moves, 0);
  EXPECT_FALSE(result->complete);
}

TEST(ParameterSweep, RefusesBadAxes) {
  const SweepAxis speeds = whole_range(Parameter::step_rate, 3);
  EXPECT_THROW(ParameterSweep({{}, speeds, speeds}), std::invalid_argument);
  EXPECT_THROW(ParameterSweep({{}, {Parameter::step_rate, {0}}}), std::invalid_argument);
  EXPECT_THROW(ParameterSweep({{}, {Parameter::step_rate, {}}}), std::invalid_argument);
}

TEST(AutoTune, ReadsRareStraysOffTheTail) {
  // An exponential tail: e^-9 of these would be over 2.25 mm, though none of the 2,000 is.
  std::vector<double> widest_mm(2000);
  for (int rank = 0; rank < 2000; ++rank) {
    widest_mm[rank] = -0.25 * std::log((rank + 0.5) / 2000);
  }
  EXPECT_NEAR(std::log(extrapolated_strays(widest_mm)), -9, 0.2);
}

TEST(AutoTune, BetterIsFasterWithinTheBudgetOrElseStrayingLess) {
  const auto drive = [](double failures, double at_most, double time) {
    return DriveStatistics{.failure_rate = {failures, 0, at_most}, .time_ratio = {time}};
  };
  const DriveStatistics good = drive(0.5e-3, 2e-3, 2);
  EXPECT_TRUE(did_better(drive(0.6e-3, 1e-3, 1.9), good, 1e-3));
  EXPECT_FALSE(did_better(drive(0.6e-3, 1.1e-3, 1), good, 1e-3));
  EXPECT_FALSE(did_better(drive(0, 0.1e-3, 2), good, 1e-3));
  const DriveStatistics poor = drive(5e-3, 6e-3, 2);
  EXPECT_TRUE(did_better(drive(3e-3, 4e-3, 3), poor, 1e-3));
  EXPECT_FALSE(did_better(drive(4.5e-3, 5.5e-3, 1), poor, 1e-3));
}

TuneRequest quick_tune(const Parameters& start, double budget) {
  return {.start = start, .budget = budget, .effort = least_tune_effort, .threads = 2};
}

TEST(AutoTune, SpeedsUpASlowSetAndLeavesTheRestAlone) {
  const Parameters start =
      with(Correction::none, {{Parameter::step_rate, 300}, {Parameter::aim_span, 77}});
  TuneRequest request = quick_tune(start, 0.02);
  request.condition = ideal_condition;
  double share = 0;
  const TuneResult result = auto_tune(request, {}, [&share](const TuneProgress& progress) {
    EXPECT_GE(progress.share, share);
    share = progress.share;
  });
  EXPECT_EQ(share, 1);
  EXPECT_TRUE(result.improved && result.within_budget) << result.verdict;
  EXPECT_EQ(result.parameters[Parameter::aim_span], 77);
  EXPECT_THAT(result.notes, testing::Contains(HasSubstr("model's assumptions")));
  const DriveStatistics check = statistics_of({ideal_condition, result.parameters, 99, 500});
  EXPECT_LT(check.time_ratio.value, 1.01);
  EXPECT_LE(check.stray_rate.value, 0.02);

  request.threads = 3;
  EXPECT_EQ(auto_tune(request).parameters, result.parameters);
}

TEST(AutoTune, SpeedsUpTheDefaultsWithoutStallingTheMotors) {
  const TuneResult result = auto_tune({.budget = 0.01, .effort = 0.05, .threads = 2});
  EXPECT_TRUE(result.improved && result.within_budget) << result.verdict;
  EXPECT_LT(result.after.time_ratio.value, 0.95 * result.before.time_ratio.value);
  EXPECT_LE(result.parameters[Parameter::step_rate], 1200);
}

TEST(AutoTune, KeepsAStartThatNothingBeats) {
  // With errors like these an uncorrected robot strays on nearly every field.
  TuneRequest request = quick_tune(with(Correction::none), 0.02);
  request.condition.heading_bound_deg = 45;
  const TuneResult result = auto_tune(request);
  EXPECT_FALSE(result.improved || result.within_budget);
  EXPECT_EQ(result.parameters, request.start);
  EXPECT_THAT(result.verdict, HasSubstr("starting values are kept"));
  EXPECT_THAT(result.verdict, HasSubstr("over the budget"));
}

TEST(AutoTune, ACancelledSearchKeepsTheStart) {
  const TuneRequest request{.start = with(Correction::none), .effort = 0.1};
  std::stop_source stop;
  const TuneResult result = auto_tune(request, stop.get_token(), [&](const TuneProgress& progress) {
    if (progress.share > 0) {
      stop.request_stop();
    }
  });
  EXPECT_TRUE(result.cancelled);
  EXPECT_EQ(result.parameters, request.start);

  const BackgroundTune abandoned(request);
  EXPECT_EQ(abandoned.result(), nullptr);
}

TEST(AutoTune, RefusesABudgetOrEffortOutOfRange) {
  EXPECT_THROW(auto_tune({.budget = 0}), std::invalid_argument);
  EXPECT_THROW(BackgroundTune({.effort = std::nan("")}), std::invalid_argument);
}

}  // namespace
}  // namespace rally
