// Draws snapshots without a display, and looks at the pixels where things should be.

#include <gmock/gmock.h>
#include <stb/stb_image.h>
#include <unistd.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <map>

#include "host/measure/measure_page.hpp"
#include "tests/support/places.hpp"
#include "tests/viewer/pictures.hpp"
#include "viewer/panels/video/footage.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/heat_map.hpp"
#include "viewer/scene/routes.hpp"

namespace rally::picture_test {
namespace {

using std::chrono::milliseconds;

TEST_F(Pictures, AHeatMapIsBrighterWhereThereIsMoreAndLeavesOtherFieldsBare) {
  Snapshot snapshot = running_on(board);
  MatchTally tally;
  tally.fields = {{.at = {1, 1}, .visits = 2},
                  {.at = {4, 1}, .visits = 5},
                  {.at = {2, 3}, .visits = 10},
                  {.at = {4, 4}, .damage = 4}};
  snapshot.measures =
      std::make_shared<MeasurePage>(MeasurePage{.tally = std::make_shared<MatchTally>(tally)});
  const Pixels bare = draw(snapshot);
  const Pixels visits = draw(snapshot, {.heat = HeatMap::visits});
  float brightness = 0;
  for (const FieldTally& field : std::span(tally.fields).first(3)) {
    const glm::vec3 seen = visits.at(centre_of(field.at));
    EXPECT_LT(difference(seen, rgb(floor_heat_color(field.visits / 10.0))), 0.1);
    EXPECT_GT(glm::dot(seen, {0.21, 0.72, 0.07}), brightness + 0.1);
    brightness = glm::dot(seen, {0.21, 0.72, 0.07});
  }
  EXPECT_EQ(visits.mean({4, 4}), bare.mean({4, 4}));
  EXPECT_EQ(visits.mean({2, 2}), bare.mean({2, 2}));
  const Pixels damage = draw(snapshot, {.heat = HeatMap::damage});
  EXPECT_GT(difference(damage.mean({4, 4}), bare.mean({4, 4})), 0.3);
  EXPECT_EQ(damage.mean({2, 3}), bare.mean({2, 3}));
}

TEST_F(Pictures, EveryFloorLooksUnlikeEveryOtherAndOnlyOnItsField) {
  const Pixels bare = draw(running_on(board));
  std::vector<glm::vec3> looks{bare.mean({2, 2})};
  for (int floor = 1; floor <= static_cast<int>(Floor::flamer); ++floor) {
    board.field({2, 2})->floor = static_cast<Floor>(floor);
    const Pixels pixels = draw(running_on(board));
    for (const glm::vec3 other : looks) {
      EXPECT_GT(difference(pixels.mean({2, 2}), other), 0.02) << "floor " << floor;
    }
    looks.push_back(pixels.mean({2, 2}));
    EXPECT_EQ(pixels.mean({4, 2}), bare.mean({4, 2})) << "floor " << floor;
  }
}

TEST_F(Pictures, ShowWallsCheckpointsDocksHolesAndTheParkingTile) {
  board.field({1, 1})->edge(Direction::north).wall = true;
  board.field({4, 1})->checkpoint = 1;
  board.field({1, 4})->dock = 1;
  board.set_tile({1, 1}, std::nullopt);
  const Pixels pixels = draw(running_on(board));
  EXPECT_LT(difference(pixels.at({50, 75}, wall_height_mm), hazard_yellow), 0.25);
  EXPECT_LT(difference(pixels.at({210, 44}), checkpoint_green), 0.1);
  EXPECT_GT(pixels.at({51, 196}).r, 0.8) << "the stem of the 1";
  EXPECT_LT(difference(pixels.at({215, 215}, -tile_height_mm), backdrop), 0.02);
  const glm::vec3 parking = pixels.mean({-2, 1});
  EXPECT_GT(parking.b, parking.r + 0.15);
}

// A belt has an arrow every 25 mm, and a normal one takes 1.6 s for that.
TEST_F(Pictures, BeltsMoveTowardsTheirExitAndExpressOnesTwiceAsFast) {
  lay_belt(board, {1, 1}, Direction::east);
  lay_belt(board, {4, 4}, Direction::south, Floor::express);
  Snapshot snapshot = running_on(board);
  const Pixels before = draw(snapshot);
  snapshot.time += milliseconds(256);
  const Pixels after = draw(snapshot);
  const auto best_shift_mm = [&](Point at, Direction exit) {
    std::map<float, int> by_mismatch;
    for (int shift = -10; shift <= 10; ++shift) {
      float mismatch = 0;
      for (int mm = -12; mm <= 12; ++mm) {
        const glm::vec2 point =
            centre_of(at) + unit(exit) * (1.0F * mm) + left_of(unit(exit)) * 6.0F;
        mismatch += difference(before.at(point), after.at(point + unit(exit) * (1.0F * shift)));
      }
      by_mismatch[mismatch] = shift;
    }
    return by_mismatch.begin()->second;
  };
  EXPECT_EQ(best_shift_mm({1, 1}, Direction::east), 4);
  EXPECT_EQ(best_shift_mm({4, 4}, Direction::south), 8);
  EXPECT_EQ(before.mean({3, 2}), after.mean({3, 2}));
}

TEST_F(Pictures, GearsTurnTheirOwnWay) {
  board.field({1, 1})->floor = Floor::gear_left;
  board.field({4, 4})->floor = Floor::gear_right;
  Snapshot snapshot = running_on(board);
  const Pixels before = draw(snapshot);
  snapshot.time += milliseconds(1000);
  const Pixels after = draw(snapshot);
  const auto mismatch = [&](Point at, float turn_rad) {
    float sum = 0;
    for (int step = 0; step < 60; ++step) {
      const glm::vec2 arm = unit(step * pi / 30) * 10.0F;
      sum += difference(before.at(centre_of(at) + arm),
                        after.at(centre_of(at) + rotated(arm, turn_rad)));
    }
    return sum;
  };
  const float turn_rad = 2 * pi / 9;
  EXPECT_LT(2 * mismatch({1, 1}, turn_rad), mismatch({1, 1}, -turn_rad));
  EXPECT_LT(2 * mismatch({4, 4}, -turn_rad), mismatch({4, 4}, turn_rad));
}

TEST_F(Pictures, ARobotShowsInItsColourAndShieldsTheFieldsBehindIt) {
  board.field({0, 2})->edge(Direction::west).beams = 1;
  Snapshot snapshot = running_on(board);
  const auto redness = [](glm::vec3 color) { return color.r - color.b; };
  EXPECT_GT(redness(draw(snapshot).at({230, 100}, beam_height_mm)), 0.3);
  put_robot(snapshot, 1, {2, 2});
  const Pixels pixels = draw(snapshot);
  EXPECT_GT(redness(pixels.at({40, 100}, beam_height_mm)), 0.3);
  EXPECT_LT(redness(pixels.at({230, 100}, beam_height_mm)), 0);
  EXPECT_LT(redness(pixels.at({113, 100}, 50)), -0.5) << "the blue robot's head";
}

TEST_F(Pictures, TrailsAndPathsShowUnlessSwitchedOff) {
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 2, {3, 0});
  snapshot.state.table[2].trail = {{0, 0}, {1, 0}, {2, 0}, {3, 0}};
  snapshot.paths_ahead[2] = {{{3, 1}}, {{3, 2}}};
  const auto green_on = [&](Point field, const Layers& layers) {
    const glm::vec3 color = draw(snapshot, layers).at(centre_of(field) + lane_offset(2));
    return color.g > color.r + 0.3;
  };
  EXPECT_TRUE(green_on({2, 0}, {.paths_ahead = false}));
  EXPECT_FALSE(green_on({2, 0}, {.trails = false}));
  EXPECT_TRUE(green_on({3, 2}, {.trails = false}));
  EXPECT_FALSE(green_on({3, 2}, {.paths_ahead = false}));
}

TEST_F(Pictures, TheLedsOfATripGlowUnlessSwitchedOff) {
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {1, 1});
  snapshot.state.table[0].trip = Trip{{1, 1}, Direction::north, {MotionKind::forward, 2}};
  const Pixels pixels = draw(snapshot);
  EXPECT_GT(pixels.at({50 + led_pitch_mm, 150}).r, 0.9);
  EXPECT_LT(draw(snapshot, {.leds = false}).at({50 + led_pitch_mm, 150}).r, 0.7);
  EXPECT_LT(pixels.at({50 + led_pitch_mm, 200}).r, 0.7);
}

