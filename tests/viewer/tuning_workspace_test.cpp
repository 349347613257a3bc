// The tuning workspace, driven with no window, on the real bench.
#include <thread>

#include "tests/viewer/panel_driver.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Page = TuningWorkspace::Page;

constexpr Spot match_switch{36, 40};
constexpr Spot tuning_switch{224, 40};
constexpr Spot sweep_tab{680, 28};
constexpr Spot search_tab{780, 28};
constexpr Spot robots_tab{885, 28};
constexpr Spot fix_tab{990, 28};
constexpr Spot world_tab{1190, 78};
constexpr Spot undo_button{974, 122};
constexpr Spot first_field{1150, 179};
constexpr Spot first_slider_start{963, 202};
constexpr Spot first_slider_end{1230, 202};
constexpr Spot worst_preset{1212, 180};
constexpr Spot second_robot_to_send_to{1051, 636};
constexpr Spot send_button{1030, 671};
constexpr Spot live_button{1146, 671};
constexpr Spot store_in_robot{1224, 671};
constexpr Spot pin_button{780, 136};
constexpr Spot go_back_button{850, 136};
constexpr Spot worst_run_button{550, 184};
constexpr Spot middle_of_traces{490, 600};
constexpr Spot left_of_sweep{60, 400};
constexpr Spot search_button{140, 424};
constexpr Spot second_reset_trims{828, 167};
constexpr Spot second_fix{882, 167};
constexpr Spot fix_button{1110, 692};

class TuningPanels : public Panels {
 protected:
  TuningPanels() : Panels({.shown = true}) {}

  bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 6000 && !condition(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      frame();
    }
    return condition();
  }

  [[nodiscard]] const BenchJobs& jobs() const { return workspace.tuning().jobs(); }
  [[nodiscard]] const BenchSetup& setup() const { return workspace.tuning().desk().setup(); }
  [[nodiscard]] int steps() const { return setup().parameters[Parameter::steps_per_field]; }
};

TEST_F(TuningPanels, SlidersReachTheRobotsOnlyBySendOrWhileLive) {
  drag(first_slider_start, first_slider_end);
  EXPECT_EQ(steps(), 860);
  click(undo_button);
  EXPECT_EQ(steps(), 780);
  press(Shortcut::redo);
  EXPECT_THAT(log.take(), IsEmpty());

  click(second_robot_to_send_to);
  click(send_button);
  click(store_in_robot);
  EXPECT_THAT(log.take(), ElementsAre("seat 1 set steps_per_field 860", "seat 1 store"));

  click(live_button);
  type(first_field, "790,0");
  press(ImGuiKey_Enter);
  EXPECT_THAT(log.take(), ElementsAre("seat 1 steps_per_field 790"));

  click(match_switch);
  click(tuning_switch);
  click(first_slider_start);
  EXPECT_EQ(steps(), 700);
  snapshot.tunable = false;
  click(send_button);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(TuningPanels, ResultsFollowTheWorldBesideAPinnedBaseline) {
  click(pin_button);
  click(world_tab);
  click(worst_preset);
  ASSERT_TRUE(eventually([&] { return jobs().current() && jobs().baseline() != nullptr; }));
  EXPECT_EQ(jobs().result()->options.condition, worst_condition);
  EXPECT_GT(jobs().result()->statistics.position_p95_mm.value,
            jobs().baseline()->statistics.position_p95_mm.value);
  click(go_back_button);
  EXPECT_EQ(setup(), BenchSetup{});
}

TEST_F(TuningPanels, WorstRunPlaysAndIsScrubbedUntilASliderMoves) {
  const RunPlayer& player = workspace.tuning().player();
  ASSERT_TRUE(eventually([&] { return player.run() != nullptr; }));
  click(worst_run_button);
  EXPECT_TRUE(player.playing());
  EXPECT_GT(player.time_s(), 0);
  click(middle_of_traces);
  EXPECT_FALSE(player.playing());
  EXPECT_NEAR(player.time_s() / duration_s(player.move()), 0.5, 0.01);
  click(first_slider_start);
  EXPECT_FALSE(player.open());
}

TEST_F(TuningPanels, AClickOnASweepTakesItsValue) {
  click(sweep_tab);
  click(left_of_sweep);
  EXPECT_EQ(setup().parameters[Parameter::step_rate], info(Parameter::step_rate).minimum);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(TuningPanels, ASearchIsCancelledAndChangesNothing) {
  click(search_tab);
  click(search_button);
  EXPECT_TRUE(jobs().searching());
  click(search_button);
  EXPECT_FALSE(jobs().searching());
  EXPECT_EQ(setup(), BenchSetup{});
}

TEST(BenchJobs, PutsAnAcceptedProposalOnTheSlidersAsOneStep) {
  Parameters slow;
  slow.set(Parameter::step_rate, 400);
  BenchDesk desk(slow);
  BenchJobs jobs(1);
  jobs.search_choice = {.budget = 0.1, .effort = least_tune_effort};
  jobs.start_search(desk);
  CommandLog log;
  while (jobs.searching()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    jobs.update(desk, {}, sample_match(), log.sink());
  }
  EXPECT_EQ(desk.setup().parameters, slow);
  jobs.accept_proposal(desk);
  EXPECT_GT(desk.setup().parameters[Parameter::step_rate], 400);
  desk.undo();
  EXPECT_EQ(desk.setup().parameters, slow);
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST_F(TuningPanels, ARobotsRowResetsItsTrimsAndLeadsToItsFix) {
  click(robots_tab);
  click(second_reset_trims);
  EXPECT_THAT(log.take(), ElementsAre("seat 1 reset trims"));
  click(second_fix);
  EXPECT_TRUE(workspace.shows(Page::fix));
  click(fix_button);
  EXPECT_THAT(log.take(), IsEmpty()) << "a match is under way";

  snapshot.can_test_drive = true;
  click(fix_button);
  EXPECT_THAT(log.take(), testing::Contains("seat 1 drive 200"));
  click(robots_tab);
  click(second_reset_trims);
  EXPECT_THAT(log.take(), IsEmpty()) << "the fix has the robots to itself";
}

TEST_F(TuningPanels, RedrawForTheRobotsButNotForTheClock) {
  Snapshot later = snapshot;
  later.time += std::chrono::seconds(1);
  EXPECT_FALSE(workspace.cares_about(snapshot, later));
  later.tuning[0].status.stored = true;
  EXPECT_TRUE(workspace.cares_about(snapshot, later));
}

// Dear ImGui aborts on a misuse, such as an area of no size.
TEST_F(TuningPanels, EveryPageSurvivesNoRobotsAndEightInTheSmallestWindow) {
  Snapshot empty;
  empty.timeline.marks = snapshot.timeline.marks;
  empty.problem = "%s%n ## \xff " + std::string(500, 'x');
  Snapshot crowded = sample_match(max_robots);
  crowded.tuning[7].status.trims = {-32768, 32767, 900};
  for (const Spot page : {sweep_tab, search_tab, robots_tab, fix_tab}) {
    size_px = {1280, 720};
    click(page);
    size_px = {1, 1};
    for (const Snapshot& each : {empty, crowded}) {
      snapshot = each;
      settle();
    }
  }
  EXPECT_TRUE(workspace.shows(Page::fix));
  EXPECT_THAT(log.take(), IsEmpty());
}

}  // namespace
}  // namespace rally
