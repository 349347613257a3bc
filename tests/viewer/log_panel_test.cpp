// The Log tab, driven with no window, over 100,000 lines.
#include "tests/viewer/panel_driver.hpp"

namespace rally {
namespace {

using std::chrono::seconds;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Spot log_tab{1080, 78};
constexpr Spot second_seat{1053, 124};
constexpr Spot important_only{1010, 158};
constexpr Spot look_ahead{1120, 158};
constexpr Spot to_cursor{1220, 158};
constexpr Spot top_line{1100, 212};
constexpr Spot scroll_bar_end{1273, 708};

// Line n is told at n seconds and seen a second later. Seats take turns; each tenth is important.
class LogTab : public Panels {
 protected:
  LogTab() {
    SharedList<LogLine> lines;
    SharedList<Lineup> lineups;
    lineups.add({});
    for (int number = 0; number < count; ++number) {
      lines.add({.kind = number % 10 == 3 ? LogLine::Kind::checkpoint : LogLine::Kind::archive,
                 .seat = number % 4,
                 .time = seconds(number),
                 .seen = seconds(number + 1)});
    }
    snapshot.timeline.log = {.settled = lines.share(), .lineups = lineups.share()};
    snapshot.timeline.end = seconds(count);
    snapshot.time = seconds(10);
    click(log_tab);
  }

  // Where a click on the top line leads.
  int top_time() {
    click(top_line);
    return std::stoi(log.take().at(0).substr(std::string_view("seek ").size()));
  }

  static constexpr int count = 100'000;
};

TEST_F(LogTab, AClickSeeksToWhenTheLineIsSeenAndTheFiltersChooseLines) {
  click(top_line);
  click(second_seat);
  click(top_line);
  click(second_seat);
  click(important_only);
  click(top_line);
  EXPECT_THAT(log.take(), ElementsAre("seek 1", "seek 2", "seek 4"));
}

TEST_F(LogTab, HidesWhatIsAheadUntilAskedAndKeepsWhatWasSeen) {
  constexpr Spot low{1100, 600};
  click(low);
  EXPECT_THAT(log.take(), IsEmpty());
  snapshot.time = seconds(0);
  click({1100, 300});
  EXPECT_EQ(log.take().size(), 1);
  click(look_ahead);
  click(low);
  EXPECT_EQ(log.take().size(), 1);
}

TEST_F(LogTab, FollowsTheCursorScrollsAndDrawsOnlyWhatIsInView) {
  snapshot.time = seconds(50'000);
  const int top = top_time();
  EXPECT_NEAR(top, 49'980, 15);
  EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 20'000);
  snapshot.time = seconds(top);
  EXPECT_EQ(top_time(), top);

  wheel(top_line, 2);
  EXPECT_EQ(top_time(), top - 6);
  click(look_ahead);
  click(scroll_bar_end);
  EXPECT_GT(top_time(), count - 40);
  click(to_cursor);
  EXPECT_NEAR(top_time(), top - 20, 15);
}

}  // namespace
}  // namespace rally