TEST_F(Pictures, AShotPassesAndTheSameMomentLooksTheSameAgain) {
  Snapshot snapshot = running_on(board);
  snapshot.state.shots = {{{1, 0}, {1, 5}, Direction::north, 0, {}, 1, snapshot.time}};
  snapshot.time += milliseconds(300);
  const Pixels firing = draw(snapshot);
  Snapshot later = snapshot;
  later.time += milliseconds(500);
  EXPECT_GT(firing.mean({1, 3}).r, draw(later).mean({1, 3}).r + 0.03);
  EXPECT_TRUE(draw(snapshot).rows == firing.rows);
}

TEST_F(Pictures, EachWeaponHasALookOfItsOwn) {
  Snapshot snapshot = running_on(board);
  snapshot.state.shots = {{{1, 0}, {1, 5}, Direction::north, 0, {}, 1, snapshot.time}};
  snapshot.time += milliseconds(300);
  std::vector<Pixels> pictures{draw(snapshot)};
  for (const Option weapon : {Option::pressure_beam, Option::tractor_beam, Option::turbo_blaster,
                              Option::radio_control, Option::scrambler}) {
    snapshot.state.shots[0].weapon = weapon;
    const Pixels picture = draw(snapshot);
    for (const Pixels& other : pictures) {
      EXPECT_FALSE(picture.rows == other.rows) << static_cast<int>(weapon);
    }
    pictures.push_back(picture);
  }
}

class Presets : public Pictures, public testing::WithParamInterface<Quality> {};

