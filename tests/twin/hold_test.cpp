// Holding the board, swapping batteries, and what robots say of theirs.
#include "guest.hpp"
#include "host/session/playback.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

SessionSpec match_with_guest() {
  SessionSpec spec = match_on(load_board("foundry"), 4);
  twin_of(spec).other_hosts = 1;
  return spec;
}

class Holding : public testing::Test {
 protected:
  void start(const SessionSpec& spec) {
    open = open_session(spec);
    run_for(60s);
  }

  void run(const std::function<bool()>& done) {
    while (!done()) {
      open.session->run_until(open.session->now() + 20ms);
      guest.exchange(*open.world);
      ASSERT_LT(open.session->now(), 2h);
    }
  }

  void run_for(BoardTime time) {
    const BoardTime end = open.session->now() + time;
    run([&] { return open.session->now() >= end; });
  }

  void hold(Client& client) {
    client.hold(true);
    run([&] {
      return state().held && std::ranges::none_of(state().table, [](const TableRobot& robot) {
               return robot.trip.has_value();
             });
    });
  }

  void expect_nothing_to_move() {
    const auto arrivals = [&] {
      int sum = 0;
      for (const TableRobot& robot : state().table) {
        sum += robot.arrivals + (robot.trip ? 1 : 0);
      }
      return sum;
    };
    const int before = arrivals();
    run_for(90s);
    EXPECT_EQ(arrivals(), before);
  }

  void expect_the_usual_end() {
    run([&] { return open.session->client().finished(); });
    EXPECT_EQ(state().progress, play_out(match_with_guest()).progress);
    EXPECT_EQ(open.session->faults()->contacts, 0);
    EXPECT_EQ(state().digest_mismatches, 0);
  }

  Point free_field_on(TilePoint tile) {
    for (int number = 0;; ++number) {
      const Point field = field_of(tile, number);
      if (std::ranges::count(state().table, field, &TableRobot::at) == 0) {
        return field;
      }
    }
  }

  [[nodiscard]] const BoardState& state() const { return open.session->client().state(); }

  OpenSession open;
  Guest guest;
};

TEST_F(Holding, ByAGuestStopsAllTripsAndOutlivesItUntilAnotherReleases) {
  start(match_with_guest());
  hold(guest.client);
  guest.plugged = false;
  expect_nothing_to_move();
  EXPECT_TRUE(state().held);
  EXPECT_EQ(open.session->silence(), "");
  open.session->client().hold(false);
  expect_the_usual_end();
  EXPECT_FALSE(state().held);
}

TEST_F(Holding, IsToldToALateWatcherWhoCanReleaseIt) {
  guest.plugged = false;
  start(match_with_guest());
  hold(open.session->client());
  guest.plugged = true;
  run([&] { return guest.client.knows_board(); });
  EXPECT_TRUE(guest.client.state().held);
  EXPECT_TRUE(guest.client.state().table[3].status.battery.known());
  guest.client.hold(false);
  expect_the_usual_end();
}

