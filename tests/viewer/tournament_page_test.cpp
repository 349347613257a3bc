// A tournament's results in the window, driven with no window.
#include <thread>

#include "../support/scratch_folder.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "twin/lab/tournament/tournament_run.hpp"
#include "viewer/panels/tournament/tournament_desk.hpp"

namespace rally {
namespace {

using testing::Contains;
using testing::ElementsAre;

constexpr Spot first_match{1100, 154};
constexpr Spot last_entrant{120, 224};
constexpr Spot back_to_results{350, 28};

class TournamentPage : public Panels {
 protected:
  TournamentPage()
      : Panels({}, {.launch = [this](const SessionSpec& spec) { launched.push_back(spec); }}) {
    TournamentRun({.entrants = entrants_for({"planner", "greedy", "random"}),
                   .boards = generated_boards(2, 1),
                   .matches = 12,
                   .round_limit = 8})
        .play({.file = file, .threads = 1});
  }

  static void wait_until(const std::function<bool()>& condition) {
    for (int tries = 0; !condition(); ++tries) {
      ASSERT_LT(tries, 6000);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  ScratchFolder folder;
  std::string file = folder.path("results.jsonl");
  std::vector<SessionSpec> launched;
};

TEST_F(TournamentPage, OpensOnADropAndReplaysTheMatchThatIsClicked) {
  workspace.drop(std::array{file});
  ASSERT_TRUE(workspace.shows_tournament());
  wait_until([&] {
    click(first_match);
    return !launched.empty();
  });
  EXPECT_THAT(launched.back().match->names, Contains("planner"));
  EXPECT_TRUE(workspace.shows_board());

  click(back_to_results);
  ASSERT_TRUE(workspace.shows_tournament());
  click(last_entrant);
  click(first_match);
  EXPECT_THAT(launched.back().match->names, Contains("random"));

  click(back_to_results);
  press(Shortcut::close_file);
  EXPECT_FALSE(workspace.shows_tournament());
}

TEST_F(TournamentPage, FollowsAFileThatGrowsAndListsWhatIsChosen) {
  const std::string whole = folder.read("results.jsonl");
  const std::size_t cut = whole.size() - 10;
  folder.write("results.jsonl", whole.substr(0, cut));
  TournamentDesk desk({file});
  wait_until([&] { return desk.advance(); });
  EXPECT_EQ(desk.listed().size(), 11);
  std::ofstream(file, std::ios::app) << whole.substr(cut);
  wait_until([&] { return desk.advance(); });
  EXPECT_EQ(desk.listed().size(), 12);
  EXPECT_EQ(desk.picture()->gaps, "");

  using enum TournamentDesk::Grid;
  for (const TournamentDesk::Grid grid : {head_to_head, by_board, by_seat}) {
    desk.grid = grid;
    desk.set_filter(desk.filter_of(desk.standings().ranking.back(), 1));
    EXPECT_EQ(desk.listed().size(), 4);
    EXPECT_EQ(desk.cell(desk.standings().ranking.back(), 1).matches, 4);
  }
  desk.set_filter({.errors = true});
  EXPECT_THAT(desk.listed(), ElementsAre());
}

}  // namespace
}  // namespace rally
