// What the panels say: the status, the notices, the seats' cards and the parameters' values.
#include <gmock/gmock.h>

#include "tests/viewer/panel_samples.hpp"
#include "viewer/panels/notices.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/tuning.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Status, FollowsAMatchFromSetUpToItsResult) {
  EXPECT_EQ(status_of({}).headline, "Setting up");
  BoardState state = sample_match().state;
  state.progress.phase = Phase::no_match;
  EXPECT_EQ(status_of(state).headline, "Waiting for a match");
  state.progress.phase = Phase::starting;
  EXPECT_EQ(status_of(state).headline, "Driving back into place");
  state.progress.round = 0;
  EXPECT_EQ(status_of(state).headline, "Driving to the docks");
  state.progress = {Phase::programming, 1};
  EXPECT_EQ(status_of(state).headline, "Programming");
  state.progress.phase = Phase::running;
  state.stage = Stage::lasers;
  EXPECT_EQ(status_of(state).headline, "Lasers fire");
  state.held = true;
  EXPECT_EQ(status_of(state).headline, "Play is on hold");
  state.progress.phase = Phase::finished;
  EXPECT_EQ(status_of(state).detail, "No winner after 1 round");
  state.progress = {Phase::finished, 9, 1, 2};
  state.robots[2].checkpoints = 2;
  EXPECT_EQ(status_of(state).headline, "Green wins");
  EXPECT_EQ(status_of(state).detail, "2 of 2 checkpoints in 9 rounds");
  state.current = false;
  EXPECT_EQ(status_of(state).headline, "Catching up");
}

TEST(Status, NamesWhoIsDriving) {
  BoardState state = sample_match().state;
  state.table[1].trip = Trip{};
  EXPECT_EQ(status_of(state).detail, "Blue is driving");
  state.table[3].trip = Trip{};
  EXPECT_EQ(status_of(state).detail, "Blue and Yellow are driving");
  state.table[0].trip = Trip{};
  EXPECT_EQ(status_of(state).detail, "3 robots are driving");
}

TEST(Clock, ShowsHoursOnlyWhenThereAreAny) {
  EXPECT_EQ(clock_text(0s), "0:00");
  EXPECT_EQ(clock_text(3599999ms), "59:59");
  EXPECT_EQ(clock_text(30h + 4min + 7s), "30:04:07");
}

TEST(Notices, SayWhereALostRobotBelongs) {
  Snapshot snapshot = sample_match();
  EXPECT_THAT(notices_of(snapshot), IsEmpty());
  TableRobot& red = snapshot.state.table[0];
  red.lost = true;
  red.trip = Trip{{4, 5}, Direction::north, {MotionKind::forward, 2}};
  EXPECT_EQ(notices_of(snapshot).at(0).headline, "Put Red on field 4,7");
  red.trip = Trip{{-1, 2}, Direction::north, {MotionKind::left}};
  EXPECT_EQ(notices_of(snapshot).at(0).headline, "Put Red on field -1,2");
  EXPECT_THAT(notices_of(snapshot).at(0).detail, HasSubstr("facing west"));
}

TEST(Notices, ComeMostUrgentFirst) {
  Snapshot snapshot = sample_match();
  snapshot.problem = "{} 100%s";
  snapshot.state.gaps = 2;
  snapshot.state.digest_mismatches = 1;
  EXPECT_THAT(notices_of(snapshot),
              ElementsAre(testing::Field(&Notice::detail, "{} 100%s."),
                          testing::Field(&Notice::detail, HasSubstr("after 1 register.")),
                          testing::Field(&Notice::headline, HasSubstr("2 gaps"))));
}

TEST(Notices, TellOfALineThatIsDownUntilItIsBack) {
  Snapshot snapshot = sample_match();
  snapshot.state.gaps = 1;
  snapshot.state.current = false;
  snapshot.state.outage = LineStatus::unplugged;
  EXPECT_EQ(status_of(snapshot.state).headline, "The board is unplugged");
  EXPECT_THAT(notices_of(snapshot),
              ElementsAre(testing::Field(&Notice::detail, HasSubstr("an older one"))));
  snapshot.problem = snapshot.line_trouble = "the port is gone";
  EXPECT_THAT(notices_of(snapshot),
              ElementsAre(testing::Field(&Notice::detail, HasSubstr("The port is"))));
  EXPECT_FALSE(notices_of(snapshot).at(0).dismissible());
  snapshot = sample_match();
  snapshot.state.restarts = 1;
  EXPECT_EQ(notices_of(snapshot).at(0).headline, "The board has restarted");
}

