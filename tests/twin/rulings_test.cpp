#include <gmock/gmock.h>

#include <set>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/recording/branch_point.hpp"
#include "host/recording/recording.hpp"
#include "host/recording/saved_rounds.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/names.hpp"
#include "shared_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

Board open_floor() {
  Board board = Board::plain(9, 9);
  for (std::uint8_t number = 1; number <= 3; ++number) {
    board.field({2 * number, 0})->dock = number;
    board.field({number % 2 * 8, 9 - number})->checkpoint = number;
  }
  board.field({7, 3})->floor = Floor::pit;
  return board;
}

// The master is on interface 0, a client may be on 1, and a watcher records on 2.
class Rulings : public testing::Test {
 protected:
  void begin(const MatchSettings& match, const Board& board = open_floor()) {
    table.emplace(board, static_cast<int>(match.seats.size()));
    watcher = &table->start(2, {.keeps_history = true, .record_file = folder.path("seen.mcap")});
    master = &table->start(0, {.match = match, .record_file = folder.path("led.mcap")});
  }

  void begin_with_people(int seats) {
    begin({std::vector<std::string>(seats, "human")});
    table->run_until([&] { return open_seat(*master).has_value(); });
  }

  void run_to(int round, int registers_done) {
    table->run_until([&] {
      const Progress& progress = master->state().progress;
      return progress.phase == Phase::running && progress.round == round &&
             progress.registers_done == registers_done;
    });
  }

  // Returns why it was refused, or nothing.
  std::string rule(const RulingRequest& request) {
    const int refusals = master->referee_state().refusals;
    master->rule(request);
    table->run_until([&] { return master->referee_state().waiting.empty(); });
    table->run_for(1500ms);
    const RefereeState after = master->referee_state();
    return after.refusals > refusals ? after.latest_refusal : "";
  }

  Progress play_to_the_end() {
    table->run_until([&] { return master->finished() && watcher->finished(); });
    EXPECT_EQ(watcher->state().robots, master->state().robots);
    EXPECT_EQ(watcher->state().digest_mismatches + master->state().digest_mismatches, 0);
    EXPECT_EQ(table->contacts(), 0);
    return watcher->state().progress;
  }

  // From all that the master has flushed.
  void crash_and_resume() {
    folder.write("killed.mcap", folder.read("led.mcap"));
    table->crash(0);
    const SavedRound round = round_to_resume(folder.path("killed.mcap"));
    master = &table->start(0, {.match = round.start.settings,
                               .record_file = folder.path("led.mcap"),
                               .resume = std::make_shared<const SavedRound>(round)});
  }

  Progress branch(const std::string& file, std::string_view round,
                  std::optional<std::uint64_t> seed = {}) {
    const Recording recording = load_recording(folder.path(file));
    const BoardTime time = parse_time(round, *recording.history.marks(), recording.history.end());
    Keyframe start = branch_point(folder.path(file), time).start;
    start.settings.seed = seed.value_or(start.settings.seed);
    start.settings.round_limit = bots.round_limit;
    SessionSpec spec{.board = TwinSpec{}, .paced = false};
    branch_in(spec, start, start.settings.seats);
    return play_out(spec).progress;
  }

  Progress without_rulings() {
    SessionSpec spec = match_on(open_floor(), 1);
    spec.match = bots;
    return play_out(spec).progress;
  }

  const History& seen() { return table->session(2).history(); }
  std::string log() { return log_text(seen().log(), {}, BoardTime::max()); }
  const Robot& robot(Seat seat) { return watcher->state().robots[seat]; }
  SeatTurn turn(Seat seat) { return master->own_seats()[seat].turn.value(); }

  MatchSettings bots{.seats = {3, "planner"}, .seed = 5, .round_limit = 4};
  ScratchFolder folder;
  std::optional<SharedTable> table;
  Client* master = nullptr;
  Client* watcher = nullptr;
};

TEST_F(Rulings, CorrectARobotAtOnceWhilePlayersProgramAndItDrivesThereOnRelease) {
  begin_with_people(3);
  master->hold(true);
  const SeatTurn blue = turn(1);
  const std::string facing(compass_text(robot(0).facing));
  EXPECT_EQ(rule(RobotCorrection{0, Point{4, 7}, Direction::west, 6, 1, 2}), "");
  EXPECT_EQ(facts_about(robot(0)),
            (RobotFacts{Presence::playing, {4, 7}, Direction::west, 6, 1, 2}));
  EXPECT_EQ(watcher->state().table[0].at, Point(2, 0));
  EXPECT_EQ(turn(0).hand.size(), 3);
  EXPECT_THAT(turn(0).locked,
              testing::ElementsAre(Card{}, Card{}, Card{}, Not(Card{}), Not(Card{})));
  EXPECT_EQ(turn(1).hand, blue.hand);
  EXPECT_EQ(turn(1).robots[0].at, Point(4, 7));
  for (const std::string& line : std::vector<std::string>{
           "moves Red from 2,0 to 4,7", "turns Red from " + facing + " to west",
           "changes Red's damage from 0 to 6", "changes Red's lives from 3 to 1",
           "changes Red's checkpoints from 0 to 2"}) {
    EXPECT_THAT(log(), HasSubstr("The referee " + line + "\n"));
  }
  EXPECT_THAT(log(), Not(HasSubstr("starts with 1 life")));
  EXPECT_EQ(std::ranges::count(*seen().marks(), Mark::Kind::ruling, &Mark::kind), 1);

  master->hold(false);
  table->run_for(60s);
  EXPECT_EQ(watcher->state().table[0].at, Point(4, 7));
  EXPECT_EQ(watcher->state().table[0].heading, Direction::west);
  EXPECT_EQ(table->contacts(), 0);
}

