#include "traffic_table.hpp"

namespace rally {
namespace {

TEST(Dispatcher, MovesAPushedRowFrontFirstAndTurnsEveryoneBack) {
  Table table({"P##"}, 1);
  for (const Seat seat : Seats{0b111}) {
    table.put(seat, {3 + seat, 1}, seat == 0 ? Direction::east : Direction::north);
  }
  table.settle();
  for (int step = 0; step < 3; ++step) {
    for (const Seat seat : table.seats) {
      table.robots[seat].at = table.robots[seat].at.towards(Direction::east);
    }
    table.follow();
  }
  table.settle();
  std::vector<int> drove;
  for (const auto& [seat, trip] : table.trips) {
    if (trip.motion.fields > 0) {
      EXPECT_EQ(trip.motion, (Motion{MotionKind::forward, 3})) << "a Move 3 is one trip";
      drove.push_back(seat);
    }
  }
  EXPECT_EQ(drove, (std::vector{2, 1, 0}));
}

TEST(Dispatcher, ReversesForABackCard) {
  Table table({"P#"}, 1);
  table.put(0, {4, 1});
  table.settle();
  table.robots[0].at = {4, 0};
  table.settle();
  ASSERT_EQ(table.trips.size(), 1);
  EXPECT_EQ(table.trips[0].second.motion, (Motion{MotionKind::back, 1}));
}

TEST(Dispatcher, RunsMovesThatCannotMeetTogether) {
  Table table({"P####"}, 1);
  for (const Seat seat : Seats{0b1111}) {
    table.put(seat, {3 + 2 * seat, 0});
    table.robots[seat].at.y = 1;
  }
  table.settle();
  EXPECT_EQ(table.most_at_once, 4);
}

TEST(Dispatcher, RotatesAFullRingOnASingleTile) {
  Table table({"P#"}, 1);
  const std::array ring{Point{3, 0}, Point{4, 0}, Point{5, 0}, Point{5, 1},
                        Point{5, 2}, Point{4, 2}, Point{3, 2}, Point{3, 1}};
  for (const Seat seat : all_seats) {
    table.put(seat, ring[seat]);
  }
  for (std::size_t turn = 0; turn <= ring.size(); ++turn) {
    for (const Seat seat : all_seats) {
      table.robots[seat].at = ring[(seat + turn) % ring.size()];
    }
    table.settle();
  }
}

TEST(Dispatcher, ClearsTheWayOfABoxedInWreckAndBringsTheOthersBack) {
  Table table({"P##"}, 1);
  table.put(0, {8, 0});
  table.put(1, {7, 0});
  table.put(2, {8, 1});
  table.put(3, {7, 1});
  table.settle();
  table.robots[0].presence = Presence::destroyed;
  table.settle();
  EXPECT_TRUE(std::any_of(table.trips.begin(), table.trips.end(), [](const auto& trip) {
    return trip.first != 0 && trip.second.purpose == Purpose::detour;
  }));
}

TEST(Dispatcher, DrivesAWreckOnToItsPitButNotOffTheBoard) {
  Table table({"P##"}, 1);
  table.put(0, {6, 1});
  table.put(1, {8, 2});
  table.settle();
  table.robots[0] = {Presence::destroyed, {7, 1}};
  table.robots[1] = {Presence::destroyed, {9, 2}};
  table.settle();
  EXPECT_TRUE(std::any_of(table.trips.begin(), table.trips.end(), [](const auto& trip) {
    return trip.first == 0 && trip.second.destination() == Point{7, 1};
  }));
}

TEST(Dispatcher, TurnsAWreckRoundWhereItIsWhenItComesBackIntoPlay) {
  Table table({"P##########"}, 1);
  table.put(0, {30, 1}, Direction::west);
  table.settle();
  table.robots[0].presence = Presence::destroyed;
  table.follow();
  table.end_one_trip();
  table.robots[0] = {Presence::playing, {31, 1}};
  table.settle();
  // The trip that it had ended, the one that was planned, and back.
  EXPECT_EQ(table.fields_driven(0), 3 + 3 + 7);
}

TEST(Dispatcher, LetsPlayCrossAWrecksWayHomeLongBeforeTheWreckComes) {
  Table table({"P####################"}, 1);
  table.put(0, {60, 1}, Direction::west);
  table.put(1, {6, 0});
  table.settle();
  table.robots[0].presence = Presence::destroyed;
  ASSERT_TRUE(table.dispatcher.follow(table.robots));
  table.robots[1].at = {6, 1};
  ASSERT_TRUE(table.dispatcher.follow(table.robots));
  EXPECT_EQ(table.dispatcher.grant(1), (Trip{{6, 0}, Direction::north, {MotionKind::forward, 1}}));
  table.settle();
}

TEST(Dispatcher, HasAWreckOnItsWayHomeLeaveAFieldThatPlayNeeds) {
  Table table({"P##########"}, 1);
  table.put(0, {30, 1}, Direction::west);
  table.put(1, {27, 0});
  table.settle();
  table.robots[0].presence = Presence::destroyed;
  table.follow();
  table.robots[1].at = {27, 1};
  table.settle_play();
  EXPECT_EQ(table.fields_driven(1), 1);
  EXPECT_GT(table.dispatcher.vehicle(0)->at.x, 15) << "play waited for the whole way home";
  table.settle();
}

TEST(Dispatcher, OpensARowThatBarsACorridorForAWreck) {
  Table table({"P##########"}, 1);
  table.put(0, {30, 1});
  for (const Seat seat : Seats{0b1110}) {
    table.put(seat, {6, seat - 1});
  }
  table.settle();
  table.robots[0].presence = Presence::destroyed;
  table.settle();
  EXPECT_GT(table.fields_driven(1) + table.fields_driven(2) + table.fields_driven(3), 0);
}

TEST(Dispatcher, JumpsAndSwapsRobotsThroughPortalsPastARowInTheWay) {
  Table table({"P####"}, 1);
  table.put(0, {3, 1}, Direction::east);
  table.put(1, {14, 1}, Direction::south);
  for (const Seat seat : Seats{0b11100}) {
    table.put(seat, {8, seat - 2});
  }
  table.settle();
  std::swap(table.robots[0].at, table.robots[1].at);
  table.settle();
  table.robots[0].at = {4, 1};
  table.settle();
  EXPECT_GE(table.fields_driven(0), 11 + 10);
}

}  // namespace
}  // namespace rally
