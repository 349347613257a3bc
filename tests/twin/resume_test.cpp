#include <gmock/gmock.h>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/recording/match_notes.hpp"
#include "host/recording/saved_rounds.hpp"
#include "shared_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Resuming : public testing::Test {
 protected:
  // What a kill leaves of the recording: all that was flushed.
  SavedRound kill_master(SharedTable& table, int host = 0) {
    folder.write("killed.mcap", folder.read("live.mcap"));
    table.crash(host);
    return round_to_resume(folder.path("killed.mcap"));
  }

  Client& lead(SharedTable& table, const MatchSettings& match) {
    return table.start(0, {.match = match, .record_file = folder.path("live.mcap")});
  }

  Client& resume(SharedTable& table, const SavedRound& round, int host = 0) {
    return table.start(host, {.match = round.start.settings,
                              .record_file = folder.path("live.mcap"),
                              .resume = std::make_shared<const SavedRound>(round)});
  }

  static Progress end_of(SharedTable& table, const Client& master) {
    table.run_until([&] { return master.finished(); });
    EXPECT_EQ(master.state().digest_mismatches, 0);
    EXPECT_EQ(table.contacts(), 0);
    return master.state().progress;
  }

  static Progress on_the_twin(const SavedRound& round) {
    SessionSpec spec{.board = TwinSpec{}, .paced = false};
    resume_in(spec, round);
    return play_out(spec).progress;
  }

  // Each cut is resumed on the board that stayed on, on a restarted one and on the twin.
  void cut_and_resume(int first_seed, int last_seed) {
    for (int seed = first_seed; seed <= last_seed; ++seed) {
      SCOPED_TRACE(seed);
      const Board floor = load_board(seed % 2 == 0 ? "sprint" : "foundry");
      SessionSpec spec = match_on(floor, seed);
      spec.match->seats = {"planner", "random", "random", "planner"};
      spec.match->round_limit = 5;
      spec.match->starting_options = seed % 4;
      const Summary unbroken = play_out(spec);

      SharedTable table(floor, 4);
      const Client& master = lead(table, *spec.match);
      table.run_until([&] { return master.state().progress.round > 0; });
      Random random(seed, Concern::test);
      table.run_for((unbroken.time - table.now()) * random.below(950) / 1000);
      const SavedRound round = kill_master(table);
      table.run_for(100ms * random.below(50));
      EXPECT_EQ(end_of(table, resume(table, round)), unbroken.progress);
      SharedTable restarted(floor, 4);
      EXPECT_EQ(end_of(restarted, resume(restarted, round, 1)), unbroken.progress);
      EXPECT_EQ(on_the_twin(round), unbroken.progress);
    }
  }

  ScratchFolder folder;
  const Board board = load_board("sprint");
};

TEST_F(Resuming, EndsAsTheUnbrokenMatchWhereverItWasCut) {
  cut_and_resume(1, 12);
}

TEST_F(Resuming, DISABLED_EndsAsTheUnbrokenMatchAtManyMoreCuts) {
  cut_and_resume(13, 200);
}

TEST_F(Resuming, WorksFromAnyRoundOfARecording) {
  SessionSpec spec = match_on(load_board("foundry"), 3, 6);
  spec.match->starting_options = 3;
  spec.record_file = folder.path("whole.mcap");
  const Progress unbroken = play_out(spec).progress;
  const SavedRounds saved = load_rounds(spec.record_file);
  EXPECT_TRUE(saved.finished);
  ASSERT_EQ(saved.rounds.size(), unbroken.round);
  for (const SavedRound& round : saved.rounds) {
    EXPECT_EQ(on_the_twin({round.start}), unbroken) << round.start.round;
  }
}

TEST_F(Resuming, RepeatsPublicProgramsAndClientsCarryOn) {
  SharedTable table(board, 2);
  Client& master = lead(table, {{"human", "client"}});
  Client& client = table.join(1, {"human"});
  table.run_until([&] { return open_seat(master) && open_seat(client); });
  const Programs programs{confirm_anything(master).program, confirm_anything(client).program};
  table.run_until([&] { return client.state().progress.phase == Phase::running; });
  SavedRound round = kill_master(table);
  table.run_for(20s);
  EXPECT_THAT(table.session(1).notice(), HasSubstr("the master has gone"));

  // Killed again before it has dealt, and then resumed from another interface.
  const Client& second = resume(table, round);
  table.run_until([&] { return !second.match_pending(); });
  round = kill_master(table);
  table.run_for(15s);
  const Client& third = resume(table, round, 2);
  table.run_until([&] {
    EXPECT_FALSE(open_seat(third) || open_seat(client));
    return client.state().progress.phase == Phase::running;
  });
  EXPECT_EQ(client.state().programs, programs);
  table.run_until([&] { return open_seat(client).has_value(); });
  EXPECT_EQ(open_seat(client)->turn->round, 2);
  EXPECT_EQ(table.session(1).notice(), "");
}

