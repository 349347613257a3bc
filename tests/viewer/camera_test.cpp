// The cameras' logic: what they keep in sight, how smoothly they move, and what a click finds.
#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "../support/refusal.hpp"
#include "host/board/board_file.hpp"
#include "tests/viewer/scene_samples.hpp"
#include "twin/lab/session_runner.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"
#include "viewer/scene/picking.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using enum CameraKind;

constexpr float aspect = 1.7F;
constexpr double frame_s = 1.0 / 60;

bool in_sight(const View& view, glm::vec2 place) {
  const auto seen = view.in_front({place, 20});
  return seen && std::abs(seen->x) < 1 && std::abs(seen->y) < 1;
}

class Cameras : public testing::Test {
 protected:
  Cameras() {
    put_robot(snapshot, 0, {3, 3});
    put_robot(snapshot, 1, {20, 20});
    rig.advance(snapshot, aspect, 0);
  }

  // Returns how far the picture has moved in one frame at most, in its heights.
  float play(double seconds, double step_s = frame_s) {
    float widest = 0;
    for (int frame = 0; frame < std::lround(seconds / step_s); ++frame) {
      Viewpoint before = rig.viewpoint();
      snapshot.time += std::chrono::round<BoardTime>(std::chrono::duration<double>(step_s));
      rig.advance(snapshot, aspect, step_s);
      before.azimuth_rad = nearest_turn(before.azimuth_rad, rig.viewpoint().azimuth_rad);
      widest = std::max(widest, picture_gap(before, rig.viewpoint()));
      EXPECT_GT(rig.view().eye.z, 20);
    }
    return widest;
  }

  void settle_on(const CameraChoice& choice) {
    rig.choose(choice);
    play(6);
  }

  void drive(Seat seat) {
    snapshot.state.table[0].trip = snapshot.state.table[1].trip = std::nullopt;
    TableRobot& robot = snapshot.state.table[seat];
    robot.trip = Trip{robot.at, Direction::north, {MotionKind::forward, 2}};
  }

  [[nodiscard]] bool sees(Point field) const { return in_sight(rig.view(), centre_of(field)); }
  [[nodiscard]] float board_share() const { return share_in_sight(rig.view(), board_area(board)); }

  Board board = Board::plain(24, 24);
  Snapshot snapshot = running_on(board);
  CameraRig rig;
};

TEST_F(Cameras, GlideFromEachToEachAndComeToRest) {
  drive(0);
  snapshot.state.robots[1].facing = Direction::south;
  for (const CameraName& from : camera_names) {
    for (const CameraName& to : camera_names) {
      SCOPED_TRACE(std::string(from.word) + " to " + to.word);
      settle_on({from.kind, 0});
      rig.choose({to.kind, 1});
      EXPECT_LT(play(6), 0.15);
      EXPECT_FALSE(rig.advance(snapshot, aspect, frame_s));
    }
  }
}

TEST_F(Cameras, ShowTheWholeBoardFromTheSideAndFromAbove) {
  EXPECT_EQ(rig.view(), view_of({}, board, aspect));
  settle_on({top});
  EXPECT_NEAR(board_share(), 1, 1e-3);
  EXPECT_NEAR(rig.view().up.y, 1, 1e-5) << "north is up";
  rig.steer({.wheel_steps = 10}, board);
  rig.look_at(centre_of(Point{20, 2}), board);
  play(2);
  EXPECT_TRUE(sees({20, 2}));
  EXPECT_FALSE(sees({12, 12}));
  EXPECT_LT(board_share(), 0.2);
  rig.reset();
  play(2);
  EXPECT_EQ(rig.choice().kind, top);
  EXPECT_NEAR(board_share(), 1, 1e-3);
}

TEST_F(Cameras, FreeOneFliesWhereItLooksAndStaysOverTheTable) {
  settle_on(parse_camera("free:12,0,4,90,20"));
  EXPECT_TRUE(sees({22, 0}));
  EXPECT_FALSE(sees({2, 0}));
  const glm::vec3 start = rig.view().eye;
  rig.fly({0, 1, 0});
  play(1);
  EXPECT_GT(rig.view().eye.x, start.x + 100);
  EXPECT_NEAR(rig.view().eye.y, start.y, 0.1);
  rig.fly({0, 0, -1});
  play(10);
  rig.fly({0, 0, 1});
  play(60);
  EXPECT_LT(rig.view().eye.z, 6000);
  rig.fly({});
  play(1);
  EXPECT_FALSE(rig.advance(snapshot, aspect, frame_s));
}

TEST_F(Cameras, OnARobotTurnWithItsFacingAndNotWithItsBody) {
  for (const CameraKind kind : {chase, on_board}) {
    snapshot.state.robots[0].facing = Direction::north;
    settle_on({kind, 0});
    EXPECT_TRUE(sees({3, 6}));
    EXPECT_EQ(sees({3, 3}), kind == chase);
    snapshot.poses[0].heading_rad += pi / 2;
    EXPECT_EQ(play(1), 0) << "it turns to be carried by a belt";
    snapshot.state.robots[0].facing = Direction::east;
    EXPECT_LT(play(3), 0.05);
    EXPECT_NEAR(rig.view().right.y, -1, 1e-3);
  }
}