TEST_F(Holding, AndSwappingAgainAndAgainLeavesTheMatchAsItWas) {
  for (std::uint64_t seed = 0; seed < 12 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    SessionSpec spec = match_with_guest();
    twin_of(spec).settings.faults = {0.1 * (seed % 2), 0.1 * (seed % 3)};
    Random random(seed, Concern::test);
    guest.plugged = false;
    start(spec);
    int swaps = 0;
    while (!open.session->client().finished() && !HasFailure()) {
      hold(open.session->client());
      for (int times = 1 + random.below(4); times > 0; --times) {
        swaps += open.world->swap_battery(random.below(4), random.below(4)) ? 1 : 0;
        run_for(random.below(3000) * 1ms);
      }
      open.session->client().hold(false);
      run_for(3s + random.below(20'000) * 1ms);
    }
    EXPECT_GT(swaps, 10);
    expect_the_usual_end();
  }
}

TEST_F(Holding, HasASwappedRobotReadAgain) {
  SessionSpec spec = match_with_guest();
  spec.parameters.emplace().set(Parameter::step_rate, info(Parameter::step_rate).initial - 10);
  twin_of(spec).settings.condition.charge_percent = 50;
  start(spec);
  EXPECT_FALSE(open.session->swap_battery(1)) << "the hand waits for a hold";
  open.session->client().parameters().set(1, Parameter::step_rate, 500);
  hold(open.session->client());
  run_for(5s);
  const TableRobot& robot = state().table[1];
  const Direction heading = robot.heading;
  EXPECT_EQ(robot.parameters[Parameter::step_rate], 500);
  EXPECT_NEAR(robot.status.battery.millivolts(), 3860, 15);
  ASSERT_TRUE(open.session->swap_battery(1));
  run_for(10s);
  EXPECT_EQ(robot.heading, turned(heading, 1));
  EXPECT_EQ(robot.parameters, *spec.parameters);
  EXPECT_NEAR(robot.status.battery.millivolts(), 4200, 15);
}

TEST_F(Holding, NamesTheFieldOfARobotPutDownElsewhereAndWaitsForIt) {
  start(match_with_guest());
  // The same wrong fields come twice, since tiles must forget them.
  hold(open.session->client());
  const Point own = state().table[2].at;
  const Point near = free_field_on(tile_of(own));
  const Point far = free_field_on(state().board->parking);
  for (const auto& wrong : {std::pair{near, far}, {near, far}, {far, near}}) {
    run([&] { return open.world->swap_battery(2, 3, wrong.first); });
    run_for(10s);
    for (const BoardState* seen : {&state(), &guest.client.state()}) {
      EXPECT_TRUE(seen->table[2].lost);
      EXPECT_EQ(seen->table[2].at, own);
    }
    open.world->tabletop().carry(2, wrong.second, 1);
    run_for(10s);
    EXPECT_TRUE(state().table[2].lost);
    open.world->tabletop().carry(2, own, 1);
    run_for(10s);
    EXPECT_FALSE(state().table[2].lost);
  }
  ASSERT_TRUE(open.world->swap_battery(2, 1, far));
  run_for(10s);
  open.session->client().hold(false);
  expect_nothing_to_move();
  open.world->tabletop().carry(2, own, 2);
  expect_the_usual_end();
}

TEST_F(Holding, ABatteryThatTurnsLowIsReportedBeforeItsRobotHasEndedTwoMoreTrips) {
  SessionSpec spec = match_with_guest();
  twin_of(spec).settings.condition.charge_percent = 11;
  twin_of(spec).settings.condition.motor_drain_ma = 500;
  start(spec);
  for (const Seat seat : first_seats(4)) {
    ASSERT_FALSE(state().table[seat].status.battery.low());
  }
  const TableRobot& robot = state().table[0];
  const Tabletop& table = open.world->tabletop();
  run([&] { return table.at_rest(0) && table.chassis(0).battery_level().low(); });
  const int arrivals = robot.arrivals;
  run([&] { return robot.status.battery.low(); });
  EXPECT_LE(robot.arrivals, arrivals + 2);
  EXPECT_NEAR(robot.status.battery.millivolts(), low_battery_mv, 20);
}

TEST(HoldCommands, WakeAnIdlePausedTwinAndSwapABattery) {
  SessionSpec spec{.board = TwinSpec{load_board("sprint"), {}, 2}, .keeps_history = true};
  twin_of(spec).settings.condition.charge_percent = 5;
  const OpenSession open = open_session(spec);
  Playback playback(*open.session, 1);
  const auto after = [&](const Command& command) {
    playback.apply(command);
    for (int second = 0; second < 30; ++second) {
      playback.advance(1s);
    }
    return playback.snapshot()->state;
  };
  EXPECT_TRUE(after(command::SetPaused{false}).table[1].status.battery.low());
  EXPECT_FALSE(after(command::SetPaused{true}).held);
  EXPECT_TRUE(after(command::Hold{true}).held);
  EXPECT_TRUE(after(command::SwapBattery{7}).table[1].status.battery.low());
  EXPECT_FALSE(after(command::SwapBattery{1}).table[1].status.battery.low());
  EXPECT_FALSE(after(command::Hold{false}).held);
  EXPECT_TRUE(playback.at_rest());
}

}  // namespace
}  // namespace rally
