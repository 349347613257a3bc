// A fixture for rules that the tiles act on: set robots down, play registers, and look. All that a
// test plays on the forecast is played again on the mesh, which must agree after every step.
#pragma once

#include <gtest/gtest.h>

#include "host/telemetry/names.hpp"
#include "tests/twin/rules/referee.hpp"

namespace rally {

inline void PrintTo(Point at, std::ostream* out) {
  *out << int{at.x} << ',' << int{at.y};
}

using OptionList = std::vector<Option>;

// All switched on.
inline Options holding(const OptionList& cards) {
  Options options;
  for (const Option option : cards) {
    options.add({option});
  }
  return options;
}

inline OptionList cards_of(const Robot& robot) {
  OptionList cards;
  for (const HeldOption card : robot.options) {
    cards.push_back(card.option);
  }
  return cards;
}

inline Robot robot_at(Point at, Direction facing, const OptionList& cards = {}, int damage = 0) {
  Robot robot{.presence = Presence::playing, .at = at, .facing = facing, .lives = 3, .archive = at};
  take_damage(robot, damage);
  robot.options = holding(cards);
  return robot;
}

inline Robot switched_off(Robot robot) {
  for (HeldOption& card : robot.options) {
    card.on = false;
  }
  return robot;
}

inline Robot powered_down(Robot robot) {
  robot.down = true;
  return robot;
}

inline constexpr Registers every_register{0b11111};

class OnTheBoard : public testing::Test {
 protected:
  using enum Direction;

  void TearDown() override {
    if (referee_) {
      referee_->expect_same_on_tiles();
    }
  }

  // On the board as it is now.
  void start(const std::vector<Robot>& robots, Variants variants = {}) {
    TearDown();
    referee_.emplace(board);
    GameState state{{}, variants};
    std::copy(robots.begin(), robots.end(), state.robots.begin());
    for (const MasterRequest& request : opening_requests(state)) {
      referee_->take(request);
    }
  }

  void play(const Plays& plays = {}, int register_number = 1) {
    for (const Job& job : register_script(plays, register_number)) {
      if (!winner()) {
        run(job);
      }
    }
  }

  void run(const Job& job) { referee_->take(request_for(job)); }
  void end_round() { run(FactoryElement{Stage::repairs, registers_per_round}); }

  void next_round() {
    end_round();
    run(FactoryElement{Stage::power});
  }

  [[nodiscard]] const Robots& robots() const { return referee_->state.robots; }
  [[nodiscard]] const Robot& robot(Seat seat = 0) const { return robots()[seat]; }
  [[nodiscard]] int damage(Seat seat = 0) const { return robot(seat).damage; }

  [[nodiscard]] std::optional<Seat> winner() const {
    return winner_of(robots(), referee_->state.checkpoints_to_win());
  }

  Field& field(int x, int y) { return *board.field({x, y}); }

  Board board = Board::plain(9, 6);

 private:
  std::optional<Referee> referee_;
};

}  // namespace rally
