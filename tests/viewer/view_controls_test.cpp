// The bar above the 3D view, and what lies over it: the cards, the minimap and the presentation.
#include "tests/viewer/panel_driver.hpp"
#include "tests/viewer/scene_samples.hpp"
#include "viewer/panels/video/export_form.hpp"
#include "viewer/panels/view/details.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsSupersetOf;

constexpr Spot camera_button{90, 75};
constexpr Spot top_down_entry{90, 140};
constexpr Spot third_robot_entry{86, 308};
constexpr Spot shadow_entry{280, 280};
constexpr Spot damage_entry{280, 392};
constexpr Spot present_button{876, 75};
constexpr Spot cards_first_button{740, 155};
constexpr Spot minimap_north_east{918, 116};

class ViewControls : public Panels {
 protected:
  ViewControls() {
    for (Seat seat = 0; seat < 4; ++seat) {
      put_robot(snapshot, seat, Point(2 + 2 * seat, 4));
    }
    settle();
  }

  void glide() {
    for (int frames = 0; frames < 70; ++frames) {
      frame();
    }
  }

  void key(const char* name) {
    input.press_key(name);
    settle();
  }

  std::vector<std::string> words_of(const Pick& pick) {
    const Details details = details_of(pick, snapshot);
    std::vector<std::string> words{details.title};
    for (const DetailRow& row : details.rows) {
      words.push_back(row.name + ": " + row.value);
    }
    return words;
  }

  [[nodiscard]] const CameraChoice& chosen() const { return workspace.view().camera.choice(); }
};

TEST_F(ViewControls, ChooseCamerasAndLayers) {
  click(camera_button);
  click(top_down_entry);
  EXPECT_EQ(chosen().kind, CameraKind::top);
  EXPECT_TRUE(workspace.advance(snapshot, log.sink(), frame_s));
  glide();
  EXPECT_FALSE(workspace.advance(snapshot, log.sink(), frame_s)) << "at rest it needs no frame";
  click(camera_button);
  click(third_robot_entry);
  EXPECT_EQ(chosen(), (CameraChoice{CameraKind::chase, 2}));
  key("F6");
  key("F6");
  EXPECT_EQ(chosen(), (CameraChoice{CameraKind::on_board, 3}));

  snapshot.shadow.offered = true;
  click(layers_button);
  click(damage_entry);
  click(shadow_entry);
  EXPECT_EQ(workspace.layers().heat, HeatMap::damage);
  EXPECT_TRUE(log.last<command::ShowShadow>().shown);
}

TEST_F(ViewControls, GiveTheLettersToTheFreeCameraOnlyWhileItIsChosen) {
  key("F4");
  glide();
  const glm::vec3 start = workspace.view().seen.eye;
  key("W");
  workspace.fly({0, 1, 0});
  settle();
  EXPECT_EQ(workspace.shown(), Shown::match);
  EXPECT_GT(workspace.view().seen.eye.y, start.y);
  key("F2");
  key("W");
  EXPECT_NE(workspace.shown(), Shown::match);
}

TEST_F(ViewControls, LeadFromARobotToItsChaseAndFromAFieldToItsTile) {
  click(spot_above({4, 4}, 30));
  EXPECT_EQ(workspace.view().picked, Pick(Seat{1}));
  click(cards_first_button);
  EXPECT_EQ(chosen(), (CameraChoice{CameraKind::chase, 1}));
  glide();
  click(spot_above({3, 7}));
  EXPECT_EQ(workspace.view().picked, Pick(Point{3, 7}));
  click(cards_first_button);
  EXPECT_EQ(workspace.view().picked, Pick(TilePoint{1, 2}));
  key("Esc");
  EXPECT_EQ(workspace.view().picked, Pick());
  EXPECT_EQ(log.count<command::Examine>(), 1) << "the tile blinks";
  EXPECT_EQ(log.take().size(), 1);
}

TEST_F(ViewControls, WordTheDetails) {
  Board board = *snapshot.state.board;
  lay_belt(board, {4, 4}, Direction::east, Floor::express);
  board.field({4, 4})->edge(Direction::north).pusher = {0b01010};
  board.field({3, 4})->edge(Direction::east).wall = true;
  board.tile({1, 1})->top = Direction::west;
  snapshot.state.board = std::make_shared<Board>(board);
  snapshot.state.table[1].status.battery = {600};
  snapshot.state.table[1].last_report = {false, 3, 1920, 800, 803};
  snapshot.state.links = {{.tile = {1, 1}, .hops = 3, .parent = Direction::south}};
  EXPECT_THAT(words_of(Point{4, 4}),
              ElementsAre("Field 4,4", "Floor: Express belt to the east",
                          "North: Pusher, in registers 2 and 4", "West: Wall", "Robot: Blue"));
  EXPECT_THAT(
      words_of(Seat{1}),
      IsSupersetOf({"Field: 4,4, facing north", "Estimate: 200, 200 mm · 0°", "Battery: 3.87 V",
                    "Last move: 1.92 s, 3 steps corrected; wheels 800 and 803"}));
  EXPECT_THAT(words_of(TilePoint{1, 1}),
              IsSupersetOf({"Fields: 3,3 to 5,5", "Rotation: Its top points west",
                            "Mesh: 3 hops from the parking tile, by its south side"}));
}

TEST_F(ViewControls, HaveAMinimapOnlyWhileTheBoardIsOutOfSight) {
  click(minimap_north_east);
  EXPECT_EQ(camera(), OrbitCamera{});
  wheel({470, 300}, 8);
  click(minimap_north_east);
  glide();
  const glm::vec2 target = workspace.view().camera.viewpoint().target;
  EXPECT_LT(glm::distance(target, centre_of(Point{11, 11})), field_side_mm);
}

TEST_F(ViewControls, MakeRoomForTheBannerOfAHold) {
  const Rect before = workspace.view_place();
  snapshot.state.held = true;
  settle();
  EXPECT_GT(workspace.view_place().y, before.y + 80);
  EXPECT_NEAR(share_in_sight(workspace.view().seen, board_area(*snapshot.state.board)), 1, 1e-3);
}

TEST_F(ViewControls, PresentUntilEscAndKeepTheKeysOfTimeAndCameras) {
  click(present_button);
  EXPECT_EQ(workspace.view_place().width, 1280);
  for (const char* name : {"Space", "F7", "W", "Ctrl+N"}) {
    key(name);
  }
  EXPECT_THAT(log.take(), ElementsAre("play"));
  EXPECT_EQ(chosen().kind, CameraKind::director);
  key("Esc");
  EXPECT_EQ(workspace.shown(), Shown::match);
  EXPECT_TRUE(workspace.shows_board());
  EXPECT_LT(workspace.view_place().width, 1000);
}

TEST(ExportForm, SpansTheMatchOrTheRoundOfTheCursor) {
  const Snapshot snapshot = sample_match();
  ExportForm form;
  EXPECT_EQ(form.span(snapshot.timeline).from, 15s);
  EXPECT_EQ(form.span(snapshot.timeline).to, 100s);
  form.take_round(snapshot);
  EXPECT_EQ(form.span(snapshot.timeline).to, 70s);
  form.from = "r1.3";
  form.to = "44,0";
  EXPECT_EQ(form.span(snapshot.timeline).frames(), 30);
  EXPECT_EQ(form.span(snapshot.timeline).time_of(15), 42s);
  form.to = "r1.2";
  EXPECT_THROW(static_cast<void>(form.span(snapshot.timeline)), std::invalid_argument);
}

}  // namespace
}  // namespace rally
