// Parameters, test moves and lost robots, from a host's commands down to the robots' firmware.
#include "firmware/protocol/traffic_messages.hpp"
#include "host/session/playback.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

Parameters with_changes(int step) {
  Parameters parameters;
  parameters.set(Parameter::step_rate, 700 + step);
  parameters.set(Parameter::aim_span, 140 + step);
  parameters.set(Parameter::light_fall, 40 + step);
  return parameters;
}

class WriteBack : public testing::Test {
 protected:
  void start(bool with_match, const WorldSettings& settings = {}) {
    SessionSpec spec = match_on(load_board("foundry"), 1, 2);
    spec.keeps_history = true;
    twin_of(spec).robots = 2;
    twin_of(spec).settings = settings;
    if (!with_match) {
      spec.match.reset();
    }
    open = open_session(spec);
    playback.emplace(*open.session, 1);
    wait_for([](const Snapshot& now) {
      return now.state.board && now.tuning[0].found && now.tuning[1].found;
    });
  }

  std::shared_ptr<const Snapshot> wait_for(const std::function<bool(const Snapshot&)>& done) {
    for (auto waited = 0ms; waited < 1h; waited += 10ms) {
      if (auto now = playback->snapshot(); done(*now)) {
        return now;
      }
      playback->advance(10ms);
    }
    ADD_FAILURE() << "it never came";
    return playback->snapshot();
  }

  std::shared_ptr<const Snapshot> wait_until_written() {
    return wait_for([this](const Snapshot&) { return open.session->client().parameters().idle(); });
  }

  void restart_robot() {
    wait_for([this](const Snapshot&) { return open.world->restart_robot(0); });
    wait_for([](const Snapshot& now) { return !now.tuning[0].found; });
    wait_for([](const Snapshot& now) { return now.tuning[0].found; });
  }

  OpenSession open;
  std::optional<Playback> playback;
};

TEST_F(WriteBack, ARobotOnlyEverHasWholeSetsAndTheLastOneLands) {
  start(true, {.faults = {0.1, 0.1}});
  std::vector<Parameters> sets{Parameters{}};
  const auto has_a_whole_set = [&] {
    return std::find(sets.begin(), sets.end(), open.world->parameters_in(0)) != sets.end();
  };
  for (int step = 1; step <= 40; ++step) {
    sets.push_back(with_changes(step % 7));
    playback->apply(command::SetParameters{0, sets.back()});
    for (int tick = 0; tick < step * 5; ++tick) {
      playback->advance(10ms);
      ASSERT_TRUE(has_a_whole_set());
    }
  }
  const auto done = wait_until_written();
  EXPECT_EQ(open.world->parameters_in(0), sets.back());
  EXPECT_EQ(done->tuning[0].confirmed, sets.back());
  EXPECT_EQ(open.world->parameters_in(1), Parameters{});
}

TEST_F(WriteBack, AValueThatTheRobotRefusesDropsItsWholeSet) {
  start(false);
  playback->apply(command::SetParameters{0, with_changes(1)});
  playback->apply(command::SetParameter{0, Parameter::steps_per_field, 5});
  const RobotTuning refused = wait_until_written()->tuning[0];
  ASSERT_TRUE(refused.refused);
  EXPECT_EQ(refused.refused->parameter, Parameter::steps_per_field);
  EXPECT_EQ(refused.refused->value, 5);
  EXPECT_EQ(refused.wanted, Parameters{});
  EXPECT_EQ(open.world->parameters_in(0), Parameters{});

  playback->apply(command::SetParameter{0, Parameter::seek_span, 50});
  EXPECT_FALSE(wait_until_written()->tuning[0].refused);
  Parameters only_that;
  only_that.set(Parameter::seek_span, 50);
  EXPECT_EQ(open.world->parameters_in(0), only_that);
}

TEST_F(WriteBack, ASetWithAPartLostOnTheSerialLineIsNotApplied) {
  start(false);
  Outbox outbox;
  outbox.send(encode(parking_address, SetParameter{0, 9, true, 2, Parameter::step_rate, 500}));
  outbox.send(encode(parking_address, SetParameter{0, 9, false, 0, Parameter::aim_span, 100}));
  open.world->write(0, outbox.bytes);
  open.session->run_until(open.session->now() + 10s);
  EXPECT_EQ(open.world->parameters_in(0), Parameters{});
}

TEST_F(WriteBack, AfterARestartTheStoredValuesAreReadAndTheMatchGoesOn) {
  start(true);
  playback->apply(command::SetParameters{0, with_changes(1)});
  EXPECT_FALSE(wait_until_written()->tuning[0].status.stored);
  playback->apply(command::StoreParameters{0});
  EXPECT_TRUE(wait_until_written()->tuning[0].status.stored);
  playback->apply(command::SetParameters{0, with_changes(2)});
  wait_until_written();
  for (int restarts = 0; restarts < 10; ++restarts) {
    restart_robot();
    EXPECT_EQ(playback->snapshot()->tuning[0].confirmed, with_changes(1));
    playback->advance(restarts * 730ms);
  }
  const auto end =
      wait_for([](const Snapshot& now) { return now.state.progress.phase == Phase::finished; });
  EXPECT_EQ(end->state.progress, play_out(match_on(load_board("foundry"), 1, 2)).progress);
  EXPECT_EQ(end->faults->contacts, 0);
}

