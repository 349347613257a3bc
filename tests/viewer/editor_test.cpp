#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/board/generate/generator.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/view/floor_marks.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int right_button = 1;
constexpr int middle_button = 2;
constexpr Spot name_field{400, 28};
constexpr Spot new_button{884, 28};
constexpr Spot save_button{1034, 28};
constexpr Spot try_button{1210, 28};
constexpr Spot undo_edit_button{269, 78};
constexpr Spot offer_button{592, 123};
constexpr Spot generate_tab{1190, 78};
constexpr Spot generate_button{1030, 126};
constexpr Spot another_button{1190, 126};
constexpr Spot width_value{1150, 253};
constexpr Spot first_finding{1100, 305};
constexpr Spot fifth_register{210, 634};

Spot spot_of(Tool tool) {
  constexpr std::array row_middles{117.0F, 187.0F, 257.0F, 349.0F, 441.0F, 533.0F};
  return {38.0F + 56 * (static_cast<int>(tool) % 4), row_middles[static_cast<int>(tool) / 4]};
}

class Editor : public Panels {
 protected:
  Editor() : Panels({}, {.launch = [this](const SessionSpec& spec) { launched.push_back(spec); }}) {
    press(Shortcut::show_editor);
  }

  [[nodiscard]] const BoardEditor& editor() { return workspace.editor().editor(); }
  [[nodiscard]] const Field& field(Point at) { return *editor().board().field(at); }

  // `off` is in fields from its centre.
  Spot on(Point at, glm::vec2 off = {}) {
    const Rect canvas = EditorWorkspace::canvas_place(layout_for(size_px.x, size_px.y));
    const Spot spot =
        spot_in(canvas, editor().camera.view().on_screen({centre_of(at) + off * field_side_mm, 0}));
    return {canvas.x + spot.x, canvas.y + spot.y};
  }

  void place(Tool tool, Point at) {
    click(spot_of(tool));
    click(on(at));
  }

  void key(const char* name) {
    input.press_key(name);
    settle();
  }

  std::vector<SessionSpec> launched;
  ScratchFolder folder;
};

TEST_F(Editor, PaintsTurnsPicksErasesAndUndoes) {
  drag(on({2, 3}), on({2, 6}));
  EXPECT_EQ(field({2, 5}), (Field{Floor::belt, Direction::north}));
  key("R");
  click(on({8, 8}));
  EXPECT_EQ(field({8, 8}).exit, Direction::south);

  click(spot_of(Tool::pusher));
  click(fifth_register);
  click(on({5, 5}, {0.4F, 0}));
  EXPECT_EQ(field({5, 5}).edge(Direction::east).pusher, Registers{0b00101});

  input.move(on({2, 4}).x, on({2, 4}).y);
  key("I");
  click(on({9, 1}));
  EXPECT_EQ(field({9, 1}), field({2, 4}));

  drag(on({2, 3}), on({2, 6}), right_button);
  EXPECT_EQ(field({2, 5}), Field{});
  click(undo_edit_button);
  EXPECT_TRUE(field({2, 5}).is_belt());
  key("Ctrl+Y");
  EXPECT_EQ(field({2, 5}), Field{});
}

TEST_F(Editor, HitsTheFieldUnderThePointerInAnyView) {
  click(spot_of(Tool::pit));
  const Spot before = on({9, 9});
  wheel(before, 4);
  EXPECT_NEAR(on({9, 9}).x, before.x, 1);
  drag(before, {before.x - 90, before.y + 60}, middle_button);
  EXPECT_NEAR(on({9, 9}).y, before.y + 60, 1);
  EXPECT_FALSE(editor().document().can_undo());
  click(on({9, 9}));
  key("V");
  click(on({8, 7}));
  EXPECT_EQ(field({9, 9}).floor, Floor::pit);
  EXPECT_EQ(field({8, 7}).floor, Floor::pit);
}

