// What the overview says of each seat, the result, and the vote.
#include <imgui_internal.h>

#include "host/telemetry/names.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/player_tags.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> activities(const BoardState& state) {
  std::vector<std::string> words;
  for (const Seat seat : seats_in_match(state)) {
    words.push_back(activity_tag(state, seat).value_or(Tag{}).words);
  }
  return words;
}

TEST(Overview, TellsWhoPlaysAndWhoIsWaitedFor) {
  BoardState state = sample_match().state;
  state.progress.phase = Phase::programming;
  EXPECT_THAT(activities(state), testing::Each(""));
  Attendance& attendance = state.lineup.attendance;
  attendance = {.people = {0b0111}, .away = {0b0100}, .ready = {0b0001}};
  state.lineup.names[1] = checked_name("Guest");
  EXPECT_THAT(activities(state), ElementsAre("Ready", "Programming…", "Ready", "Ready"));
  EXPECT_EQ(status_of(state).detail, "Waiting for Guest");
  attendance.timer_s = 12;
  EXPECT_EQ(activities(state)[1], "12 s left");

  attendance.open.add(0);
  state.progress = {Phase::starting};
  EXPECT_EQ(status_of(state).detail, "Still to join: Red");
  state.progress.round = 7;  // as when it resumes
  EXPECT_EQ(status_of(state).detail, "Still to join: Red");
  EXPECT_EQ(activities(state)[0], "Waiting for its PC");
  std::vector<std::string> players;
  for (const Seat seat : seats_in_match(state)) {
    players.push_back(player_tag({.state = state}, seat).words);
  }
  EXPECT_THAT(players, ElementsAre("Open", "Person", "Away", "Bot"));
}

TEST(Overview, TellsOfPowerControlAndOptionCards) {
  BoardState state = sample_match().state;
  state.lineup.names[3] = checked_name("Guest");
  state.robots[0].down = true;
  state.robots[1].controller = 3;
  state.robots[2].presence = Presence::destroyed;
  state.robots[3].wishes.power_down = true;
  EXPECT_THAT(activities(state),
              ElementsAre("Powered down", "Controlled by Guest", "Destroyed", ""));
  EXPECT_THAT(outlook_tags(state.robots[0]), IsEmpty());
  EXPECT_THAT(outlook_tags(state.robots[3]).at(0).tip, HasSubstr("next round"));
  EXPECT_THAT(option_tag({.option = Option::ablative_coat, .used = 2}).tip,
              EndsWith("1 use left."));
  EXPECT_THAT(option_tag(fresh_option(Option::scrambler)).tip, HasSubstr("switched off"));
}

TEST(Result, RanksByCheckpointsAndSaysWhyTheMatchEnded) {
  BoardState state = sample_match().state;
  state.progress = {Phase::finished, 9, 5, 2};
  state.robots[2].checkpoints = 1;
  EXPECT_EQ(finish_text(state), "Round 9 was the last: most checkpoints");
  state.robots[2].checkpoints = 2;
  state.robots[3].checkpoints = 1;
  EXPECT_EQ(finish_text(state), "First to checkpoint 2, in round 9");
  EXPECT_THAT(ranking(state),
              ElementsAre(FieldsAre(2, 1), FieldsAre(3, 2), FieldsAre(0, 3), FieldsAre(1, 3)));
  state.progress.winner.reset();
  for (const Seat seat : seats_in_match(state)) {
    state.robots[seat] = {.presence = Presence::out};
  }
  EXPECT_EQ(finish_text(state), "No lives left in round 9: a tie");
}

TEST_F(Panels, EverySeatFitsWithoutScrolling) {
  for (int seats = 1; seats <= max_robots; ++seats) {
    snapshot = sample_match(seats);
    snapshot.state.robots[0].options.add(fresh_option(Option::gyro));
    settle();
    EXPECT_EQ(ImGui::FindWindowByName("players")->ScrollMax.y, 0) << seats << " seats";
  }
}

// The smallest window has the room of a 1920x1080 one at 175 %.
TEST_F(Panels, TheResultCardNeverHidesTheWinner) {
  size_px = {min_window_width, min_window_height};
  snapshot = sample_match(max_robots);
  const Spot unmoved = spot_above({0, 11});
  snapshot.state.progress = {Phase::finished, 9, 5, 0};
  for (const Point at : snapshot.state.board->field_points()) {
    snapshot.state.robots[0].at = at;
    const Spot head = spot_above(at, 50);
    const Rect view = workspace.view_place();
    const Rect card{view.x + 16, view.y + 14, 380, 346};
    EXPECT_TRUE(view.holds(head) && !card.inset(-10, -10).holds(head)) << place_text(at);
  }
  snapshot.state.robots[0].at = {0, 11};
  click({376, 128});  // folds it
  EXPECT_EQ(spot_above({0, 11}).x, unmoved.x);
}

TEST_F(Panels, OnlyOwnSeatsThatHaveNotVotedGetButtons) {
  snapshot.state.progress = {Phase::finished, 9, 5, 0};
  snapshot.state.lineup.attendance = {.people = {0b1111}, .ready = {0b0100}, .voting = true};
  snapshot.own_seats = {{.seat = 0, .may_vote = true}, {.seat = 1, .may_vote = true}, {.seat = 2}};
  std::vector<std::pair<int, bool>> votes;
  const CommandSink count = [&](const Command& sent) {
    const auto& act = std::get<command::Act>(sent);
    votes.emplace_back(act.seat, std::get<seat_action::Vote>(act.action).again);
  };
  for (int row = 0; row < 4; ++row) {
    input.move(row == 1 ? 460 : 365, 202.0F + 32.0F * static_cast<float>(row));
    input.set_button(0, true);
    input.set_button(0, false);
  }
  InputQueue clicks = std::exchange(input, {});
  settle();
  while (!clicks.empty()) {
    workspace.frame(theme, layout_for(size_px.x, size_px.y), clicks.next_frame(), snapshot, count);
  }
  EXPECT_THAT(votes, ElementsAre(std::pair(0, true), std::pair(1, false)));
}

}  // namespace
}  // namespace rally
