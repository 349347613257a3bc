// The programming screen by mouse and keys. The snapshot changes only when a test says so, as if
// the session were slow to answer.
#include "tests/viewer/drawn_vertices.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "tests/viewer/play_samples.hpp"
#include "viewer/panels/play/card_row.hpp"
#include "viewer/panels/play/tray.hpp"

namespace rally {
namespace {

using Screen = PlayDesk::Screen;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Spot show_button{640, 660};
constexpr Spot your_turn_button{880, 610};
constexpr Spot come_back_button{880, 610};
constexpr Spot leave_button{1230, 547};
constexpr Spot last_switch{1240, 469};

class Programming : public Panels {
 protected:
  Programming() { deal({sample_turn()}); }

  void deal(const std::vector<SeatTurn>& turns) {
    snapshot = sample_programming(turns);
    settle();
  }

  [[nodiscard]] Rect tray() const { return tray_place(layout_for(size_px.x, size_px.y)); }
  [[nodiscard]] CardPlaces places() const { return {card_row_place(tray()), editor()}; }
  [[nodiscard]] Spot card(int number) const { return places().card(number).centre(); }
  [[nodiscard]] Spot place(int number) const { return places().place(number).centre(); }
  [[nodiscard]] Spot confirm_button() const { return confirm_place(tray()).centre(); }

  [[nodiscard]] const ProgramEditor& editor() const {
    if (workspace.desk().editor() == nullptr) {
      throw std::logic_error("no hand is shown");
    }
    return *workspace.desk().editor();
  }

  [[nodiscard]] Screen screen() const { return workspace.desk().screen(); }
  [[nodiscard]] std::vector<int> placed() const {
    return places_in_hand(editor().choices(), editor().turn());
  }

  void keys(std::string_view text) {
    for (const char character : text) {
      input.type(character);
    }
    settle();
  }

  // With no frame between them.
  void click_quickly(std::initializer_list<Spot> spots) {
    for (const Spot spot : spots) {
      input.move(spot.x, spot.y);
      input.set_button(0, true);
      input.set_button(0, false);
    }
    settle();
  }

  void wait_a_second() { workspace.advance(snapshot, log.sink(), 1); }

  template <class Action>
  [[nodiscard]] std::vector<Action> sent(Seat seat = 0) const {
    std::vector<Action> actions;
    for (const command::Act& act : log.acts()) {
      if (const auto* action = std::get_if<Action>(&act.action); action && act.seat == seat) {
        actions.push_back(*action);
      }
    }
    return actions;
  }

