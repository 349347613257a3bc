// What people do besides programming: run out of time, leave, sit out a restart, and vote.
#include "tests/twin/rules/at_the_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using LeavingSeats = AtTheTable;
using Restarting = AtTheTable;

class ProgrammingTimer : public AtTheTable {
 protected:
  ProgrammingTimer() { settings.timer = true; }

  void wait(BoardTime time) {
    match->now += time;
    match->run();
  }

  void hold(bool held) {
    match->state.held = held;
    match->run();
  }
};

TEST_F(ProgrammingTimer, GivesTheLastPlayer30Seconds) {
  sit(3);
  confirm_any(0);
  wait(1h);
  EXPECT_EQ(attendance().timer_s, 0);
  confirm_any(2);
  EXPECT_EQ(attendance().timer_s, 30);
  EXPECT_EQ(match->master.waits_until(), match->now + 1s);
  wait(29'999ms);
  EXPECT_EQ(attendance().timer_s, 1);
  EXPECT_EQ(round(), 1);
  wait(1ms);
  EXPECT_EQ(round(), 2);
  EXPECT_EQ(attendance().timer_s, 0);
  confirm_any(0);
  confirm_any(1);
  EXPECT_EQ(attendance().timer_s, 30) << "anew in every round";
}

TEST_F(ProgrammingTimer, StandsWhileTilesAreMissingAndWhileTheLineIsDown) {
  sit(2);
  confirm_any(0);
  wait(10s);
  match->state.mesh.cut_off = true;
  wait(0s);
  wait(5min);
  match->state.mesh.cut_off = false;
  wait(0s);
  wait(5s);
  EXPECT_EQ(attendance().timer_s, 15);
  match->state.outage_since = match->now;
  wait(5min);
  wait(5s);
  EXPECT_EQ(attendance().timer_s, 10);
}

TEST_F(ProgrammingTimer, IsOptional) {
  settings.timer = false;
  sit(2);
  confirm_any(0);
  wait(1h);
  EXPECT_EQ(round(), 1);
}

TEST_F(ProgrammingTimer, FillsOnlyTheEmptyRegistersOfTheDraftFromTheHand) {
  bots = 1;
  sit(1, giving({}, 5));
  const SeatTurn dealt = turn();
  Choices draft = first_choices(dealt);
  draft.program[2].card = dealt.hand[0];
  draft.wishes.power_down = true;
  act(0, seat_action::Draft{1, draft});
  match->now += 30s;
  reveal(0, seat_action::Draft{1, draft});
  const Program& program = match->state.programs[0];
  EXPECT_EQ(program[2].card, dealt.hand[0]);
  EXPECT_EQ(program[4].card, dealt.locked[4]);
  EXPECT_TRUE(std::ranges::is_permutation(
      std::array{program[0].card, program[1].card, program[2].card, program[3].card}, dealt.hand));
  EXPECT_TRUE(robot().wishes.power_down);
}

TEST_F(ProgrammingTimer, StandsWhileTheBoardIsHeld) {
  bots = 1;
  sit(1);
  wait(10s);
  hold(true);
  wait(1h);
  hold(false);
  EXPECT_EQ(attendance().timer_s, 20);
  wait(19s);
  EXPECT_EQ(round(), 1);
  wait(1s);
  EXPECT_EQ(round(), 2);
}

TEST(TimerFill, TakesBackWhatItNeedsForALegalProgram) {
  const Card move1{50};
  SeatTurn turn{.hand = {move1, Card{10}, Card{9}, Card{8}, Card{7}}};
  turn.robots[0].options = holding({Option::crab_legs, Option::flywheel});
  Choices draft = first_choices(turn);
  draft.program[3] = {move1, Twist::crab_legs, Card{7}};
  draft.kept = Card{8};
  Random random(1, Concern::test);
  for (int attempt = 0; attempt < 20; ++attempt) {
    turn.must_move_first = attempt % 2 == 0;
    const Choices filled = filled_at_random(draft, turn, random);
    EXPECT_EQ(fault_in(filled, turn), "");
    EXPECT_EQ(filled.program[turn.must_move_first ? 0 : 3].card, move1);
  }
}

TEST_F(Restarting, KeepsAProgramOnlyIfItWasConfirmedSinceTheLatestRuling) {
  sit(3);
  confirm_any(0);
  match->master.rule(RobotCorrection{.seat = 2, .lives = 7});
  match->run();
  ASSERT_FALSE(view(0).confirmed);
  confirm_any(1);
  ASSERT_TRUE(match->master.survive_restart());
  match->run();
  EXPECT_EQ(robot(2).lives, 7);
  EXPECT_FALSE(view(0).confirmed);
  EXPECT_TRUE(view(1).confirmed);
}

TEST_F(LeavingSeats, HandsTheSeatToABotUntilItsPlayerIsBack) {
  sit(2);
  act(1, seat_action::SetAway{true});
  EXPECT_TRUE(attendance().away.has(1));
  confirm_any(0);
  confirm_any(0);
  EXPECT_EQ(round(), 3);
  act(1, seat_action::SetAway{false});
  confirm_any(0);
  confirm_any(0);
  EXPECT_EQ(round(), 4) << "the seat is theirs again from the next deal";
  confirm_any(1);
  EXPECT_EQ(round(), 5);
}

class PlayingAgain : public AtTheTable {
 protected:
  void play_a_match(int people) {
    settings.round_limit = 1;
    sit(people);
    first_hand = match->deal.hands[0];
    for (const Seat seat : first_seats(people)) {
      confirm_any(seat);
    }
    ASSERT_EQ(progress().phase, Phase::finished);
  }

  std::vector<Card> first_hand;
};

TEST_F(PlayingAgain, TakesEveryVoteAndStartsAfresh) {
  bots = 1;
  burn(0, every_register);
  play_a_match(2);
  act(0, seat_action::Vote{true});
  act(0, seat_action::Vote{true});
  EXPECT_EQ(progress().phase, Phase::finished);
  EXPECT_TRUE(view(1).may_vote);
  act(1, seat_action::Vote{true});
  EXPECT_EQ(progress().phase, Phase::programming);
  EXPECT_EQ(round(), 1);
  EXPECT_EQ(robot().damage, 0);
  EXPECT_NE(turn().hand, first_hand);
}

TEST_F(PlayingAgain, IsRefusedByOneVote) {
  play_a_match(3);
  act(0, seat_action::Vote{true});
  act(1, seat_action::Vote{false});
  EXPECT_FALSE(attendance().voting);
  act(2, seat_action::Vote{true});
  EXPECT_EQ(progress().phase, Phase::finished);
  EXPECT_EQ(match->master.waits_until(), std::nullopt);
}

TEST_F(PlayingAgain, DoesNotWaitForSomeoneWhoHasLeft) {
  play_a_match(2);
  act(0, seat_action::Vote{true});
  act(1, seat_action::SetAway{true});
  EXPECT_EQ(progress().phase, Phase::programming);
}

TEST_F(PlayingAgain, NeedsNoVoteInALoopOfBots) {
  bots = 2;
  play_a_match(0);
  EXPECT_EQ(match->master.waits_until(), std::nullopt);
  settings.loop = true;
  play_a_match(0);
  for (int matches = 0; matches < 2; ++matches) {
    const std::uint64_t digest = progress().digest;
    match->now = match->master.waits_until().value();
    match->run();
    EXPECT_EQ(progress().phase, Phase::finished);
    EXPECT_NE(progress().digest, digest);
  }
}

}  // namespace
}  // namespace rally
