// Each element of the factory, from close by, on the smallest boards and the largest.
#include <functional>
#include <thread>

#include "tests/viewer/pictures.hpp"
#include "viewer/scene/fixtures.hpp"
#include "viewer/scene/models.hpp"

namespace rally::picture_test {
namespace {

using std::chrono::milliseconds;

struct Element {
  const char* name;
  Field field;
  glm::vec3 spot;  // against the field's centre
  std::uint32_t color;
};

constexpr Registers first_register{1};
constexpr Registers second_register{2};

Field with_north_edge(const Edge& edge) {
  Field field;
  field.edge(Direction::north) = edge;
  return field;
}

std::vector<Element> elements() {
  return {{"pit", {.floor = Floor::pit}, {5, 5, 0}, 0x030305},
          {"belt", {.floor = Floor::belt}, {19.7F, 8, 0}, 0xa8733e},
          {"express belt", {.floor = Floor::express}, {19.7F, 8, 0}, 0x3a82cc},
          {"left gear", {.floor = Floor::gear_left}, {5.2F, 0, 0}, 0xd84c40},
          {"right gear", {.floor = Floor::gear_right}, {5.2F, 0, 0}, 0x40a652},
          {"oil", {.floor = Floor::oil}, {8, -8, 0}, 0x1b1a27},
          {"portal", {.floor = Floor::portal, .portal_color = 4}, {14, -14, 0}, 0xa96bf5},
          {"repair", {.floor = Floor::repair}, {6, 6, 0}, 0xffffff},
          {"double repair", {.floor = Floor::repair2}, {3, 3, 0}, 0x1b7f92},
          {"crusher", {.floor = Floor::crusher, .active = second_register}, {8, -6, 81}, 0xe04438},
          {"flamer", {.floor = Floor::flamer, .active = second_register}, {20, 8, 0}, 0xc2491d},
          {"checkpoint", {.checkpoint = 1}, {10, -6, 0}, 0x0fa873},
          {"dock", {.dock = 1}, {12, -8, 0}, 0x39424f},
          {"socket", {.socket = true}, {-17.1F, 20, 0}, 0xc9a545},
          {"wall", with_north_edge({.wall = true}), {12, 25, wall_height_mm}, 0xffdc58},
          {"laser", with_north_edge({.beams = 1}), {0, 25, wall_height_mm + 2}, 0xe04438},
          {"pusher", with_north_edge({.pusher = second_register}), {12, 17, 14}, 0xff8034},
          {"door", with_north_edge({.door = second_register}), {13, 25, wall_height_mm}, 0xa8ecff}};
}

View close_above(Point at) {
  return looking({centre_of(at) - glm::vec2(0, 1), 330}, {centre_of(at), 0});
}

class Elements : public Pictures, public testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(OnBoardsOf, Elements, testing::Values(6, max_board_side),
                         testing::PrintToStringParamName());

TEST_P(Elements, EachStandsWhereTheBoardHasItAndNowhereElse) {
  board = Board::plain(GetParam(), GetParam());
  const Point at{GetParam() - 3, GetParam() - 3};
  const Pixels bare = draw(running_on(board), {}, close_above(at));
  for (const Element& element : elements()) {
    *board.field(at) = element.field;
    const Pixels pixels = draw(running_on(board), {}, close_above(at));
    const auto mismatch = [&](const Pixels& picture) {
      return difference(picture.at(centre_of(at) + glm::vec2(element.spot), element.spot.z),
                        rgb(element.color));
    };
    EXPECT_LT(mismatch(pixels), 0.22) << element.name;
    EXPECT_GT(mismatch(bare), 0.28) << element.name;
    for (const Point other : {Point{-2, 0}, {2, 2}, {0, 2}, {-2, -2}}) {
      const Point far{at.x + other.x, at.y + other.y};
      EXPECT_LT(difference(pixels.mean(far), bare.mean(far)), 0.003) << element.name;
    }
  }
}

// Pixels between white and the dock's dark, across the stem of its 1.
int blur_px(const Pixels& pixels, Point dock) {
  const glm::ivec2 stem =
      (pixels.view.on_screen({centre_of(dock) + glm::vec2(1, -4), 0}) + 1.0F) * (side / 2.0F);
  int mixed = 0;
  for (int x = stem.x - 40; x < stem.x + 40; ++x) {
    const int red = pixels.rows[stem.y * side + x].r;
    mixed += red > 90 && red < 205 ? 1 : 0;
  }
  return mixed;
}

TEST_P(Elements, TheFloorIsSharpForACameraOnARobotAndAWindowGetsThatAMomentLater) {
  board = Board::plain(GetParam(), GetParam());
  const Point at{GetParam() - 2, GetParam() - 2};
  board.field(at)->dock = 1;
  const Snapshot snapshot = running_on(board);
  const View low = looking({centre_of(at) - glm::vec2(0, 45), 60}, {centre_of(at), 0});
  const int sharp_px = blur_px(draw(snapshot, {}, low), at);
  EXPECT_FALSE(view.settling());
  EXPECT_LE(sharp_px, 3);
  view.set_style({.quality = Quality::fast, .waits = false});
  EXPECT_GT(blur_px(draw(snapshot, {}, low), at), sharp_px);
  while (view.settling()) {
    std::this_thread::sleep_for(milliseconds(50));
    draw(snapshot, {}, low);
  }
  EXPECT_EQ(blur_px(read(low), at), sharp_px);
}

TEST_F(Pictures, MachinesMoveInTheirOwnRegistersOnly) {
  const Point at{2, 2};
  for (const Field& field :
       {Field{.floor = Floor::crusher, .active = first_register},
        Field{.floor = Floor::flamer, .active = first_register},
        with_north_edge({.pusher = first_register}), with_north_edge({.door = first_register})}) {
    *board.field(at) = field;
    Snapshot snapshot = running_on(board);
    const View aslant = looking({100, -150, 150}, {centre_of(at), 20});
    const auto in_register = [&](int number) {
      snapshot.state.progress.registers_done = number - 1;
      snapshot.state.stage = Stage::crushers;
      return draw(snapshot, {}, aslant).rows;
    };
    const auto idle = in_register(3);
    const auto acting = in_register(1);
    int changed = 0;
    for (std::size_t pixel = 0; pixel < idle.size(); ++pixel) {
      changed += idle[pixel] != acting[pixel] ? 1 : 0;
    }
    EXPECT_GT(changed, 2000) << "more than its lit number";
    EXPECT_TRUE(in_register(4) == idle);
  }
}

TEST_F(Pictures, ARobotGoesUpInFlamesAndReturnsInAColumnOfLight) {
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 1, {1, 1});
  TableRobot& table = snapshot.state.table[1];
  const auto warmth = [&](Point at) {
    const glm::vec3 color = draw(snapshot, {}, OrbitCamera{}).at(centre_of(at), 30);
    return color.r - color.b;
  };
  table.purpose = Purpose::park;
  table.purpose_since = snapshot.time - milliseconds(200);
  EXPECT_GT(warmth({1, 1}), 0.1);
  snapshot.time += milliseconds(2000);
  EXPECT_LT(warmth({1, 1}), 0.05);

