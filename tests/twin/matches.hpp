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

// A connected shape of `tiles` tiles within a square of `side`, full of every element, with two
// checkpoints and no docks. It lies anywhere round the origin.
inline Board random_board(Random& random, int side, int tiles) {
  const TilePoint corner{random.below(7) - 5, random.below(7) - 5};
  Board board(corner, side, side);
  const auto any_place = [&](int margin) {
    return TilePoint{corner.x - margin + random.below(side + 2 * margin),
                     corner.y - margin + random.below(side + 2 * margin)};
  };
  for (int placed = 0; placed < tiles;) {
    if (const TilePoint at = any_place(0); placed == 0 || is_free_edge(board, at)) {
      BoardTile tile{all_directions[random.below(4)]};
      std::generate(tile.fields.begin(), tile.fields.end(), [&] { return random_field(random); });
      board.set_tile(at, tile);
      ++placed;
    }
  }
  do {
    board.parking = any_place(1);
  } while (!is_free_edge(board, board.parking));
  std::vector<Point> fields = board.field_points();
  for (const Field special : {Field{.checkpoint = 1}, Field{.checkpoint = 2}, Field{Floor::portal},
                              Field{Floor::portal}}) {
    const auto at = fields.begin() + random.below(static_cast<int>(fields.size()));
    *board.field(*at) = special;
    fields.erase(at);
  }
  return board;
}

}  // namespace rally
