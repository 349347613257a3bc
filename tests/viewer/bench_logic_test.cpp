// What the tuning workspace decides, apart from its panels.
#include <gmock/gmock.h>

#include "../support/scratch_folder.hpp"
#include "tests/viewer/panel_samples.hpp"
#include "twin/lab/condition_file.hpp"
#include "viewer/panels/bench/bench_files.hpp"
#include "viewer/panels/bench/bench_jobs.hpp"
#include "viewer/panels/bench/measures.hpp"
#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/bench/run_player.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/plot.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Parameter field_steps = Parameter::steps_per_field;
constexpr Parameter turn_steps = Parameter::steps_per_turn;
constexpr const ConditionInfo& left_wheel = condition_table.front();

TEST(Dial, TakesNumbersAsPeopleTypeThem) {
  const Dial wheel = dial_of(left_wheel);
  for (const char* text : {"12.5", "12,5", " 12,50 mm ", "+12.5mm", "1.25e1"}) {
    EXPECT_EQ(typed_value(wheel, text), 12.5) << text;
  }
  for (const char* text : {"", "mm", "12.5 cm", "12,5,1", "99", "-12", "nan", "inf", "1e999"}) {
    EXPECT_EQ(typed_value(wheel, text), std::nullopt) << text;
  }
  const Dial steps = dial_of(info(field_steps));
  EXPECT_EQ(typed_value(steps, "790,0"), 790);
  EXPECT_EQ(typed_value(steps, "790,5"), std::nullopt);
  EXPECT_EQ(typing_advice(steps), "Type a whole number from 700 to 860");
}

TEST(Dial, StopsAtRoundNumbersAndReachesBothEnds) {
  EXPECT_EQ(value_text(dial_of(left_wheel), value_at(dial_of(left_wheel), 0.3333F)), "11.83 mm");
  for (const ConditionInfo& figure : condition_table) {
    EXPECT_EQ(value_at(dial_of(figure), 0), figure.minimum) << figure.name;
    EXPECT_EQ(value_at(dial_of(figure), 1), figure.maximum) << figure.name;
  }
}

class Desk : public testing::Test {
 protected:
  std::vector<std::string> sent(bool may_send = true) {
    desk.update(snapshot, log.sink(), may_send);
    return log.take();
  }

  [[nodiscard]] int value(Parameter parameter = field_steps) const {
    return desk.setup().parameters[parameter];
  }

  BenchDesk desk;
  Snapshot snapshot = sample_match(2);
  CommandLog log;
};

TEST_F(Desk, UndoesADragAsOneStepAndForgetsRedoAtTheNextChange) {
  desk.set(field_steps, 790);
  // This drag starts on the knob, and so changes nothing at first.
  desk.set(field_steps, 790);
  desk.set(field_steps, 800, true);
  desk.set(field_steps, 810, true);
  desk.set(left_wheel, 12);
  desk.undo();
  EXPECT_EQ(desk.setup().condition, typical_condition);
  EXPECT_EQ(value(), 810);
  desk.undo();
  EXPECT_EQ(value(), 790);
  desk.redo();
  EXPECT_EQ(value(), 810);
  desk.set(turn_steps, 400);
  EXPECT_FALSE(desk.can_redo());
  for (int step = 0; step < 5; ++step) {
    desk.undo();
  }
  EXPECT_EQ(desk.setup(), BenchSetup{});
}

TEST_F(Desk, SendsNothingUntilAsked) {
  desk.set(field_steps, 790);
  EXPECT_THAT(sent(), IsEmpty());
  desk.set_live(true);
  EXPECT_THAT(sent(), IsEmpty());
  desk.choose(1, snapshot);
  EXPECT_FALSE(desk.live());
  desk.send_to_robots(log.sink());
  EXPECT_THAT(sent(), ElementsAre("seat 1 set steps_per_field 790"));
}

