// One session after another behind the same window.
#include "twin/lab/session_runner.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/bots/weights.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

SessionSpec short_match_of(std::vector<std::string> seats) {
  return {TwinSpec{load_board("sprint")},
          MatchSettings{.seats = std::move(seats), .round_limit = 1}};
}

// The test's own time limit ends a wait that would never end.
void wait_for(const std::function<bool()>& condition) {
  while (!condition()) {
    std::this_thread::sleep_for(1ms);
  }
}

TEST(SessionRunner, ClosesEachRecordingAndReplacesNone) {
  ScratchFolder folder;
  folder.write("m-2.mcap", "from last week");
  SessionSpec first = short_match_of({"planner"});
  first.record_file = folder.path("m.mcap");
  SessionRunner runner(first, 1);
  runner.launch(short_match_of({"human", "random"}), 1);
  EXPECT_EQ(runner.latest()->own_seats.size(), 1U);
  const auto last = runner.finish();
  last->close();
  EXPECT_EQ(last->summary().robots[1].presence, Presence::playing);

  EXPECT_EQ(folder.read("m-2.mcap"), "from last week");
  for (const auto& [name, second_robot] :
       {std::pair("m.mcap", Presence::absent), std::pair("m-3.mcap", Presence::playing)}) {
    const Recording recording = load_recording(folder.path(name));
    EXPECT_EQ(recording.damage, "");
    EXPECT_EQ(recording.history.latest().robots[1].presence, second_robot);
  }
}

TEST(SessionRunner, PlaysOnIfTheNewSessionCannotBeOpened) {
  ScratchFolder folder;
  SessionRunner runner(short_match_of({"planner"}), max_speed);
  runner.send(command::SetPaused{true});
  EXPECT_THROW(runner.launch({PortSpec{folder.path("no port")}}, 1), std::invalid_argument);
  EXPECT_FALSE(runner.relaunched());
  runner.send(command::SetPaused{false});
  wait_for([&] { return runner.latest()->state.progress.phase == Phase::finished; });
  EXPECT_TRUE(runner.finish()->client().finished());
}

TEST(SessionRunner, SavesAWholeCopyOfARunningMatchAndOpensIt) {
  ScratchFolder folder;
  SessionRunner runner(short_match_of({"planner", "random"}), 1);
  runner.save_copy(folder.path("early.mcap"));
  runner.send(command::SetSpeed{max_speed});
  wait_for([&] { return runner.latest()->state.progress.phase == Phase::finished; });
  runner.save_copy(folder.path("late.mcap"));
  for (const auto& [name, phase] :
       {std::pair("early.mcap", Phase::running), std::pair("late.mcap", Phase::finished)}) {
    const Recording copy = load_recording(folder.path(name));
    EXPECT_EQ(copy.damage, "");
    EXPECT_EQ(copy.history.latest().progress.phase, phase);
  }

  EXPECT_THROW(runner.open_replay(folder.write("bad.mcap", "text"), 1), std::invalid_argument);
  EXPECT_EQ(runner.latest()->source, Source::twin);
  runner.open_replay(folder.path("late.mcap"), 1);
  EXPECT_EQ(runner.latest()->title, "late.mcap");
  EXPECT_THROW(runner.save_copy(folder.path("late.mcap")), std::invalid_argument);
  runner.save_copy(folder.path("again.mcap"));
  EXPECT_EQ(folder.read("again.mcap"), folder.read("late.mcap"));

  runner.close();
  runner.keep_looping();
  EXPECT_FALSE(runner.is_open());
  EXPECT_NE(runner.last_summary()->robots[1].presence, Presence::absent);
  EXPECT_EQ(runner.finish(), nullptr);
}

TEST(SessionRunner, GivesEachMatchOfALoopAFreshTimelineAndKeepsSpeedParametersAndWeights) {
  SessionSpec spec = short_match_of({"planner", "planner"});
  spec.match->loop = true;
  spec.match->seed = 0;  // which no later match has
  SessionRunner runner(spec, 200);
  runner.send(command::SetParameter{1, Parameter::steps_per_field, 781});
  wait_for([&] { return runner.latest()->tuning[1].wanted[Parameter::steps_per_field] == 781; });
  const auto bold = std::make_shared<const BotWeights>(BotWeights{.life = 1});
  runner.send(command::Act{1, seat_action::Retune{bold}});
  wait_for([&] {
    runner.keep_looping();
    return runner.relaunched();
  });
  EXPECT_NE(runner.spec()->match->seed, 0U);
  EXPECT_EQ(runner.spec()->match->details.at(1).weights, bold);
  EXPECT_EQ(runner.latest()->timeline.speed, 200);
  EXPECT_GT(runner.board_time(), runner.latest()->timeline.end + 20s);
  wait_for([&] { return runner.latest()->tuning[1].confirmed[Parameter::steps_per_field] == 781; });
}

TEST(SessionRunner, KnowsThePresentWhileTheCursorIsInThePast) {
  SessionRunner runner(short_match_of({"human"}), 1);
  runner.send(command::SetPaused{true});
  runner.send(command::Seek{});
  wait_for([&] { return runner.latest()->time == BoardTime{}; });
  EXPECT_EQ(runner.latest()->state.progress.phase, Phase::no_match);
  EXPECT_EQ(runner.present()->state.progress.phase, Phase::programming);
}

}  // namespace
}  // namespace rally