TEST_F(WriteBack, ALostRobotPausesTheMatchUntilItIsPutOnItsField) {
  start(true);
  playback->apply(
      command::SetParameter{0, Parameter::correction, static_cast<int>(Correction::classic)});
  playback->apply(command::SetParameter{0, Parameter::light_threshold, 1000});
  const auto lost = wait_for([](const Snapshot& now) { return now.state.table[0].lost; });
  const Point field = lost->state.table[0].trip->destination();
  const int arrivals = lost->state.table[1].arrivals;
  playback->apply(command::SetParameters{0, Parameters{}});
  const auto found = wait_for([](const Snapshot& now) { return !now.state.table[0].lost; });
  EXPECT_LE(found->state.table[1].arrivals, arrivals + 1) << "the other only ends its trip";
  EXPECT_EQ(found->state.table[0].at, field);
  wait_for([](const Snapshot& now) { return now.state.progress.phase == Phase::finished; });
}

TEST_F(WriteBack, TestMovesKeepAwayFromTheRimAndTheRobotGoesHome) {
  start(false);
  playback->apply(command::StartTestDrive{1, 120});
  const std::vector<Point> area = test_area(playback->snapshot()->state, 1);
  const auto done = wait_for([&](const Snapshot& now) {
    const auto& moves = now.test_drive.moves;
    if (!moves->empty() && moves->size() < 120) {
      const Point at = field_under(open.world->tabletop().chassis(1).pose());
      EXPECT_TRUE(at.x >= 1 && at.x <= 10 && at.y >= 1 && at.y <= 10);
      EXPECT_NE(std::find(area.begin(), area.end(), at), area.end());
    }
    return !now.test_drive.running;
  });
  EXPECT_EQ(done->test_drive.problem, "");
  const auto& moves = *done->test_drive.moves;
  ASSERT_EQ(moves.size(), 120);
  const auto drives = std::count_if(
      moves.begin(), moves.end(), [](const ReportedMove& move) { return move.motion.fields > 0; });
  EXPECT_NEAR(drives, 78, 16);
  const auto rest = wait_for([this](const Snapshot&) { return playback->at_rest(); });
  EXPECT_EQ(tile_of(rest->state.table[1].at), rest->state.board->parking);
  EXPECT_EQ(rest->faults->contacts, 0);
}

TEST_F(WriteBack, AWornTyreShowsInTheLearnedTrimsUntilTheyAreReset) {
  WorldSettings settings;
  settings.condition.wheel_sd_percent = 0;
  settings.condition.left_wheel_mm = dimension::wheel_diameter_mm * 0.97;
  start(false, settings);
  playback->apply(command::StartTestDrive{0, 100});
  const LearnedTrims learned =
      wait_for([](const Snapshot& now) { return !now.test_drive.running; })->tuning[0].status.trims;
  EXPECT_NEAR(learned.left_wheel, -300, 50);
  EXPECT_NEAR(learned.right_wheel, 0, 50);
  wait_for([this](const Snapshot&) { return playback->at_rest(); });
  playback->apply(command::ResetTrims{0});
  EXPECT_EQ(wait_until_written()->tuning[0].status.trims, LearnedTrims{});
}

TEST_F(WriteBack, ARobotThatHasStalledDrivesWellAgainWithGoodValues) {
  start(false);
  const auto lost_moves = [this](const Parameters& parameters, int moves) {
    playback->apply(command::SetParameters{0, parameters});
    playback->apply(command::StartTestDrive{0, moves});
    const auto done = wait_for([](const Snapshot& now) { return !now.test_drive.running; });
    EXPECT_EQ(std::ssize(*done->test_drive.moves), moves);
    wait_for([this](const Snapshot&) { return playback->at_rest(); });
    return std::count_if(done->test_drive.moves->begin(), done->test_drive.moves->end(),
                         [](const ReportedMove& move) { return move.report.lost; });
  };
  Parameters stalling;
  stalling.set(Parameter::step_rate, 1400);
  EXPECT_GT(lost_moves(stalling, 6), 0);
  EXPECT_EQ(lost_moves({}, 50), 0);
}

TEST_F(WriteBack, ARobotWithoutCorrectionMakesNoTestMoves) {
  start(false);
  playback->apply(
      command::SetParameter{0, Parameter::correction, static_cast<int>(Correction::none)});
  playback->apply(command::StartTestDrive{0});
  const auto done = wait_for([](const Snapshot& now) { return !now.test_drive.running; });
  EXPECT_NE(done->test_drive.problem.find("off the table"), std::string::npos);
  EXPECT_EQ(done->state.table[0].arrivals, 0);
}

TEST_F(WriteBack, TestMovesWaitForTheMatchAndCanBeStopped) {
  start(true);
  playback->apply(command::StartTestDrive{0});
  EXPECT_FALSE(playback->snapshot()->test_drive.running);
  EXPECT_NE(playback->snapshot()->test_drive.problem, "");
  const auto over = wait_for([](const Snapshot& now) { return now.can_test_drive; });
  playback->apply(command::StartTestDrive{0});
  wait_for([](const Snapshot& now) { return now.test_drive.moves->size() == 5; });
  playback->apply(command::StopTestDrive{});
  const auto rest = wait_for([this](const Snapshot&) { return playback->at_rest(); });
  EXPECT_LE(rest->test_drive.moves->size(), 6);
  EXPECT_EQ(rest->state.table[0].at, over->state.robots[0].at);
  EXPECT_EQ(rest->faults->contacts, 0);
}

}  // namespace
}  // namespace rally