TEST_F(Editor, PortalsComeInPairsAndTilesAreAddedAtTheRim) {
  click(spot_of(Tool::portal));
  for (int x = 0; x < 4; ++x) {
    click(on({x, 2}));
    EXPECT_EQ(field({x, 2}).portal_color, x / 2);
  }
  place(Tool::add_tile, {4, -1});
  EXPECT_EQ(editor().board().height, 15);
  input.move(on({0, 5}).x, on({0, 5}).y);
  key("R");
  EXPECT_EQ(field({2, 5}).floor, Floor::portal);
  EXPECT_EQ(field({0, 5}).floor, Floor::plain);
}

TEST_F(Editor, AClickOnAFindingGoesToItsField) {
  workspace.editor().open(BoardDocument(Board::plain(60, 60)));
  place(Tool::portal, {50, 45});
  click(first_finding);
  const Spot middle = EditorWorkspace::canvas_place(layout_for(size_px.x, size_px.y)).centre();
  EXPECT_NEAR(on({50, 45}).x, middle.x, 1);
  EXPECT_NEAR(on({50, 45}).y, middle.y, 1);
  EXPECT_GT(on({51, 45}).x - middle.x, 25);
}

TEST_F(Editor, TriesAnUnsavedBoardOnceItCanBePlayedAndKeepsIt) {
  click(try_button);
  EXPECT_THAT(launched, IsEmpty());
  EXPECT_THAT(workspace.shell().toasts.shown().at(0).words, HasSubstr("needs two checkpoints"));
  place(Tool::checkpoint, {6, 6});
  place(Tool::dock, {1, 1});
  click(on({2, 1}));
  const Board painted = editor().board();
  click(try_button);
  ASSERT_EQ(launched.size(), 1);
  EXPECT_EQ(std::get<TwinSpec>(launched[0].board).board, painted);
  EXPECT_THAT(launched[0].match->seats, ElementsAre("planner", "planner"));
  EXPECT_EQ(workspace.shown(), Shown::match);
  press(Shortcut::show_editor);
  EXPECT_EQ(editor().board(), painted);
  EXPECT_TRUE(editor().document().can_undo());
}

TEST_F(Editor, AsksBeforeEditsAreLostAndSavesABoardWithFaults) {
  place(Tool::portal, {3, 3});
  type(name_field, "Yard");
  press(ImGuiKey_Enter);
  click(new_button);
  ASSERT_TRUE(workspace.shell().unsaved.asking());
  press(ImGuiKey_Escape);
  EXPECT_EQ(editor().board().name, "Yard");

  workspace.shell().settings.last_folder = folder.path("");
  workspace.ask_to_quit();
  press(ImGuiKey_Enter);
  ASSERT_TRUE(workspace.shell().files.is_open());
  EXPECT_FALSE(workspace.has_quit());
  press(ImGuiKey_Enter);
  EXPECT_TRUE(workspace.has_quit());
  EXPECT_EQ(load_unchecked_board(folder.path("yard.json")).board, editor().board());

  click(on({7, 7}));
  click(save_button);
  EXPECT_EQ(load_board(folder.path("yard.json")), editor().board());
}

TEST_F(Editor, AGeneratedBoardFollowsTheFormUntilItIsEdited) {
  click(generate_tab);
  click(generate_button);
  click(another_button);
  type(width_value, "15");
  press(ImGuiKey_Enter);
  EXPECT_EQ(editor().board(), generate_board({.seed = 2, .width = 15, .height = 12}));
  place(Tool::oil, {7, 7});
  type(width_value, "18");
  press(ImGuiKey_Enter);
  click(another_button);
  EXPECT_TRUE(workspace.shell().unsaved.asking());
  EXPECT_EQ(field({7, 7}).floor, Floor::oil);
}

TEST_F(Editor, OffersTheBoardOfTheMatch) {
  click(offer_button);
  EXPECT_EQ(editor().board().checkpoints(), snapshot.state.board->checkpoints());
  EXPECT_EQ(editor().board().width, snapshot.state.board->width);
  EXPECT_FALSE(editor().document().can_undo());
}

}  // namespace
}  // namespace rally