TEST_F(Desk, LiveSendsOneValueAloneAndSeveralAsASet) {
  desk.set_live(true);
  desk.set(field_steps, 790);
  EXPECT_THAT(sent(), ElementsAre("all steps_per_field 790"));
  desk.set(turn_steps, 400);
  EXPECT_THAT(sent(), ElementsAre("all steps_per_turn 400"));
  desk.set(worst_condition);
  EXPECT_THAT(sent(), IsEmpty());
  desk.set(Parameters{});
  EXPECT_THAT(sent(), ElementsAre("all set"));
  desk.undo();
  EXPECT_THAT(sent(), ElementsAre("all set steps_per_field 790 steps_per_turn 400"));

  desk.set(field_steps, 700);
  EXPECT_THAT(sent(false), IsEmpty());
  EXPECT_FALSE(desk.live());
}

TEST_F(Desk, FollowsTheChosenRobotUnlessThatWouldLoseWork) {
  snapshot.tuning[0].wanted.set(field_steps, 770);
  snapshot.tuning[1].wanted.set(field_steps, 790);
  sent();
  EXPECT_EQ(value(), 770);
  EXPECT_FALSE(desk.can_undo());
  desk.choose(1, snapshot);
  EXPECT_EQ(value(), 790);
  desk.set(field_steps, 800);
  desk.choose(0, snapshot);
  EXPECT_EQ(value(), 800);

  desk = BenchDesk(Parameters{});
  sent();
  EXPECT_EQ(value(), 780);
}

TEST_F(Desk, DrivesTheChosenRobotAsItWasCalibrated) {
  Condition fitted = typical_condition;
  fitted.overrides.push_back({2, left_wheel.member, 12});
  desk.set(fitted);
  desk.choose(1, snapshot);
  EXPECT_EQ(desk.target_condition().left_wheel_mm, 12);
  desk.set(left_wheel, 11.5);
  EXPECT_EQ(desk.target_condition().left_wheel_mm, 11.5);
  desk.choose(0, snapshot);
  EXPECT_EQ(desk.target_condition().left_wheel_mm, typical_condition.left_wheel_mm);
}

TEST_F(Desk, FollowsAValueToTheRobots) {
  desk.set(field_steps, 790);
  const auto words = [&] { return delivery_of(snapshot, {}, desk.setup().parameters).words; };
  EXPECT_EQ(words(), "1 value only on the bench");
  for (const Seat seat : {0, 1}) {
    snapshot.tuning[seat].wanted = desk.setup().parameters;
    snapshot.tuning[seat].status.stored = true;
  }
  snapshot.tuning[0].confirmed = desk.setup().parameters;
  EXPECT_EQ(words(), "1 value pending");
  EXPECT_TRUE(all_stored(snapshot, 0));
  EXPECT_FALSE(all_stored(snapshot, {}));
  snapshot.tuning[1].wanted = {};
  snapshot.tuning[1].refused = {field_steps, 790};
  EXPECT_EQ(words(), "Refused: Steps a field");
  EXPECT_EQ(delivery_of(snapshot, 0, desk.setup().parameters).delivery, Delivery::confirmed);
}

TEST_F(Desk, TellsParametersFromAWorldAndKnowsWhatIsUnsaved) {
  ScratchFolder folder;
  Shell shell;
  EXPECT_THAT(
      [&] { load_bench_file(shell, desk, folder.write("set.toml", "steps_per_field = 9000\n")); },
      testing::ThrowsMessage<std::invalid_argument>(HasSubstr("steps_per_field")));
  EXPECT_THAT(shell.settings.recent_files, IsEmpty());

  desk.set(field_steps, 791);
  EXPECT_TRUE(desk.unsaved_parameters(snapshot));
  snapshot.tuning[1].wanted = desk.setup().parameters;
  EXPECT_FALSE(desk.unsaved_parameters(snapshot)) << "a robot has them";
  EXPECT_EQ(load_bench_file(shell, desk, folder.write("set.toml", "steps_per_field = 790\n")),
            BenchFile::parameters);
  EXPECT_EQ(value(), 790);
  EXPECT_FALSE(desk.unsaved_parameters(snapshot));

  desk.set(left_wheel, 12.1);
  EXPECT_TRUE(desk.unsaved_condition());
  save_condition(desk.setup().condition, folder.path("mine.toml"));
  desk.undo();
  EXPECT_EQ(load_bench_file(shell, desk, folder.path("mine.toml")), BenchFile::condition);
  EXPECT_EQ(desk.setup().condition.left_wheel_mm, 12.1);
  EXPECT_FALSE(desk.unsaved_condition());
}

