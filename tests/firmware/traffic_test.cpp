#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "firmware/rules/random.hpp"
#include "firmware/traffic/dispatcher.hpp"

namespace rally {
namespace {

// Rows from the north: '#' is a tile and 'P' the parking tile.
Outline outline_of(const std::vector<std::string>& rows) {
  Outline outline;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const TilePoint tile{static_cast<int>(column), static_cast<int>(rows.size() - 1 - row)};
      if (rows[row][column] != ' ') {
        outline.add(tile);
      }
      if (rows[row][column] == 'P') {
        outline.parking = tile;
      }
    }
  }
  return outline;
}

// Drives the dispatcher's trips, ending them in a random order, and holds that no trip ever has a
// field that another robot stands on or was granted.
class Table {
 public:
  Table(const std::vector<std::string>& rows, std::uint64_t seed)
      : outline(outline_of(rows)), random(seed, Concern::test) {}

  void put(Seat seat, Point at, Direction heading = Direction::north) {
    dispatcher.add_robot(seat, at, heading);
    seats.add(seat);
    if (!outline.in_parking(at)) {
      robots[seat] = {Presence::playing, at, heading};
    }
  }

  void follow() {
    while (!dispatcher.follow(robots)) {
      ASSERT_TRUE(end_one_trip()) << "the plan is stuck";
    }
  }

  // Grants what there is, and ends one trip. False if none is under way.
  bool end_one_trip() {
    std::vector<Seat> driving;
    for (const Seat seat : seats) {
      if (const auto trip = dispatcher.grant(seat)) {
        check(seat, *trip);
        trips.emplace_back(seat, *trip);
      }
      if (dispatcher.vehicle(seat)->trip) {
        driving.push_back(seat);
      }
    }
    if (driving.empty()) {
      return false;
    }
    most_at_once = std::max(most_at_once, driving.size());
    const Seat seat = driving[random.below(static_cast<int>(driving.size()))];
    const Trip trip = *dispatcher.vehicle(seat)->trip;
    dispatcher.arrived(seat, trip.motion.heading_after(trip.heading));
    return true;
  }

  void settle() {
    follow();
    while (end_one_trip()) {
    }
    EXPECT_TRUE(dispatcher.settled());
    for (const Seat seat : seats) {
      const auto& vehicle = *dispatcher.vehicle(seat);
      if (robots[seat].playing()) {
        EXPECT_EQ(vehicle.at, robots[seat].at);
        EXPECT_EQ(vehicle.heading, robots[seat].facing);
      } else {
        EXPECT_TRUE(outline.in_parking(vehicle.at));
      }
    }
  }

  Point free_board_field() {
    while (true) {
      const Point at{random.below(outline.bounds.north_east.x + 1),
                     random.below(outline.bounds.north_east.y + 1)};
      if (outline.has(at) && !outline.in_parking(at) && !occupant(robots, at)) {
        return at;
      }
    }
  }

  Outline outline;
  Random random;
  Dispatcher dispatcher{outline};
  Seats seats;
  Robots robots{};
  std::vector<std::pair<Seat, Trip>> trips;
  std::size_t most_at_once = 0;

 private:
  void check(Seat seat, const Trip& trip) {
    for (int number = 0; number <= trip.motion.fields; ++number) {
      ASSERT_TRUE(outline.has(trip.field(number))) << "a robot leaves the table";
      for (const Seat other : seats) {
        const auto& vehicle = *dispatcher.vehicle(other);
        const Trip held = vehicle.trip.value_or(Trip{vehicle.at});
        for (int its = 0; other != seat && its <= held.motion.fields; ++its) {
          ASSERT_NE(trip.field(number), held.field(its)) << "two robots have one field";
        }
      }
    }
  }
};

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

void change_at_random(Table& table) {
  const Robots before = table.robots;
  for (const Seat seat : table.seats) {
    Robot& robot = table.robots[seat];
    const auto other = static_cast<Seat>(table.random.below(max_robots));
    const int change = table.random.below(6);
    if (change == 0 && before[seat].playing()) {
      robot = {Presence::destroyed, before[seat].at};
    } else if (change == 1) {
      robot = {Presence::playing, table.free_board_field(), all_directions[table.random.below(4)]};
    } else if (change == 2 && robot.playing() && table.robots[other].playing()) {
      std::swap(robot.at, table.robots[other].at);
    }
  }
}

TEST(Dispatcher, GetsEightRobotsAnywhereOnCrampedAndWindingTables) {
  const std::vector<std::vector<std::string>> tables{
      {"P#"},
      {"#P#"},
      {"P####"},
      {"###", "# #", "###", " P "},
      {"###", "#P#", "###"},
      {"#########", "#       #", "# ##### #", "# #   # #", "# #P  # #", "#     # #", "####### #"},
      {"P####################", "                    #", "#####################"}};
  for (std::uint64_t seed = 0; seed < 140 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Table table(tables[seed % tables.size()], seed);
    for (const Seat seat : all_seats) {
      table.put(seat, field_of(table.outline.parking, seat));
    }
    for (int step = 0; step < 25 && !HasFailure(); ++step) {
      change_at_random(table);
      table.follow();
      for (int trips = table.random.below(10); trips > 0; --trips) {
        table.end_one_trip();
      }
    }
    table.settle();
  }
}

}  // namespace
}  // namespace rally
