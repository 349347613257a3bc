#include "host/board/board_file.hpp"
#include "tests/end_to_end/window_driver.hpp"

namespace rally {
namespace {

constexpr Pixel try_button{1165, 20};
constexpr Pixel pit_tool{94, 112};
constexpr Pixel checkpoint_tool{38, 436};
constexpr Patch tool_pictures{{14, 86}, 216, 200};

// The centre of a field of the blank board.
Pixel on_field(int x, int y) {
  return {426 + x * 407 / 10, 620 - y * 407 / 10};
}

Patch patch_of(int x, int y) {
  const Pixel centre = on_field(x, y);
  return {{centre.x - 10, centre.y - 10}, 20, 20};
}

TEST_F(Window, TheEditorPaintsUndoesSavesAndTries) {
  const std::string file = folder.path("yard.json");
  Process program = open({"board", "edit", file});
  const Image blank = see(program, "the editor is open", [](const Image& screen) {
    return screen.has_color(try_button, palette::accent) &&
           screen.part(tool_pictures).shows_a_scene();
  });
  const auto painted = [&](int x, int y, bool is) {
    return [&blank, x, y, is](const Image& screen) {
      return (changed(patch_of(x, y), blank, screen) > few_pixels) == is;
    };
  };
  drag(on_field(2, 3), on_field(6, 3));
  see(program, "the belt is drawn", painted(4, 3, true));
  click(pit_tool);
  click(on_field(8, 8));
  see(program, "the pit is drawn", painted(8, 8, true));
  press({"ctrl+z"});
  see(program, "the pit is gone", painted(8, 8, false));
  click(checkpoint_tool);
  click(on_field(1, 1));
  click(on_field(9, 9));
  press({"ctrl+s"});
  program.wait_until("it is saved", [&] { return std::filesystem::exists(file); });
  const Board saved = load_board(file);
  EXPECT_EQ(*saved.field({4, 3}), (Field{Floor::belt, Direction::east}));
  EXPECT_EQ(*saved.field({8, 8}), Field{});
  EXPECT_EQ(saved.checkpoints(), (std::vector<Point>{{1, 1}, {9, 9}}));

  click(try_button);
  see_a_race(program);
  press({"ctrl+5"});
  see(program, "the editor has the board still", [&](const Image& screen) {
    return screen.has_color(try_button, palette::accent) && painted(4, 3, true)(screen);
  });
}

}  // namespace
}  // namespace rally
