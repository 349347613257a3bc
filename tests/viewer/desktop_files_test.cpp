// The choice of a file, and the file of settings.
#include <gmock/gmock.h>

#include "../support/scratch_folder.hpp"
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/settings_store.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
 protected:
  FileChoice choice_to(FileRequest::Purpose purpose, const std::string& name = "") {
    return {{purpose, "", {filter_for(FileKind::board)}, name}, folder.path("")};
  }

  static std::vector<std::string> names_in(const FileChoice& choice) {
    std::vector<std::string> names;
    for (const FolderEntry& entry : choice.entries()) {
      names.push_back(entry.name);
    }
    return names;
  }

  static std::optional<fs::path> typed(FileChoice& choice, const std::string& name) {
    choice.type(name);
    return choice.accept();
  }

  SettingsStore store() { return SettingsStore(folder.path("settings.toml")); }

  ScratchFolder folder;
};

TEST_F(Files, ListsFoldersFirstNumbersByValueAndOnlyWhatIsAskedFor) {
  for (const char* name : {"b10.json", "B2.TMX", "a.txt", ".hidden.json", "Ωμέγα.json"}) {
    folder.write(name, "");
  }
  fs::create_directory(folder.path("z"));
  FileChoice choice = choice_to(FileRequest::Purpose::open);
  EXPECT_THAT(names_in(choice), ElementsAre("z", "B2.TMX", "b10.json", "Ωμέγα.json"));
  choice.choose_filter(1);
  choice.show_hidden(true);
  EXPECT_EQ(choice.entries().size(), 6U);
  choice.step(1);
  EXPECT_EQ(choice.accept(), std::nullopt);
  EXPECT_EQ(choice.folder(), folder.path("z"));
  choice.go_up();
  EXPECT_EQ(choice.selected(), 0);
  choice.step(100);
  EXPECT_EQ(choice.accept(), folder.path("Ωμέγα.json"));
}

TEST_F(Files, SaysWhatIsWrongWithATypedPathAndStaysInItsFolder) {
  fs::create_directory_symlink("loop", folder.path("loop"));
  FileChoice choice = choice_to(FileRequest::Purpose::open);
  const fs::path start = choice.folder();
  for (const auto& [name, cause] :
       {std::pair("none.json", "No such file"), std::pair("loop/", "cannot read the folder"),
        std::pair("/dev/null", "not a plain file"), std::pair(" ", "choose a file")}) {
    EXPECT_EQ(typed(choice, name), std::nullopt);
    EXPECT_THAT(choice.error(), HasSubstr(cause));
    EXPECT_EQ(choice.folder(), start);
  }
}

TEST_F(Files, SavesWithAnExtensionInANewFolderAndAsksBeforeReplacing) {
  FileChoice choice = choice_to(FileRequest::Purpose::save, "board.json");
  choice.make_folder("盤面");
  EXPECT_EQ(choice.accept(), folder.path("盤面/board.json"));
  EXPECT_EQ(typed(choice, "../v1.5"), folder.path("v1.5.json"));
  EXPECT_EQ(typed(choice, "nowhere/a"), std::nullopt);
  EXPECT_THAT(choice.error(), HasSubstr("there is no folder"));
  folder.write("盤面/old.json", "");
  EXPECT_EQ(typed(choice, "old"), std::nullopt);
  EXPECT_EQ(choice.to_replace(), folder.path("盤面/old.json"));
  choice.type("other");
  EXPECT_EQ(choice.to_replace(), std::nullopt);
}

TEST_F(Files, CompletesWholeLettersAndKnowsTheHome) {
  folder.write("xä.json", "");
  folder.write("xö.json", "");
  FileChoice choice = choice_to(FileRequest::Purpose::open);
  choice.complete();
  EXPECT_EQ(choice.name(), "x");
  EXPECT_EQ(abbreviated(expanded("~/a")), "~/a");
  EXPECT_EQ(expanded("~a"), "~a");
}

TEST_F(Files, SettingsComeBackButNotAPathThatIsNoText) {
  Settings settings{
      .window_width = 1500, .layout = {150, 400, 30}, .last_folder = "/tmp/Київ \"1\""};
  settings.recent_files = {"/a/盤.mcap", "/a/\xff.mcap", "/a/line\nbreak"};
  store().save(settings);
  const SettingsStore again = store();
  EXPECT_EQ(again.complaint(), "");
  EXPECT_EQ(again.settings().window_width, 1500);
  EXPECT_EQ(again.settings().layout, settings.layout);
  EXPECT_EQ(again.settings().last_folder, settings.last_folder);
  EXPECT_THAT(again.settings().recent_files, ElementsAre("/a/盤.mcap", "/a/line\nbreak"));
}

TEST_F(Files, TwoWindowsKeepEachOthersChanges) {
  folder.write("settings.toml", "recent_files = ['/b', '/a']\nof_a_later_day = 1\n");
  SettingsStore one = store();
  SettingsStore other = store();
  Settings first = one.settings();
  first.recent_files = {"/one", "/b", "/a"};
  first.window_width = 1400;
  one.save(first);
  Settings second = other.settings();
  second.recent_files = {"/other", "/a", "/b"};
  second.layout.side_width = 400;
  other.save(second);

  const Settings both = store().settings();
  EXPECT_THAT(both.recent_files, ElementsAre("/other", "/a", "/one", "/b"));
  EXPECT_EQ(both.window_width, 1400);
  EXPECT_EQ(both.layout.side_width, 400);
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("of_a_later_day = 1"));
}

TEST_F(Files, DamagedNewerAndUnfitSettingsGetAMessageAndAreNotLost) {
  const Settings changed{.window_height = 800};
  folder.write("settings.toml", "window_width = 1500\n[");
  SettingsStore damaged = store();
  EXPECT_THAT(damaged.complaint(), HasSubstr("line 2"));
  damaged.save(changed);
  EXPECT_EQ(folder.read("settings.toml.damaged"), "window_width = 1500\n[");
  EXPECT_EQ(store().settings().window_height, 800);

  folder.write("settings.toml", "version = 2\nwindow_width = 1500\n");
  SettingsStore newer = store();
  EXPECT_THAT(newer.complaint(), HasSubstr("newer rallytwin"));
  EXPECT_EQ(newer.settings().window_width, Settings{}.window_width);
  newer.save(changed);
  EXPECT_EQ(folder.read("settings.toml"), "version = 2\nwindow_width = 1500\n");

  folder.write("settings.toml", "window_width = 5\nscale_percent = 'big'\nwindow_height = 900\n");
  EXPECT_THAT(store().complaint(), HasSubstr("window_width, scale_percent"));
  EXPECT_EQ(store().settings().window_height, 900);
}

}  // namespace
}  // namespace rally
