// What the scene makes of a snapshot, without OpenGL.
#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "tests/viewer/scene_samples.hpp"
#include "viewer/scene/beams.hpp"
#include "viewer/scene/field_shapes.hpp"
#include "viewer/scene/laser_leds.hpp"
#include "viewer/scene/moving_parts.hpp"
#include "viewer/scene/robot_model.hpp"
#include "viewer/scene/routes.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using testing::ElementsAre;
using testing::IsEmpty;

// A laser on the west wall of row 1, on a board that ends at x = 425 mm.
class LaserRow : public testing::Test {
 protected:
  LaserRow() { board.field({0, 1})->edge(Direction::west).beams = 1; }

  static BeamSpan beam_in(const Snapshot& snapshot) {
    const Fixture laser = fixtures_of(*snapshot.state.board).lasers.at(0);
    return beams_of(laser, snapshot.state, figures_of(snapshot)).at(0);
  }

  Board board = Board::plain(9, 3);
};

TEST_F(LaserRow, ABeamCrossesPitsAndEndsWithTheTable) {
  board.field({3, 1})->floor = Floor::pit;
  EXPECT_EQ(beam_in(running_on(board)).to, glm::vec2(425, 50));
  board.set_tile({2, 0}, std::nullopt);
  EXPECT_EQ(beam_in(running_on(board)).to, glm::vec2(275, 50));
}

TEST_F(LaserRow, AWallStopsItWhicheverFieldStoresTheWall) {
  board.field({5, 1})->edge(Direction::west).wall = true;
  EXPECT_FLOAT_EQ(beam_in(running_on(board)).to.x, 225 - wall_reach_mm);
  board.field({2, 1})->edge(Direction::east).wall = true;
  EXPECT_FLOAT_EQ(beam_in(running_on(board)).to.x, 125 - wall_reach_mm);
}

TEST_F(LaserRow, ADoorLetsItThroughOnlyInItsRegisters) {
  board.field({2, 1})->edge(Direction::east).door.add(2);
  Snapshot snapshot = running_on(board);
  EXPECT_LT(beam_in(snapshot).to.x, 125);
  snapshot.state.progress.registers_done = 1;
  EXPECT_EQ(beam_in(snapshot).to.x, 425);
  snapshot.state.progress.phase = Phase::programming;
  EXPECT_LT(beam_in(snapshot).to.x, 125);
}

TEST_F(LaserRow, ItStopsAtTheFirstRobotWhereThatReallyIs) {
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {6, 1});
  put_robot(snapshot, 1, {3, 1});
  snapshot.poses[1].x_mm = 170;
  EXPECT_TRUE(beam_in(snapshot).on_robot);
  EXPECT_FLOAT_EQ(beam_in(snapshot).to.x, 170 - body_radius_mm);
  snapshot.poses[1].y_mm += 24;
  EXPECT_FLOAT_EQ(beam_in(snapshot).to.x, 300 - body_radius_mm);
}

TEST_F(LaserRow, WrecksAndRobotsBehindAWallAreNotHit) {
  board.field({4, 1})->edge(Direction::east).wall = true;
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {5, 1});
  put_robot(snapshot, 1, {2, 1});
  snapshot.state.table[1].purpose = Purpose::park;
  EXPECT_FALSE(beam_in(snapshot).on_robot);
}

TEST_F(LaserRow, ATripleLaserHasThreeBeamsSideBySide) {
  board.field({0, 1})->edge(Direction::west).beams = 3;
  const auto beams = beams_of(fixtures_of(board).lasers.at(0), running_on(board).state, {});
  ASSERT_EQ(beams.size(), 3U);
  EXPECT_LT(beams[0].to.y, 45);
  EXPECT_EQ(beams[1].to.y, 50);
  EXPECT_GT(beams[2].to.y, 55);
}

