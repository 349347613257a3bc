// A fixture for rules that the game master acts on: people sit at a match and confirm programs.
// Each robot starts walled in on its dock, so that what happens to it does not depend on the deal.
#pragma once

#include "tests/twin/rules/on_the_board.hpp"

namespace rally {

class AtTheTable : public testing::Test {
 protected:
  AtTheTable() {
    for (const Seat seat : all_seats) {
      dock(seat).dock = seat + 1;
      dock(seat).edges.fill({.wall = true});
    }
    board.field({2, 5})->checkpoint = 1;
    board.field({8, 5})->checkpoint = 2;
  }

  void TearDown() override {
    if (match) {
      match->expect_same_on_tiles();
    }
  }

  // Up to the first deal.
  void sit(int people, RefereedMatch::Rig rig = {}) {
    TearDown();
    settings.seats.assign(people, std::string(human_seat));
    settings.seats.insert(settings.seats.end(), bots, "random");
    match.emplace(board, settings, std::move(rig));
    match->run();
  }

  // For the first seat.
  static RefereedMatch::Rig giving(const OptionList& cards, int damage = 0, int lives = 3) {
    return [=](Seat seat, Robot& robot) {
      if (seat == 0) {
        take_damage(robot, damage);
        robot.options = holding(cards);
        robot.lives = static_cast<std::uint8_t>(lives);
      }
    };
  }

  void act(Seat seat, const SeatAction& action) {
    match->master.own_seats()->act(seat, action);
    match->run();
  }

  OwnSeat view(Seat seat = 0) { return match->master.own_seats()->own_seats().at(seat); }
  SeatTurn turn(Seat seat = 0) { return view(seat).turn.value(); }

  // The free registers hold the highest cards of the hand.
  Choices any_program(Seat seat = 0) {
    const SeatTurn dealt = turn(seat);
    Choices choices = first_choices(dealt);
    auto card = dealt.hand.begin();
    for (Instruction& instruction : choices.program) {
      if (instruction.card == Card{} && card != dealt.hand.end()) {
        instruction.card = *card++;
      }
    }
    return choices;
  }

  void confirm(const Choices& choices, Seat seat = 0) {
    ASSERT_EQ(fault_in(choices, turn(seat)), "");
    act(seat, seat_action::Confirm{round(), choices});
  }

  void confirm_with(Wishes wishes) {
    Choices choices = any_program();
    choices.wishes = wishes;
    confirm(choices);
  }

  void confirm_any(Seat seat = 0) { confirm(any_program(seat), seat); }

  // Takes the last answer of a round, and stops once its programs are public.
  void reveal(Seat seat, const SeatAction& action) {
    match->master.own_seats()->act(seat, action);
    while (progress().phase != Phase::running && match->step()) {
    }
  }

  // One damage in each of `registers`.
  void burn(Seat seat, Registers registers) {
    dock(seat).floor = Floor::flamer;
    dock(seat).active = registers;
  }

  void crush(Seat seat, Registers registers) {
    dock(seat).floor = Floor::crusher;
    dock(seat).active = registers;
  }

  Field& dock(Seat seat) { return *board.field({seat, 0}); }
  const Robot& robot(Seat seat = 0) { return match->state.robots[seat]; }
  const Progress& progress() { return match->state.progress; }
  const Attendance& attendance() { return match->state.lineup.attendance; }
  int round() { return progress().round; }

  Board board = Board::plain(9, 6);
  MatchSettings settings;
  int bots = 0;
  std::optional<RefereedMatch> match;
};

}  // namespace rally
