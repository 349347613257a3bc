// The match workspace, driven with no window.
#include "tests/viewer/panel_driver.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

constexpr Spot previous_button{57, 695};
constexpr Spot play_button{122, 695};
constexpr Spot next_button{186, 695};
constexpr Spot now_button{510, 695};
constexpr Spot slowest_button{579, 695};
constexpr Spot fastest_button{901, 695};
constexpr Spot scrubber_start{16, 656};
constexpr Spot scrubber_middle{470, 656};
constexpr Spot tuning_tab{1190, 78};
constexpr Spot second_robot{1051, 127};
constexpr Spot first_parameter_start{963, 240};
constexpr Spot first_slider_middle{1095, 240};
constexpr Spot first_parameter_field{1150, 217};
constexpr Spot first_reset{1252, 240};
constexpr Spot trails_entry{260, 112};
constexpr Spot reset_view_button{188, 75};
constexpr Spot in_the_view{470, 300};

TEST_F(Panels, ButtonsPlayStepAndSetTheSpeed) {
  for (const Spot button :
       {play_button, previous_button, next_button, slowest_button, fastest_button}) {
    click(button);
  }
  EXPECT_THAT(log.take(), ElementsAre("play", "seek 40", "seek 50", "speed 0.25", "speed 32"));
  snapshot.timeline.paused = false;
  click(play_button);
  EXPECT_THAT(log.take(), ElementsAre("pause"));
}

TEST_F(Panels, ButtonsAndKeysStepByMoveAndByRound) {
  using namespace std::chrono_literals;
  snapshot.time = 45s;
  SharedList<LogLine> lines;
  lines.add({.kind = LogLine::Kind::card, .seen = 44s});
  lines.add({.kind = LogLine::Kind::moved, .seen = 48s});
  lines.add({.kind = LogLine::Kind::damaged, .seen = 46s});
  lines.add({.kind = LogLine::Kind::turned, .seen = 47s});
  snapshot.timeline.log = {.settled = lines.share()};
  snapshot.timeline.marks =
      std::make_shared<std::vector<Mark>>(std::vector<Mark>{{Mark::Kind::round, 10s, 1},
                                                            {Mark::Kind::register_start, 20s, 1, 1},
                                                            {Mark::Kind::round, 70s, 2}});
  for (const float x : {29.0F, 85.0F, 158.0F, 214.0F}) {
    click({x, play_button.y});
  }
  EXPECT_THAT(log.take(), ElementsAre("seek 10", "seek 44", "seek 47", "seek 70"));
  for (const Shortcut shortcut : {Shortcut::previous_round, Shortcut::previous_move,
                                  Shortcut::next_move, Shortcut::next_round}) {
    press(shortcut);
  }
  EXPECT_THAT(log.take(), ElementsAre("seek 10", "seek 44", "seek 47", "seek 70"));
}

TEST_F(Panels, ShortcutsDoTheSame) {
  for (const Shortcut shortcut :
       {Shortcut::play, Shortcut::previous_register, Shortcut::next_register, Shortcut::slower,
        Shortcut::faster, Shortcut::start, Shortcut::end}) {
    press(shortcut);
  }
  EXPECT_THAT(log.take(), ElementsAre("play", "seek 40", "seek 50", "speed 0.5", "speed 2",
                                      "seek 0", "seek 100", "play"));
}

TEST_F(Panels, QuickKeysAndClicksKeepTheirOrder) {
  settle();
  input.press(Shortcut::other_tab);
  input.press(Shortcut::other_tab);
  input.press(Shortcut::other_tab);
  input.move(first_parameter_start.x, first_parameter_start.y);
  input.set_button(0, true);
  input.set_button(0, false);
  input.press(Shortcut::start);
  settle();
  EXPECT_THAT(log.take(), ElementsAre("all steps_per_field 700", "seek 0"));
}

TEST_F(Panels, ScrubberSeeksByClickAndByADragThatLeavesIt) {
  click(scrubber_middle);
  EXPECT_THAT(log.take(), ElementsAre("seek 50"));
  drag(scrubber_start, {1500, 100});
  EXPECT_THAT(log.take(), ElementsAre("seek 0", "seek 100"));
  EXPECT_EQ(camera(), OrbitCamera{});
}

