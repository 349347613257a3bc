// The Plots workspace: its window of time, what it shows of a series, and the whole of it driven by
// clicks on a match on the twin.
#include <cmath>
#include <span>

#include "../support/gauge_number.hpp"
#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/session/playback.hpp"
#include "tests/viewer/drawn_vertices.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "twin/lab/open_session.hpp"
#include "viewer/panels/plots/plot_lines.hpp"
#include "viewer/panels/standing.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(PlotWindow, ZoomsRoundThePointerAndStaysWithinTheTimeline) {
  TimeWindow window;
  window.update(100s, 1600s, false);
  EXPECT_EQ(window.period(), (Period{0s, 1600s}));
  window.zoom(800s, 2);
  EXPECT_EQ(window.period(), (Period{350s, 1250s}));
  EXPECT_FALSE(window.following()) << "it would jump back to the cursor";
  window.pan(1h);
  EXPECT_EQ(window.period(), (Period{700s, 1600s}));
  window.zoom(1000s, 99);
  EXPECT_EQ(window.period().length(), TimeWindow::shortest);
  window.zoom(1000s, -40);
  window.update(100s, 2000s, false);
  EXPECT_EQ(window.period(), (Period{0s, 2000s})) << "zoomed out, it grows with the timeline";
}

TEST(PlotWindow, FollowsTheCursorUntilItIsDragged) {
  TimeWindow window;
  window.set_span(100s);
  window.update(500s, 500s, true);
  window.update(501s, 501s, true);
  EXPECT_EQ(window.period(), (Period{401s, 501s}));
  window.zoom(498s, 1);
  EXPECT_EQ(window.period(), (Period{426s, 501s}));
  window.update(450s, 501s, false);
  EXPECT_EQ(window.period().from, 426s) << "a seek within sight moves nothing";
  window.update(200s, 501s, false);
  EXPECT_TRUE(window.period().holds({190s, 210s}));
  window.pan(-10s);
  const Period dragged = window.period();
  window.update(600s, 600s, true);
  EXPECT_EQ(window.period(), dragged);
}

TEST(PlotWindow, HasTicksAtRoundTimes) {
  EXPECT_THAT(clock_ticks({50s, 170s}, 5), ElementsAre(60s, 90s, 120s, 150s));
  EXPECT_THAT(clock_ticks({0s, 30h}, 3), ElementsAre(0h, 12h, 24h));
}

// Seat 1 has a sample of the gauge each second, with the second as its value.
std::shared_ptr<SeriesSet> ramp(std::size_t gauge, int from_s, int to_s) {
  SeriesKeeper keeper;
  for (int second = from_s; second <= to_s; ++second) {
    keeper.add(second * 1s, second);
  }
  SeriesSet set{{from_s * 1s, to_s * 1s}, std::vector<Series>(series_count())};
  set.series[series_number(gauge, 1)] = keeper.series();
  return std::make_shared<SeriesSet>(set);
}