TEST_F(Rulings, AreChecked) {
  begin_with_people(2);
  const Robots before = master->state().robots;
  EXPECT_EQ(rule(RobotCorrection{0, Point{7, 3}}), "7,3 is a pit");
  EXPECT_THAT(rule(RobotCorrection{0, Point{-1, 0}}), HasSubstr("no field -1,0"));
  EXPECT_THAT(rule(RobotCorrection{0, Point{4, 0}}), HasSubstr("Blue is on 4,0"));
  EXPECT_THAT(rule(RobotCorrection{.damage = 11}), HasSubstr("from 0 to 10"));
  EXPECT_THAT(rule(RobotCorrection{.lives = -1}), HasSubstr("from 0 to 7"));
  EXPECT_THAT(rule(RobotCorrection{.checkpoints = 4}), HasSubstr("from 0 to 3"));
  EXPECT_THAT(rule(RobotCorrection{.seat = 2, .lives = 1}), HasSubstr("not in the match"));
  EXPECT_THAT(rule(RobotCorrection{}), HasSubstr("changes nothing"));
  EXPECT_THAT(rule(Rewind{2}), HasSubstr("no round 2"));
  watcher->rule(RobotCorrection{.lives = 1});
  table->run_for(2s);
  EXPECT_FALSE(watcher->referee_state().may_rule);
  EXPECT_EQ(watcher->state().robots, before);
}

TEST_F(Rulings, TakeTheLastLifeBringARobotBackAndGiveTheWin) {
  begin_with_people(2);
  EXPECT_EQ(rule(RobotCorrection{.lives = 0}), "");
  EXPECT_EQ(robot(0).presence, Presence::out);
  EXPECT_FALSE(master->own_seats()[0].turn);
  EXPECT_THAT(rule(RobotCorrection{.lives = 2}), HasSubstr("choose a field"));
  EXPECT_EQ(rule(RobotCorrection{0, Point{1, 1}}), "");
  EXPECT_EQ(robot(0).lives, 1);
  EXPECT_EQ(turn(0).hand.size(), 9);
  EXPECT_EQ(rule(RobotCorrection{.seat = 1, .checkpoints = 3}), "");
  table->run_until([&] { return watcher->finished(); });
  EXPECT_EQ(watcher->state().progress.winner, 1);
  EXPECT_THAT(rule(Rewind{1}), HasSubstr("No round is under way"));
}

TEST_F(Rulings, AskAClientAgainThatHadConfirmed) {
  begin({{"human", "client"}});
  Client& client = table->join(1, {"human"});
  table->run_until([&] { return open_seat(client).has_value(); });
  for (const RulingRequest& request :
       {RulingRequest(Rewind{1}), RulingRequest(RobotCorrection{0, Point{4, 1}})}) {
    const Choices confirmed = confirm_anything(client);
    table->run_for(3s);
    ASSERT_TRUE(master->state().lineup.attendance.ready.has(1));
    rule(request);
    table->run_for(40s);
    ASSERT_TRUE(open_seat(client));
    EXPECT_FALSE(master->state().lineup.attendance.ready.has(1));
    EXPECT_EQ(open_seat(client)->turn->robots[0].at, robot(0).at);
    EXPECT_EQ(open_seat(client)->draft, confirmed);
  }
  rule(RobotCorrection{.seat = 1, .damage = 3});
  table->run_for(2s);
  EXPECT_EQ(open_seat(client)->turn->hand.size(), 6);
}

