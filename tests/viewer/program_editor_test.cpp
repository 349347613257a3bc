// The draft of a program, and its ghost, without any window.
#include "viewer/panels/play/program_editor.hpp"

#include <gmock/gmock.h>

#include "tests/viewer/play_samples.hpp"
#include "tests/viewer/scene_samples.hpp"
#include "viewer/panels/play/play_wording.hpp"
#include "viewer/scene/ghost.hpp"

namespace rally {
namespace {

using Kind = Gesture::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

ProgramEditor editor_with(const SeatTurn& turn, std::initializer_list<int> picks = {}) {
  ProgramEditor editor(turn, first_choices(turn));
  for (const int card : picks) {
    editor.apply({Kind::pick, card});
  }
  return editor;
}

std::vector<int> placed(const ProgramEditor& editor) {
  return places_in_hand(editor.choices(), editor.turn());
}

SeatTurn damaged_turn(int damage, std::initializer_list<Option> options = {}) {
  SeatTurn turn = sample_turn(0, options);
  take_damage(turn.robots[0], damage);
  turn.hand.resize(9 - damage);
  for (int slot = 0; slot < registers_per_round; ++slot) {
    if (turn.robot().locked.has(slot + 1)) {
      turn.locked[slot] = {static_cast<std::uint8_t>(30 + slot)};
    }
  }
  return turn;
}

TEST(ProgramEditor, FillsTheFirstFreeRegisterAndSaysWhenThereIsNone) {
  ProgramEditor editor = editor_with(sample_turn(), {4, 4, 2, 8, 0, 1});
  EXPECT_THAT(placed(editor), ElementsAre(4, 2, 8, 0, 1));
  editor.apply({Kind::pick, 3});
  EXPECT_THAT(editor.refusal(), HasSubstr("full"));
  editor.apply({Kind::take_back, 1});
  editor.apply({Kind::pick, 3});
  editor.apply({Kind::swap, 0, 4});
  editor.apply({Kind::put, 7, 2});
  EXPECT_THAT(placed(editor), ElementsAre(1, 3, 7, 0, 4));
}

TEST(ProgramEditor, LeavesLockedRegistersAloneButMarksThemForRepair) {
  ProgramEditor editor = editor_with(damaged_turn(6), {0, 1, 2});
  const Program full = editor.choices().program;
  for (const Gesture gesture : {Gesture{Kind::take_back, 4}, Gesture{Kind::swap, 0, 4}}) {
    editor.apply(gesture);
    EXPECT_EQ(editor.refusal(), "Register 5 is locked");
  }
  editor.apply({Kind::free_first, 4});
  editor.apply({Kind::free_first, 0});
  EXPECT_EQ(editor.choices().program, full);
  EXPECT_TRUE(editor.choices().wishes.free_first.has(5));
  EXPECT_FALSE(editor.choices().wishes.free_first.has(1));
}

TEST(ProgramEditor, BeginsAMatchWithAMoveAndTurnsOnlyARobotThatEnters) {
  SeatTurn turn = sample_turn();
  ProgramEditor standing = editor_with(turn);
  standing.apply({Kind::turn});
  EXPECT_EQ(standing.choices().facing, Direction::north);

  turn.must_move_first = turn.may_face = true;
  ProgramEditor editor = editor_with(turn, {dealt::left});
  EXPECT_THAT(editor.refusal(), HasSubstr("move or back"));
  editor.apply({Kind::pick, dealt::back});
  editor.apply({Kind::turn});
  EXPECT_THAT(placed(editor), ElementsAre(dealt::back, -1, -1, -1, -1));
  EXPECT_EQ(editor.choices().facing, Direction::east);
}

TEST(ProgramEditor, StepsThroughWhatOptionCardsMakeOfACard) {
  const SeatTurn turn = sample_turn(0, {Option::brakes, Option::crab_legs, Option::dual_processor});
  ProgramEditor editor = editor_with(turn, {dealt::move1});
  using Way = std::pair<Twist, Action>;
  std::vector<Way> ways;
  for (int click = 0; click < 6; ++click) {
    editor.apply({Kind::vary, 0});
    ways.emplace_back(editor.at(0).twist, editor.at(0).partner.action());
  }
  EXPECT_THAT(
      ways,
      ElementsAre(Way{Twist::brakes, Action::none}, Way{Twist::crab_legs, Action::left},
                  Way{Twist::crab_legs, Action::right}, Way{Twist::dual_processor, Action::left},
                  Way{Twist::dual_processor, Action::right}, Way{}));
}

TEST(ProgramEditor, CombinesADroppedTurnAndGivesItBackWithTheSwitch) {
  const SeatTurn turn = sample_turn(0, {Option::crab_legs});
  ProgramEditor editor = editor_with(turn, {dealt::move1});
  editor.apply({Kind::put, dealt::left, 0});
  EXPECT_EQ(editor.at(0),
            (Instruction{turn.hand[dealt::move1], Twist::crab_legs, turn.hand[dealt::left]}));
  editor.apply({Kind::switch_option, 0});
  EXPECT_EQ(editor.at(0), Instruction{turn.hand[dealt::move1]});
}

TEST(ProgramEditor, KeepsASixthCardOnTheFlywheelButNoneThatIsNeeded) {
  const SeatTurn turn = sample_turn(0, {Option::flywheel});
  EXPECT_EQ(editor_with(turn, {0, 1, 2, 3, 4, 8}).choices().kept, turn.hand[8]);

  ProgramEditor hurt = editor_with(damaged_turn(4, {Option::flywheel}));
  hurt.apply({Kind::put, 0, flywheel_place});
  EXPECT_THAT(hurt.refusal(), HasSubstr("Too few cards"));
}

TEST(ProgramEditor, SwitchesOneWeaponOnAndSetsWhatIsGivenUp) {
  ProgramEditor editor =
      editor_with(sample_turn(0, {Option::ram, Option::scrambler, Option::radio_control}));
  for (const int number : {0, 1, 2}) {
    editor.apply({Kind::switch_option, number});
  }
  editor.apply({Kind::lose_first, 2});
  editor.apply({Kind::trade, 1, static_cast<int>(Trade::at_once)});
  EXPECT_THAT(editor.choices().options.cards,
              ElementsAre(HeldOption{Option::radio_control}, HeldOption{Option::ram},
                          HeldOption{Option::scrambler, false, Trade::at_once}));
  for (const std::optional<Seat> target : std::vector<std::optional<Seat>>{1, 2, std::nullopt}) {
    editor.apply({Kind::radio_target});
    EXPECT_EQ(editor.choices().wishes.radio_target, target);
  }
}

TEST(ProgramEditor, NeverHoldsADraftThatBreaksTheRules) {
  Random random(1, Concern::bot);
  int complete = 0;
  for (int game = 0; game < 60; ++game) {
    SeatTurn turn = damaged_turn(
        game % 10, {Option::flywheel, Option::crab_legs, option_for(all_twists[game % 3])});
    turn.must_move_first = turn.may_face = game % 20 == 0;
    ProgramEditor editor = editor_with(turn);
    for (int step = 0; step < 200; ++step) {
      const auto any = static_cast<Kind>(random.below(static_cast<int>(Kind::confirm)));
      const Kind kind = step % 2 == 0 ? Kind::pick : any;
      editor.apply({kind, random.below(9) - 1, random.below(kind == Kind::trade ? 3 : 7)});
      ASSERT_EQ(fault_in_draft(editor.choices(), turn), "");
      complete += fault_in(editor.choices(), turn).empty() ? 1 : 0;
    }
  }
  EXPECT_GT(complete, 1000);
}

class Ghost : public testing::Test {
 protected:
  ProgramPreview after(std::initializer_list<int> picks) {
    return preview_of(board, variants, turn, editor_with(turn, picks).choices());
  }

