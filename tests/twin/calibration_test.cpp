// Calibration, against twin robots whose errors it is not told.
#include "twin/lab/calibration.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/recording/recording.hpp"
#include "tests/twin/drive_rig.hpp"
#include "tests/twin/matches.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

using testing::HasSubstr;

// Draws the sizes as the twin would, but keeps them where a test can see them.
Condition hidden_robot(Condition condition, std::uint64_t seed) {
  Noise noise(Random(seed, Concern::test));
  condition.left_wheel_mm *= noise.factor(condition.wheel_sd_percent);
  condition.right_wheel_mm *= noise.factor(condition.wheel_sd_percent);
  condition.wheel_base_mm *= noise.factor(condition.base_sd_percent);
  condition.wheel_sd_percent = 0;
  condition.base_sd_percent = 0;
  return condition;
}

double truth(const Condition& robot, const CalibratedNumber& number) {
  return number.member != nullptr ? robot.*number.member
                                  : (robot.left_wheel_mm + robot.right_wheel_mm) / 2;
}

std::vector<ReportedMove> recorded_moves(const Condition& condition, std::uint64_t seed,
                                         const Parameters& parameters, int count = 200) {
  const ScratchFolder folder;
  const auto session = open_session({.board = TwinSpec{load_board("foundry"), {seed, condition}, 1},
                                     .paced = false,
                                     .record_file = folder.path("drive.mcap"),
                                     .parameters = parameters})
                           .session;
  run_until(*session, [&] { return session->client().can_test_drive(); });
  session->client().start_test_drive(0, count, seed);
  run_until(*session, [&] { return !session->client().test_drive().running; });
  session->close();
  // Leaving the parking tile and going back are moves too.
  std::vector<ReportedMove> moves = load_recording(folder.path("drive.mcap")).history.moves();
  EXPECT_GE(moves.size(), count);
  moves.resize(count);
  return moves;
}

// How calibrations of many robots compare with the truth.
struct Score {
  int robots = 0;
  int on_target = 0;
  std::array<int, calibrated_numbers.size()> covered{};
  std::array<double, calibrated_numbers.size()> errors{};
  std::array<double, calibrated_numbers.size()> squares{};

  void add(const Condition& robot, const RobotCalibration& found) {
    ++robots;
    const double mean_wheel_mm = (robot.left_wheel_mm + robot.right_wheel_mm) / 2;
    on_target +=
        static_cast<int>(std::abs(found.mean_wheel_mm.value / mean_wheel_mm - 1) <= 0.002 &&
                         std::abs(found.wheel_base_mm.value / robot.wheel_base_mm - 1) <= 0.005);
    for (std::size_t number = 0; number < calibrated_numbers.size(); ++number) {
      const FittedValue& fitted = found.*calibrated_numbers[number].value;
      const double real = truth(robot, calibrated_numbers[number]);
      covered[number] += static_cast<int>(fitted.low <= real && real <= fitted.high);
      errors[number] += fitted.value / real - 1;
      squares[number] += std::pow(fitted.value / real - 1, 2);
    }
  }

  void print() const {
    fmt::print("{} of {} on target\n", on_target, robots);
    for (std::size_t number = 0; number < calibrated_numbers.size(); ++number) {
      fmt::print("  {:<18} bias {:+.3f} %, rms {:.3f} %, in its interval {:.1f} %\n",
                 calibrated_numbers[number].name, 100 * errors[number] / robots,
                 100 * std::sqrt(squares[number] / robots), 100.0 * covered[number] / robots);
    }
    std::fflush(stdout);
  }
};

Score score(const Condition& condition, const Parameters& parameters, int first_seed, int robots) {
  Score score;
  for (int seed = first_seed; seed < first_seed + robots; ++seed) {
    const Condition robot = hidden_robot(condition, seed);
    score.add(robot, calibrate_robot(recorded_moves(robot, seed, parameters), 0));
  }
  return score;
}

// Every correction but `none`.
auto corrections() {
  return testing::Range(1, info(Parameter::correction).maximum + 1);
}

class CalibrationOf : public testing::TestWithParam<int> {};

TEST_P(CalibrationOf, ARecordingOf200MovesFindsTheHiddenSizes) {
  const Score found =
      score(typical_condition, defaults_of(static_cast<Correction>(GetParam())), 1, 8);
  // By chance, about one robot in a hundred misses the target, and one in twenty each interval.
  EXPECT_GE(found.on_target, found.robots - 1);
  EXPECT_THAT(found.covered, testing::Each(testing::Ge(found.robots - 2)));
}

