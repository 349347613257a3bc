#include "tests/viewer/panel_driver.hpp"
#include "viewer/scene/table_space.hpp"
#include "viewer/scene/view.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Spot referee_button{810, 75};
constexpr Spot rewind_page{1190, 121};
constexpr Spot second_robot_to_rule_on{1011, 164};
constexpr Spot field_entry{1150, 229};
constexpr Spot more_damage{1244, 305};
constexpr Spot apply_button{1190, 420};
constexpr Spot round_list{1150, 163};
constexpr Spot new_deal{1215, 201};
constexpr Spot back_to_round_button{1110, 240};
constexpr Spot resume_button{1190, 694};

class Refereeing : public Panels {
 protected:
  Refereeing() {
    snapshot.time = snapshot.timeline.end;
    snapshot.referee = {.may_rule = true, .first_round = 1, .round = 3};
    for (const Seat seat : first_seats(4)) {
      snapshot.state.robots[seat].at = {seat, 0};
    }
  }

  RobotCorrection last_correction() { return std::get<RobotCorrection>(log.rulings().back()); }
};

TEST_F(Refereeing, HoldsTheBoardCorrectsARobotAndOffersToResume) {
  click(referee_button);
  EXPECT_THAT(log.take(), ElementsAre("hold"));
  snapshot.state.held = true;
  click(apply_button);
  EXPECT_THAT(log.rulings(), IsEmpty());
  click(spot_above({2, 0}));
  click(spot_above({4, 3}));
  click(more_damage);
  click(more_damage);
  click(apply_button);
  click(apply_button);
  ASSERT_EQ(log.rulings().size(), 1);
  EXPECT_EQ(last_correction(), (RobotCorrection{2, Point{4, 3}, {}, 2}));
  click(resume_button);
  EXPECT_THAT(log.take(), ElementsAre("release"));
}

TEST_F(Refereeing, AppliesOnlyAFieldThatIsThereAndFree) {
  click(referee_button);
  for (const char* field : {"0,0", "4", "4,7x", "260,7", "12,3", " 4, 7 "}) {
    EXPECT_THAT(log.rulings(), IsEmpty()) << "before " << field;
    click(second_robot_to_rule_on);
    type(field_entry, field);
    click(apply_button);
  }
  ASSERT_EQ(log.rulings().size(), 1);
  EXPECT_EQ(last_correction(), (RobotCorrection{1, Point{4, 7}}));
}

TEST_F(Refereeing, GoesBackToAChosenRound) {
  click(referee_button);
  click(rewind_page);
  click(round_list);
  click({round_list.x, round_list.y + 52});
  click(new_deal);
  click(back_to_round_button);
  ASSERT_EQ(log.rulings().size(), 1);
  EXPECT_EQ(std::get<Rewind>(log.rulings()[0]).round, 2);
  EXPECT_TRUE(std::get<Rewind>(log.rulings()[0]).new_deal);
}

TEST_F(Refereeing, IsOnlyForTheMasterAndForNow) {
  const auto try_to_rule = [this] {
    click(referee_button);
    click(more_damage);
    click(apply_button);
    press(Shortcut::close_help);
  };
  snapshot.referee = {};
  try_to_rule();
  EXPECT_THAT(log.take(), IsEmpty());
  EXPECT_THAT(why_no_rulings(snapshot.referee, snapshot.state), testing::HasSubstr("Another PC"));
  snapshot.referee.may_rule = true;
  snapshot.time = {};
  try_to_rule();
  EXPECT_THAT(log.rulings(), IsEmpty());
}

TEST(RulingForm, SaysWhatFollowsFromACorrection) {
  const BoardState state = sample_match().state;
  RulingForm form{{.seat = 1, .damage = 6}};
  EXPECT_THAT(form.preview(state),
              ElementsAre("Changes Blue's damage from 0 to 6", "Leaves 2 registers locked"));
  form.correction = {.checkpoints = 2};
  EXPECT_EQ(form.preview(state).back(), "Red wins, and the match ends");
}

class BranchingAReplay : public Panels {
 protected:
  BranchingAReplay()
      : Panels({}, {.launch = [this](const SessionSpec& spec) { launched.push_back(spec); },
                    .find_branch = [this](BoardTime /*time*/) { return point; }}) {
    snapshot.source = Source::recording;
    snapshot.tunable = false;
    point.start = {{.seats = {"planner", "random"}, .seed = 7'000'000}, snapshot.state.board, 4};
  }

  static constexpr Spot branch_button{770, 75};
  static constexpr Spot second_seat{1090, 183};

  BranchPoint point{.knows_deal = true};
  std::vector<SessionSpec> launched;
};

TEST_F(BranchingAReplay, StartsFromTheRoundAtTheCursorWithOtherPlayers) {
  click(branch_button);
  EXPECT_THAT(log.take(), ElementsAre("pause", "seek 15"));
  click(second_seat);
  click({second_seat.x, second_seat.y + 32});
  click({1110, 266});
  click(branch_button);
  click({1215, 227});
  click({1110, 266});
  ASSERT_EQ(launched.size(), 2);
  EXPECT_THAT(launched[0].match->seats, ElementsAre("planner", "human"));
  EXPECT_EQ(launched[0].resume->start.round, 4);
  EXPECT_EQ(launched[0].match->seed, 7'000'000);
  EXPECT_NE(launched[1].match->seed, 7'000'000) << "a new deal";
}

}  // namespace
}  // namespace rally