  const float bare = warmth({4, 4});
  table.purpose = Purpose::enter;
  snapshot.state.robots[1].at = {4, 4};
  EXPECT_LT(warmth({4, 4}), bare - 0.1) << "in its blue";
}

TEST_F(Pictures, AnEstimatedPoseIsAnOutlineBesideTheTrueOne) {
  Snapshot snapshot = running_on(board);
  put_robot(snapshot, 0, {1, 1});
  snapshot.poses[0].x_mm += 100;
  const Pixels plain = draw(snapshot);
  EXPECT_TRUE(draw(snapshot, {.estimated_poses = true}).rows == plain.rows)
      << "a port's poses are the estimated ones";
  snapshot.true_poses = true;
  EXPECT_TRUE(draw(snapshot).rows == plain.rows);
  const Pixels outlined = draw(snapshot, {.estimated_poses = true});
  EXPECT_GT(outlined.mean({1, 1}).r, plain.mean({1, 1}).r + 0.01);
  EXPECT_EQ(outlined.at({50, 50}), plain.at({50, 50}));
  EXPECT_EQ(outlined.mean({3, 1}), plain.mean({3, 1}));
}

TEST_F(Pictures, ACameraOnARobotSeesTheHorizonAndNotItsOwnHead) {
  Snapshot snapshot = running_on(board);
  const View riding = looking({100, 90, 60}, {100, 300, 0});
  const Pixels empty = draw(snapshot, {}, riding);
  EXPECT_GT(difference(empty.at({100, 9000}, 200), backdrop), 0.05);
  put_robot(snapshot, 0, {2, 2});
  EXPECT_TRUE(draw(snapshot, {}, riding).rows == empty.rows);
}

}  // namespace
}  // namespace rally::picture_test
