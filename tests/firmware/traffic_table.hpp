// The dispatcher on a table of its own, without the mesh.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "firmware/rules/random.hpp"
#include "firmware/traffic/dispatcher.hpp"

namespace rally {

// Rows from the north: '#' is a tile and 'P' the parking tile.
inline Outline outline_of(const std::vector<std::string>& rows) {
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
    if (trips.size() > most_trips) {
      ADD_FAILURE() << "the robots drive about for ever";
      return false;
    }
    most_at_once = std::max(most_at_once, driving.size());
    const Seat seat = driving[random.below(static_cast<int>(driving.size()))];
    const Trip trip = *dispatcher.vehicle(seat)->trip;
    dispatcher.arrived(seat, trip.motion.heading_after(trip.heading));
    dispatcher.send_home();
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

  // Only until the robots in play are in their places, as a match does.
  void settle_play() {
    follow();
    while (!dispatcher.settled()) {
      ASSERT_TRUE(end_one_trip()) << "play is stuck";
    }
  }

  // By the trips from number `first` on.
  [[nodiscard]] int fields_driven(Seat seat, std::size_t first = 0) const {
    int fields = 0;
    for (std::size_t number = first; number < trips.size(); ++number) {
      fields += trips[number].first == seat ? trips[number].second.motion.fields : 0;
    }
    return fields;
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
  static constexpr std::size_t most_trips = 100'000;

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

}  // namespace rally