TEST(RobotHealth, WarnsOfATrimThatIsFarOffAndSaysWhyARobotCannotDrive) {
  Snapshot snapshot = sample_match(2);
  snapshot.tuning[0].status.trims = {120, -120, 300};
  EXPECT_THAT(trim_warnings(snapshot), IsEmpty());
  snapshot.tuning[1].status.trims.right_wheel = -310;
  EXPECT_THAT(trim_warnings(snapshot),
              ElementsAre(HasSubstr("Blue's right wheel acts 3.1 % smaller")));

  EXPECT_THAT(why_no_test_drive(snapshot, 0), HasSubstr("A match is under way"));
  snapshot.can_test_drive = true;
  EXPECT_EQ(why_no_test_drive(snapshot, 0), "");
  EXPECT_THAT(why_no_test_drive(snapshot, 2), HasSubstr("not found Green"));
}

TEST(Measures, NeverRoundAStrayAwayOrCallNoiseADifference) {
  const DriveStatistics statistics{.stray_rate = {5e-6, 0, 0.123456}};
  EXPECT_EQ(drive_measures.front().full_text(statistics), "0.05 (0–1,235)");
  EXPECT_EQ(compared({2, 1, 3}, {4, 2.5, 5}), Comparison::alike);
  EXPECT_EQ(compared({2, 1, 3}, {4, 3.5, 5}), Comparison::better);
  EXPECT_EQ(compared({4, 3.5, 5}, {2, 1, 3}), Comparison::worse);
  EXPECT_THAT(round_ticks(-2.5, 2.5, 5), ElementsAre(-2, -1, 0, 1, 2));
}

TEST(SweepChoice, KeepsItsAxesApartAndWithinRange) {
  SweepChoice chosen{.columns = field_steps};
  chosen.set_rows(field_steps);
  EXPECT_EQ(chosen.rows, std::nullopt);
  chosen.set_rows(turn_steps);
  chosen.set_columns(turn_steps);
  EXPECT_EQ(chosen.rows, field_steps);

  chosen.close_to.emplace().set(field_steps, 860);
  const SweepRequest request = chosen.request({});
  EXPECT_EQ(request.rows->values.back(), 860);
  EXPECT_GT(request.rows->values.front(), 810);
  const Parameters taken = with_point({}, request, 3, 4);
  EXPECT_EQ(taken[turn_steps], request.columns.values[3]);
  EXPECT_EQ(chosen.request({.parameters = taken}).base.parameters, request.base.parameters);
}

// Three moves of a second, each of which drifts 1 mm to the left while it drives north.
std::shared_ptr<const WorstMove> sample_run() {
  TracedMove move{.trip = {{3, 3}, Direction::north, {MotionKind::forward, 1}}};
  for (int step = 0; step <= 10; ++step) {
    move.samples.push_back({step * 100'000, 150 - step * 0.1F, 150 + step * 5.0F, pi / 2});
  }
  return std::make_shared<WorstMove>(WorstMove{.move = 1, .moves = {move, move, move}});
}

TEST(RunPlayer, PlaysOnFromMoveToMoveAndHoldsAfterTheWorst) {
  RunPlayer player;
  player.play_worst();
  EXPECT_EQ(player.cursor(), std::nullopt);
  player.offer(sample_run());
  player.play_worst();
  player.advance(2.1);
  EXPECT_EQ(player.cursor(), (RunCursor{1, 5}));

  player.offer(nullptr);
  player.choose_move(-4);
  player.advance(5);
  player.advance(5);
  EXPECT_EQ(player.cursor(), (RunCursor{1, 10}));
  EXPECT_FALSE(player.playing());
  player.toggle_playing();
  EXPECT_EQ(player.cursor(), (RunCursor{1, 0}));
}

TEST(BenchScene, MagnifiesErrorsAndNotTheMove) {
  const Polyline path = worst_path_of({.worst = sample_run(), .magnification = 5});
  EXPECT_NEAR(path.back().x - path.front().x, 50, 0.01);
  EXPECT_NEAR(path.back().y - path.front().y, 5, 0.01);
}

}  // namespace
}  // namespace rally
