#include "host/bots/reasoning.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "tests/viewer/play_samples.hpp"
#include "viewer/scene/strategy_marks.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Spot second_bot{1004, 127};
constexpr Spot first_weight_end{1228, 322};

class StrategyTab : public Panels {
 protected:
  StrategyTab() {
    ReasoningPage page{.round = 2};
    page.seats[0] = {.player = "planner",
                     .note = "Seek repair",
                     .measurements = {{"Seek repair", -2}},
                     .plan = {{1, 1}, {1, 3}},
                     .weights = {{"life", 7}}};
    page.seats[1] = {.player = "100%s",
                     .note = "##x",
                     .plan = {{2, 2}},
                     .lines = {{false, std::string(5'000, 'x')}, {true, "%n"}},
                     .error = "late"};
    snapshot.reasoning = std::make_shared<const ReasoningPage>(page);
    snapshot.timeline.growing = true;
  }

  // The sample's log knows only the commands of the timeline.
  std::vector<Command> commands_of_click(Spot at) {
    std::vector<Command> commands;
    input.move(at.x, at.y);
    input.set_button(0, true);
    input.set_button(0, false);
    while (!input.empty()) {
      workspace.frame(theme, layout_for(size_px.x, size_px.y), input.next_frame(), snapshot,
                      [&](const Command& command) { commands.push_back(command); });
    }
    return commands;
  }
};

TEST_F(StrategyTab, ShowsThePlanOfTheChosenRobotOnlyWhileItIsOpen) {
  settle();
  EXPECT_EQ(workspace.layers().strategy, nullptr);
  click(strategy_tab);
  EXPECT_THAT(workspace.layers().strategy->plan, ElementsAre(Point(1, 1), Point(1, 3)));
  click(second_bot);
  EXPECT_THAT(workspace.layers().strategy->plan, ElementsAre(Point(2, 2)));
  press(Shortcut::other_tab);
  EXPECT_EQ(workspace.layers().strategy, nullptr);
}

// A loop replaces the session without a word to the panels.
TEST_F(StrategyTab, AsksTheNextMatchOfALoopForItsPlans) {
  click(strategy_tab);
  const int asked = log.count<command::WatchReasoning>();
  workspace.advance(snapshot, log.sink(), 1);
  EXPECT_EQ(log.count<command::WatchReasoning>(), asked);
  snapshot.reasoning = nullptr;
  settle();
  EXPECT_EQ(log.count<command::WatchReasoning>(), asked + 1);
  EXPECT_TRUE(log.last<command::WatchReasoning>().wanted);
}

TEST_F(StrategyTab, ASliderChangesOneWeightOfALiveBot) {
  click(strategy_tab);
  const std::vector<Command> commands = commands_of_click(first_weight_end);
  ASSERT_EQ(commands.size(), 1);
  const auto& act = std::get<command::Act>(commands.front());
  EXPECT_EQ(act.seat, 0);
  EXPECT_EQ(*std::get<seat_action::Retune>(act.action).weights,
            (BotWeights{.damage = 5, .life = 7}));
  snapshot.state.lineup.attendance.away.add(0);
  settle();
  EXPECT_THAT(commands_of_click(first_weight_end), IsEmpty()) << "it only stands in";
  snapshot.state.lineup.attendance = {};
  snapshot.source = Source::recording;
  settle();
  EXPECT_THAT(commands_of_click(first_weight_end), IsEmpty());
}

TEST(PotentialLayer, LeadsToTheNextCheckpointOfTheChosenRobot) {
  Snapshot snapshot = sample_match();
  Board board = Board::plain(9, 9);
  board.field({1, 1})->checkpoint = 1;
  board.field({7, 7})->checkpoint = 2;
  board.field({4, 4})->floor = Floor::pit;
  snapshot.state.board = std::make_shared<const Board>(board);
  StrategyDesk desk;
  const CommandSink ignore = [](const Command& /*command*/) {};
  for (const std::uint8_t taken : {0, 1}) {
    snapshot.state.robots[0].checkpoints = taken;
    EXPECT_TRUE(desk.advance(snapshot, ignore, false, true, 0));
    EXPECT_FALSE(desk.advance(snapshot, ignore, false, true, 0));
    const auto& slopes = desk.marks()->slopes;
    EXPECT_EQ(slopes.size(), 80);
    EXPECT_EQ(std::ranges::max(slopes, {}, &StrategyMarks::Slope::nearness).at,
              board.checkpoints()[taken]);
  }
}

}  // namespace
}  // namespace rally
