// The window as a desktop program, for a user whose locale has a decimal comma.
#include "host/files/user_folders.hpp"
#include "tests/end_to_end/window_driver.hpp"
#include "tests/support/places.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

class GermanDesktop : public Window {
 protected:
  GermanDesktop() {
    output_of({"localedef", "-i", "de_DE", "-f", "UTF-8", folder.path("de_DE.UTF-8")});
  }

  Words in_german(const Words& command) {
    return Words{"env", "LOCPATH=" + folder.path(""), "LC_ALL=de_DE.UTF-8"} + command;
  }

  void enter(const std::string& text) {
    output_of(in_german({"xdotool", "type", text + "\r"}), {.display = display()});
  }

  void wait_for_file(Process& program, const std::string& name) {
    program.wait_until(name + " is saved", [&] { return exists(name); });
  }
};

TEST_F(GermanDesktop, OpensSavesAndQuitsByKeysAndRemembersTheFiles) {
  ASSERT_EQ(output_of(in_german({"locale", "decimal_point"})), ",\n");
  const Words match{PROGRAM, "play", "--headless", "--rounds", "1", "--json", "--record", "a.mcap"};
  EXPECT_TRUE(
      json_of(Process(in_german(match), {folder.path(".")}).finish())["seconds"].is_number_float());
  std::filesystem::rename(folder.path("a.mcap"), folder.path("a Köln 盤.mcap"));

  Process program(in_german({PROGRAM, "start"}), {folder.path("."), display()});
  see(program, "the start screen is shown", shows(controls::new_match_on_start, palette::accent));
  press({"ctrl+o", "a", "Tab", "Return"});
  see(program, "the replay is shown", is_open);
  press({"ctrl+s"});
  enter("copy");
  wait_for_file(program, "copy.mcap");
  EXPECT_EQ(folder.read("copy.mcap"), folder.read("a Köln 盤.mcap"));

  press({"ctrl+4", "Tab"});
  click(controls::first_world_field);
  enter("12,1");
  press({"ctrl+q", "Return"});
  enter("welt");
  EXPECT_EQ(program.finish().status, 0);
  EXPECT_EQ(load_condition(folder.path("welt.toml")).left_wheel_mm, 12.1);
  EXPECT_THAT(output_of({"cat", settings_folder() / "settings.toml"}), HasSubstr("a Köln 盤.mcap"));
}

}  // namespace
}  // namespace rally