TEST_F(Rulings, GoBackToARoundWithTheSameDealAndEndAsWithout) {
  begin(bots);
  run_to(3, 2);
  EXPECT_EQ(rule(RobotCorrection{.damage = 8}), "");
  const BoardTime ruled = seen().end();
  EXPECT_EQ(rule(Rewind{2}), "");
  EXPECT_EQ(play_to_the_end(), without_rulings());
  EXPECT_THAT(log(), HasSubstr("back to the start of round 2, with the same deal"));
  for (const char* twice : {"r2", "r3.1"}) {
    EXPECT_GT(parse_time(twice, *seen().marks(), seen().end()), ruled);
  }
  EXPECT_LT(parse_time("r1.5", *seen().marks(), seen().end()), ruled);
  EXPECT_EQ(parse_time("1:02.5", {}, 2h), 62'500ms);
  EXPECT_EQ(parse_time("1:00:07", {}, 2h), 1h + 7s);
}

TEST_F(Rulings, GoBackWithANewDealOrToTheOldOne) {
  begin_with_people(1);
  const SeatTurn first = turn(0);
  std::set<int> hands;
  for (const bool new_deal : {false, true, true}) {
    rule(Rewind{1, new_deal});
    table->run_until([&] { return open_seat(*master).has_value(); });
    EXPECT_EQ(turn(0) == first, !new_deal);
    int hand = 0;
    for (const Card card : turn(0).hand) {
      hand = (hand * 85 + card.rank) % 1'000'003;
    }
    EXPECT_TRUE(hands.insert(hand).second);
  }
  EXPECT_EQ(std::ranges::count(*seen().marks(), Mark::Kind::round, &Mark::kind), 4);
}

TEST_F(Rulings, SurviveTheMastersCrashes) {
  std::vector<Progress> ends;
  for (const bool crashes : {false, true}) {
    begin(bots);
    run_to(3, 1);
    rule(Rewind{2, true});
    run_to(2, 2);
    EXPECT_EQ(rule(RobotCorrection{1, Point{8, 0}, {}, 7}), "");
    for (int crash = 0; crashes && crash < 2; ++crash) {
      crash_and_resume();
      table->run_until([&] { return !master->match_pending(); });
      EXPECT_EQ(master->referee_state().first_round, 1);
    }
    ends.push_back(play_to_the_end());
  }
  EXPECT_EQ(ends[0], ends[1]);
  EXPECT_NE(ends[0], without_rulings());
}

TEST_F(Rulings, LeaveTheSameHandsAfterACrashAndNoProgramFromBefore) {
  begin_with_people(3);
  confirm_anything(*master);
  rule(RobotCorrection{.seat = 1, .damage = 7});
  rule(RobotCorrection{.seat = 1, .damage = 2});
  const SeatTurn ruled = turn(1);
  crash_and_resume();
  table->run_until([&] { return open_seat(*master).has_value(); });
  table->run_for(5s);
  EXPECT_EQ(turn(1), ruled);
  EXPECT_FALSE(master->own_seats()[0].confirmed);
}

TEST_F(Rulings, AStandInsProgramDoesNotOutliveTwoCrashes) {
  begin_with_people(2);
  master->act(1, seat_action::SetAway{});
  table->run_for(1s);
  crash_and_resume();
  table->run_until([&] { return open_seat(*master).has_value(); });
  confirm_anything(*master);
  table->run_for(1s);
  crash_and_resume();
  table->run_for(60s);
  ASSERT_TRUE(open_seat(*master));
  EXPECT_EQ(open_seat(*master)->seat, 1);
  EXPECT_EQ(open_seat(*master)->turn->round, 1);
}

TEST_F(Rulings, LeaveRecordingsOfMasterAndWatcherThatBranchAtEveryRound) {
  bots.round_limit = 6;
  begin(bots, load_board("foundry"));
  run_to(2, 3);
  rule(RobotCorrection{.damage = 8});
  rule(RobotCorrection{.seat = 1, .damage = 10});
  run_to(4, 1);
  rule(Rewind{3});
  const Progress end = play_to_the_end();
  table->quit(0);
  table->quit(2);
  for (int round = 3; round <= end.round; ++round) {
    const std::string at = "r" + std::to_string(round);
    EXPECT_EQ(branch("led.mcap", at), end) << at;
    // The public state is all but the seed.
    EXPECT_EQ(branch("seen.mcap", at, bots.seed), end) << at;
  }
  EXPECT_NE(branch("seen.mcap", "r3"), end);
  EXPECT_THAT(refusal_of([&] { branch("seen.mcap", "0"); }), HasSubstr("no round is under way"));
}

TEST_F(Rulings, ADamagedRecordingBranchesAtTheRoundAskedForOrNotAtAll) {
  bots.round_limit = 6;
  begin(bots, load_board("foundry"));
  play_to_the_end();
  table->quit(0);
  std::string bytes = folder.read("led.mcap");
  bytes.replace(bytes.size() / 4, 200, 200, '\0');
  const std::string file = folder.write("damaged.mcap", bytes);
  const Recording recording = load_recording(file);
  ASSERT_FALSE(recording.history.log().size() == 0 || !recording.history.damaged());
  int last_branched = 0;
  for (const Mark& mark : *recording.history.marks()) {
    try {
      if (mark.kind == Mark::Kind::round) {
        last_branched = branch_point(file, mark.time).start.round;
        EXPECT_EQ(last_branched, mark.round);
      }
    } catch (const std::invalid_argument& error) {
      EXPECT_THAT(error.what(), HasSubstr("choose a"));
    }
  }
  EXPECT_EQ(last_branched, watcher->state().progress.round);
}

TEST_F(Rulings, OnlyItsOwnerCanReadARecordingWithPeoplesHands) {
  begin_with_people(2);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder.path("led.mcap")).permissions(),
            perms::owner_read | perms::owner_write);
}

}  // namespace
}  // namespace rally
