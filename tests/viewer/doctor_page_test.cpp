// The doctor's page, and the tile that blinks when it is selected.
#include "../support/doctor_calls.hpp"
#include "host/board/board_file.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "twin/lab/defect_words.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"
#include "viewer/panels/notices.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

using Task = CheckupRequest::Job;

constexpr Spot doctor_button{628, 393};
constexpr Spot faulty_twin{780, 83};
constexpr Spot examine_button{1210, 110};
constexpr Spot upload_button{1210, 185};
constexpr Spot play_here_button{1200, 259};
constexpr Spot east_tile{530, 400};
constexpr Spot first_robots_id{920, 394};
constexpr Spot third_id{920, 482};
constexpr Spot admit_button{1070, 436};
constexpr Spot parking_field{1090, 436};
constexpr Spot upload_again_button{1200, 436};

class DoctorsPage : public Panels {
 protected:
  DoctorsPage()
      : Panels({}, {.launch = [](const SessionSpec&) {}},
               {.open_table = [this](const SessionSpec& spec) { opened.push_back(spec); }}) {
    click(home_button);
    click(doctor_button);
  }

  CheckupRequest asked() { return *log.last<command::Examine>().request; }

  std::vector<SessionSpec> opened;
  CheckupPage found{.has_parking_tile = true,
                    .tiles = {{{-1, 0}}, {{0, 0}}},
                    .robots = {{.at = {-2, 1}, .identity = {1}}}};
};

TEST_F(DoctorsPage, LeadsFromABlankTwinToANewMatch) {
  click(faulty_twin);
  EXPECT_TRUE(std::get<TwinSpec>(opened.at(0).board).blank);
  click(examine_button);
  EXPECT_EQ(asked().job, Task::examine);
  click(upload_button);
  EXPECT_EQ(asked().board->name, "Foundry");

  snapshot.checkup = std::make_shared<CheckupPage>(CheckupPage{.running = true});
  click(play_here_button);
  EXPECT_FALSE(workspace.lobby().dialog().is_open());
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  click(play_here_button);
  EXPECT_TRUE(workspace.lobby().dialog().is_open());
}

TEST_F(DoctorsPage, HasATileBlinkAndGivesARobotTheIdThatIsChosen) {
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  click(first_robots_id);
  click(third_id);
  click(east_tile);
  EXPECT_EQ(asked().job, Task::point_out);
  EXPECT_EQ(asked().tile, TilePoint(0, 0));
  found.lit_tile = TilePoint{0, 0};
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  click(examine_button);
  EXPECT_THAT(asked().ids, testing::ElementsAre(testing::FieldsAre(Point(-2, 1), 3)));
}

TEST_F(DoctorsPage, AdmitsARobotThatIsKeptOut) {
  found.robots[0].identity.grounded = true;
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  click(admit_button);
  EXPECT_TRUE(asked().admit);
  click(examine_button);
  EXPECT_FALSE(asked().admit);
}

TEST_F(DoctorsPage, UploadsAgainWithTheParkingTileWhereItIsTyped) {
  found.job = Task::upload;
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  type(parking_field, "4,-1");
  click(upload_again_button);
  EXPECT_EQ(asked().job, Task::upload);
  EXPECT_EQ(asked().tile, TilePoint(4, -1));
}

TEST(DoctorsAdvice, NamesNoCommandOrOptionInTheWindow) {
  Board laid = Board::plain(9, 9);
  laid.parking = {3, 0};
  TablePlan plan = lay_out(laid, 5, 1, 1);
  make_blank(plan);
  TwinLink table(plan, {});
  std::string said;
  std::string shown;
  for (const CheckupRequest& request : {CheckupRequest{},
                                        {.job = Task::download},
                                        {.job = Task::blink, .tile = TilePoint{30, 30}},
                                        upload_of(load_board("sprint"), TilePoint{3, 0}),
                                        upload_of(load_board("sprint")),
                                        {}}) {
    const CheckupPage page = consult(table, request);
    for (const auto& sentences : {page.notes, page.untested, {page.problem}}) {
      for (const std::string& sentence : sentences) {
        said += sentence + '\n';
        shown += for_the_window(sentence) + '\n';
      }
    }
  }
  for (const char* command : {"--tour", "--switches", "--parking", "--json", "'board upload'"}) {
    EXPECT_THAT(said, testing::HasSubstr(command));
  }
  EXPECT_THAT(shown, testing::Not(testing::ContainsRegex("--|'board|'doctor")));
}

TEST_F(DoctorsPage, OnlyARestartThatItHasNotOrderedIsAWarning) {
  found.restarts = snapshot.state.restarts = 1;
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  EXPECT_TRUE(notices_of(snapshot).empty());
  ++snapshot.state.restarts;
  EXPECT_EQ(notices_of(snapshot).size(), 1);
}

}  // namespace
}  // namespace rally
