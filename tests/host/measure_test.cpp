// Samples and tallies of news made by hand, bounded series, and the cells of a CSV file.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include "../support/gauge_number.hpp"
#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/rules/random.hpp"
#include "host/measure/sample_table.hpp"
#include "host/telemetry/news.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class Measured : public testing::Test {
 protected:
  Measured() {
    Board board = Board::plain(12, 12);
    board.field({4, 1})->dock = 1;
    board.field({4, 5})->checkpoint = 1;
    board.field({9, 10})->checkpoint = 2;
    state.board = std::make_shared<Board>(board);
    state.current = true;
    tell(Progress{Phase::starting});
    tell(Report{0, {.presence = Presence::playing, .at = {4, 1}, .lives = 3}, Cause::restore});
    tell(Report{1, {.presence = Presence::playing, .at = {0, 0}, .lives = 3}, Cause::restore});
    tell(Progress{Phase::running, 3, 1});
  }

  void tell(const auto& news) {
    const Packet packet = encode(Address{Address::Kind::host}, news);
    apply_news(state, packet, now);
    for (const GaugeSample& sample : sampler.notice(packet, state, now)) {
      values[{gauges()[sample.gauge].key, sample.seat}].push_back(sample.value.value_or(-1));
    }
    keeper.notice(packet, state, sampler.move(), now);
  }

  void report(Seat seat, Cause cause, const std::function<void(Robot&)>& change) {
    Robot robot = state.robots[seat];
    change(robot);
    tell(Report{seat, robot, cause});
  }

  void drive(const Trip& trip, MoveReport report) {
    tell(Drive{.seat = 0, .trip = trip});
    tell(Arrived{.seat = 0,
                 .at = trip.destination(),
                 .heading = trip.motion.heading_after(trip.heading),
                 .report = report});
  }

  std::vector<double> of(const std::string& key, Seat seat = 0) { return values[{key, seat}]; }
  [[nodiscard]] const MatchTally& tally() const { return keeper.tally(); }

  BoardState state;
  BoardTime now{};
  Sampler sampler;
  TallyKeeper keeper;
  std::map<std::pair<std::string, Seat>, std::vector<double>> values;
};

TEST_F(Measured, ProgressCountsCheckpointsAndTheWayToTheNext) {
  report(0, Cause::card, [](Robot& robot) { robot.at = {4, 3}; });
  report(0, Cause::card, [](Robot& robot) { robot.at = {4, 5}; });
  now = 7s;
  report(0, Cause::checkpoint, [](Robot& robot) { robot.checkpoints = 1; });
  report(0, Cause::card, [](Robot& robot) { robot.at = {7, 5}; });
  report(0, Cause::card, [](Robot& robot) { robot.at = {0, 0}; });
  EXPECT_THAT(of("progress"), ElementsAre(0, 0.5, 0.75, 1, 1.3, 1));
  EXPECT_THAT(of("checkpoints"), ElementsAre(0, 1));
  EXPECT_THAT(of("lives", 2), testing::IsEmpty());
  EXPECT_EQ(tally().seats[0].checkpoints[0], (CheckpointTime{3, 2, 7s}));
  report(0, Cause::restore, [](Robot& robot) { robot = {}; });
  EXPECT_THAT(of("lives"), ElementsAre(3, -1)) << "a seat that is left empty has no value";
  EXPECT_FALSE(tally().seats[0].checkpoints[0]);
}

TEST_F(Measured, EveryMoveIsASampleAndWarmsTheFieldsThatItCovers) {
  drive({{4, 1}, Direction::north, {MotionKind::forward, 2}}, {false, 10, 2100});
  drive({{4, 3}, Direction::north, {MotionKind::back, 1}}, {false, 10, 1050});
  drive({{4, 2}, Direction::north, {MotionKind::left}}, {false, 4, 700});
  drive({{4, 2}, Direction::west, {MotionKind::forward, 1}, Purpose::detour}, {false, 1, 1000});
  EXPECT_THAT(of("correction"), ElementsAre(10, 10, 4, 1));
  EXPECT_THAT(of("move_time"), ElementsAre(2.1, 1.05, 0.7, 1));
  EXPECT_EQ(tally().seats[0],
            (SeatTally{.moves = 4, .fields = 4, .corrected_steps = 25, .driving_ms = 4850}));
  EXPECT_THAT(tally().fields,
              ElementsAre(FieldTally{{3, 2}, 0, 0, 1, 1}, FieldTally{{4, 2}, 2, 0, 3, 19},
                          FieldTally{{4, 3}, 1, 0, 1, 5}));
}

