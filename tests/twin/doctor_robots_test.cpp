// What the doctor finds in robots, on the plain twin.
#include "host/doctor/robot_exam.hpp"
#include "sprint_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<int> ids_in(const CheckupPage& page) {
  std::vector<int> ids(page.robots.size());
  std::ranges::transform(page.robots, ids.begin(),
                         [](const CheckedRobot& robot) { return robot.identity.id; });
  return ids;
}

void expect_sound_robots(const Condition& condition, std::uint64_t seeds, Faults losses = {}) {
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    TwinLink table(blank(sprint_table(max_robots, {}, seed)), {seed, condition, losses});
    const CheckupPage page = consult(table);
    EXPECT_THAT(faults_in(page), IsEmpty()) << condition.name << ' ' << seed;
    EXPECT_THAT(ids_in(page), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8)) << condition.name << ' ' << seed;
    EXPECT_EQ(table.faults().contacts, 0);
  }
}

TEST(Doctor, FindsNothingWrongWithSoundDevices) {
  expect_sound_robots(typical_condition, 3, {.link_loss = 0.05, .optical_loss = 0.05});
  expect_sound_robots(worst_condition, 3);
}

TEST(Doctor, DISABLED_FindsNothingWrongWithThousandsOfSoundRobots) {
  expect_sound_robots(typical_condition, 200, {.link_loss = 0.05, .optical_loss = 0.05});
  expect_sound_robots(worst_condition, 200);
}

TEST(Doctor, NamesEachWayToMiswireTheMotorsAndKeepsTheRobotOnItsField) {
  const std::vector<std::pair<RobotDefects, std::string>> cases{
      {{-1, 1}, "the left motor runs backwards"},
      {{1, -1}, "the right motor runs backwards"},
      {{-1, -1}, "both motors run backwards"},
      {{1, 1, true}, "swapped; exchange their plugs."},
      {{-1, 1, true}, "plugs. The one now on the left connector runs backwards"},
      {{1, -1, true}, "plugs. The one now on the right connector runs backwards"},
      {{-1, -1, true}, "plugs. Both run backwards"},
      {{0, 1}, "the left motor does not turn"},
      {{1, 0}, "the right motor does not turn"},
      {{0, 0}, "neither motor turns"},
      {{.dead_front_sensor = true}, "its front sensor sees none"}};
  std::uint64_t seed = 0;
  for (const auto& [defects, words] : cases) {
    TablePlan plan = blank(sprint_table(max_robots, {}, ++seed));
    plan.robots[0].defects = defects;
    TwinLink table(plan, {seed});
    double furthest_mm = 0;
    table.report_poses_to([&](Seat seat, BoardTime, const Pose& pose) {
      const TruePose home = centred_on(plan.robots[seat].at, Direction::north);
      furthest_mm = std::max(furthest_mm, std::hypot(pose.x_mm - home.x_mm, pose.y_mm - home.y_mm));
    });
    const CheckupPage page = consult(table);
    EXPECT_THAT(faults_in(page),
                ElementsAre(AllOf(StartsWith("Robot 2 (Blue) on field 1,2: "), HasSubstr(words))));
    EXPECT_TRUE(page.robots.at(1).identity.grounded);
    EXPECT_LT(furthest_mm, 2.5) << words;
  }
}

// Eight robots for each way of wiring.
void judge_robots_put_down(double off_centre_mm, std::uint64_t seed, const Condition& condition) {
  Random random(seed, Concern::test);
  for (int wiring = 0; wiring < 8; ++wiring) {
    TablePlan plan = blank(sprint_table(max_robots));
    for (RobotPlan& robot : plan.robots) {
      robot.defects = {wiring & 1 ? -1 : 1, wiring & 2 ? -1 : 1, wiring >= 4};
    }
    TwinLink table(plan, {random.next(), condition});
    for (const Seat seat : all_seats) {
      const TruePose pose = centred_on(plan.robots[seat].at, Direction::north);
      const double way_rad = random.below(628) / 100.0;
      const_cast<Chassis&>(table.world().tabletop().chassis(seat))
          .put_down({pose.x_mm + off_centre_mm * std::cos(way_rad),
                     pose.y_mm + off_centre_mm * std::sin(way_rad), random.below(628) / 100.0});
    }
    const CheckupPage page = consult(table);
    EXPECT_EQ(page.robots.size(), max_robots);
    for (const CheckedRobot& robot : page.robots) {
      EXPECT_EQ(robot.fitness,
                wiring != 0 ? CheckedRobot::Fitness::unfit : CheckedRobot::Fitness::fit)
          << off_centre_mm << testing::PrintToString(faults_in(page));
    }
    EXPECT_THAT(faults_in(page), testing::Each(testing::Not(HasSubstr("dead"))));
    // Between two neighbours there are 5 mm, of which a trial takes 2.
    EXPECT_TRUE(table.faults().contacts == 0 || off_centre_mm > 1);
  }
}

