// Time and input without Dear ImGui: stepping, the ruler, the input queue, pacing and the layout.
#include <gmock/gmock.h>

#include "tests/viewer/panel_samples.hpp"
#include "viewer/panels/frame_pacer.hpp"
#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/playback.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(Playback, StepsBetweenRegistersAndThenToTheEnds) {
  Snapshot snapshot = sample_match();
  EXPECT_EQ(step_back(snapshot, StepSize::whole_register).time, 40s);
  snapshot.time = 40s;
  EXPECT_EQ(step_back(snapshot, StepSize::whole_register).time, 30s);
  EXPECT_EQ(step_on(snapshot, StepSize::whole_register).time, 50s);
  snapshot.time = 20s;
  EXPECT_EQ(step_back(snapshot, StepSize::whole_register).time, 0s);
  snapshot.time = 60s;
  EXPECT_EQ(step_on(snapshot, StepSize::whole_register).time, 100s);
}

TEST(Playback, StepsBackPastARegisterThatPlayHasJustEntered) {
  Snapshot snapshot = sample_match();
  snapshot.time = 40300ms;
  EXPECT_EQ(step_back(snapshot, StepSize::whole_register).time, 40s);
  snapshot.timeline.paused = false;
  EXPECT_EQ(step_back(snapshot, StepSize::whole_register).time, 30s);
}

TEST(Playback, PlaysAgainFromTheEndOfACompleteTimeline) {
  Snapshot snapshot = sample_match();
  snapshot.time = snapshot.timeline.end;
  snapshot.timeline.paused = false;
  CommandLog log;
  toggle_playing(snapshot, log.sink());
  EXPECT_THAT(log.take(), ElementsAre("pause"));
  snapshot.timeline.growing = false;
  toggle_playing(snapshot, log.sink());
  EXPECT_THAT(log.take(), ElementsAre("seek 0", "play"));
}

TEST(Playback, StepsThroughTheSpeedsFromAnySpeed) {
  EXPECT_EQ(faster({.speed = 1}).speed, 2);
  EXPECT_EQ(faster({.speed = 3}).speed, 4);
  EXPECT_EQ(faster({.speed = 32}).speed, 32);
  EXPECT_EQ(slower({.speed = 1}).speed, 0.5);
  EXPECT_EQ(slower({.speed = 100}).speed, 32);
  EXPECT_EQ(slower({.speed = 0.25}).speed, 0.25);
}

TEST(Playback, FindsTheRoundsOnEitherSideOfAMoment) {
  const Timeline timeline = sample_match().timeline;
  EXPECT_EQ(round_start(timeline, 14s), std::nullopt);
  EXPECT_EQ(round_start(timeline, 69s), 15s);
  EXPECT_EQ(round_start(timeline, 70s), 70s);
  EXPECT_EQ(next_round_start(timeline, 15s), 70s);
  EXPECT_EQ(next_round_start(timeline, 70s), std::nullopt);
}

TEST(Playback, MapsAnEmptyTimelineToItsStart) {
  EXPECT_EQ(share_of(Timeline{}, 0s), 0);
  EXPECT_EQ(time_at(Timeline{}, 0.5F), 0s);
}

TEST(Playback, DescribesTheMomentUnderTheMouse) {
  const Timeline timeline = sample_match().timeline;
  EXPECT_EQ(moment_text(timeline, 5s, 1s), "0:05");
  EXPECT_EQ(moment_text(timeline, 45s, 1s), "0:45 · Round 1, register 3");
  EXPECT_EQ(moment_text(timeline, 67s, 1s), "1:07 · Round 1, register 5\nBlue takes checkpoint 2");
}

TEST(Playback, ThinsOutTheMarksOfALongMatch) {
  std::vector<Mark> marks;
  for (int round = 1; round <= 200; ++round) {
    marks.push_back({Mark::Kind::round, round * 1min, round});
    marks.push_back({Mark::Kind::destroyed, round * 1min, round});
  }
  marks.push_back({Mark::Kind::finish, 200min});
  const Timeline timeline{.end = 200min, .marks = std::make_shared<std::vector<Mark>>(marks)};
  EXPECT_THAT(ruler_rounds(timeline, 0.2F),
              ElementsAre(testing::Field(&Mark::round, 50), testing::Field(&Mark::round, 100),
                          testing::Field(&Mark::round, 150), testing::Field(&Mark::round, 200)));
  EXPECT_EQ(ruler_rounds(timeline, 0.001F).size(), 200);
  EXPECT_THAT(spaced_events(timeline, 0.6025F),
              ElementsAre(testing::Field(&Mark::round, 1), testing::Field(&Mark::round, 122),
                          testing::Field(&Mark::kind, Mark::Kind::finish)));
}

TEST(InputQueue, GivesEachChangeOfAButtonItsOwnFrame) {
  InputQueue mouse;
  mouse.set_button(0, true);
  mouse.move(5, 5);
  mouse.set_button(0, false);
  EXPECT_TRUE(mouse.next_frame().down[0]);
  const InputFrame dragged = mouse.next_frame();
  EXPECT_TRUE(dragged.down[0]);
  EXPECT_EQ(dragged.x_px, 5);
  EXPECT_FALSE(mouse.next_frame().down[0]);
  EXPECT_TRUE(mouse.empty());
}

TEST(InputQueue, MergesMovesAndTurnsOfTheWheel) {
  InputQueue mouse;
  for (int step = 1; step <= 100; ++step) {
    mouse.move(step, 0);
    mouse.turn_wheel(1);
  }
  mouse.set_button(7, true);
  EXPECT_EQ(mouse.next_frame().wheel, 100);
  EXPECT_TRUE(mouse.empty());
  EXPECT_EQ(mouse.next_frame().wheel, 0);
  EXPECT_EQ(mouse.next_frame().x_px, 100);
}

TEST(InputQueue, LeavesTheWindowOnlyWithNoButtonDown) {
  InputQueue mouse;
  mouse.set_button(0, true);
  mouse.next_frame();
  mouse.move(5, 5);
  mouse.leave();
  EXPECT_EQ(mouse.next_frame().x_px, 5);
  mouse.set_button(0, false);
  mouse.next_frame();
  mouse.leave();
  EXPECT_EQ(mouse.next_frame().x_px, InputFrame::outside);
}

TEST(FramePacer, DrawsSixtyFramesASecondThoughSleepsEndLate) {
  FramePacer pacer;
  double now_s = 10;
  int frames = 0;
  while (now_s < 20) {
    pacer.note_change();
    pacer.note_frame(now_s);
    now_s += pacer.wait_s(now_s) + 0.001;
    ++frames;
  }
  EXPECT_NEAR(frames, 600, 2);
}

TEST(FramePacer, RestsSoonAfterTheLastChange) {
  FramePacer pacer;
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_FALSE(pacer.resting());
    pacer.note_frame(frame);
  }
  EXPECT_TRUE(pacer.resting());
  pacer.note_change();
  EXPECT_FALSE(pacer.resting());
}

TEST(Layout, GivesALargerWindowMostlyToTheView) {
  const Layout small = layout_for(1280, 720);
  const Layout large = layout_for(1920, 1080);
  EXPECT_EQ(small.scale, 1);
  EXPECT_EQ(large.scale, 1.25);
  EXPECT_GT(large.view.width * large.scale, 1.5 * small.view.width);
  EXPECT_EQ(layout_for(3840, 720).scale, 1);
}

}  // namespace
}  // namespace rally