TEST_F(Panels, NowIsOfferedOnlyBehindAGrowingTimeline) {
  click(now_button);
  EXPECT_THAT(log.take(), ElementsAre("seek 100", "play"));
  snapshot.timeline.growing = false;
  click(now_button);
  snapshot.timeline.growing = true;
  snapshot.time = snapshot.timeline.end;
  click(now_button);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(Panels, SliderSendsAsItIsDraggedToAllRobotsOrToOne) {
  click(tuning_tab);
  drag(first_parameter_start, {1279, 400});
  EXPECT_THAT(log.take(), ElementsAre("all steps_per_field 700", "all steps_per_field 860"));
  click(second_robot);
  click(first_slider_middle);
  EXPECT_THAT(log.take(), ElementsAre("seat 1 steps_per_field 780"));

  snapshot.tuning[1].found = false;
  click(first_slider_middle);
  EXPECT_THAT(log.take(), ElementsAre("all steps_per_field 780"));
}

TEST_F(Panels, ResetActsOnlyWhereARobotDiffersFromTheDefault) {
  click(tuning_tab);
  click(first_reset);
  EXPECT_THAT(log.take(), IsEmpty());
  snapshot.tuning[3].wanted.set(Parameter::steps_per_field, 800);
  click(first_reset);
  EXPECT_THAT(log.take(), ElementsAre("all steps_per_field 780"));
}

TEST_F(Panels, TypedValuesAreSentOnceAndKeysAreNoShortcutsMeanwhile) {
  click(tuning_tab);
  type(first_parameter_field, "80199");
  press(ImGuiKey_Backspace);
  input.press(EditKey{ImGuiKey_Backspace});
  press(Shortcut::play);
  EXPECT_THAT(log.take(), IsEmpty());
  press(ImGuiKey_Enter);
  EXPECT_THAT(log.take(), ElementsAre("all steps_per_field 801"));

  type(first_parameter_field, "802");
  click(play_button);
  EXPECT_THAT(log.take(), testing::UnorderedElementsAre("all steps_per_field 802", "play"));

  type(first_parameter_field, "803");
  press(ImGuiKey_Escape);
  type(first_parameter_field, "9000");
  press(ImGuiKey_Enter);
  EXPECT_THAT(log.take(), IsEmpty());
}

// Down the list of parameters, close enough together to hit every control.
std::vector<Spot> column_of_spots() {
  std::vector<Spot> spots;
  for (int y = 180; y < 720; y += 15) {
    spots.push_back({970, static_cast<float>(y)});
  }
  return spots;
}

TEST_F(Panels, EveryParameterCanBeReached) {
  click(tuning_tab);
  for (const float notches : {0.0F, -6.0F, -6.0F, -100.0F}) {
    wheel(first_slider_middle, notches);
    for (const Spot spot : column_of_spots()) {
      click(spot);
    }
  }
  const std::vector<std::string> sent = log.take();
  for (const ParameterInfo& parameter : parameter_table) {
    EXPECT_THAT(sent, testing::Contains(StartsWith(std::string("all ") + parameter.name + " ")));
  }
  EXPECT_EQ(camera(), OrbitCamera{});
}

TEST_F(Panels, NothingIsSentWhileNotTunable) {
  snapshot.tunable = false;
  click(tuning_tab);
  for (const Spot spot : column_of_spots()) {
    click(spot);
  }
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(Panels, MouseOrbitsPansZoomsAndResets) {
  click(in_the_view);
  EXPECT_EQ(camera(), OrbitCamera{});
  drag(in_the_view, {570, 300});
  EXPECT_NE(camera().azimuth_rad, 0);
  EXPECT_EQ(camera().pan_x_mm, 0);
  click(reset_view_button);
  EXPECT_EQ(camera(), OrbitCamera{});

  for (const int button : {1, 2}) {
    drag(in_the_view, {570, 300}, button);
    EXPECT_LT(camera().pan_x_mm, 0);
    EXPECT_EQ(camera().azimuth_rad, OrbitCamera{}.azimuth_rad);
    press(Shortcut::reset_view);
  }
  wheel(in_the_view, 2);
  EXPECT_GT(camera().zoom, 1);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(Panels, ButtonsOverTheViewDoNotMoveTheCamera) {
  click(layers_button);
  drag(trails_entry, {trails_entry.x + 10, trails_entry.y});
  EXPECT_FALSE(workspace.view().layers.trails);
  EXPECT_TRUE(workspace.view().layers.paths_ahead);
  EXPECT_EQ(camera(), OrbitCamera{});
}

TEST_F(Panels, ControlsFollowTheScale) {
  size_px = {1920, 1080};
  theme.set_scale(1.25);
  click({play_button.x * 1.25F, 1080 - (720 - play_button.y) * 1.25F});
  EXPECT_THAT(log.take(), ElementsAre("play"));
}

// Dear ImGui aborts on a misuse, such as an area of no size.
TEST_F(Panels, SurviveAnEmptyOrTroubledSessionInAWindowOfAnySize) {
  Snapshot empty;
  empty.timeline.marks = std::make_shared<std::vector<Mark>>();
  Snapshot troubled = sample_match(max_robots);
  troubled.title = "%s%n ## \xff 盤面 " + std::string(500, 'x');
  troubled.problem = troubled.title;
  troubled.state.table[7].lost = true;
  press(Shortcut::help);
  for (const Snapshot& each : {empty, troubled}) {
    snapshot = each;
    for (const ImVec2 size : {ImVec2(1, 1), ImVec2(372, 200), ImVec2(1280, 720)}) {
      size_px = size;
      settle();
      press(Shortcut::other_tab);
      settle();
    }
    EXPECT_GT(ImGui::GetDrawData()->TotalVtxCount, 0);
  }
  EXPECT_THAT(log.take(), IsEmpty());
  EXPECT_EQ(ImGui::GetIO().IniFilename, nullptr);
}

}  // namespace
}  // namespace rally