INSTANTIATE_TEST_SUITE_P(Each, Presets,
                         testing::Values(Quality::fast, Quality::balanced, Quality::best),
                         [](const auto& test) {
                           return std::string(quality_names[static_cast<int>(test.param)]);
                         });

TEST_P(Presets, ShowTheSameTableWithSmoothEdgesAndShadowsThatMove) {
  lay_belt(board, {1, 1}, Direction::east);
  board.field({4, 4})->edge(Direction::north).wall = true;
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {3, 1});
  const OrbitCamera askew{0.1F, 1.5F};
  const Pixels fast = draw(snapshot, {}, askew);
  view.set_style({.quality = GetParam()});
  const Pixels pixels = draw(snapshot, {}, askew);
  for (const Point at : board.field_points()) {
    EXPECT_LT(difference(fast.mean(at), pixels.mean(at)), 0.08) << at.x << "," << at.y;
  }

  // Without smoothing, a pixel is the wall's yellow or the floor's grey.
  int mixed = 0;
  for (int step = 0; step < 80; ++step) {
    const glm::vec3 color = pixels.at({180 + step / 2.0F, 225 + wall_reach_mm}, wall_height_mm);
    mixed += color.r - color.b > 0.1 && color.r - color.b < 0.45 ? 1 : 0;
  }
  EXPECT_GT(mixed, 12);

  const glm::vec2 shaded_spot = centre_of(Point{3, 1}) + shadow_offset(44);
  snapshot.poses[0].y_mm += 100;
  const Pixels later = draw(snapshot, {}, askew);
  EXPECT_LT(pixels.at(shaded_spot).g, 0.8 * later.at(shaded_spot).g);
  const glm::vec2 moved_spot = shaded_spot + glm::vec2(0, 100);
  EXPECT_LT(later.at(moved_spot).g, 0.8 * pixels.at(moved_spot).g);
}

TEST(PresetChoice, FollowsTheDriver) {
  EXPECT_EQ(quality_for_driver("llvmpipe (LLVM 15.0.6, 256 bits)"), Quality::fast);
  EXPECT_EQ(quality_for_driver("D3D12 (Microsoft Basic Render Driver)"), Quality::fast);
  EXPECT_EQ(quality_for_driver("Mesa Intel(R) UHD Graphics 620 (KBL GT2)"), Quality::balanced);
  EXPECT_EQ(quality_for_driver("AMD Radeon Graphics (renoir, LLVM 15.0.6)"), Quality::balanced);
  EXPECT_EQ(quality_for_driver(""), Quality::balanced);
  EXPECT_EQ(quality_for_driver("NVIDIA GeForce RTX 3060/PCIe/SSE2"), Quality::best);
  EXPECT_EQ(quality_for_driver("AMD Radeon RX 6600 (navi23, LLVM 15.0.6)"), Quality::best);
}

TEST_P(Presets, OnlyTheViewportIsFilledWithOrWithoutABoard) {
  const glm::u8vec4 magenta{255, 0, 255, 255};
  const Snapshot running = running_on(board);
  view.set_style({.quality = GetParam()});
  for (const auto& [snapshot, camera] :
       {std::pair{Snapshot{}, from_above}, {running, from_above}, {running, OrbitCamera{}}}) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    view.draw(snapshot, view_of(camera, board, 1.5F), {100, 50, 301, 203});
    const Pixels pixels = read(View{});
    EXPECT_EQ(std::count(pixels.rows.begin(), pixels.rows.end(), magenta), side * side - 301 * 203);
    EXPECT_NE(pixels.rows[50 * side + 100], magenta);
  }
}

TEST_F(Pictures, TheLargestBoardIsDrawnToItsFarCorner) {
  board = Board::plain(max_board_side, max_board_side);
  board.field({59, 59})->floor = Floor::repair;
  const Pixels pixels = draw(running_on(board));
  EXPECT_GT(pixels.mean({59, 59}).b, pixels.mean({59, 59}).r + 0.15);
}

TEST(PictureFile, IsAPngTheRightWayUp) {
  Board board = Board::plain(6, 6);
  board.set_tile({1, 1}, std::nullopt);
  const std::string file = testing::TempDir() + "rallytwin_" + std::to_string(getpid()) + ".png";
  const HeadlessContext context;
  save_picture(running_on(board), {CameraRig({CameraKind::top}), {}, 151, 110}, file);
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> grey(
      stbi_load(file.c_str(), &width, &height, nullptr, 1), stbi_image_free);
  std::filesystem::remove(file);
  ASSERT_EQ(glm::ivec2(width, height), glm::ivec2(151, 110));
  EXPECT_LT(grey.get()[30 * width + 122], 50) << "the hole in the north-east";
  EXPECT_GT(grey.get()[75 * width + 118], 80);
}

TEST(PictureFile, SaysWhyItCannotBeWritten) {
  const HeadlessContext context;
  EXPECT_THAT(
      [] {
        save_picture({}, {CameraRig(), {}, 16, 16}, SOURCE_DIR "/no such folder/a.png");
      },
      testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("No such file")));
}

}  // namespace
}  // namespace rally::picture_test