  // Every vertex that the panels draw.
  std::string picture() {
    input.leave();
    settle();
    return drawn_vertices();
  }
};

TEST_F(Programming, AHintLaysOutAWholeProgramThatCanStillBeChanged) {
  keys("i");
  EXPECT_EQ(fault_in(editor().choices(), editor().turn()), "");
  EXPECT_NE(workspace.desk().hint(), "");
  EXPECT_EQ(screen(), Screen::hand);
  click(place(4));
  EXPECT_EQ(editor().first_free(), 4);
  EXPECT_EQ(workspace.desk().hint(), "");
}

TEST_F(Programming, PlacesTakesBackAndSwapsWithTheMouse) {
  click_quickly({card(4), card(0), card(7)});
  click(place(1));
  drag(card(8), place(4));
  drag(place(0), place(2));
  EXPECT_THAT(placed(), ElementsAre(7, -1, 4, -1, 8));
  drag(place(4), card(0));
  drag(card(1), {600, 200});
  EXPECT_THAT(placed(), ElementsAre(7, -1, 4, -1, -1));
  EXPECT_EQ(sent<seat_action::Draft>().size(), 7U);
  EXPECT_EQ(sent<seat_action::Draft>().back().choices, editor().choices());
  EXPECT_EQ(workspace.preview()->steps.size(), 1U);
}

TEST_F(Programming, NeverPutsOneCardInTwoRegistersHoweverQuickTheClicks) {
  click_quickly({card(2), card(2), card(2), card(5), card(2), card(5)});
  keys("3366");
  EXPECT_THAT(placed(), ElementsAre(2, 5, -1, -1, -1));
  EXPECT_EQ(sent<seat_action::Draft>().size(), 2U);
}

TEST_F(Programming, ConfirmsOnlyAFullProgramAndOnlyOnce) {
  keys("1234");
  click(confirm_button());
  press(Shortcut::confirm);
  EXPECT_THAT(sent<seat_action::Confirm>(), IsEmpty());
  keys("9");
  const Choices chosen = editor().choices();
  click_quickly({confirm_button(), confirm_button()});
  press(Shortcut::confirm);
  EXPECT_THAT(sent<seat_action::Confirm>(), ElementsAre(testing::FieldsAre(2, chosen)));
  EXPECT_EQ(workspace.preview(), nullptr);
}

TEST_F(Programming, DoesNotConfirmTheNextRoundWithAClickMeantForThisOne) {
  keys("d12345");
  click(confirm_button());
  SeatTurn down = sample_turn();
  down.round = snapshot.state.progress.round = 3;
  down.robots[0].down = true;
  down.hand.clear();
  snapshot.own_seats = {open_seat(down)};
  click(confirm_button());
  ASSERT_EQ(sent<seat_action::Confirm>().size(), 1U);
  EXPECT_TRUE(sent<seat_action::Confirm>()[0].choices.wishes.power_down);
  wait_a_second();
  click(confirm_button());
  EXPECT_EQ(sent<seat_action::Confirm>().back().round, 3);
}

TEST_F(Programming, HasKeysForCardsRegistersAndOptionCards) {
  SeatTurn turn = sample_turn(0, {Option::brakes, Option::gyro});
  turn.hand.insert(turn.hand.end(), {Card{5}, Card{6}});
  deal({turn});
  keys("-0312");
  press(ImGuiKey_Backspace);
  press(ImGuiKey_Backspace);
  keys("m");
  press(Shortcut::previous_register);
  press(ImGuiKey_Backspace);
  EXPECT_THAT(placed(), ElementsAre(10, -1, 2, -1, -1));
  EXPECT_EQ(editor().at(2).twist, Twist::brakes);
  keys("oXyge");
  EXPECT_EQ(editor().choices().options.cards[0],
            (HeldOption{Option::gyro, false, Trade::to_survive}));
  EXPECT_TRUE(editor().choices().wishes.option_card);
  click(last_switch);
  EXPECT_TRUE(editor().choices().options.works(Option::gyro));
  press(ImGuiKey_Delete);
  EXPECT_THAT(placed(), testing::Each(-1));
}

TEST_F(Programming, RecompilesOnTheSecondRequestAndKeepsTheHandOpen) {
  deal({sample_turn(0, {Option::recompile}), sample_turn(1)});
  keys("sn1n");
  EXPECT_THAT(sent<seat_action::Recompile>(), IsEmpty());
  keys("n");
  EXPECT_EQ(sent<seat_action::Recompile>().size(), 1U);
  snapshot.own_seats[0].turn->hand = sample_turn(1).hand;
  snapshot.own_seats[0].turn->recompiled = true;
  keys("2");
  EXPECT_EQ(editor().at(0).card, sample_turn(1).hand[1]);
}

TEST_F(Programming, CoversEachHandOnASharedPc) {
  deal({sample_turn(0), sample_turn(1)});
  keys("1");
  EXPECT_EQ(screen(), Screen::cover);
  click(show_button);
  keys("12345");
  const Spot confirm = confirm_button();
  click_quickly({confirm, confirm});
  wait_a_second();
  press(Shortcut::confirm);
  EXPECT_EQ(screen(), Screen::cover);
  EXPECT_EQ(workspace.desk().seat(), 1);
  EXPECT_EQ(workspace.preview(), nullptr);
  keys("s");
  EXPECT_EQ(editor().turn(), sample_turn(1));
  EXPECT_THAT(placed(), testing::Each(-1));
  EXPECT_EQ(sent<seat_action::Confirm>(0).size(), 1U);
  EXPECT_THAT(sent<seat_action::Confirm>(1), IsEmpty());
}

TEST_F(Programming, DrawsNothingThatDependsOnAHandOutsideItsOwnScreen) {
  deal({sample_turn(0), sample_turn(1)});
  const std::string cover = picture();
  keys("s");
  const std::string hand = picture();
  keys("123c");
  EXPECT_TRUE(picture() == cover);
  EXPECT_EQ(workspace.preview(), nullptr);

  snapshot.own_seats[1].turn->hand[0] = {84};
  EXPECT_TRUE(picture() == cover);
  keys("s");
  EXPECT_THAT(placed(), ElementsAre(0, 1, 2, -1, -1));
  EXPECT_FALSE(picture() == hand) << "a picture does not tell cards apart";
  press(ImGuiKey_Delete);
  EXPECT_TRUE(picture() == hand);
}

TEST_F(Programming, CoversASharedHandAgainAfterAnythingElseWasShown) {
  deal({sample_turn(0), sample_turn(1)});
  keys("ns");
  EXPECT_EQ(editor().turn().seat, 1);
  for (int others = 0; others < 4; ++others) {
    press(Shortcut::other_workspace);
    EXPECT_EQ(workspace.preview(), nullptr);
  }
  press(Shortcut::other_workspace);
  EXPECT_EQ(screen(), Screen::cover);

  keys("s");
  ++snapshot.state.progress.round;
  for (OwnSeat& own : snapshot.own_seats) {
    ++own.turn->round;
  }
  settle();
  EXPECT_EQ(screen(), Screen::cover);
}

TEST_F(Programming, ShowsTheTimerOnTheCoverToo) {
  deal({sample_turn(0), sample_turn(1)});
  const std::string without = picture();
  snapshot.state.lineup.attendance.timer_s = 30;
  EXPECT_GT(picture().size(), without.size());
}

TEST_F(Programming, TellsOfATimeOutUntilTheNextDealButNotOfAProgramConfirmedInTime) {
  for (const bool in_time : {false, true}) {
    deal({sample_turn()});
    EXPECT_FALSE(workspace.desk().timed_out());
    snapshot.state.lineup.attendance.timer_s = 1;
    keys(in_time ? "12345" : "12");
    press(Shortcut::confirm);
    snapshot.own_seats = {OwnSeat{}};
    settle();
    EXPECT_EQ(workspace.desk().timed_out().has_value(), !in_time);
  }
}

TEST_F(Programming, OffersTheTurnWithoutMovingACursorThatIsBehind) {
  keys("12v");
  EXPECT_THAT(log.take(), ElementsAre("seek 20", "play"));
  snapshot.time = std::chrono::seconds(20);
  snapshot.state.progress = {Phase::running, 1};
  keys("3");
  EXPECT_EQ(screen(), Screen::offer);
  EXPECT_EQ(workspace.preview(), nullptr);
  EXPECT_THAT(log.take(), IsEmpty());
  click(your_turn_button);
  EXPECT_THAT(log.take(), ElementsAre("seek 100", "play"));
  deal({sample_turn()});
  EXPECT_THAT(placed(), ElementsAre(0, 1, -1, -1, -1));
}

TEST_F(Programming, DoesNotPauseWhileTheTimelineIsHidden) {
  press(Shortcut::play);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(Programming, LeavesOnTheSecondClickAndComesBack) {
  click(leave_button);
  EXPECT_THAT(sent<seat_action::SetAway>(), IsEmpty());
  click(leave_button);
  EXPECT_EQ(screen(), Screen::none);
  snapshot.own_seats[0].away = true;
  click(come_back_button);
  EXPECT_THAT(sent<seat_action::SetAway>(),
              ElementsAre(testing::FieldsAre(true), testing::FieldsAre(false)));
}

TEST_F(Programming, FitsElevenCardsAndAFlywheelInTheSmallestWindow) {
  size_px = {min_window_width, min_window_height};
  SeatTurn turn = sample_turn(0, {Option::flywheel});
  turn.hand.insert(turn.hand.end(), {Card{5}, Card{6}});
  deal({turn});
  EXPECT_GE(places().card(0).width, 42);
  EXPECT_LT(places().place(flywheel_place).right(), confirm_place(tray()).x);
  drag(card(10), place(flywheel_place));
  EXPECT_EQ(editor().choices().kept, Card{6});
}

}  // namespace
}  // namespace rally