  Board board = *sample_match().state.board;
  Variants variants;
  SeatTurn turn = sample_turn();
};

TEST_F(Ghost, FollowsTheCardsPlacedAndTheBeltsButNotOtherRobots) {
  lay_belt(board, {2, 3}, Direction::east);
  turn.robots[1].at = {2, 1};
  turn.robots[2].at = {3, 8};
  turn.robots[2].facing = Direction::south;
  const ProgramPreview preview = after({dealt::move3, dealt::right});
  ASSERT_EQ(preview.steps.size(), 2U);
  EXPECT_EQ(preview.next_checkpoint, Point(2, 2));
  EXPECT_EQ(preview.steps[0].way.size(), 4U);
  EXPECT_THAT(preview.steps[0].checkpoints, ElementsAre(Point(2, 2)));
  EXPECT_EQ(outcome_text(preview), "Takes a checkpoint!");
  const auto ghost = ghost_of(preview, {.at = {2, 0}});
  ASSERT_TRUE(ghost);
  EXPECT_EQ(glm::vec2(ghost->position), centre_of(Point(3, 3)));
  EXPECT_EQ(ghost->heading_rad, angle_of(Direction::east));
}

TEST_F(Ghost, GoesByTheVariants) {
  variants = {.stand = true, .course = 1};
  EXPECT_EQ(outcome_text(after({dealt::move3})), "");
  EXPECT_EQ(outcome_text(after({dealt::move2, dealt::back})), "This wins the race!");
}

TEST_F(Ghost, EndsWhereTheRobotIsDestroyed) {
  const ProgramPreview preview = after({dealt::left, dealt::move3, dealt::right});
  EXPECT_EQ(outcome_text(preview), "Destroyed in register 2!");
  EXPECT_FALSE(ghost_of(preview, {}));
}

TEST_F(Ghost, EntersFacingAsChosenAndUsesOptionCards) {
  turn = sample_turn(0, {Option::fourth_gear});
  turn.robots[0].presence = Presence::waiting;
  turn.robots[0].archive = {2, 0};
  turn.may_face = true;
  ProgramEditor editor = editor_with(turn, {dealt::move3});
  editor.apply({Kind::turn});
  editor.apply({Kind::vary, 0});
  EXPECT_EQ(preview_of(board, {}, turn, editor.choices()).steps.at(0).at, Point(6, 0));
}

TEST_F(Ghost, CountsTheDamageToARobotThatIsPoweredDown) {
  board.field({2, 0})->floor = Floor::flamer;
  board.field({2, 0})->active.add(2);
  turn.robots[0].down = true;
  turn.hand.clear();
  const ProgramPreview preview = after({});
  ASSERT_EQ(preview.steps.size(), 5U);
  EXPECT_EQ(preview.steps[1].damage, 1);
  EXPECT_EQ(outcome_text(preview), "Takes 1 damage");
}

TEST(PlayWording, NamesThoseWhoHaveYetToConfirm) {
  Lineup lineup{.attendance = {.people = first_seats(5), .away = {0b10000}, .ready = {0b1}}};
  EXPECT_EQ(waiting_text(lineup, {}), "Waiting for Blue, Green and Yellow");
  lineup.attendance.ready = {0b1101};
  EXPECT_EQ(waiting_text(lineup, {}), "Waiting for Blue");
}

}  // namespace
}  // namespace rally
