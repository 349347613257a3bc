// The menu, the start screen, the dialogs and the splitters, driven with no window.
#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/parameters/parameter_file.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/help_sheet.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Spot file_menu{56, 14};
constexpr Spot second_menu_line{90, 67};
constexpr Spot watch_bots{400, 274};
constexpr Spot address_field{300, 494};
constexpr Spot token_field{430, 494};
constexpr Spot player_field{550, 494};
constexpr Spot first_recent_file{900, 276};
constexpr Spot go_on_anyway{690, 416};
constexpr Spot tuning_field{1150, 179};
constexpr Spot second_file_row{600, 246};
constexpr Spot replace_button{848, 597};

class DesktopHabits : public Panels {
 protected:
  DesktopHabits()
      : Panels({}, {.launch = [this](const SessionSpec& spec) { launched.push_back(spec); }},
               {.has_session = [this] { return has_session; },
                .open_replay = [this](const std::string& file) { open_replay(file); },
                .save_recording = [this](const std::string& file) { saved.push_back(file); },
                .close_session = [this] { has_session = false; },
                .make_room = [](float) { return 1.5F; }}) {
    shell().settings.last_folder = folder.path("");
  }

  void open_replay(const std::string& file) {
    if (file.ends_with("bad.mcap")) {
      throw std::invalid_argument(file + " is no MCAP file");
    }
    opened.push_back(file);
  }

  void key(const std::string& name) {
    input.press_key(name);
    settle();
  }

  void drop(const std::string& file) {
    workspace.drop(std::array{file});
    settle();
  }

  Shell& shell() { return workspace.shell(); }
  std::string toast() { return shell().toasts.shown().back().words; }

  ScratchFolder folder;
  bool has_session = true;
  std::vector<SessionSpec> launched;
  std::vector<std::string> opened;
  std::vector<std::string> saved;
};

TEST_F(DesktopHabits, OpensAFileFromTheMenuByTypingItsName) {
  const std::string file = folder.write("Zürich 盤面.mcap", "x");
  click(file_menu);
  click(second_menu_line);
  ASSERT_TRUE(shell().files.is_open());
  key("Space");
  for (const char32_t letter : std::u32string(U"Zürich 盤")) {
    input.type(letter);
  }
  press(ImGuiKey_Tab);
  press(ImGuiKey_Enter);
  EXPECT_THAT(opened, ElementsAre(file));
  EXPECT_THAT(shell().settings.recent_files, ElementsAre(file));
  EXPECT_FALSE(shell().files.is_open());
  EXPECT_THAT(log.take(), IsEmpty()) << "keys in the dialog are no shortcuts";
}

TEST_F(DesktopHabits, TheDialogTakesArrowsAndDoubleClicksAndStaysOpenOnABadFile) {
  folder.write("bad.mcap", "x");
  const std::string good = folder.write("good.mcap", "x");
  key("Ctrl+O");
  press(ImGuiKey_DownArrow);
  press(ImGuiKey_Enter);
  EXPECT_THAT(shell().files.choice().error(), HasSubstr("bad.mcap is no MCAP file"));
  click(second_file_row);
  EXPECT_EQ(shell().files.choice().name(), "good.mcap");
  click(second_file_row);
  EXPECT_THAT(opened, ElementsAre(good));
}

TEST_F(DesktopHabits, SavesOverAFileOnlyWhenToldTo) {
  const std::string file = folder.write("final.mcap", "x");
  key("Ctrl+S");
  enter("final");
  press(ImGuiKey_Enter);
  EXPECT_THAT(saved, IsEmpty());
  press(ImGuiKey_Enter);
  click(replace_button);
  EXPECT_THAT(saved, ElementsAre(file));
}

TEST_F(DesktopHabits, ADroppedFileGoesWhereItBelongsAndABadOneChangesNothing) {
  drop(folder.write("notes.txt", "x"));
  EXPECT_THAT(toast(), HasSubstr("it is no recording"));
  drop(folder.path("gone.mcap"));
  EXPECT_THAT(toast(), HasSubstr("No such file"));
  drop(folder.write("board.json", "[1,"));
  EXPECT_THAT(toast(), HasSubstr("board.json"));
  EXPECT_TRUE(workspace.shows_board());
  EXPECT_THAT(shell().settings.recent_files, IsEmpty());

  drop(folder.write("SET.TOML", "steps_per_field = 790\n"));
  EXPECT_EQ(workspace.shown(), Shown::tuning);
  EXPECT_EQ(workspace.tuning().desk().setup().parameters[Parameter::steps_per_field], 790);
  drop(folder.write("no extension", "\x89MCAP0\r\n"));
  EXPECT_EQ(opened.size(), 1U);
  save_board(load_board("sprint"), folder.path("board.json"));
  drop(folder.path("board.json"));
  EXPECT_TRUE(workspace.lobby().dialog().is_open());
}

TEST_F(DesktopHabits, TheStartScreenLeadsToTheTwinAnotherPcAndARecentFile) {
  const std::string file = folder.write("old.mcap", "x");
  shell().note_recent(file);
  shell().note_recent(folder.path("gone.mcap"));
  click(home_button);
  key("Space");
  EXPECT_THAT(log.take(), IsEmpty());
  click(watch_bots);
  EXPECT_TRUE(launched.at(0).match->loop);
  EXPECT_FALSE(workspace.shows_start());

  click(home_button);
  click(address_field);
  enter("no port");
  EXPECT_TRUE(shell().toasts.shown().at(0).bad);
  click(address_field);
  enter(" 4711 ");
  EXPECT_EQ(std::get<RemoteSpec>(launched.at(1).board).address.port, 4711);

  key("Ctrl+W");
  EXPECT_TRUE(workspace.shows_start());
  click(first_recent_file);
  EXPECT_THAT(opened, ElementsAre(file));
}

