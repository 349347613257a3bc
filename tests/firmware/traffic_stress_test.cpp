// Eight robots on cramped and winding tables. `Table` holds that no two ever share a field, that
// nothing locks up, and that all end where the rules have them.
#include <algorithm>
#include <functional>

#include "traffic_table.hpp"

namespace rally {
namespace {

std::vector<std::vector<std::string>> hard_tables() {
  return {
      {"P#"},
      {"#P"},
      {"P", "#"},
      {"#", "P"},
      {"#P#"},
      {" # ", "#P#", " # "},
      {"P#", "##"},
      {"P####"},
      {"###", "# #", "###", " P "},
      {"###", "#P#", "###"},
      {"P#  ", " ## ", "  ##", "   #"},
      {"#########", "#       #", "# ##### #", "# #   # #", "# #P  # #", "#     # #", "####### #"},
      {"P####################", "                    #", "#####################"}};
}

// Each table `times` times, with all robots parked at first and the ninth place free at random.
void on_hard_tables(int times, const std::function<void(Table&)>& play) {
  const auto tables = hard_tables();
  for (std::uint64_t seed = 0; seed < times * tables.size() && !testing::Test::HasFailure();
       ++seed) {
    SCOPED_TRACE(seed);
    Table table(tables[seed % tables.size()], seed);
    const int first = table.random.below(fields_per_tile);
    for (const Seat seat : all_seats) {
      table.put(seat, field_of(table.outline.parking, (first + seat) % fields_per_tile));
    }
    play(table);
    table.settle();
  }
}

// The rules go on while robots are still driving.
void follow_in_haste(Table& table) {
  table.follow();
  for (int trips = table.random.below(10); trips > 0; --trips) {
    table.end_one_trip();
  }
}

void enter_anywhere(Table& table, Seat seat) {
  table.robots[seat] = {Presence::playing, table.free_board_field(),
                        all_directions[table.random.below(4)]};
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
      enter_anywhere(table, seat);
    } else if (change == 2 && robot.playing() && table.robots[other].playing()) {
      std::swap(robot.at, table.robots[other].at);
    }
  }
}

void play_at_random(Table& table) {
  for (int step = 0; step < 25 && !testing::Test::HasFailure(); ++step) {
    change_at_random(table);
    follow_in_haste(table);
  }
}

void wreck_all_at_once(Table& table) {
  for (int time = 0; time < 4; ++time) {
    for (const Seat seat : all_seats) {
      enter_anywhere(table, seat);
    }
    table.settle_play();
    // All fall into one pit, or each is destroyed where it stands.
    const Point pit = table.free_board_field();
    for (Robot& robot : table.robots) {
      robot = {Presence::destroyed, time % 2 == 0 ? robot.at : pit};
    }
    if (time < 2) {
      table.settle();
    } else {
      follow_in_haste(table);
    }
  }
}

void permute_everyone(Table& table) {
  for (const Seat seat : all_seats) {
    enter_anywhere(table, seat);
  }
  for (int time = 0; time < 4; ++time) {
    for (int last = max_robots - 1; last > 0; --last) {
      std::swap(table.robots[last].at, table.robots[table.random.below(last)].at);
    }
    follow_in_haste(table);
  }
}

// Round the rim of a rectangle on one tile, with the other robots standing by.
void turn_a_ring(Table& table, int width, int height) {
  const Point corner = field_of(tile_of(table.free_board_field()), 6)
                           .towards(Direction::east, table.random.below(4 - width))
                           .towards(Direction::north, table.random.below(4 - height));
  std::vector<Point> ring;
  Point at = corner;
  for (const Direction side : all_directions) {
    for (int step = 1; step < (step_x(side) == 0 ? height : width); ++step) {
      ring.push_back(std::exchange(at, at.towards(side)));
    }
  }
  const auto size = static_cast<Seat>(ring.size());
  for (Seat turn = 0; turn <= size; ++turn) {
    for (Seat seat = 0; seat < size; ++seat) {
      table.robots[seat] = {Presence::playing, ring[(seat + turn) % size]};
    }
    for (Seat seat = size; turn == 0 && seat < max_robots; ++seat) {
      enter_anywhere(table, seat);
    }
    follow_in_haste(table);
  }
}

void turn_rings(Table& table) {
  for (const auto& [width, height] : {std::pair{2, 2}, {2, 3}, {3, 2}, {3, 3}}) {
    table.robots = {};
    turn_a_ring(table, width, height);
    table.settle();
  }
}

TEST(HardTables, GetEightRobotsAnywhere) {
  on_hard_tables(20, play_at_random);
}

TEST(HardTables, BringEightWrecksHomeAtOnceAndBack) {
  on_hard_tables(10, wreck_all_at_once);
}

TEST(HardTables, TakeARestoreThatPermutesEveryone) {
  on_hard_tables(10, permute_everyone);
}

TEST(HardTables, TurnFullRingsOfFourSixAndEight) {
  on_hard_tables(10, turn_rings);
}

TEST(HardTables, DISABLED_AllOfThatAThousandTimes) {
  for (const auto play : {play_at_random, wreck_all_at_once, permute_everyone, turn_rings}) {
    on_hard_tables(1000, play);
  }
}

}  // namespace
}  // namespace rally
