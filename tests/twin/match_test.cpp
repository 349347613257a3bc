#include <iostream>

#include "matches.hpp"
#include "tests/twin/rules/match_audit.hpp"
#include "twin/lab/scenario_run.hpp"

namespace rally {
namespace {

void expect_robots_where_the_rules_say(const BoardState& state, const World& world) {
  for (const Seat seat : seats_with(state.robots, Presence::playing)) {
    const Robot& robot = state.robots[seat];
    const TruePose pose = world.tabletop().chassis(seat).pose();
    EXPECT_EQ(field_under(pose), robot.at);
    EXPECT_GT(std::cos(pose.heading_rad - centred_on(robot.at, robot.facing).heading_rad), 0.98);
  }
}

// The scene draws a robot as a wreck once it is bound for the parking tile.
void expect_no_dead_robot_in_play(const BoardState& state) {
  for (const Presence dead : {Presence::destroyed, Presence::out}) {
    for (const Seat seat : seats_with(state.robots, dead)) {
      EXPECT_EQ(state.table[seat].purpose, Purpose::park) << "it is still drawn in play";
    }
  }
}

// The audit sees the match on the forecast, and the tiles must play the very same.
void check_on_twin(SessionSpec spec, MatchAudit& audit) {
  SCOPED_TRACE("seed " + std::to_string(spec.match->seed));
  const Board& board = twin_of(spec).board;
  const BoardState audited = audit.play(board, *spec.match);
  const OpenSession open = open_session(spec);
  const BoardState& state = open.session->client().state();
  Progress checked;
  run_until(*open.session, [&] {
    // The robots stand still from the news of a register's end until the master's next request.
    if (std::exchange(checked, state.progress) != state.progress) {
      expect_sound(state);
      expect_robots_where_the_rules_say(state, *open.world);
      expect_no_dead_robot_in_play(state);
    }
    return open.session->client().finished();
  });
  for (const TilePoint at : board.tile_points()) {
    ASSERT_TRUE(state.board && state.board->tile(at));
    EXPECT_TRUE(*state.board->tile(at) == *board.tile(at)) << "the board describes itself wrongly";
  }
  EXPECT_EQ(state.board->tile_points(), board.tile_points());
  EXPECT_EQ(state.board->parking, board.parking);
  EXPECT_EQ(state.progress, audited.progress);
  EXPECT_TRUE(state.robots == audited.robots);
  EXPECT_EQ(state.digest_mismatches, 0);
  EXPECT_EQ(open.session->faults()->contacts, 0);
}

void check_on_forecast(SessionSpec spec, MatchAudit& audit) {
  SCOPED_TRACE("seed " + std::to_string(spec.match->seed));
  audit.play(twin_of(spec).board, *spec.match);
}

// Checks `count` matches, and then those further ones that show an event that is still missing.
MatchAudit check_matches(int first_seed, int count, void (*check)(SessionSpec, MatchAudit&)) {
  constexpr int spare_seeds = 3'000;
  MatchAudit audit;
  int seed = first_seed;
  for (; seed < first_seed + count && !testing::Test::HasFailure(); ++seed) {
    check(random_match(seed), audit);
  }
  for (const int end = seed + spare_seeds;
       seed < end && !audit.missing().empty() && !testing::Test::HasFailure(); ++seed) {
    MatchAudit preview = audit;
    check_on_forecast(random_match(seed), preview);
    if (preview.missing() != audit.missing()) {
      check(random_match(seed), audit);
    }
  }
  EXPECT_EQ(audit.missing(), std::vector<std::string>{});
  return audit;
}

TEST(RandomMatches, KeepEveryRuleOnTheTwin) {
  check_matches(0, 120, check_on_twin);
}

TEST(RandomMatches, KeepEveryRuleOnTheForecast) {
  check_matches(1'000, 500, check_on_forecast);
}

TEST(RandomMatches, AreTheSameWithNoiseAndLoss) {
  MatchAudit audit;
  for (int seed = 2'000; seed < 2'090 && !HasFailure(); ++seed) {
    SessionSpec spec = random_match(seed);
    spec.match->round_limit = 4;
    twin_of(spec).settings.condition = conditions[seed % 3];
    twin_of(spec).settings.faults = {0.05 * (seed / 3 % 3), 0.05 * (seed / 9 % 3)};
    check_on_twin(spec, audit);
  }
}

// Ten parts, so that they can run side by side.
class Thousand : public testing::TestWithParam<int> {};

TEST_P(Thousand, DISABLED_KeepEveryRuleOnTheTwin) {
  std::cout << check_matches(10'000 + 1'000 * GetParam(), 1'000, check_on_twin).tally();
}

INSTANTIATE_TEST_SUITE_P(RandomMatches, Thousand, testing::Range(0, 10));

TEST(RandomMatches, DISABLED_KeepEveryRuleOnTheForecastForLong) {
  std::cout << check_matches(100'000, 20'000, check_on_forecast).tally();
}

TEST(Matches, OnEveryShippedBoardEndWithAWinner) {
  for (const std::string& name : shipped_boards()) {
    SCOPED_TRACE(name);
    const Board board = load_board(name);
    const Summary summary = play_out(match_on(board, 2, max_robots));
    ASSERT_TRUE(summary.progress.winner);
    EXPECT_EQ(summary.robots[*summary.progress.winner].checkpoints, board.checkpoints().size());
    EXPECT_EQ(summary.faults->contacts, 0);
  }
}

TEST(Matches, HaveOneDigestWhateverTheNoiseLossAndTileRotations) {
  SessionSpec spec = match_on(load_board("atoll"), 5);
  const Summary plain = play_out(spec);
  twin_of(spec).settings = {99, worst_condition, {0.2, 0.2}};
  const Summary rough = play_out(spec);
  EXPECT_EQ(rough.progress, plain.progress);
  EXPECT_GT(rough.time, plain.time);
  EXPECT_EQ(play_out(spec).time, rough.time) << "a seed fixes the run to the microsecond";
  spec.match->seed = 6;
  EXPECT_NE(play_out(spec).progress.digest, plain.progress.digest);
}

TEST(Matches, AtTheRoundLimitGoToTheMostCheckpointsOrToNobody) {
  Board board = Board::plain(60, 3);
  board.field({0, 0})->dock = 1;
  board.field({0, 2})->dock = 2;
  board.field({59, 1})->checkpoint = 1;
  const MatchSettings one_round{{"planner", "planner"}, 1, 1};
  EXPECT_EQ(MatchAudit().play(board, one_round).progress.winner, std::nullopt);
  board.field({59, 1})->checkpoint = 2;
  board.field({0, 2})->checkpoint = 1;
  board.field({0, 0})->edges.fill({.wall = true});
  const Progress progress = MatchAudit().play(board, one_round).progress;
  EXPECT_EQ(progress.round, 1);
  EXPECT_EQ(progress.winner, 1);
}

TEST(Matches, RunOnTheLargestBoardEvenIfItWinds) {
  Board board = Board::plain(max_board_side, max_board_side);
  for (int y = 1; y < board.tiles_high() - 1; y += 2) {
    for (int x = 0; x < board.tiles_wide() - 1; ++x) {
      board.set_tile({y % 4 == 1 ? x : x + 1, y}, std::nullopt);
    }
  }
  board.field({58, 58})->checkpoint = 1;
  board.field({50, 55})->checkpoint = 2;
  const Summary summary = play_out(match_on(board, 1, 2));
  EXPECT_TRUE(summary.progress.winner);
  EXPECT_EQ(summary.faults->contacts, 0);
}

TEST(Matches, GoOnToTheSameEndWhenRobotsStrayAndGetLost) {
  const SessionSpec spec = match_on(load_board("sprint"), 3, 2);
  const Summary plain = play_out(spec);
  for (const Correction correction : {Correction::none, Correction::classic}) {
    const auto session = open_session(spec).session;
    session->client().parameters().set(0, Parameter::correction, static_cast<int>(correction));
    session->client().parameters().set(0, Parameter::light_threshold, 1000);
    run_until(*session, [&] { return session->client().finished(); });
    EXPECT_EQ(session->summary().progress, plain.progress);
    EXPECT_GT(session->faults()->strays, 0);
  }
}

TEST(Contacts, AreCountedOnceEach) {
  ContactWatch watch({.tiles = {TilePlan{}}, .flags = {Point{1, 1}}});
  Mishaps mishaps;
  std::array poses{TruePose{0, 0}, TruePose{50, 0}};
  for (const double x_mm : {4.9, 5.1, 6.0, 0.0, 5.1, 0.0}) {
    poses[0].x_mm = x_mm;
    watch.check(0, poses, mishaps);
    watch.check(1, poses, mishaps);
  }
  EXPECT_EQ(mishaps.robot_contacts, 2);
  for (const TruePose& pose : {TruePose{25, 52.4}, TruePose{25, 52.6}, TruePose{126, 0}}) {
    poses[0] = pose;
    watch.check(0, poses, mishaps);
  }
  EXPECT_EQ(mishaps.flag_contacts, 1);
  EXPECT_EQ(mishaps.falls, 1);
}

TEST(Scenarios, ABeamCrossesAHoleAndAMissedExpectationIsNamed) {
  Scenario scenario{"across", Board::plain(9, 6)};
  scenario.board.set_tile({1, 0}, std::nullopt);
  scenario.robots = {{{1, 1}, Direction::east}, {{7, 1}, Direction::north}};
  scenario.expect = {{.damage = 0}, {.damage = 1}};
  EXPECT_EQ(run_scenario(scenario, {}).failures, std::vector<std::string>{});
  scenario.expect[1].destroyed = true;
  EXPECT_EQ(run_scenario(scenario, {}).failures,
            std::vector<std::string>{
                "robot 2 is at 7,1 facing N with damage 1, but should be destroyed"});
}

}  // namespace
}  // namespace rally