TEST_F(Cameras, CutAfterASeek) {
  for (const CameraKind kind : {chase, on_board, director}) {
    put_robot(snapshot, 0, {3, 3});
    drive(0);
    settle_on({kind, 0});
    ASSERT_FALSE(sees({20, 12}));
    put_robot(snapshot, 0, {20, 10});
    drive(0);
    snapshot.time += kind == chase ? -30s : 30s;
    rig.advance(snapshot, aspect, frame_s);
    EXPECT_TRUE(sees({20, 12}));
    EXPECT_EQ(play(1), 0);
  }
}

TEST_F(Cameras, StepThroughTheRobotsAndShowTheBoardWithoutOne) {
  for (const Seat seat : {0, 1, 0}) {
    rig.choose_or_step(chase, snapshot.state);
    EXPECT_EQ(rig.choice(), (CameraChoice{chase, seat}));
  }
  settle_on({chase, 5});
  EXPECT_EQ(rig.view(), view_of({}, board, aspect));
}

TEST_F(Cameras, DirectorMovesInOnActionAndOutForProgramming) {
  drive(0);
  settle_on({director});
  const float play_height_mm = rig.view().height_mm;
  EXPECT_TRUE(sees({3, 5}));
  EXPECT_FALSE(sees({20, 20}));

  drive(1);
  EXPECT_LT(play(1), 0.05);
  EXPECT_TRUE(sees({20, 22}));
  play(8);
  EXPECT_FALSE(sees({3, 3}));

  snapshot.state.shots = {{.from = {3, 10}, .to = {20, 10}, .target = 0, .time = snapshot.time}};
  play(1.4);
  EXPECT_TRUE(sees({3, 10}) && sees({20, 10}));

  snapshot.state.moments[0].took_checkpoint = snapshot.time;
  play(2.4);
  EXPECT_TRUE(sees({3, 3}));
  EXPECT_LT(rig.view().height_mm, 0.9 * play_height_mm);

  snapshot.state.robots[1].presence = Presence::destroyed;
  snapshot.state.table[1] = {.found = true, .purpose_since = snapshot.time};
  play(2.4);
  EXPECT_TRUE(sees({20, 20}));
  EXPECT_FALSE(sees({3, 3}));

  snapshot.state.progress.phase = Phase::programming;
  play(6);
  EXPECT_EQ(rig.view(), view_of({}, board, aspect));
}

TEST_F(Cameras, MoveAlikeAtAnyFrameRate) {
  drive(0);
  settle_on({director});
  drive(1);
  const CameraRig start = rig;
  const BoardTime time = snapshot.time;
  play(1, 1.0 / 120);
  const Viewpoint smooth = std::exchange(rig, start).viewpoint();
  snapshot.time = time;
  play(1, 1.0 / 20);
  EXPECT_LT(picture_gap(smooth, rig.viewpoint()), 0.05);
}

TEST_F(Cameras, PickRobotsFieldsAndTilesUnderEach) {
  drive(1);
  const auto pick = [&](glm::vec2 place, float z) {
    return pick_at(snapshot, rig.view(), rig.view().on_screen({place, z}));
  };
  put_robot(snapshot, 2, {21, 23});
  for (const CameraName& name : camera_names) {
    SCOPED_TRACE(name.word);
    settle_on({name.kind, 1});
    EXPECT_EQ(pick(centre_of(Point{21, 23}), 45), Pick(Seat{2}));
    EXPECT_EQ(pick(centre_of(Point{19, 23}) + 20.0F, 0), Pick(Point{19, 23}));
    EXPECT_EQ(pick(centre_of(Point{20, 26}), 0), Pick());
  }
  settle_on({spectator});
  EXPECT_EQ(pick(centre_of(board.parking), 0), Pick(board.parking));
  EXPECT_EQ(pick({7 * field_side_mm, -half_field_mm}, -25), Pick(TilePoint{2, 0}));
}

// How far from the middle of the viewport the table and robots on it reach, where 1 is the edge.
float reach_on_screen(const OrbitCamera& camera, const Board& board, float shape) {
  const View view = view_of(camera, board, shape);
  float reach = 0;
  for (const TilePoint tile : table_tiles(board)) {
    for (const glm::vec2 corner : corners_of(area_of(tile))) {
      const glm::vec3 robot_head{glm::mix(corner, centre_of(tile), 1.0F / 3), 52};
      for (const glm::vec3 extreme :
           {glm::vec3{corner, 0}, {corner, -tile_height_mm}, robot_head}) {
        const glm::vec2 point = glm::abs(view.on_screen(extreme));
        reach = std::max({reach, point.x, point.y});
      }
    }
  }
  return reach;
}

