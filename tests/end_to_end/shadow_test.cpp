// `--shadow` and `--compare` on the command line.
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Shadowing = ProgramTest;

TEST_F(Shadowing, ListsTheSameDifferencesLiveAndFromTheRecording) {
  folder.write("shaky.toml",
               "[robot.2]\nheading_bound_deg = 15\ndistance_bound_mm = 3\n"
               "slip_percent = 10\n");
  const Json live =
      play({"--rounds", "6", "--condition", "shaky.toml", "--shadow", "--record", "a.mcap"});
  ASSERT_FALSE(live["differences"].empty());
  EXPECT_EQ(live["differences"][0]["seat"], 2);
  EXPECT_EQ(json({"info", "a.mcap", "--shadow"})["differences"], live["differences"]);
  EXPECT_THAT(run({"info", "a.mcap", "--shadow"}).out,
              HasSubstr(live["differences"][0]["text"].get<std::string>()));
  EXPECT_FALSE(json({"info", "a.mcap"}).contains("differences"));
}

TEST_F(Shadowing, AServedTwinAtSpeedRaisesNoFlagOfTheRules) {
  Process server = start(
      {"serve", "--pty", "board", "--seats", "planner,planner", "--rounds", "4", "--speed", "50"});
  wait_until_serving(server);
  const Json watched = json({"watch", "--port", "board", "--headless", "--shadow"});
  EXPECT_GT(watched.at("registers_checked"), 0);
  // A starved machine may well make it late.
  for (const Json& difference : watched.at("differences")) {
    EXPECT_EQ(difference["kind"], "late") << difference;
  }
}

TEST_F(Shadowing, ComparesRecordingsOfOneBoardOnly) {
  play({"--rounds", "2", "--record", "a.mcap"});
  play({"--rounds", "2", "--seed", "2", "--record", "b.mcap"});
  play({"--rounds", "1", "--board", "sprint", "--record", "c.mcap"});
  EXPECT_THAT(run({"info", "a.mcap", "--compare", "a.mcap"}).out,
              HasSubstr("No differences from a.mcap in 10 registers"));
  EXPECT_THAT(run({"info", "a.mcap", "--compare", "b.mcap"}).out, HasSubstr("The first:"));
  for (const char* command : {"info", "replay"}) {
    EXPECT_THAT(run({command, "a.mcap", "--compare", "c.mcap"}),
                ends_in_error(2, "different boards"));
  }
  EXPECT_THAT(run({"info", "a.mcap", "--compare", "none.mcap"}), ends_in_error(2, "none.mcap"));
}

}  // namespace
}  // namespace rally