TEST(PlotLines, AreBoundedHoweverLongAndExactWhenZoomedIn) {
  const std::array shown{gauge_number("damage")};
  MeasurePage page{.whole = ramp(shown[0], 0, 100'000)};
  EXPECT_EQ(measured_seats(page), Seats{0b10});
  const auto all = plot_lines(page, shown[0], all_seats, {0s, 100'000s}, 200);
  ASSERT_EQ(all.size(), 1);
  EXPECT_LE(all[0].shown.size(), 3 * 200);
  EXPECT_GE(plot_range(gauges()[shown[0]], all).second, 100'000);
  EXPECT_FALSE(detail_for(page, shown, {0s, 100'000s}, {}));
  EXPECT_FALSE(detail_for(page, shown, {99'400s, 100'000s}, {})) << "what is recent is whole";

  const Period near{5000500ms, 5010500ms};
  const std::optional<Period> asked = detail_for(page, shown, near, {});
  ASSERT_TRUE(asked && asked->holds(near));
  EXPECT_EQ(detail_for(page, shown, {near.from + 2s, near.to + 2s}, asked), asked);
  EXPECT_NE(detail_for(page, shown, {near.from + 1min, near.to + 1min}, asked), asked);
  page.detail = ramp(shown[0], 4995, 5016);
  const PlotLine line = plot_lines(page, shown[0], all_seats, near, 200).at(0);
  EXPECT_EQ(line.shown.size(), 11);
  EXPECT_EQ(line.shown.front().value, 5000) << "it holds at the left edge";
  EXPECT_EQ(point_at(line, 5003999ms)->value, 5003);
  EXPECT_EQ(point_at(line, 5004s)->value, 5004);
  EXPECT_FALSE(point_at(line, 1s));
}

TEST(PlotLines, HaveAnAxisThatSuitsTheGauge) {
  const std::vector<PlotLine> lines{{.shown = {{1s, 4.11}, {2s, NAN}, {3s, 3.97}}}};
  const auto [low, high] = plot_range(gauges()[gauge_number("battery")], lines);
  EXPECT_TRUE(low > 3.9 && low < 3.97 && high > 4.11 && high < 4.2) << low << ' ' << high;
  EXPECT_LE(plot_range(gauges()[gauge_number("progress")], lines).first, 0);
}

class PlotPanels : public Panels {
 protected:
  PlotPanels() {
    playback.advance(4min);
    playback.apply(command::SetPaused{});
    exchange();
  }

  static std::unique_ptr<Session> short_match() {
    MatchSettings match{.seed = 3};
    match.round_limit = 2;
    return open_session({.board = TwinSpec{load_board("foundry"), {.seed = 3}},
                         .match = match,
                         .keeps_history = true})
        .session;
  }

  // Hands the session what the panels have asked, until it has answered all of it.
  void exchange() {
    do {
      workspace.advance(
          snapshot, [this](const Command& sent) { playback.apply(sent); }, frame_s);
      if (log.count<command::Measure>() > 0) {
        playback.apply(log.last<command::Measure>());
      }
      log = {};
      snapshot = *playback.snapshot();
    } while (snapshot.measures && snapshot.measures->busy);
    settle();
  }

  void open_plots() {
    press(Shortcut::show_plots);
    exchange();
  }

  std::string drawn_with_mouse_at(Spot at) {
    input.move(at.x, at.y);
    settle();
    return drawn_vertices();
  }

  [[nodiscard]] const PlotChoice& plots() const { return workspace.plots().choice(); }

  // The plots reach from 48 to 924.
  static constexpr Spot middle{486, 300};

  std::unique_ptr<Session> session = short_match();
  Playback playback{*session, 1};
};

TEST_F(PlotPanels, AskOnlyForWhatIsShown) {
  EXPECT_EQ(snapshot.measures, nullptr);
  open_plots();
  EXPECT_TRUE(snapshot.measures->whole && snapshot.measures->tally);
  click({1072, 459});
  EXPECT_EQ(workspace.layers().heat, HeatMap::visits);
  press(Shortcut::show_match);
  exchange();
  EXPECT_TRUE(!snapshot.measures->whole && snapshot.measures->tally);
  press(Shortcut::show_network);
  exchange();
  EXPECT_EQ(snapshot.measures, nullptr);
}

TEST_F(PlotPanels, AClickSeeksTheWheelZoomsAndADragSlides) {
  open_plots();
  const BoardTime end = snapshot.timeline.end;
  click(middle);
  EXPECT_LT(std::chrono::abs(log.last<command::Seek>().time - end / 2), 1ms);
  wheel(middle, 3);
  const Period zoomed = plots().window.period();
  EXPECT_LT(zoomed.length(), end / 2);
  EXPECT_LT(std::chrono::abs(zoomed.from + zoomed.length() / 2 - end / 2), 1ms);
  drag(middle, {middle.x + 219, middle.y});
  EXPECT_LT(std::chrono::abs(zoomed.from - zoomed.length() / 4 - plots().window.period().from),
            1ms);
  EXPECT_EQ(log.count<command::Seek>(), 1);
  click({804, 78});
  EXPECT_EQ(plots().window.period(), (Period{0s, end}));
}

TEST_F(PlotPanels, ChooseMeasurementsAndSeats) {
  open_plots();
  for (const float x : {1000, 1110, 1220}) {
    click({x, 691});
  }
  click({1000, 571});
  EXPECT_THAT(workspace.shell().settings.plots,
              ElementsAre("damage", "correction", "move_time", "bad_frames", "gaps"));
  const std::string all = drawn_with_mouse_at({600, 20});
  EXPECT_GT(drawn_with_mouse_at(middle).size(), all.size()) << "the values at the mouse are marked";
  click({1040, 515});
  EXPECT_EQ(plots().seats, Seats{0b11111101});
  EXPECT_LT(drawn_with_mouse_at({600, 20}).size(), all.size());
}

TEST_F(PlotPanels, TheResultLeadsToTheSummary) {
  ASSERT_EQ(snapshot.state.progress.phase, Phase::finished);
  click({80, 346});
  exchange();
  EXPECT_EQ(workspace.shown(), Shown::plots);
  EXPECT_EQ(workspace.plots().page(), PlotsWorkspace::Page::summary);
  click({200, 384});
  const Seat first = ranking(snapshot.state).front().seat;
  EXPECT_EQ(log.last<command::Seek>().time,
            snapshot.measures->tally->seats[first].checkpoints[0].value().time);
}

TEST_F(PlotPanels, TheFileMenuSavesMeasurementsAndTheLog) {
  const ScratchFolder folder;
  workspace.shell().settings.last_folder = folder.path(".");
  for (const char* label : {"Export measurements…", "Export event log…"}) {
    const MenuEntries entries = workspace.menu(snapshot);
    std::ranges::find(entries, label, &MenuEntry::label)->run();
    settle();
    press(ImGuiKey_Enter);
    exchange();
    ASSERT_FALSE(workspace.shell().toasts.shown().empty());
    EXPECT_THAT(workspace.shell().toasts.shown().back().words, testing::StartsWith("Saved "));
    exchange();
  }
  EXPECT_THAT(folder.read("measurements.csv"), testing::HasSubstr(",4,Yellow,correction,"));
  EXPECT_THAT(folder.read("events.txt"), testing::HasSubstr("Round 2, register 5\n"));
}

}  // namespace
}  // namespace rally
