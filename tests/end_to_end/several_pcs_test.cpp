// Master and clients, each in a process of its own, on the pseudo-terminals of a served twin.
#include <regex>

#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using testing::Not;

class TwoPcs : public ProgramTest {
 protected:
  TwoPcs() { wait_until_serving(server); }

  Process start_playing(const std::string& port, const Words& options) {
    return start(Words{"play", "--headless", "--json", "--port", port} + options);
  }

  static void wait_until_told(Process& process, const std::string& words) {
    process.wait_until("it says " + words,
                       [&] { return process.err().find(words) != std::string::npos; });
  }

  Json digest_on_one_pc() {
    return play(Words{"--board", "sprint", "--seats", "planner,planner"} + match)["digest"];
  }

  const Words match{"--seed", "4", "--rounds", "4"};
  Process server =
      start({"serve", "--pty", "a", "--pty", "b", "--board", "sprint", "--speed", "max"});
};

TEST_F(TwoPcs, PlayAMatchOnTwoPseudoTerminals) {
  Process master = start_playing("a", Words{"--seats", "planner,client"} + match);
  wait_until_told(master, "waiting for other PCs to take seat 2");
  Process client = start_playing("b", {"--seats", "planner", "--names", "Second"});
  const Ending joined = client.finish();
  const Ending led = master.finish();
  EXPECT_EQ(json_of(led)["digest"], digest_on_one_pc());
  EXPECT_EQ(json_of(joined)["digest"], json_of(led)["digest"]);
  EXPECT_EQ(json_of(joined)["finished"], true);
  EXPECT_THAT(joined.err, HasSubstr("joined the master's match in seat 2"));
  EXPECT_THAT(joined.err, HasSubstr("recording to"));
  EXPECT_THAT(joined.err, Not(HasSubstr("--resume")));
  EXPECT_THAT(led.err, Not(HasSubstr("stands in")));
}

TEST_F(TwoPcs, AKilledMasterResumesFromItsOwnRecordingAndTheClientCarriesOn) {
  Process client = start_playing("b", {"--join"});
  Process master = start_playing("a", Words{"--seats", "planner,client"} + match);
  wait_until_told(master, "goes on from it");
  client.signal(SIGSTOP);  // so that the match cannot end first
  const std::string told = master.stop(SIGKILL).err;
  client.signal(SIGCONT);
  std::smatch file;
  ASSERT_TRUE(std::regex_search(told, file, std::regex("recording to (.*/recordings/.*\\.mcap)")));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file.str(1)).permissions(),
            perms::owner_read | perms::owner_write);
  std::filesystem::copy_file(file.str(1), folder.path("killed.mcap"));
  const std::string recorded = folder.read("killed.mcap");
  const Words resume{"play", "--headless", "--resume", "killed.mcap"};
  EXPECT_THAT(run(resume + Words{"--record", "./killed.mcap"}),
              ends_in_error(2, "the recording to resume"));
  EXPECT_THAT(run({"info", "killed.mcap"}).out, Not(HasSubstr("seed")));

  const Json expected = digest_on_one_pc();
  EXPECT_EQ(json(resume + Words{"--port", "a", "--record", "rest.mcap"})["digest"], expected);
  EXPECT_EQ(json_of(client.finish())["digest"], expected);
  EXPECT_EQ(json(resume)["digest"], expected) << "on the twin";
  EXPECT_EQ(folder.read("killed.mcap"), recorded);
  EXPECT_THAT(run({"play", "--headless", "--resume", "rest.mcap"}), ends_in_error(2, "is over"));
}

TEST_F(TwoPcs, AMatchWithOthersHasASecretSeedThatIsToldAtTheEnd) {
  const Words options{"--seats", "planner,client", "--wait", "0", "--rounds", "1"};
  const Ending first = start_playing("a", options).finish();
  std::smatch seed;
  ASSERT_TRUE(std::regex_search(first.err, seed, std::regex("the seed was ([0-9]+)\n$")));
  EXPECT_THAT(start_playing("a", options).finish().err, Not(HasSubstr(seed.str(0))));
  EXPECT_EQ(play({"--board", "sprint", "--seats", "planner,planner", "--rounds", "1", "--seed",
                  seed.str(1)})["digest"],
            json_of(first)["digest"]);
}

using SeatsNobodyCouldPlay = ProgramTest;

TEST_F(SeatsNobodyCouldPlay, AreRefused) {
  EXPECT_THAT(run({"play", "--headless", "--seats", "human"}), ends_in_error(2, "in the window"));
  EXPECT_THAT(run({"serve", "--pty", "a", "--seats", "human"}), ends_in_error(2, "only bots"));
  EXPECT_THAT(run({"play", "--headless", "--seats", "client"}), ends_in_error(2, "need a port"));
  EXPECT_THAT(run({"play", "--join"}), ends_in_error(2, "--port"));
}

}  // namespace
}  // namespace rally