TEST(Doctor, JudgesRobotsThatAHandHasPutDownAnyWayRound) {
  judge_robots_put_down(1, 1, typical_condition);
}

TEST(Doctor, DISABLED_NeverMisjudgesARobotThatIsOffCentre) {
  for (const double off_centre_mm : {0.5, 1.0, 1.5, 2.0, 2.5}) {
    for (const Condition& condition : {typical_condition, worst_condition}) {
      for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        judge_robots_put_down(off_centre_mm, seed, condition);
      }
    }
  }
}

TEST(Doctor, ARobotThatHasFailedTakesNoPartInMatches) {
  TwinLink table(sprint_table(2, {"left-reversed:2"}), {});
  let_pass(table, 20s);
  EXPECT_THAT(faults_in(consult(table)), ElementsAre(StartsWith("Robot 2 (Blue)")));
  table.world().restart_robot(1);
  const std::int64_t steps = table.world().tabletop().chassis(1).motor_steps();
  Session session({.link = std::make_unique<Extension>(table),
                   .match = MatchSettings{.seats = {"planner", "planner"}}});
  session.run_until(60s);
  EXPECT_THAT(session.notice(), AllOf(HasSubstr("waiting for robot 2"), HasSubstr("'doctor'")));
  EXPECT_EQ(table.world().tabletop().chassis(1).motor_steps(), steps);
  EXPECT_EQ(table.faults().contacts, 0);
}

TEST(Doctor, AdmitsARobotThatHasFailedOnlyWhenToldTo) {
  TwinLink table(blank(sprint_table(1, {"front-sensor:1"})), {});
  EXPECT_FALSE(consult(table).robots.at(0).identity.plays());
  const CheckupPage page = consult(table, {.admit = true});
  EXPECT_THAT(faults_in(page), ElementsAre(HasSubstr("front sensor")));
  EXPECT_TRUE(page.robots.at(0).identity.plays());
}

TEST(Doctor, TellsRobotsOfOneIdApartAndGivesTheIdsThatAreWanted) {
  TablePlan plan = sprint_table(3);
  plan.robots[0].id = plan.robots[1].id = 3;
  plan.robots[2].id = 0;
  TwinLink table(plan, {});
  let_pass(table, 7s);
  EXPECT_THAT(ids_in(consult(table)), ElementsAre(3, 1, 2));
  for (const Seat robot : first_seats(3)) {
    let_pass(table, 5s);
    table.world().interrupt_robot(robot);
  }
  const CheckupPage again = consult(table, {.ids = {{{5, -1}, 3}}});
  EXPECT_THAT(ids_in(again), ElementsAre(2, 1, 3));
  EXPECT_EQ(again.robots.at(2).former_id, 2);
  EXPECT_THAT(consult(table, {.ids = {{{0, 0}, 1}}}).problem,
              HasSubstr("no robot answers on field 0,0"));
  expect_the_usual_match(table, 3);
}

TEST(Doctor, ARobotThatStallsOnTheTourIsNamedAndNoLedIs) {
  std::vector<std::string> all_faults;
  for (BoardTime delay = 0s; delay < 4s; delay += 500ms) {
    TwinLink table(sprint_table(1), {});
    Session session({.link = std::make_unique<Extension>(table)});
    session.client().examine({.tour = true});
    const Doctor& doctor = *session.client().doctor();
    while (doctor.busy() && doctor.page()->activity != "Driving over all LEDs") {
      session.run_until(session.now() + 1s);
    }
    session.run_until(session.now() + delay);
    const_cast<Chassis&>(table.world().tabletop().chassis(0)).set_defects({0, 0});
    session.run_until(session.now() + 5min);
    const auto faults = faults_in(*doctor.page());
    EXPECT_THAT(faults, ElementsAre(StartsWith("Robot 1"))) << delay.count();
    all_faults.insert(all_faults.end(), faults.begin(), faults.end());
  }
  EXPECT_THAT(all_faults, Contains(HasSubstr("finds none of the four LEDs")));
}

// The twin's hand would put it on its goal.
TEST(Doctor, ARobotThatAnswersFromTheFieldThatItWasToLeaveIsNotCalledSilent) {
  Visit visit;
  visit.page.robots.push_back({.at = {1, 1}});
  bool dropped_out = false;
  check_robot(visit, 0, {.kind = RobotCheck::Kind::drive, .motion = {MotionKind::forward, 1}},
              all_leds, [&dropped_out](const auto& answer) { dropped_out = !answer; });
  Outbox outbox;
  visit.questioner.poll(0s, outbox);
  const RobotCheckAnswer lost{.of_trial = true, .sequence = visit.page.robots[0].sequence};
  visit.questioner.heard(encode(Address{}, RobotHeard{{1, 1}, RawFrame::of(encode_check(lost))}),
                         1s);
  EXPECT_TRUE(dropped_out);
  EXPECT_THAT(faults_in(visit.page), ElementsAre(HasSubstr("has not got away to field 1,2")));
}

}  // namespace
}  // namespace rally