TEST(Camera, FitsAnyTableSnuglyIntoAnyViewport) {
  for (const Board& board : {Board::plain(3, 3), Board::plain(12, 18), Board::plain(60, 3),
                             Board::plain(3, 60), Board::plain(60, 60)}) {
    for (const float shape : {0.3F, 1.0F, 1.8F, 4.0F}) {
      for (const OrbitCamera& camera : {OrbitCamera{}, OrbitCamera{0, pi / 2}}) {
        EXPECT_NEAR(reach_on_screen(camera, board, shape), 0.925, 0.075)
            << board.width << "x" << board.height << " at " << shape;
      }
    }
  }
}

TEST(Camera, KeepsItsDistanceWhileCircling) {
  const Board board = Board::plain(12, 6);
  OrbitCamera camera;
  const float height_mm = view_of(camera, board, 1.5F).height_mm;
  orbit(camera, 0.3F, 9);
  EXPECT_NE(camera, OrbitCamera{});
  EXPECT_EQ(view_of(camera, board, 1.5F).height_mm, height_mm);
}

TEST(Camera, TheTableFollowsAPan) {
  const Board board = Board::plain(12, 12);
  const glm::vec3 middle{table_area(board).centre(), 0};
  OrbitCamera camera{.azimuth_rad = 2};
  const glm::vec2 before = view_of(camera, board, 1.5F).on_screen(middle);
  pan(camera, board, 0.06F, 0.05F);
  const glm::vec2 moved = view_of(camera, board, 1.5F).on_screen(middle) - before;
  EXPECT_NEAR(moved.x * 1.5 / 2, 0.06, 0.005);
  EXPECT_NEAR(moved.y / 2, -0.05, 0.005);
}

TEST(Camera, WildInputLeavesItAboveTheTable) {
  const Board board = Board::plain(3, 3);
  OrbitCamera camera;
  orbit(camera, 100, -100);
  pan(camera, board, 100, 100);
  zoom(camera, 1000);
  EXPECT_GT(view_of(camera, board, 1).eye.z, 0);
  EXPECT_LE(std::abs(camera.pan_x_mm), tile_side_mm);
}

TEST(CameraWords, NameEachCameraOrSayWhatIsWrong) {
  EXPECT_EQ(parse_camera("top").kind, top);
  EXPECT_EQ(parse_camera("chase:3"), (CameraChoice{chase, 2}));
  EXPECT_EQ(parse_camera("on-board:blue"), (CameraChoice{on_board, 1}));
  for (const auto& [text, complaint] : {std::pair("drone", "choose spectator, top"),
                                        {"chase:9", "no robot '9'"},
                                        {"top:1", "takes nothing"},
                                        {"free:1,2,3", "X,Y,HEIGHT"},
                                        {"free:1,2,3,4,5,6", "X,Y,HEIGHT"},
                                        {"free:1,2,nan,4,5", "X,Y,HEIGHT"}}) {
    EXPECT_THAT(refusal_of([text = text] { parse_camera(text); }), testing::HasSubstr(complaint));
  }
}

struct Coverage {
  int frames = 0;
  int with_action = 0;
  int action_in_sight = 0;
  int moved_in = 0;
  int robot_chased = 0;
  float widest_step = 0;  // of the director, in heights of the picture
};

// Three rounds of four bots, at 30 frames a second.
Coverage coverage_of(const char* board_name, double speed) {
  const auto session = open_session({.board = TwinSpec{load_board(board_name)},
                                     .match = MatchSettings{.seats = {4, "random"}, .seed = 3},
                                     .keeps_history = true})
                           .session;
  Playback playback(*session, speed);
  playback.skip_to_race();
  CameraRig directed({director});
  CameraRig chasing({chase});
  Coverage all;
  for (auto now = playback.snapshot(); now->state.progress.round <= 3; now = playback.snapshot()) {
    const Viewpoint before = directed.viewpoint();
    directed.advance(*now, aspect, 1.0 / 30);
    chasing.advance(*now, aspect, 1.0 / 30);
    const float step = all.frames++ > 0 ? picture_gap(before, directed.viewpoint()) : 0;
    all.widest_step = std::max(all.widest_step, step);
    all.moved_in += share_in_sight(directed.view(), board_area(*now->state.board)) < 0.9F;
    all.robot_chased += in_sight(chasing.view(), centre_of(now->poses[0]));
    for (const Seat seat : all_seats) {
      if (const auto& trip = now->state.table[seat].trip; trip && trip->purpose == Purpose::play) {
        ++all.with_action;
        all.action_in_sight += in_sight(directed.view(), centre_of(now->poses[seat]));
      }
    }
    playback.advance(33'333us);
  }
  return all;
}

TEST(CamerasInAMatch, KeepTheActionInSightCalmly) {
  for (const double speed : {1, 4, 16}) {
    const Coverage all = coverage_of("foundry", speed);
    SCOPED_TRACE(speed);
    EXPECT_GT(all.action_in_sight, 0.9 * all.with_action);
    EXPECT_GT(all.moved_in, 0.2 * all.frames);
    EXPECT_LT(all.widest_step, 0.08);
    EXPECT_EQ(all.robot_chased, all.frames);
  }
}

}  // namespace
}  // namespace rally