TEST_F(DesktopHabits, TheStartScreenTakesARemoteSeatWithItsToken) {
  click(home_button);
  type(address_field, "4711");
  type(token_field, " c0ffee ");
  click(player_field);
  enter("Guest");
  const auto& remote = std::get<RemoteSpec>(launched.at(0).board);
  EXPECT_EQ(remote.address.port, 4711);
  EXPECT_EQ(remote.token, "c0ffee");
  EXPECT_EQ(remote.name, "Guest");
}

TEST_F(DesktopHabits, AsksBeforeItEndsAMatchOfPeople) {
  snapshot.own_seats = {{}};
  snapshot.timeline.marks = std::make_shared<std::vector<Mark>>();
  for (const char* name : {"Ctrl+Q", "Ctrl+W"}) {
    key(name);
    ASSERT_TRUE(shell().unsaved.asking());
    press(ImGuiKey_Enter);
    EXPECT_TRUE(has_session && !workspace.has_quit());
  }
  drop(folder.write("m.mcap", "x"));
  EXPECT_THAT(opened, IsEmpty());
  click(go_on_anyway);
  EXPECT_EQ(opened.size(), 1U);
}

TEST_F(DesktopHabits, QuitsOnlyOnceUnsavedValuesAreSaved) {
  key("Ctrl+4");
  type(tuning_field, "791");
  press(ImGuiKey_Enter);
  key("Ctrl+Q");
  press(ImGuiKey_Enter);
  ASSERT_TRUE(shell().files.is_open());
  press(ImGuiKey_Escape);
  EXPECT_FALSE(workspace.has_quit());

  key("Ctrl+Q");
  input.press(EditKey{ImGuiKey_Enter});
  enter("mine");  // from the dialog's first frame on
  EXPECT_TRUE(workspace.has_quit());
  EXPECT_EQ(load_parameters(folder.path("mine.toml"))[Parameter::steps_per_field], 791);
}

TEST_F(DesktopHabits, AnExportAsksForItsNameAndQuittingAsksAboutIt) {
  snapshot.timeline.end = std::chrono::hours(1);
  workspace.exporter().open(true, CameraRig(), {}, {});
  settle();
  press(ImGuiKey_Enter);
  ASSERT_TRUE(shell().files.is_open());
  press(ImGuiKey_Enter);
  ASSERT_TRUE(workspace.exporter().working());
  key("Ctrl+Q");
  EXPECT_TRUE(shell().unsaved.asking());
  EXPECT_FALSE(workspace.has_quit());
}

TEST_F(DesktopHabits, SplittersAndScaleKeepToTheirLimits) {
  const LayoutChoice& choice = shell().settings.layout;
  drag({940, 400}, {880, 400});
  EXPECT_EQ(choice.side_width, 400);
  EXPECT_EQ(workspace.view_place().width, 880);
  drag({880, 400}, {1270, 400});
  EXPECT_EQ(choice.side_width, min_side_width);
  key("Ctrl+3");
  drag({400, workspace.view_place().bottom()}, {400, 0});
  EXPECT_EQ(choice.lower_percent, max_lower_percent);

  size_px = {1920, 1080};
  key("Ctrl+Shift+=");
  EXPECT_EQ(choice.scale_percent, 150);
  key("Ctrl++");
  EXPECT_EQ(choice.scale_percent, 150);
  EXPECT_THAT(toast(), HasSubstr("150 % at most"));
  EXPECT_EQ(layout_for(1280, 720, choice).scale, 1) << "a small window holds every control";
  EXPECT_EQ(layout_for(2560, 1440, {}, 2).scale, 2);
}

TEST_F(DesktopHabits, TheHelpFitsTheSmallestWindowAndNoKeyHasTwoMeanings) {
  ImGui::GetIO().DisplaySize = {min_window_width, min_window_height};
  ImGui::NewFrame();
  const Pane pane(theme, "help", {0, 0, min_window_width, min_window_height});
  for (int number = 0; number <= std::ssize(workspace_names); ++number) {
    const auto shown = static_cast<Shown>(number % workspace_names.size());
    const auto groups = key_groups_of(shown, number == std::ssize(workspace_names));
    EXPECT_LE(help_layout(pane, groups).width, min_window_width) << number;
    EXPECT_LE(help_layout(pane, groups).height, min_window_height) << number;
    for (const KeyGroup* group : groups) {
      for (const KeyRow& row : group->rows) {
        for (const Shortcut shortcut : row.shortcuts) {
          EXPECT_NE(key_for(shortcut, shown), "") << row.keys;
        }
      }
    }
  }
  EXPECT_EQ(shortcut_for("Shift+Left", Shown::match, true), Shortcut::previous_move);
  EXPECT_EQ(shortcut_for("Space", Shown::match, true), std::nullopt);
  EXPECT_EQ(shortcut_for("Ctrl+Space", Shown::match), std::nullopt);
}

TEST_F(DesktopHabits, FontsGainTheLettersThatAreShown) {
  snapshot.title = "Zürich Αθήνα Київ";
  settle();
  EXPECT_FALSE(theme.lacks_letters());
  snapshot.title = "Việt 盤面 한";
  settle();
  ASSERT_TRUE(theme.lacks_letters());
  theme.set_scale(1);
  for (const ImWchar letter : {u'ệ', u'盤', u'한'}) {
    EXPECT_NE(theme.font(Font::strong)->FindGlyphNoFallback(letter), nullptr) << letter;
  }
  EXPECT_FALSE(theme.lacks_letters());
}

}  // namespace
}  // namespace rally
