// Players' programs, as their users run them.
#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

const std::string example = SOURCE_DIR "/assets/agents/example.py";

using AgentSeats = ProgramTest;

TEST_F(AgentSeats, TwoExamplesPlayEachOtherAndOneIsKilledAndJoinsAgain) {
  const Words match{"--board", "sprint", "--seed", "4", "--rounds", "4", "--answer-limit", "120"};
  Process master = start(Words{"play", "--headless", "--json", "--seats", "remote,remote",
                               "--tokens", "seats.json", "--record", "m.mcap"} +
                         match);
  master.wait_until("it has written the tokens", [&] { return exists("seats.json"); });
  namespace fs = std::filesystem;
  EXPECT_EQ(fs::status(folder.path("seats.json")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  const Json seats = Json::parse(folder.read("seats.json"));
  const auto command = [&](const char* seat) {
    return Words{"python3", example, seats["address"], seats["tokens"][seat]};
  };
  const auto told = [&](const std::string& words) {
    master.wait_until(words, [&] { return master.err().find(words) != std::string::npos; });
  };
  // It stands still, so that the match is under way and cannot end before it is killed.
  Process doomed(command("1"));
  told("has joined in seat 1");
  doomed.signal(SIGSTOP);
  Process rival(command("2"));
  told("has joined in seat 2");
  wait_for_round(master, "m.mcap", 1);
  doomed.stop(SIGKILL);
  told("seat 1, round 1: its connection has ended");
  EXPECT_EQ(Process(command("1")).finish().status, 0);
  EXPECT_EQ(rival.finish().status, 0);

  const Ending ending = master.finish();
  EXPECT_THAT(ending.err, HasSubstr("the errors of seat 1: 1 crash\n"));
  EXPECT_THAT(ending.err, testing::Not(HasSubstr(seats["tokens"]["1"].get<std::string>())));
  const Json unbroken = play(match + Words{"--seats", "agent,agent", "--agent", "example"});
  EXPECT_EQ(json_of(ending)["digest"], unbroken["digest"]);
  EXPECT_EQ(json_of(ending)["robots"], unbroken["robots"]);
}

TEST_F(AgentSeats, ARecordingNeedsNoAgentAndNeverStartsOne) {
  folder.write("my agent.sh", "echo started >>starts; exec python3 " + example);
  const Words agent{"--agent", "sh 'my agent.sh'"};
  const Json cut = play(agent + Words{"--rounds", "3", "--seconds", "70", "--record", "m.mcap"});
  ASSERT_EQ(cut["finished"], false);
  EXPECT_EQ(json({"info", "m.mcap"})["robots"], cut["robots"]);
  EXPECT_THAT(run({"play", "--headless", "--resume", "m.mcap"}),
              ends_in_error(2, "1 'agent' seat and 0 commands"));
  EXPECT_EQ(play({"--branch", "m.mcap", "--at", "r1"})["finished"], true);
  EXPECT_EQ(folder.read("starts"), "started\n");
  EXPECT_EQ(play(agent + Words{"--resume", "m.mcap"})["digest"],
            play(agent + Words{"--rounds", "3"})["digest"]);
}

TEST_F(AgentSeats, PlayOnAPortAndOnAServedTwin) {
  const Words match{"--seats", "agent,planner",  "--agent", "example", "--rounds",
                    "1",       "--answer-limit", "120"};
  const Json on_twin = play(match);
  Process empty = start({"serve", "--pty", "a", "--speed", "max"});
  Process seated = start(Words{"serve", "--pty", "b", "--speed", "max"} + match);
  wait_until_serving(empty);
  wait_until_serving(seated);
  EXPECT_EQ(play(match + Words{"--port", "a", "--no-record"})["digest"], on_twin["digest"]);
  EXPECT_EQ(json({"watch", "--headless", "--port", "b", "--no-record"})["digest"],
            on_twin["digest"]);
}

TEST_F(AgentSeats, BadOptionsAreRefusedBeforeTheMatch) {
  const auto refused = [&](const Words& options, const std::string& words) {
    EXPECT_THAT(run(Words{"play", "--headless"} + options), ends_in_error(2, words));
  };
  refused({"--seats", "agent"}, "give one --agent");
  refused({"--seats", "planner", "--agent", "example"}, "0 'agent' seats");
  refused({"--agent", "./absent"}, "there is no program");
  refused({"--tokens", "t.json"}, "needs a 'remote' seat");
  folder.write("mine.txt", "Ada 1234");
  refused({"--seats", "remote", "--wait", "0", "--tokens", "mine.txt"}, "would be replaced");
  EXPECT_EQ(folder.read("mine.txt"), "Ada 1234");
  refused({"--connect", "1", "--token", "t"}, "excludes");
}

}  // namespace
}  // namespace rally