TEST(LaserLeds, FollowBeamsOverHolesUpToARobotWhileProgrammingAndInTheLaserStage) {
  Board board = Board::plain(9, 3);
  board.set_tile({1, 0}, std::nullopt);
  board.field({2, 1})->edge(Direction::west).beams = 1;
  Snapshot snapshot;
  snapshot.state.board = std::make_shared<const Board>(board);
  snapshot.state.robots[0] = {.presence = Presence::playing, .at = {7, 1}};
  const auto lit = [&] { return laser_leds(snapshot, fixtures_of(board)); };
  const auto beam = ElementsAre(LitPair{{2, 1}, Direction::east}, LitPair{{6, 1}, Direction::east});
  snapshot.state.progress.phase = Phase::programming;
  EXPECT_THAT(lit(), beam);
  snapshot.state.progress.phase = Phase::running;
  EXPECT_THAT(lit(), IsEmpty());
  snapshot.state.stage = Stage::lasers;
  EXPECT_THAT(lit(), beam);
  snapshot.time = 1s;
  snapshot.state.shots = {{{7, 1}, {7, 2}, Direction::north, 0, std::nullopt, 1, 1s}};
  EXPECT_THAT(lit(), ElementsAre(LitPair{{7, 2}, Direction::north}));
}

TEST(BeltShapes, FollowTheBeltsThatFeedThem) {
  Board board = Board::plain(3, 3);
  lay_belt(board, {1, 1}, Direction::north);
  lay_belt(board, {2, 1}, Direction::south);
  EXPECT_EQ(belt_shape(board, {1, 1}), (BeltShape{.behind = true}));
  lay_belt(board, {0, 1}, Direction::east, Floor::express);
  EXPECT_EQ(belt_shape(board, {1, 1}), (BeltShape{.left = true}));
  lay_belt(board, {2, 1}, Direction::west);
  EXPECT_EQ(belt_shape(board, {1, 1}), (BeltShape{.left = true, .right = true}));
  lay_belt(board, {1, 0}, Direction::north);
  board.field({0, 1})->edge(Direction::east).wall = true;
  EXPECT_EQ(belt_shape(board, {1, 1}), (BeltShape{.behind = true, .right = true}));
}

TEST(PitShapes, NeighboursShareOneOpening) {
  Board board = Board::plain(6, 3);
  board.field({1, 1})->floor = Floor::pit;
  board.field({2, 1})->floor = Floor::pit;
  const PitShape shape(board, {1, 1});
  EXPECT_TRUE(shape.is_rim(-1, 0));
  EXPECT_TRUE(shape.is_rim(1, 1));
  EXPECT_FALSE(shape.is_rim(1, 0));
  EXPECT_FALSE(shape.is_rim(0, 0));
}

TEST(Walls, OneStoredWithBothFieldsStandsOnce) {
  Board board = Board::plain(3, 3);
  board.field({0, 0})->edge(Direction::east).wall = true;
  board.field({1, 0})->edge(Direction::west).wall = true;
  EXPECT_EQ(fixtures_of(board).walls.size(), 1U);
}

TEST(Trails, ReachTheRobotAndBreakAtAJump) {
  TableRobot robot{.purpose = Purpose::play, .trail = {{0, 0}, {1, 0}, {5, 5}, {5, 6}}};
  EXPECT_THAT(trail_of(robot, {250, 320}),
              ElementsAre(Polyline{{0, 0}, {50, 0}}, Polyline{{250, 250}, {250, 300}, {250, 320}}));
  robot.purpose = Purpose::park;
  EXPECT_EQ(trail_of(robot, {250, 320}).back().back(), glm::vec2(250, 300));
  robot.trail.clear();
  EXPECT_THAT(trail_of(robot, {250, 320}), IsEmpty());
}

TEST(Trails, EachSeatHasALaneWithinTheField) {
  for (Seat seat = 0; seat < max_robots; ++seat) {
    EXPECT_LT(std::abs(lane_offset(seat).x), half_field_mm - 4);
    for (Seat other = 0; other < seat; ++other) {
      const glm::vec2 apart = glm::abs(lane_offset(seat) - lane_offset(other));
      EXPECT_GT(std::min(apart.x, apart.y), 4);
    }
  }
}

TEST(RobotLooks, FollowALifeFromDeathToReturn) {
  Snapshot snapshot = running_on(Board::plain(6, 6));
  put_robot(snapshot, 2, {4, 4});
  Robot& robot = snapshot.state.robots[2];
  TableRobot& table = snapshot.state.table[2];
  const auto look = [&] { return figures_of(snapshot).at(0).look; };
  robot.presence = Presence::destroyed;
  EXPECT_EQ(look(), RobotLook::playing) << "it has yet to drive into the pit";
  table.purpose = Purpose::park;
  EXPECT_EQ(look(), RobotLook::wreck);
  robot.presence = Presence::waiting;
  EXPECT_EQ(look(), RobotLook::wreck) << "still on its way home";
  table.at = field_of(snapshot.state.board->parking, 0);
  EXPECT_EQ(look(), RobotLook::muted);
  robot.presence = Presence::playing;
  table.purpose = Purpose::enter;
  EXPECT_EQ(look(), RobotLook::muted);
  table.at = robot.at;
  EXPECT_EQ(look(), RobotLook::playing);
}

