// The doctor's page, and the tile that blinks when it is selected.
#include "host/doctor/checkup.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/notices.hpp"

namespace rally {
namespace {

using Task = CheckupRequest::Job;

constexpr Spot home_button{22, 14};
constexpr Spot doctor_button{628, 393};
constexpr Spot faulty_twin{780, 83};
constexpr Spot examine_button{1210, 110};
constexpr Spot upload_button{1210, 185};
constexpr Spot play_button{1200, 259};
constexpr Spot east_tile{530, 400};
constexpr Spot first_robots_id{920, 394};
constexpr Spot third_id{920, 482};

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
  click(play_button);
  EXPECT_FALSE(workspace.lobby().dialog().is_open());
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  click(play_button);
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

TEST_F(DoctorsPage, OnlyARestartThatItHasNotOrderedIsAWarning) {
  found.restarts = snapshot.state.restarts = 1;
  snapshot.checkup = std::make_shared<CheckupPage>(found);
  EXPECT_TRUE(notices_of(snapshot).empty());
  ++snapshot.state.restarts;
  EXPECT_EQ(notices_of(snapshot).size(), 1);
}

}  // namespace
}  // namespace rally
