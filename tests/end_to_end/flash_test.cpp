#include "../support/test_image.hpp"
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Flash = ProgramTest;

TEST_F(Flash, UpdatesAServedBoardToTheShippedImageAndListsIt) {
  Process server = start({"serve", "--pty", "board", "--board", "sprint", "--speed", "50"});
  wait_until_serving(server);
  EXPECT_THAT(run({"flash", "--list", "--port", "board"}).out, HasSubstr("(parking)"));
  const Json result = json({"flash", "--port", "board"});
  EXPECT_EQ("rallytwin " + result["image"]["number"].get<std::string>() + "\n",
            run({"--version"}).out);
  const Json listed = json({"flash", "--list", "--port", "board"});
  ASSERT_GT(listed["tiles"].size(), 1);
  for (std::size_t number = 0; number < listed["tiles"].size(); ++number) {
    EXPECT_EQ(result["tiles"][number]["updated"], true);
    EXPECT_EQ(listed["tiles"][number]["version"], result["image"]);
  }
  EXPECT_THAT(run({"flash", "--port", "board"}).out, HasSubstr("already"));
}

TEST_F(Flash, CanBeInterruptedAndRunAgain) {
  folder.write("next.bin", random_image(30'000, 2));
  Process server = start({"serve", "--pty", "board", "--board", "sprint", "--speed", "10"});
  wait_until_serving(server);
  Process flash = start({"flash", "next.bin", "--port", "board"});
  flash.wait_until("it sends", [&] { return flash.err().find("Sending") != std::string::npos; });
  server.signal(SIGSTOP);
  EXPECT_THAT(flash.stop(SIGINT), ends_in_error(1, "running this again"));
  server.signal(SIGCONT);
  EXPECT_THAT(run({"flash", "next.bin", "--port", "board"}).out, HasSubstr("2.0.0"));
}

TEST_F(Flash, RefusesBadInputBeforeItOpensThePort) {
  folder.write("notes.txt", "no image");
  EXPECT_THAT(run({"flash", "notes.txt", "--port", "none"}), ends_in_error(2, "notes.txt: "));
  EXPECT_THAT(run({"flash", "absent.bin", "--port", "none"}), ends_in_error(2, "cannot read"));
  EXPECT_THAT(run({"flash", "a.bin", "--list", "--port", "none"}), ends_in_error(2, "--list"));
  EXPECT_THAT(run({"flash"}), ends_in_error(2, "--port"));
}

}  // namespace
}  // namespace rally