TEST(Notices, StayClosedUntilThereIsNews) {
  Snapshot snapshot = sample_match();
  snapshot.state.gaps = 1;
  NoticeBoard board;
  board.dismiss(board.open_notices(snapshot).at(0));
  EXPECT_THAT(board.open_notices(snapshot), IsEmpty());
  snapshot.state.gaps = 2;
  EXPECT_EQ(board.open_notices(snapshot).size(), 1);
}

TEST(Standing, KeepsCardsFaceDownWhileProgramming) {
  BoardState state = sample_match().state;
  state.progress.phase = Phase::programming;
  state.robots[1].presence = Presence::out;
  EXPECT_TRUE(card_slot(state, 0, 1).secret);
  EXPECT_EQ(card_slot(state, 0, 1).instruction.card, Card{});
  EXPECT_FALSE(card_slot(state, 1, 1).secret);
}

TEST(Standing, MarksPlayedCurrentAndLockedCards) {
  BoardState state = sample_match().state;
  take_damage(state.robots[0], 5);
  EXPECT_EQ(card_slot(state, 0, 2).turn, Turn::played);
  EXPECT_EQ(card_slot(state, 0, 3).turn, Turn::current);
  EXPECT_EQ(card_slot(state, 0, 4).turn, Turn::upcoming);
  EXPECT_FALSE(card_slot(state, 0, 4).locked);
  EXPECT_TRUE(card_slot(state, 0, 5).locked);
  EXPECT_EQ(card_slot(state, 0, 5).instruction.card.priority(), 840);

  take_damage(state.robots[0], 5);
  EXPECT_EQ(fate_of(state, 0), Fate::destroyed);
  EXPECT_EQ(card_slot(state, 0, 3).turn, Turn::played);
}

TEST(Standing, ListsOnlyTheSeatsOfTheMatch) {
  BoardState state = sample_match(3).state;
  state.robots[1].presence = Presence::absent;
  state.progress = {Phase::finished, 3, 5, 2};
  EXPECT_THAT(seats_in_match(state), ElementsAre(0, 2));
  EXPECT_EQ(fate_of(state, 0), Fate::racing);
  EXPECT_EQ(fate_of(state, 2), Fate::winner);
}

const Dial trim{"trim", "Trim", "steps", "", -50, 50};

TEST(Tuning, TellsMixedFromSharedAndPendingFromConfirmed) {
  constexpr Parameter steps = Parameter::steps_per_field;
  Snapshot snapshot = sample_match(2);
  snapshot.tuning[0].wanted.set(steps, 760);
  snapshot.tuning[0].confirmed.set(steps, 760);
  snapshot.tuning[1].wanted.set(steps, 790);

  const Reading all = reading_of(snapshot, std::nullopt, steps);
  EXPECT_EQ(all.delivery, Delivery::pending);
  EXPECT_EQ(value_text(dial_of(info(steps)), all.lowest, all.highest), "760–790 steps");
  EXPECT_EQ(reading_text(dial_of(info(steps)), all),
            "Red: 760 steps, confirmed\nBlue: 790 steps, pending");
  const Reading red = reading_of(snapshot, 0, steps);
  EXPECT_FALSE(red.mixed());
  EXPECT_EQ(reading_text(dial_of(info(steps)), red), "Confirmed by the robot");
}

TEST(Tuning, ShowsAReplaysValuesAtTheCursor) {
  Snapshot snapshot = sample_match(1);
  snapshot.source = Source::recording;
  snapshot.state.table[0].parameters.set(Parameter::steps_per_field, 801);
  EXPECT_EQ(reading_of(snapshot, std::nullopt, Parameter::steps_per_field).lowest, 801);
  EXPECT_THAT(why_not_tunable(snapshot), HasSubstr("replay"));
  EXPECT_THAT(why_not_tunable(sample_match(0)), HasSubstr("no robot"));
}

TEST(Tuning, WordsChoicesAndNegativeRanges) {
  EXPECT_EQ(value_text(dial_of(info(Parameter::correction)), 1, 1), "classic");
  EXPECT_EQ(value_text(dial_of(info(Parameter::correction)), 0, 1), "mixed");
  EXPECT_EQ(value_text(trim, -5, -2), "-5 to -2 steps");
  EXPECT_EQ(value_text(trim, 1), "1 step");
  EXPECT_EQ(value_text(trim, 0, 1), "0–1 steps");
  EXPECT_EQ(value_text({.unit = "ms"}, 1), "1 ms");
  EXPECT_EQ(value_text({.unit = "steps/s"}, 1), "1 steps/s");
}

TEST(Tuning, KeepsASliderWithinItsRange) {
  EXPECT_EQ(value_at(trim, -3), -50);
  EXPECT_EQ(value_at(trim, share_of(trim, 17)), 17);
  EXPECT_EQ(value_at(trim, 3), 50);
}

}  // namespace
}  // namespace rally