TEST_F(Measured, DamageHasADealerAVictimAndAField) {
  tell(BeamEnd{.seat = 1, .end = {4, 1}, .strength = 2, .hit = first_seats(1)});
  tell(BeamEnd{.seat = 0, .looking = true, .end = {4, 9}, .strength = 1, .hit = first_seats(1)});
  report(0, Cause::laser, [](Robot& robot) { robot.damage = 3; });
  tell(Order{1, Action::move1});
  report(0, Cause::ram, [](Robot& robot) { robot.damage = 4; });
  report(0, Cause::end_of_round, [](Robot& robot) { robot.damage = 3; });
  report(0, Cause::restore, [](Robot& robot) { robot.damage = 8; });
  report(0, Cause::crusher, [](Robot& robot) { robot.presence = Presence::destroyed; });
  EXPECT_THAT(of("damage"), ElementsAre(0, 3, 4, 3, 8));
  EXPECT_EQ(tally().seats[0], (SeatTally{.damage_taken = 4, .repairs = 1, .deaths = 1}));
  EXPECT_EQ(tally().seats[1], SeatTally{.damage_dealt = 3});
  EXPECT_THAT(tally().fields, ElementsAre(FieldTally{.at = {4, 1}, .damage = 4}));
}

TEST_F(Measured, BatteryUseIgnoresNoiseAndGoesOnWithANewCell) {
  for (const std::uint16_t reading : {640, 630, 631, 630, 608, 640, 624}) {
    tell(RobotReport{.seat = 0, .status = {.battery = {reading}}});
  }
  EXPECT_THAT(of("battery"), ElementsAre(4.125, 4.06, 4.066, 4.06, 3.918, 4.125, 4.021));
  EXPECT_EQ(tally().seats[0].battery_used_mv, (4125 - 3918) + (4125 - 4021));
}

TEST_F(Measured, TrafficIsCountedOverFiveSeconds) {
  for (int message = 0; message < 17; ++message) {
    now = message < 6 ? 1s : 5s;
    tell(FactoryElement{});
  }
  now = 27s;
  tell(FactoryElement{});
  EXPECT_THAT(of("traffic"), ElementsAre((4 + 6) / 5.0, 11 / 22.0));
}

TEST_F(Measured, ATallyOutlastsARestartButNotItsMatch) {
  const auto hit = [this] { report(0, Cause::laser, [](Robot& robot) { ++robot.damage; }); };
  hit();
  for (const Progress& progress : {Progress{}, {Phase::starting}, {Phase::programming, 3}}) {
    tell(progress);
  }
  EXPECT_EQ(tally().seats[0].damage_taken, 1);
  tell(Progress{Phase::starting});
  tell(Progress{Phase::programming, 1});
  EXPECT_EQ(tally(), MatchTally{.number = 2});
  hit();
  tell(Progress{Phase::finished, 1});
  EXPECT_EQ(tally().seats[0].damage_taken, 1);
  tell(Progress{Phase::starting});
  tell(Progress{Phase::programming, 1});
  EXPECT_EQ(tally(), MatchTally{.number = 3});
}

TEST(BoundedSeries, KeepsEveryPeakAndAllThatIsRecent) {
  constexpr int count = 200'000;
  SeriesKeeper keeper;
  Random random(1, Concern::test);
  Series early;
  for (int second = 0; second < count; ++second) {
    const double peak = second % 2000 == 0 ? second : -second;
    keeper.add(second * 1s, second % 1000 == 0 ? peak : random.below(10));
    early = second == 99 ? keeper.series() : early;
  }
  const Series series = keeper.series();
  EXPECT_LE(series.points().size(), SeriesKeeper::most_points);
  EXPECT_EQ(std::ranges::count_if(series.points(),
                                  [](SeriesPoint point) { return std::abs(point.value) > 10; }),
            count / 1000 - 1);
  EXPECT_TRUE(std::ranges::is_sorted(series.points(), {}, &SeriesPoint::time));
  const auto whole =
      series.points().size() - points_by(series.points(), series.thinned_until).size();
  EXPECT_GE(whole, 1000);
  EXPECT_EQ(whole, count - 1 - series.thinned_until / 1s);
  EXPECT_EQ(early.points().back().time, 99s) << "what has been shared never changes";
}

TEST(CsvCells, NamesStayText) {
  for (const auto& [name, cell] : std::map<std::string, std::string>{{"Zoë", "Zoë"},
                                                                     {"", ""},
                                                                     {"=1+1", "'=1+1"},
                                                                     {" @a", "' @a"},
                                                                     {"-2", "'-2"},
                                                                     {"007", "'007"},
                                                                     {"＝A1", "'＝A1"},
                                                                     {"a;=B1", "\"a;'=B1\""},
                                                                     {"a,\"b\"", R"("a,""b""")"},
                                                                     {"a\xff", "a\ufffd"}}) {
    EXPECT_EQ(csv_text_cell(name), cell);
  }
}

TEST(Gauges, TheManualHasARowForEach) {
  constexpr std::array subjects{"robot", "move", "link"};
  std::ostringstream manual;
  manual << std::ifstream(SOURCE_DIR "/docs/plots.md").rdbuf();
  std::string rows;
  for (const Gauge& gauge : gauges()) {
    rows += fmt::format("| `{}` | {} | {} | {} |\n", gauge.key,
                        subjects.at(static_cast<int>(gauge.subject)), gauge.unit, gauge.help);
    EXPECT_EQ(&gauges()[gauge_number(gauge.key)], &gauge) << "a key is used twice";
  }
  EXPECT_NE(manual.str().find("--- |\n" + rows + "\n"), std::string::npos)
      << "docs/plots.md needs these rows:\n"
      << rows;
}

}  // namespace
}  // namespace rally