// The figures in docs/conditions.md.
TEST_P(CalibrationOf, DISABLED_ManyRobots) {
  for (const auto& [condition, robots] :
       {std::pair(typical_condition, 400), {worst_condition, 200}}) {
    fmt::print("{}: ", condition.name);
    const Score found =
        score(condition, defaults_of(static_cast<Correction>(GetParam())), 1000, robots);
    found.print();
    EXPECT_THAT(found.covered, testing::Each(testing::Ge(0.9 * robots)));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, CalibrationOf, corrections());

TEST(Calibrating, IsNotMisledByLostMovesAndStalls) {
  const Condition robot = hidden_robot(typical_condition, 7);
  std::vector<ReportedMove> moves = recorded_moves(robot, 7, classic);
  for (std::size_t number = 0; number < moves.size(); number += 20) {
    moves[number].report = {.lost = true, .left_steps = 300};
    moves[number + 7].report.left_steps += static_cast<std::int16_t>(150 + 5 * number);
  }
  const RobotCalibration found = calibrate_robot(moves, 0);
  EXPECT_EQ(found.moves, 200);
  EXPECT_EQ(found.moves_used, 180);
  Score score;
  score.add(robot, found);
  EXPECT_EQ(score.on_target, 1);
  EXPECT_NEAR(found.heading_bound_deg.value, 2, 0.3);
}

TEST(Calibrating, FindsNextToNoNoiseInAnIdealRobot) {
  const RobotCalibration found =
      calibrate_robot(recorded_moves(ideal_condition, 1, classic, 80), 0, ideal_condition);
  EXPECT_NEAR(found.mean_wheel_mm.value, 12.25, 0.005);
  EXPECT_NEAR(found.wheel_base_mm.value, 33.9, 0.02);
  EXPECT_LT(found.heading_bound_deg.value, 0.2);
  EXPECT_LT(found.distance_bound_mm.value, 0.05);
}

TEST(Calibrating, RefusesMovesThatMeasureNothing) {
  const auto refusal = [](const std::vector<ReportedMove>& moves) {
    return refusal_of([&] { calibrate_robots(moves); });
  };
  EXPECT_THAT(refusal({}), HasSubstr("no robot reported a move"));
  EXPECT_THAT(refusal(recorded_moves(typical_condition, 1, classic, 20)),
              HasSubstr("robot 1: too few sound moves"));
  // Test drives refuse a blind robot, but a match does not.
  std::vector<ReportedMove> blind = recorded_moves(ideal_condition, 1, classic, 60);
  for (ReportedMove& move : blind) {
    move.parameters = defaults_of(Correction::none);
  }
  EXPECT_THAT(refusal(blind),
              HasSubstr("robot 1 drove 60 of its 60 moves with the correction `none`"));
  std::vector<ReportedMove> stepless = recorded_moves(ideal_condition, 1, classic, 80);
  for (ReportedMove& move : stepless) {
    move.report = {};
  }
  EXPECT_THAT(refusal(stepless), HasSubstr("fit no robot"));
}

TEST(Calibrating, TellsTheRobotsOfAMatchApart) {
  const ScratchFolder folder;
  Condition fleet = hidden_robot(typical_condition, 1);
  fleet.overrides = {{1, &Condition::left_wheel_mm, 12.1},
                     {2, &Condition::left_wheel_mm, 12.4},
                     {2, &Condition::wheel_base_mm, 34.6}};
  SessionSpec spec = match_on(load_board("foundry"), 1, 2);
  spec.match->seats = {"random", "random"};
  spec.match->round_limit = 30;
  twin_of(spec).settings.condition = fleet;
  spec.record_file = folder.path("match.mcap");
  play_out(spec);
  std::vector<ReportedMove> moves = load_recording(spec.record_file).history.moves();
  moves.push_back({.seat = 4, .motion = {MotionKind::left}});

  const Calibration calibration = calibrate_robots(moves);
  EXPECT_THAT(calibration.left_out, testing::ElementsAre(HasSubstr("robot 5: too few")));
  save_condition(fitted_condition(calibration), folder.path("fitted.toml"));
  const Condition fitted = load_condition(folder.path("fitted.toml"));
  for (const int id : {1, 2}) {
    const Condition real = condition_for_robot(fleet, id);
    const Condition twin = condition_for_robot(fitted, id);
    EXPECT_NEAR(twin.left_wheel_mm, real.left_wheel_mm, 0.05);
    EXPECT_NEAR(twin.wheel_base_mm, real.wheel_base_mm, 0.17);
    EXPECT_EQ(twin.wheel_sd_percent, 0);
  }
  EXPECT_EQ(condition_for_robot(fitted, 3).wheel_sd_percent, typical_condition.wheel_sd_percent);
}

}  // namespace
}  // namespace rally
