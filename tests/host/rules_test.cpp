// The rules that a single register's scenarios cannot show, on the forecast.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "host/forecast/forecast.hpp"
#include "host/match/deck.hpp"
#include "host/match/match_start.hpp"

namespace rally {
namespace {

Robot playing_at(Point at, Direction facing = Direction::east, int damage = 0) {
  Robot robot{.presence = Presence::playing, .at = at, .facing = facing, .lives = 3, .archive = at};
  take_damage(robot, damage);
  return robot;
}

constexpr FactoryElement end_of_round{Stage::repairs, 5};

TEST(Damage, LocksRegistersFromTheFifthAndFreesTheLowestFirst) {
  Robot robot = playing_at({}, Direction::east, 4);
  EXPECT_FALSE(robot.locked.any());
  take_damage(robot, 3);
  EXPECT_EQ(robot.locked.bits, 0b11100);
  repair(robot, 1);
  EXPECT_EQ(robot.locked.bits, 0b11000);
  take_damage(robot, 3);
  EXPECT_EQ(robot.locked.bits, 0b11111);
  EXPECT_TRUE(robot.playing());
  take_damage(robot, 5);
  EXPECT_EQ(robot.damage, 10);
  EXPECT_EQ(robot.presence, Presence::destroyed);
}

TEST(Checkpoints, CountOnlyInOrderAndAlsoInPassing) {
  Board board = Board::plain(9, 3);
  board.field({1, 0})->checkpoint = 2;
  board.field({2, 0})->checkpoint = 1;
  board.field({8, 2})->checkpoint = 3;
  Forecast forecast(board);
  forecast.restore({{playing_at({0, 0})}});
  forecast.play_register({Play{Action::move1}}, 1);
  EXPECT_EQ(forecast.robots()[0].checkpoints, 0);
  EXPECT_EQ(forecast.robots()[0].archive, (Point{1, 0})) << "any checkpoint is an archive";
  forecast.play_register({Play{Action::move2}}, 2);
  EXPECT_EQ(forecast.robots()[0].checkpoints, 1);
  EXPECT_EQ(forecast.robots()[0].archive, (Point{2, 0}));
}

TEST(Checkpoints, TheLastWinsAtOnceEvenBeforeAPit) {
  Board board = Board::plain(6, 3);
  board.field({1, 0})->checkpoint = 1;
  board.field({2, 0})->floor = Floor::pit;
  Forecast forecast(board);
  forecast.restore({{playing_at({1, 1}, Direction::south), playing_at({0, 0})}});
  forecast.play_register({Play{Action::move1, 500}, Play{Action::move2, 700}}, 1);
  EXPECT_EQ(forecast.winner(), 1);
  EXPECT_EQ(forecast.robots()[0].at, (Point{1, 1})) << "no card is played after the win";
}

TEST(Checkpoints, ARobotPushedOverTheLastWinsBeforeItsPusher) {
  Board board = Board::plain(6, 3);
  board.field({2, 0})->checkpoint = 1;
  Forecast forecast(board);
  forecast.restore({{playing_at({0, 0}), playing_at({1, 0})}});
  forecast.play_register({Play{Action::move3, 800}}, 1);
  EXPECT_EQ(forecast.winner(), 1);
  EXPECT_EQ(forecast.robots()[0].checkpoints, 0);
  EXPECT_EQ(forecast.robots()[0].at, (Point{3, 0}));
}

TEST(Lasers, HitFromEverySideOnABoardRoundTheOrigin) {
  Board board({-2, -2}, 4, 4);
  for (int number = 0; number < 16; ++number) {
    board.set_tile({number % 4 - 2, number / 4 - 2}, BoardTile{});
  }
  for (const Point at : {Point{-1, -2}, Point{0, 1}, Point{-3, 2}}) {
    for (const Direction side : all_directions) {
      Board armed = board;
      armed.field(at.towards(side, 3))->edge(side).beams = 2;
      Forecast forecast(armed);
      forecast.restore({{playing_at(at)}});
      forecast.play(FactoryElement{Stage::lasers});
      EXPECT_EQ(forecast.robots()[0].damage, 2);
    }
  }
}

TEST(EndOfRound, RepairsByTheFieldThatARobotStandsOn) {
  Board board = Board::plain(6, 3);
  board.field({0, 0})->floor = Floor::repair;
  board.field({1, 0})->floor = Floor::repair2;
  board.field({2, 0})->checkpoint = 2;
  Forecast forecast(board);
  GameState state;
  for (int seat = 0; seat < 4; ++seat) {
    state.robots[seat] = playing_at({seat, 0}, Direction::north, 6);
  }
  forecast.restore(state);
  forecast.play(end_of_round);
  const std::array<int, 4> damage{5, 4, 5, 6};
  const std::array<int, 4> locked{0b10000, 0, 0b10000, 0b11000};
  for (int seat = 0; seat < 4; ++seat) {
    EXPECT_EQ(forecast.robots()[seat].damage, damage[seat]);
    EXPECT_EQ(forecast.robots()[seat].locked.bits, locked[seat]);
  }
}

TEST(EndOfRound, ADestroyedRobotLosesOneLifeAndComesBackWithTwoDamage) {
  const Board board = Board::plain(3, 3);
  Forecast forecast(board);
  Robot last_life = playing_at({2, 2});
  last_life.lives = 1;
  forecast.restore({{playing_at({2, 0}, Direction::east, 8), last_life}});
  forecast.play_register({Play{Action::move3, 800}, Play{Action::move1, 500}}, 1);
  forecast.play(end_of_round);
  forecast.play(end_of_round);
  forecast.play(Enter{0, Direction::west});
  forecast.play(Enter{1, Direction::west});
  Robot expected = playing_at({2, 0}, Direction::west, 2);
  expected.lives = 2;
  EXPECT_EQ(forecast.robots()[0], expected);
  EXPECT_EQ(forecast.robots()[1].presence, Presence::out);
}

TEST(Entry, GoesClockwiseFromNorthPastPitsAndThenFurtherOut) {
  Board board = Board::plain(6, 6);
  for (const Point at : {Point{2, 3}, Point{3, 1}, Point{2, 1}, Point{1, 1}, Point{1, 2}}) {
    board.field(at)->floor = Floor::pit;
  }
  GameState state;
  for (int seat = 0; seat < 6; ++seat) {
    state.robots[seat] = {.presence = Presence::waiting, .lives = 1, .archive = {2, 2}};
  }
  Forecast forecast(board);
  forecast.restore(state);
  const std::array expected{Point{2, 2}, Point{3, 3}, Point{3, 2},
                            Point{1, 3}, Point{2, 4}, Point{3, 4}};
  for (const Seat seat : Seats{0b111111}) {
    forecast.play(Enter{seat});
    EXPECT_TRUE(forecast.robots()[seat].playing());
    EXPECT_EQ(forecast.robots()[seat].at, expected[seat]) << int{seat};
  }
}

TEST(Cards, AreAsManyAsInTheGame) {
  std::map<Action, int> counts;
  for (std::uint8_t rank = 1; rank <= cards_in_deck; ++rank) {
    ++counts[Card{rank}.action()];
  }
  const std::map<Action, int> expected{{Action::uturn, 6}, {Action::left, 18},  {Action::right, 18},
                                       {Action::back, 6},  {Action::move1, 18}, {Action::move2, 12},
                                       {Action::move3, 6}};
  EXPECT_EQ(counts, expected);
  EXPECT_EQ(Card{41}.action(), Action::left);
  EXPECT_EQ(Card{42}.action(), Action::right);
}

TEST(Deal, KeepsLockedCardsAndNeverHasACardTwice) {
  Robots robots;
  CardsInPlay last;
  for (const Seat seat : all_seats) {
    robots[seat] = playing_at({seat, 0}, Direction::east, seat + 2);
    for (int slot = 0; seat != 5 && slot < registers_per_round; ++slot) {
      last.programs[seat][slot].card = {static_cast<std::uint8_t>(1 + seat * 5 + slot)};
    }
  }
  for (int round = 1; round <= 100; ++round) {
    const Deal deal = deal_round(7, round, robots, last);
    std::multiset<int> ranks;
    for (const Seat seat : all_seats) {
      EXPECT_EQ(deal.hands[seat].size(), 9 - robots[seat].damage);
      for (const Card card : deal.hands[seat]) {
        ranks.insert(card.rank);
      }
      for (int slot = 0; slot < registers_per_round; ++slot) {
        const Card card = deal.locked[seat][slot];
        ASSERT_EQ(card != Card{}, robots[seat].locked.has(slot + 1));
        if (card != Card{}) {
          EXPECT_TRUE(seat == 5 || card == last.programs[seat][slot].card);
          ranks.insert(card.rank);
        }
      }
    }
    EXPECT_EQ(std::set<int>(ranks.begin(), ranks.end()).size(), ranks.size());
  }
}

TEST(Deal, GivesARobotThatMustStartACardToMoveWith) {
  Robots robots{};
  robots[0] = {.presence = Presence::waiting, .damage = 8};
  for (int seed = 0; seed < 100; ++seed) {
    EXPECT_GT(distance_of(deal_round(seed, 1, robots, {}).hands[0].front().action()), 0);
  }
}

TEST(Deal, JudgesPrograms) {
  const Deal deal = deal_round(1, 1, {playing_at({}, Direction::east, 5)}, {});
  const auto& hand = deal.hands[0];
  const Card locked = deal.locked[0][4];
  const SeatTurn turn{.hand = hand, .locked = deal.locked[0]};
  const auto fault = [&turn](const std::array<Card, 5>& cards) {
    Choices choices;
    std::ranges::transform(cards, choices.program.begin(),
                           [](Card card) { return Instruction{card}; });
    return fault_in(choices, turn);
  };
  EXPECT_EQ(fault({hand[3], hand[0], hand[1], hand[2], locked}), "");
  EXPECT_NE(fault({hand[0], hand[0], hand[1], hand[2], locked}), "");
  EXPECT_EQ(fault({locked, hand[0], hand[1], hand[2], hand[3]}), "Register 5 is locked");
  EXPECT_EQ(fault({Card{}, hand[0], hand[1], hand[2], locked}), "Register 1 is empty");
}

MatchSettings seated(int seats) {
  return {std::vector<std::string>(seats, "planner")};
}

TEST(Start, GivesMoreLivesForCrowdsAndLargeBoards) {
  const auto lives = [](int side, int seats) {
    Board board = Board::plain(side, side);
    board.field({0, 0})->checkpoint = 1;
    board.field({5, 5})->checkpoint = 2;
    return starting_state(board, seated(seats)).robots[0].lives;
  };
  EXPECT_EQ(lives(12, 4), 3);
  EXPECT_EQ(lives(12, 5), 4);
  EXPECT_EQ(lives(27, 4), 4);
  EXPECT_EQ(lives(27, 8), 5);
}

TEST(Start, RefusesABoardThatCannotBeRacedOn) {
  Board board = Board::plain(6, 6);
  EXPECT_THROW(starting_state(board, seated(2)), std::invalid_argument);
  board.field({5, 5})->checkpoint = 1;
  EXPECT_THROW(starting_state(board, seated(2)), std::invalid_argument);
  board.field({0, 0})->dock = 1;
  EXPECT_THROW(starting_state(board, seated(2)), std::invalid_argument);
  EXPECT_EQ(starting_state(board, seated(1)).robots[0].archive, (Point{0, 0}));
}

}  // namespace
}  // namespace rally
