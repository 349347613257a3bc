// The guided fix, on a twin that it reaches only by snapshots and commands.
#include "twin/lab/fix_flow.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "host/board/board_file.hpp"
#include "host/session/playback.hpp"
#include "twin/lab/auto_tune.hpp"
#include "twin/lab/open_session.hpp"
#include "twin/lab/test_drive_figures.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;

constexpr FixRequest quick_fix{.moves = 60, .budget = 0.02, .effort = least_tune_effort};

Parameters defaults_but(Parameter parameter, int value) {
  Parameters parameters;
  parameters.set(parameter, value);
  return parameters;
}

class Fixing : public testing::Test {
 protected:
  void put_on_table(const Parameters& parameters, const Condition& condition = typical_condition) {
    own = parameters;
    playback.reset();
    session = open_session({.board = TwinSpec{load_board("foundry"), {1, condition}, 1},
                            .keeps_history = true,
                            .paced = false,
                            .parameters = parameters})
                  .session;
    playback.emplace(*session, 1);
  }

  // Commands arrive a snapshot late, as they do from a window.
  void run(FixFlow& flow, const std::function<bool(const FixStatus&)>& done) {
    while (!done(flow.status())) {
      const auto snapshot = playback->snapshot();
      for (const Command& command : std::exchange(queued, {})) {
        playback->apply(command);
      }
      flow.update(*snapshot, [this](const Command& command) { queued.push_back(command); });
      playback->advance(500ms);
      if (flow.status().step == FixStep::fit || flow.status().step == FixStep::tune) {
        std::this_thread::sleep_for(1ms);
      }
    }
  }

  // Whatever is still on its way has landed afterwards.
  FixStatus finish(FixFlow& flow) {
    run(flow, [](const FixStatus& status) { return status.step == FixStep::done; });
    EXPECT_EQ(queued.size(), 0U);
    playback->advance(30s);
    EXPECT_FALSE(playback->snapshot()->test_drive.running);
    return flow.status();
  }

  RobotTuning robot() { return playback->snapshot()->tuning[0]; }

  Parameters own;
  std::unique_ptr<Session> session;
  std::optional<Playback> playback;
  std::vector<Command> queued;
};

TEST_F(Fixing, SpeedsUpASlowRobotAndStoresOnlyWhenAsked) {
  put_on_table(defaults_but(Parameter::step_rate, 300));
  FixFlow flow(quick_fix);
  const FixStatus status = finish(flow);
  ASSERT_EQ(status.outcome, FixOutcome::improved) << status.headline;
  EXPECT_EQ(status.before, own);
  EXPECT_EQ(robot().confirmed, status.proposed);
  EXPECT_GE(robot().confirmed[Parameter::step_rate], 700);
  EXPECT_THAT(status.findings, Contains(HasSubstr("Its wheels measure 12.")));
  EXPECT_TRUE(status.can_store);
  EXPECT_FALSE(robot().status.stored);
  flow.store();
  run(flow, [](const FixStatus& now) { return now.stored; });
  EXPECT_TRUE(robot().status.stored);
}

// A slow robot's moves do not show that its weak battery holds no higher speed.
TEST_F(Fixing, RollsBackWhatTheRealRobotCannotDrive) {
  Condition weak = typical_condition;
  weak.charge_percent = 1;
  put_on_table(defaults_but(Parameter::step_rate, 300), weak);
  FixFlow flow(quick_fix);
  const FixStatus status = finish(flow);
  EXPECT_EQ(status.outcome, FixOutcome::rolled_back) << status.headline;
  EXPECT_NE(status.proposed.value_or(own), own);
  EXPECT_EQ(robot().confirmed, own);
  EXPECT_FALSE(status.can_store);
}

TEST_F(Fixing, HelpsARobotThatGetsLost) {
  put_on_table(defaults_but(Parameter::step_rate, 1500));
  FixFlow flow(quick_fix);
  const FixStatus status = finish(flow);
  EXPECT_EQ(status.outcome, FixOutcome::improved) << status.headline;
  EXPECT_THAT(status.findings.front(), HasSubstr("lost on"));
  EXPECT_THAT(status.findings, Contains(HasSubstr("With the defaults: 60 moves, never lost")));
  EXPECT_LE(robot().confirmed[Parameter::step_rate], 1200);
}

TEST_F(Fixing, GivesUpOnARobotThatNoValuesGetRound) {
  Condition wild = typical_condition;
  wild.heading_bound_deg = 60;
  put_on_table(defaults_but(Parameter::step_rate, 700), wild);
  FixFlow flow(quick_fix);
  const FixStatus status = finish(flow);
  EXPECT_EQ(status.outcome, FixOutcome::failed);
  EXPECT_THAT(status.headline, HasSubstr("even with cautious values"));
  EXPECT_EQ(robot().confirmed, own);
}

// An uncorrected robot is measured with other values, so there is something to undo from the start.
TEST_F(Fixing, CancellingAtAnyStepLeavesTheOldValues) {
  for (const FixStep step :
       {FixStep::measure, FixStep::fit, FixStep::tune, FixStep::write, FixStep::verify}) {
    put_on_table(step < FixStep::write
                     ? defaults_but(Parameter::correction, static_cast<int>(Correction::none))
                     : defaults_but(Parameter::step_rate, 300));
    FixFlow flow(quick_fix);
    run(flow, [step](const FixStatus& now) { return !now.findings.empty() && now.step >= step; });
    EXPECT_EQ(flow.status().step, step) << flow.status().headline;
    flow.cancel();
    EXPECT_EQ(finish(flow).outcome, FixOutcome::cancelled);
    EXPECT_EQ(robot().confirmed, own);
  }
}

TEST_F(Fixing, SaysWhenTheRobotOrTheBoardIsNotThere) {
  put_on_table({});
  FixFlow absent({.seat = 5});
  EXPECT_THAT(finish(absent).headline, HasSubstr("has not found the robot"));

  FixFlow on_recording({});
  on_recording.update({.source = Source::recording}, {});
  EXPECT_EQ(on_recording.status().outcome, FixOutcome::failed);
  EXPECT_THROW(FixFlow({.moves = 3}), std::invalid_argument);
}

TEST(TestDriveFigures, NoiseIsNotWorse) {
  const TestDriveFigures before{200, 0, {1.5, 0.02}, {10, 1}};
  EXPECT_EQ(how_it_got_worse(before, {200, 0, {1.56, 0.02}, {16, 1}}, 1), std::nullopt);
  EXPECT_THAT(*how_it_got_worse(before, {200, 1, {1, 0.02}, {10, 1}}, 1), HasSubstr("lost on 1"));
  EXPECT_THAT(*how_it_got_worse(before, {200, 0, {1, 0.02}, {25, 1}}, 1), HasSubstr("corrected"));

  const TestDriveFigures slower{200, 0, {1.8, 0.02}, {10, 1}};
  EXPECT_EQ(how_it_got_worse(before, slower, 1), "took 20 % more time");
  EXPECT_EQ(how_it_got_worse(before, slower, 1.2), std::nullopt);
  EXPECT_EQ(how_it_got_worse({200, 9, {1.5, 0.02}, {10, 1}}, slower, 1), std::nullopt);
}

}  // namespace
}  // namespace rally
