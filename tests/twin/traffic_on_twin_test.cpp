// Traffic on the whole twin, where contacts are those of bodies. `run_scenario` holds that the run
// ends, that nothing touches, and that every robot truly stands where the rules have it.
#include "firmware/traffic/routes.hpp"
#include "matches.hpp"
#include "twin/lab/scenario_run.hpp"

namespace rally {
namespace {

// With the parking tile on every side of the board's south-west tile that is free.
void expect_to_pass(Scenario scenario) {
  scenario.robot_lasers = false;
  for (const Direction side : all_directions) {
    scenario.board.parking = TilePoint{}.towards(side);
    if (is_free_edge(scenario.board, scenario.board.parking)) {
      const WorldSettings settings{.seed = index(side), .faults = {0.05, 0.05}};
      EXPECT_EQ(run_scenario(scenario, settings).failures, std::vector<std::string>{})
          << "parking on side " << index(side);
    }
  }
}

TEST(TrafficOnTheTwin, PushesARowOfEightDownACorridorAndItsFrontOffTheEnd) {
  Scenario scenario{"row", Board::plain(9, 3)};
  for (const Seat seat : all_seats) {
    scenario.robots.push_back({{seat, 1}, all_directions[(seat + 1) % 4]});
    scenario.expect.push_back({.at = Point{seat + 3, 1}, .destroyed = seat >= 6});
  }
  scenario.robots[0].action = Action::move3;
  scenario.robots[0].priority = 800;
  expect_to_pass(scenario);
}

TEST(TrafficOnTheTwin, TurnsFullBeltRingsOnASingleTile) {
  const std::vector<std::vector<Point>> rings{
      {{0, 0}, {0, 1}, {1, 1}, {1, 0}},
      {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}, {1, 0}},
      {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}}};
  for (const auto& ring : rings) {
    Scenario scenario{"ring", Board::plain(3, 3)};
    for (std::size_t place = 0; place < ring.size(); ++place) {
      const Point next = ring[(place + 1) % ring.size()];
      *scenario.board.field(ring[place]) = {Floor::belt, direction_between(ring[place], next)};
      scenario.robots.push_back({ring[place]});
      scenario.expect.push_back({.at = next});
    }
    expect_to_pass(scenario);
  }
}

TEST(TrafficOnTheTwin, JumpsThroughAPortalPastRobotsThatBarTheCorridor) {
  Scenario scenario{"portal", Board::plain(12, 3)};
  scenario.board.field({1, 1})->floor = Floor::portal;
  scenario.board.field({10, 1})->floor = Floor::portal;
  scenario.robots = {{.at = {0, 1}, .facing = Direction::east, .action = Action::move1}};
  scenario.robots[0].priority = 500;
  scenario.expect = {{.at = Point{10, 1}}};
  for (int number = 0; number < 6; ++number) {
    scenario.robots.push_back({{5 + number / 3, number % 3}});
    scenario.expect.push_back({.at = scenario.robots.back().at});
  }
  expect_to_pass(scenario);
}

TEST(TrafficOnTheTwin, BringsEightWrecksHomeAtOnce) {
  for (const int width : {3, 15}) {
    Scenario scenario{"wrecks", Board::plain(width, 3)};
    for (const Seat seat : all_seats) {
      const Point at{width - 1 - seat / 3, seat % 3};
      *scenario.board.field(at) = {.floor = Floor::crusher, .active = {0b11111}};
      scenario.robots.push_back({at});
      scenario.expect.push_back({.destroyed = true});
    }
    expect_to_pass(scenario);
  }
}

TEST(TrafficOnTheTwin, LetsEightRobotsPlayOnASingleTile) {
  Board board = Board::plain(3, 3);
  board.field({0, 0})->checkpoint = 1;
  board.field({2, 2})->checkpoint = 2;
  for (const Direction side : all_directions) {
    board.parking = TilePoint{}.towards(side);
    SessionSpec spec = match_on(board, index(side), max_robots);
    spec.match->seats.assign(max_robots, "random");
    EXPECT_EQ(play_out(spec).faults->contacts, 0);
  }
}

TEST(TrafficOnTheTwin, DrivesMovesThatCannotMeetTogether) {
  const OpenSession open = open_session(match_on(load_board("sprint"), 1, max_robots));
  const BoardState& state = open.session->client().state();
  int most_at_once = 0;
  run_until(*open.session, [&] {
    int playing = 0;
    for (const Seat seat : all_seats) {
      const auto& trip = state.table[seat].trip;
      const bool plays = trip && trip->purpose == Purpose::play && trip->motion.fields > 0;
      playing += plays && !open.world->tabletop().standing_on(seat) ? 1 : 0;
    }
    most_at_once = std::max(most_at_once, playing);
    return open.session->client().finished();
  });
  EXPECT_GE(most_at_once, 4);
}

}  // namespace
}  // namespace rally
