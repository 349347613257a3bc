#include <filesystem>

#include "host/forecast/forecast.hpp"
#include "host/match/game_master.hpp"
#include "matches.hpp"
#include "twin/lab/scenario_run.hpp"

namespace rally {
namespace {

// The same game master, with the forecast in the place of the board.
Progress play_on_forecast(const Board& board, const MatchSettings& settings) {
  GameMaster master(settings);
  Forecast forecast(board);
  BoardState state{std::make_shared<const Board>(board)};
  GameState restored;
  while (const auto request = master.next(state, {})) {
    std::visit(
        [&]<class Message>(const Message& message) {
          if constexpr (std::is_same_v<Message, Restore>) {
            restored.robots[message.seat] = message.robot;
            restored.variants = message.variants;
            forecast.restore(restored);
          } else if constexpr (std::is_same_v<Message, Progress>) {
            state.progress = message;
          } else if constexpr (std::is_constructible_v<Job, Message>) {
            forecast.play(message);
          }
        },
        *request);
    state.robots = forecast.robots();
  }
  return state.progress;
}

void expect_robots_where_the_rules_say(const BoardState& state, const World& world) {
  std::vector<Point> fields;
  for (const Seat seat : seats_with(state.robots, Presence::playing)) {
    const Robot& robot = state.robots[seat];
    const TruePose pose = world.tabletop().chassis(seat).pose();
    EXPECT_EQ(field_under(pose), robot.at);
    EXPECT_GT(std::cos(pose.heading_rad - centred_on(robot.at, robot.facing).heading_rad), 0.98);
    EXPECT_EQ(std::count(fields.begin(), fields.end(), robot.at), 0);
    fields.push_back(robot.at);
  }
}

void check_random_match(std::uint64_t seed) {
  SCOPED_TRACE("seed " + std::to_string(seed));
  Random random(seed, Concern::test);
  const int side = 2 + random.below(4);
  const Board board = random_board(random, side, 2 + random.below(side * side - 2));
  SessionSpec spec = match_on(board, seed, 1 + random.below(max_robots));
  for (std::string& seat : spec.match->seats) {
    seat = random.below(3) == 0 ? seat : "random";
  }
  spec.match->round_limit = 4;
  twin_of(spec).settings.condition = conditions[random.below(3)];
  twin_of(spec).settings.faults = {0.05 * random.below(3), 0.05 * random.below(3)};
  const OpenSession open = open_session(spec);
  const BoardState& state = open.session->client().state();
  Progress checked;
  run_until(*open.session, [&] {
    // The robots stand still from the news of a register's end until the master's next request.
    if (std::exchange(checked, state.progress) != state.progress) {
      expect_robots_where_the_rules_say(state, *open.world);
    }
    return open.session->client().finished();
  });
  for (const TilePoint at : board.tile_points()) {
    ASSERT_TRUE(state.board && state.board->tile(at));
    EXPECT_TRUE(*state.board->tile(at) == *board.tile(at)) << "the board describes itself wrongly";
  }
  EXPECT_EQ(state.board->tile_points(), board.tile_points());
  EXPECT_EQ(state.board->parking, board.parking);
  EXPECT_EQ(state.progress, play_on_forecast(board, *spec.match));
  EXPECT_EQ(state.digest_mismatches, 0);
  EXPECT_EQ(open.session->faults()->contacts, 0);
}

TEST(Matches, OnRandomBoardsAgreeWithTheForecastWithoutContact) {
  for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
    check_random_match(seed);
  }
}

TEST(Matches, DISABLED_OnThousandsOfRandomBoards) {
  for (std::uint64_t seed = 1000; seed < 4000 && !HasFailure(); ++seed) {
    check_random_match(seed);
  }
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
  EXPECT_EQ(play_on_forecast(board, one_round).winner, std::nullopt);
  board.field({59, 1})->checkpoint = 2;
  board.field({0, 2})->checkpoint = 1;
  board.field({0, 0})->edges.fill({.wall = true});
  const Progress progress = play_on_forecast(board, one_round);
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

TEST(Scenarios, TheWorkedCasesPassOnTilesAndForecast) {
  const std::filesystem::path file = SHARED_DIR "/cases/rules.json";
  if (!std::filesystem::exists(file)) {
    GTEST_SKIP() << file << " is missing";
  }
  for (const Scenario& scenario : load_scenarios(file)) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      EXPECT_EQ(run_scenario(scenario, {.seed = seed}).failures, std::vector<std::string>{})
          << scenario.name;
    }
  }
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
