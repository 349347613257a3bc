#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/notices.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Spot hold_button{690, 75};
constexpr Spot end_hold_button{880, 121};
constexpr Spot second_swap_button{355, 162};

class HoldPanel : public Panels {
 protected:
  HoldPanel() {
    snapshot.time = snapshot.timeline.end;
    snapshot.faults_in_force.emplace();
    snapshot.state.table[1].status.battery = {550};
  }

  std::vector<std::string> click_all() {
    for (const Spot spot : {hold_button, second_swap_button, end_hold_button}) {
      click(spot);
    }
    return log.take();
  }
};

TEST_F(HoldPanel, OffersWhatCanBeDoneNow) {
  EXPECT_THAT(click_all(), ElementsAre("hold"));
  snapshot.state.held = true;
  EXPECT_THAT(click_all(), ElementsAre("seat 1 swap", "release"));
  snapshot.state.table[1].trip = Trip{};
  EXPECT_THAT(click_all(), ElementsAre("release"));
  snapshot.state.table[1].trip.reset();
  snapshot.source = Source::port;
  snapshot.faults_in_force.reset();
  EXPECT_THAT(click_all(), ElementsAre("release"));
  snapshot.time = {};
  EXPECT_THAT(click_all(), IsEmpty());
}

TEST_F(HoldPanel, IsSilentInAReplay) {
  snapshot.source = Source::recording;
  snapshot.tunable = false;
  EXPECT_THAT(click_all(), IsEmpty());
  snapshot.state.held = true;
  EXPECT_THAT(click_all(), IsEmpty());
}

TEST_F(HoldPanel, IsWhatALowBatteryAsksFor) {
  snapshot.state.table[0].status.battery = {558};
  snapshot.state.table[1].status.battery = {559};
  const std::vector<Notice> notices = notices_of(snapshot);
  ASSERT_EQ(notices.size(), 1);
  EXPECT_EQ(notices[0].headline, "Red's battery is low: hold the board and swap it");
  snapshot.state.table[1].status.battery = {558};
  EXPECT_EQ(notices_of(snapshot).at(0).headline,
            "2 batteries are low: hold the board and swap them");
  snapshot.state.held = true;
  EXPECT_THAT(notices_of(snapshot), IsEmpty());
}

}  // namespace
}  // namespace rally