float ram_x_mm(const Snapshot& snapshot) {
  const Board& board = *snapshot.state.board;
  const MovingParts parts = moving_parts_of(snapshot, scenery_of(board), view_of({}, board, 1), {});
  return parts.solids.of(Model::pusher_ram).at(0).position.x;
}

TEST(Pushers, StrikeInTheirRegistersUpToTheRobot) {
  Board board = Board::plain(3, 3);
  board.field({0, 0})->edge(Direction::west).pusher.add(2);
  Snapshot snapshot = running_on(board);
  snapshot.state.stage = Stage::pushers;
  snapshot.state.stage_since = snapshot.time - milliseconds(500);
  EXPECT_EQ(ram_x_mm(snapshot), -25);
  snapshot.state.progress.registers_done = 1;
  EXPECT_GT(ram_x_mm(snapshot), 0);
  put_robot(snapshot, 0, {0, 0});
  EXPECT_EQ(ram_x_mm(snapshot), -25);
  snapshot.poses[0].x_mm = 20;
  EXPECT_NEAR(ram_x_mm(snapshot), -8.5, 0.1);
  snapshot.state.stage = Stage::belts;
  EXPECT_EQ(ram_x_mm(snapshot), -25);
}

TEST(Animation, StaysSmoothAfterThirtyHours) {
  Snapshot snapshot;
  snapshot.time = std::chrono::hours(30) + milliseconds(1);
  EXPECT_NEAR(cycle(snapshot, 1), 0.001, 1e-6);
}

TEST(RobotModel, FitsTheRealRobotAndTakesTheSeatColour) {
  for (int number = static_cast<int>(Model::robot); number < model_count; ++number) {
    int tinted = 0;
    for (const MeshVertex& vertex : mesh_of(static_cast<Model>(number)).vertices) {
      ASSERT_LE(glm::length(glm::vec2(vertex.position)), robot_reach_mm) << number;
      ASSERT_LE(vertex.position.z, 70);
      tinted += vertex.material.tinted > 0 ? 1 : 0;
    }
    EXPECT_GT(tinted, 50);
  }
}

// How far the bottom of a wheel moves over the floor, which is not at all if it rolls.
float skid_mm(const Instance& from, const Instance& to, float side) {
  const Instance before = wheel_of(from, side);
  Instance after = wheel_of(to, side);
  // One spoke looks like the next.
  after.roll_rad =
      before.roll_rad + std::remainder(after.roll_rad - before.roll_rad, 2 * pi / wheel_spokes);
  const glm::vec3 down{0, 0, -drawn_wheel_radius_mm};
  return glm::distance(before.position + down,
                       after.position + after.turn() * (down * before.turn()));
}

TEST(RobotModel, ItsWheelsRollWithoutSkiddingAcrossFieldsAndOnTheSpot) {
  for (const float side : {-1.0F, 1.0F}) {
    EXPECT_LT(skid_mm({{500, 300, 0}, pi / 2}, {{500, 301, 0}, pi / 2}, side), 0.1);
    EXPECT_LT(skid_mm({{525.5F, 300, 0}, pi}, {{524.5F, 300, 0}, pi}, side), 0.1);
    EXPECT_LT(skid_mm({{500, 300, 0}, pi - 0.03F}, {{500, 300, 0}, 0.02F - pi}, side), 0.1);
  }
}

TEST(Doors, SlideOpenAsTheirRegisterBeginsAndShutAfterIt) {
  Registers second;
  second.add(2);
  Snapshot snapshot = running_on(Board::plain(3, 3));
  const auto opening = [&](int registers_done, int since_ms) {
    snapshot.state.progress.registers_done = registers_done;
    snapshot.state.progress_since = snapshot.time - milliseconds(since_ms);
    return opening_of(snapshot, second);
  };
  EXPECT_EQ(opening(0, 100), 0);
  EXPECT_NEAR(opening(1, 100), 0.25, 0.2);
  EXPECT_EQ(opening(1, 1000), 1);
  EXPECT_NEAR(opening(2, 100), 0.75, 0.2);
  EXPECT_EQ(opening(2, 1000), 0);
}

}  // namespace
}  // namespace rally
