// Whole matches on the twin, and boards to play them on.
#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "firmware/rules/random.hpp"
#include "host/board/board_file.hpp"
#include "host/board/parking.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {

inline SessionSpec match_on(const Board& board, std::uint64_t seed, int seats = 4) {
  return {.board = TwinSpec{board, {.seed = seed}},
          .match = MatchSettings{std::vector<std::string>(seats, "planner"), seed},
          .paced = false};
}

inline TwinSpec& twin_of(SessionSpec& spec) {
  return std::get<TwinSpec>(spec.board);
}

// Steps until `done`, and fails if that takes more than ten hours of board time.
inline void run_until(Session& session, const std::function<bool()>& done) {
  while (!done()) {
    session.step(session.now() + std::chrono::seconds(1));
    ASSERT_LT(session.now(), std::chrono::hours(10)) << "the board is stuck";
  }
}

inline Summary play_out(const SessionSpec& spec) {
  const auto session = open_session(spec).session;
  run_until(*session, [&] { return session->client().finished(); });
  session->close();
  EXPECT_EQ(session->client().state().digest_mismatches, 0);
  EXPECT_EQ(session->client().state().gaps, 0);
  return session->summary();
}

inline Field random_field(Random& random) {
  constexpr std::array floors{Floor::pit,     Floor::belt,      Floor::belt,       Floor::express,
                              Floor::oil,     Floor::gear_left, Floor::gear_right, Floor::repair,
                              Floor::repair2, Floor::crusher,   Floor::flamer};
  const auto registers = [&] { return Registers{static_cast<std::uint8_t>(1 + random.below(31))}; };
  Field field;
  const auto pick = static_cast<std::size_t>(random.below(2 * floors.size()));
  field.floor = pick < floors.size() ? floors[pick] : Floor::plain;
  field.exit = field.is_belt() ? all_directions[random.below(4)] : Direction::north;
  if (field.floor == Floor::crusher || field.floor == Floor::flamer) {
    field.active = registers();
  }
  Edge& edge = field.edges[random.below(4)];
  const int fitting = random.below(24);
  edge.wall = fitting < 3;
  edge.beams = fitting == 3 ? 1 + random.below(max_beams) : 0;
  edge.pusher = fitting == 4 || fitting == 5 ? registers() : Registers{};
  edge.door = fitting == 6 ? registers() : Registers{};
  return field;
}

// A connected shape of `tiles` tiles within a rectangle, anywhere round the origin. One field in
// `sparseness` is random, and the others are bare.
inline Board random_floor(Random& random, int wide, int high, int tiles, int sparseness) {
  const TilePoint corner{random.below(7) - 5, random.below(7) - 5};
  Board board(corner, wide, high);
  const auto any_place = [&](int margin) {
    return TilePoint{corner.x - margin + random.below(wide + 2 * margin),
                     corner.y - margin + random.below(high + 2 * margin)};
  };
  for (int placed = 0; placed < tiles;) {
    if (const TilePoint at = any_place(0); placed == 0 || is_free_edge(board, at)) {
      BoardTile tile{all_directions[random.below(4)]};
      std::generate(tile.fields.begin(), tile.fields.end(),
                    [&] { return random.below(sparseness) == 0 ? random_field(random) : Field{}; });
      board.set_tile(at, tile);
      ++placed;
    }
  }
  do {
    board.parking = any_place(1);
  } while (!is_free_edge(board, board.parking));
  return board;
}

// Adds 2 to 8 checkpoints, up to three pairs of portals and, to half of the boards, docks.
inline void add_random_course(Board& board, Random& random, int seats) {
  std::vector<Point> fields = board.field_points();
  const auto take_field = [&]() -> Field& {
    const auto at = fields.begin() + random.below(static_cast<int>(fields.size()));
    Field& field = *board.field(*at);
    fields.erase(at);
    return field = {.edges = field.edges};
  };
  const auto tiles = static_cast<int>(board.tile_points().size());
  for (int color = std::min(random.below(4), tiles); color > 0; --color) {
    for (Field* portal : {&take_field(), &take_field()}) {
      portal->floor = Floor::portal;
      portal->portal_color = static_cast<std::uint8_t>(color);
    }
  }
  const int checkpoints = 2 + random.below(1 + random.below(max_checkpoints - 1));
  for (std::uint8_t number = 1; number <= checkpoints && !fields.empty();) {
    Field& field = take_field();
    field.floor = random.below(4) == 0 ? Floor::repair2 : Floor::plain;
    field.checkpoint = number++;
    std::erase_if(fields, [&](Point at) {
      return std::ranges::count_if(board.tile(tile_of(at))->fields, &Field::has_socket) ==
             max_sockets_per_tile;
    });
  }
  const bool docks = random.below(2) == 0 && std::ssize(fields) >= seats;
  for (std::uint8_t number = 1; docks && number <= seats; ++number) {
    take_field().dock = number;
  }
}

// A connected shape of `tiles` tiles within a square of `side`, full of every element.
inline Board random_board(Random& random, int side, int tiles) {
  Board board = random_floor(random, side, side, tiles, 1);
  add_random_course(board, random, max_robots);
  return board;
}

// From one crowded tile or a narrow strip to 5x5 tiles with holes, full of every element.
inline Board board_of_any_shape(Random& random, int seats) {
  const int wide = 1 + random.below(5);
  const int high = 1 + random.below(5);
  const int tiles = wide * high - random.below(1 + wide * high / 2);
  Board board = random_floor(random, wide, high, tiles, random.below(4) == 0 ? 3 : 1);
  add_random_course(board, random, seats);
  const std::vector<Point> fields = board.field_points();
  const auto pits = std::ranges::count_if(
      fields, [&board](Point at) { return board.field(at)->floor == Floor::pit; });
  return std::ssize(fields) - pits >= seats ? board : board_of_any_shape(random, seats);
}

// Up to eight bots on a random board, with any variants and option cards.
inline SessionSpec random_match(std::uint64_t seed) {
  Random random(seed, Concern::test);
  const int seats = 1 + random.below(max_robots);
  const Board board = board_of_any_shape(random, seats);
  SessionSpec spec = match_on(board, seed, seats);
  MatchSettings& match = *spec.match;
  const int planners_in_three = random.below(3);
  for (std::string& seat : match.seats) {
    seat = random.below(3) < planners_in_three ? seat : "random";
  }
  match.round_limit = 4 + random.below(17);
  match.starting_options = std::min(random.below(8), max_held_options);
  match.variants = {random.below(8) > 0, random.below(3) == 0};
  if (random.below(4) == 0) {
    const auto checkpoints = static_cast<int>(board.checkpoints().size());
    match.variants.course = static_cast<std::uint8_t>(2 + random.below(checkpoints - 1));
  }
  twin_of(spec).settings.condition = ideal_condition;
  return spec;
}

}  // namespace rally
