// The installed program, away from its checkout.
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Installed = ProgramTest;

TEST_F(Installed, RunsFromAnotherFolderWithItsOwnFilesAfterItIsMoved) {
  const auto in_folder = [&](const Words& words) {
    return Process(words, {folder.path(".")}).finish();
  };
  ASSERT_EQ(in_folder({"cmake", "--install", BUILD_DIR, "--prefix", "first"}).status, 0);
  std::filesystem::rename(folder.path("first"), folder.path("prefix \u00e4"));
  const std::filesystem::path prefix = folder.path("prefix \u00e4");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(prefix)) {
    EXPECT_FALSE(entry.is_symlink()) << entry;
  }
  for (const char* file : {"applications/rallytwin.desktop", "doc/rallytwin/docs/commands.md",
                           "rallytwin/firmware/robot.hex", "rallytwin/firmware/tile.elf"}) {
    EXPECT_TRUE(std::filesystem::exists(prefix / "share" / file)) << file;
  }
  EXPECT_THAT(in_folder({"zcat", prefix / "share/man/man1/rallytwin.1.gz"}).out,
              HasSubstr("Compare strategies"));

  const Words program{prefix / "bin/rallytwin"};
  EXPECT_EQ(in_folder(program + Words{"--version"}).out, run({"--version"}).out);
  const Words match{"--board", "sprint",   "--seats", "agent",  "--agent",
                    "example", "--rounds", "1",       "--seed", "1"};
  EXPECT_EQ(json_of(in_folder(
                program + Words{"play", "--headless", "--json", "--chips", "--record", "a.mcap"} +
                match))["digest"],
            play(match)["digest"]);
  EXPECT_EQ(in_folder(program + Words{"export", "a.mcap", "a.png"}).status, 0);
  EXPECT_TRUE(exists("a.png"));
}

}  // namespace
}  // namespace rally
