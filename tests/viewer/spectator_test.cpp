// The spectator's panels and picture give nothing away.
#include <gmock/gmock.h>

#include "host/board/board_file.hpp"
#include "host/session/public_view.hpp"
#include "tests/viewer/drawn_vertices.hpp"
#include "twin/lab/session_runner.hpp"
#include "viewer/panels/lobby/spectator_panels.hpp"
#include "viewer/panels/video/footage.hpp"
#include "viewer/panels/workspace.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// Of two people, the first has confirmed a program and the second has laid out a draft.
Snapshot while_programming(std::uint64_t seed) {
  const auto session =
      open_session({.board = TwinSpec{load_board("sprint")},
                    .match = MatchSettings{.seats = {"human", "human"}, .seed = seed},
                    .keeps_history = true})
          .session;
  Playback playback(*session, 1);
  playback.skip_to_race();
  while (!playback.at_rest()) {
    playback.advance(1s);
  }
  Random random(seed, Concern::timer);
  for (const OwnSeat& own : session->client().own_seats()) {
    Choices choices = filled_at_random(own.draft, own.turn.value(), random);
    choices.wishes.power_down = seed % 2 == 0;
    playback.apply(command::Act{own.seat, own.seat == 0
                                              ? SeatAction(seat_action::Confirm{1, choices})
                                              : SeatAction(seat_action::Draft{1, choices})});
  }
  playback.advance(1s);
  Snapshot snapshot = *playback.snapshot();
  snapshot.title = "seed " + std::to_string(seed);
  return snapshot;
}

// Every vertex of a settled frame.
std::string panels_drawn(const std::function<void(const Theme&)>& frame) {
  const Theme theme(1);
  ImGui::GetIO().DisplaySize = {1280, 720};
  for (int count = 0; count < 3; ++count) {
    frame(theme);
  }
  return drawn_vertices();
}

std::string spectator_panels(const Snapshot& whole) {
  return panels_drawn([&](const Theme& theme) {
    spectator_frame(theme, spectator_layout(1280, 720), public_view(whole));
  });
}

std::string main_panels(const Snapshot& whole) {
  Workspace workspace;
  return panels_drawn([&](const Theme& theme) {
    workspace.frame(theme, layout_for(1280, 720), {}, whole, [](const Command&) {});
  });
}

std::string picture_of(const Snapshot& whole) {
  constexpr int side = 400;
  const HeadlessContext context;
  const RenderTarget target(side, side);
  BoardView().draw(public_view(whole), view_of({}, *whole.state.board, 1), {0, 0, side, side});
  std::string pixels(std::size_t{side} * side * 4, 0);
  glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  return pixels;
}

TEST(Spectator, SeesTheSameOfMatchesThatDifferOnlyInSeedHandsAndDrafts) {
  const Snapshot one = while_programming(1);
  const Snapshot other = while_programming(2);
  ASSERT_TRUE(one.state.lineup.attendance.ready.has(0));
  ASSERT_NE(one.own_seats[1].turn->hand, other.own_seats[1].turn->hand);
  ASSERT_TRUE(main_panels(one) != main_panels(other));
  EXPECT_TRUE(spectator_panels(one) == spectator_panels(other));
  EXPECT_TRUE(picture_of(one) == picture_of(other));

  // What is public does show.
  Snapshot changed = one;
  changed.state.robots[1].damage = 3;
  changed.poses[1].x_mm += 50;
  EXPECT_TRUE(spectator_panels(one) != spectator_panels(changed));
  EXPECT_TRUE(picture_of(one) != picture_of(changed));
}

// From the frame after F11 on, which is the first with its layout.
std::string presented(const Snapshot& whole) {
  Workspace workspace;
  return panels_drawn([&](const Theme& theme) {
    if (!workspace.view().presenting) {
      workspace.frame(theme, layout_for(1280, 720), {.shortcut = Shortcut::present}, whole,
                      [](const Command&) {});
    }
    workspace.frame(theme, presentation_layout(1280, 720), {}, whole, [](const Command&) {});
    EXPECT_EQ(workspace.preview(), nullptr);
  });
}

TEST(Spectator, SeesNoMoreInAPresentationOrAVideo) {
  const Snapshot one = while_programming(1);
  const Snapshot other = while_programming(2);
  Snapshot changed = one;
  changed.state.robots[1].damage = 3;
  EXPECT_TRUE(presented(one) == presented(other));
  EXPECT_TRUE(presented(one) != presented(changed));
  const HeadlessContext context;
  Footage footage({CameraRig(), {}, 600, 300}, true);
  EXPECT_TRUE(footage.draw(one) == footage.draw(other));
  EXPECT_TRUE(footage.draw(one) != footage.draw(changed));
}

TEST(Spectator, IsHandedNoHandNoSeedAndNoProgramThatCameEarly) {
  Snapshot whole = while_programming(4711);
  whole.problem = "a bot played card 840 twice";
  whole.state.programs[0] = whole.own_seats[0].draft.program;
  const Snapshot view = public_view(whole);
  EXPECT_TRUE(view.own_seats.empty());
  EXPECT_EQ(view.title, "");
  EXPECT_THAT(view.problem, testing::Not(testing::HasSubstr("840")));
  EXPECT_EQ(view.state.programs[0][0].card, Card{});

  whole.state.progress.phase = Phase::running;
  EXPECT_NE(public_view(whole).state.programs[0][0].card, Card{});
}

}  // namespace
}  // namespace rally
