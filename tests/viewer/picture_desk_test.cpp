// The window's part in the picture: its menu entries, and the panels that it keeps.
#include "viewer/panels/picture_desk.hpp"

#include <backends/imgui_impl_opengl3.h>

#include "../support/scratch_folder.hpp"
#include "tests/viewer/pictures.hpp"
#include "viewer/panels/panel_cache.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/scene/own_models.hpp"

namespace rally::picture_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PictureMenu : public testing::Test {
 protected:
  MenuEntry entry(const std::string& label) {
    MenuEntries entries;
    desk.add_to(entries);
    return entries.at(std::ranges::find(entries, label, &MenuEntry::label) - entries.begin());
  }

  [[nodiscard]] Extent robot() const {
    return desk.style().models->instead_of(Model::robot_1)->back().extent();
  }

  ScratchFolder folder;
  std::string plank = folder.write("plank.obj", "v 0 0 0\nv 4 0 1\nv 0 2 1\nf 1 2 3\n");
  Shell shell;
  PictureDesk desk{shell};
};

TEST_F(PictureMenu, AQualityFromTheCommandLineIsNotRememberedAndAChosenOneIs) {
  desk.start({.quality = Quality::best}, Quality::fast);
  EXPECT_TRUE(entry("Best").checked);
  EXPECT_FALSE(entry("Automatic (Fast)").checked);
  EXPECT_EQ(shell.settings.quality, Quality::automatic);
  entry("Balanced").run();
  EXPECT_EQ(desk.style().quality, Quality::balanced);
  EXPECT_EQ(shell.settings.quality, Quality::balanced);
}

TEST_F(PictureMenu, AModelIsChosenTurnedRememberedAndPutAway) {
  desk.start({}, Quality::fast);
  entry("All robots…").run();
  EXPECT_TRUE(shell.files.is_open());
  desk.use_model({"robot", plank});
  EXPECT_GT(robot().size().y, robot().size().x);
  entry("Turn plank.obj").run();
  EXPECT_GT(robot().size().x, robot().size().y);
  EXPECT_THAT(shell.settings.models, ElementsAre("robot=" + plank + ",up=y,turn=90"));

  EXPECT_THROW(desk.use_model({"robot", folder.write("empty.stl", "")}), std::invalid_argument);
  desk.start({}, Quality::fast);
  EXPECT_GT(robot().size().x, robot().size().y);
  entry("Use the built-in models").run();
  EXPECT_EQ(desk.style().models->instead_of(Model::robot_1), nullptr);
  EXPECT_TRUE(shell.settings.models.empty());
}

TEST_F(PictureMenu, ABrokenModelIsToldOfAndTheOthersAreUsed) {
  desk.start({.models = {{"wall", folder.write("empty.stl", "")}, {"robot", plank}}},
             Quality::fast);
  ASSERT_EQ(shell.toasts.shown().size(), 1U);
  EXPECT_THAT(shell.toasts.shown()[0].words, HasSubstr("empty.stl as the wall: the file is empty"));
  EXPECT_FALSE(entry("Wall…").checked);
  EXPECT_TRUE(entry("All robots…").checked);
}

// One pane stays, one counts, and a third comes, wanders over the view's edge and goes.
ImDrawData& panes_in_frame(int frame) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  for (int pane = 0; pane < (frame >= 3 && frame < 7 ? 3 : 2); ++pane) {
    ImGui::SetNextWindowPos(pane < 2 ? ImVec2(420, 10 + 200 * pane) : ImVec2(70 * frame, 230));
    ImGui::SetNextWindowSize({150, 100});
    ImGui::Begin(std::to_string(pane).c_str());
    ImGui::Text("%d", pane == 1 ? frame / 2 : 0);
    ImGui::End();
  }
  ImGui::Render();
  return *ImGui::GetDrawData();
}

TEST_F(Pictures, KeptPanelsLookAsIfTheyWereDrawnAnew) {
  const Theme theme(1);
  ImGui::GetIO().DisplaySize = {side, side};
  ImGui_ImplOpenGL3_Init("#version 330 core");
  PanelCache cache;
  const Viewport place{20, 100, 380, 450};
  const auto begin = [&] {
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    view.draw(Snapshot{}, View{}, place);
  };
  for (int frame = 0; frame < 9; ++frame) {
    ImDrawData& data = panes_in_frame(frame);
    begin();
    cache.draw(data, place, {0, 0, 1, 1});
    const Pixels kept = read({});
    begin();
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    EXPECT_TRUE(kept.rows == read({}).rows) << "frame " << frame;
  }
  ImGui_ImplOpenGL3_Shutdown();
}

}  // namespace
}  // namespace rally::picture_test