TEST_F(Resuming, KeepsASecondHandAndAConfirmedProgramAndAsksForTheRest) {
  MatchSettings match{.seats = {"human", "human"}, .starting_options = 3};
  while (!starting_state(board, match).robots[1].options.holds(Option::recompile)) {
    ++match.seed;
  }
  SharedTable table(board, 2);
  Client& master = lead(table, match);
  table.run_until([&] { return open_seat(master).has_value(); });
  const Choices confirmed = confirm_anything(master);
  master.act(1, seat_action::Recompile{1});
  table.run_for(20ms);
  const SeatTurn recompiled = *open_seat(master)->turn;
  const Client& resumed = resume(table, kill_master(table));
  table.run_until([&] { return open_seat(resumed).has_value(); });
  EXPECT_EQ(resumed.own_seats()[0].draft, confirmed);
  EXPECT_TRUE(recompiled.recompiled);
  EXPECT_EQ(open_seat(resumed)->turn, recompiled);
}

TEST_F(Resuming, NotesWhoMadeEachProgram) {
  SharedTable table(board, 3);
  const Client& master =
      lead(table, {.seats = {"planner", "human", "client"}, .timer = true, .wait = 0s});
  table.run_until([&] { return master.state().progress.phase == Phase::running; });
  std::array<Decision::Author, 3> authors{};
  for (const Decision& decision : kill_master(table).decisions) {
    authors.at(decision.seat) = decision.author;
  }
  using enum Decision::Author;
  EXPECT_EQ(authors, (std::array{player, timer, stand_in}));
}

TEST_F(Resuming, RefusesAWatchersRecordingAFinishedMatchAndAnotherBoard) {
  SharedTable table(board, 2);
  table.start(1, {.record_file = folder.path("watched.mcap")});
  const Client& master = lead(table, {.seats = {"planner", "planner"}, .round_limit = 2});
  table.run_until([&] { return master.state().progress.round == 2; });
  table.quit(1);
  const SavedRound round = round_to_resume(folder.path("live.mcap"));
  end_of(table, master);
  table.quit(0);
  EXPECT_THAT(refusal_of([&] { round_to_resume(folder.path("watched.mcap")); }),
              HasSubstr("use the master's recording"));
  EXPECT_THAT(refusal_of([&] { round_to_resume(folder.path("live.mcap")); }), HasSubstr("is over"));

  Board changed = board;
  changed.field({1, 4})->edges[0].wall ^= true;
  for (const Board& other : {changed, load_board("refinery")}) {
    SharedTable elsewhere(other, 2);
    const Client& resumed = resume(elsewhere, round);
    EXPECT_THAT(refusal_of([&] { end_of(elsewhere, resumed); }), HasSubstr("a different board"));
    EXPECT_EQ(resumed.state().progress.phase, Phase::no_match);
  }
}

struct AnyValues {
  Random random;

  template <class Value>
  void number(Value& value, Range range) {
    value = static_cast<Value>(range.minimum + random.below(range.maximum - range.minimum + 1));
  }
};

TEST(Keyframes, HoldAllThatTheProtocolKnowsOfARobotAndNothingOutOfRange) {
  Keyframe keyframe{.settings = {.seats = {"human"}, .seed = ~std::uint64_t{0}},
                    .digest = 1ULL << 63};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    AnyValues values{Random(seed, Concern::test)};
    keyframe.robots[0] = {};
    pack(values, keyframe.robots[0]);
    keyframe.robots[0].presence = Presence::playing;
    const auto read = parse_note<Keyframe>(note_json(keyframe));
    EXPECT_EQ(read.robots, keyframe.robots);
    EXPECT_EQ(read.digest, keyframe.digest);
    EXPECT_EQ(read.settings.seed, keyframe.settings.seed);
  }
  keyframe.robots[0].damage = 11;
  for (const std::string& text : {note_json(keyframe), std::string("{}"), std::string("[")}) {
    EXPECT_THAT(refusal_of([&] { parse_note<Keyframe>(text); }), HasSubstr("cannot be read"));
  }
}

}  // namespace
}  // namespace rally
