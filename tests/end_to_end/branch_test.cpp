#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Branching = ProgramTest;

TEST_F(Branching, PlaysOnAlikeOrDifferentlyAndLeavesTheFileAlone) {
  const Json whole = play({"--seed", "7", "--rounds", "5", "--record", "match.mcap"});
  const std::string recorded = folder.read("match.mcap");
  const Words branch{"--branch", "match.mcap", "--at", "r3"};
  EXPECT_EQ(play(branch)["digest"], whole["digest"]);
  EXPECT_NE(play(branch + Words{"--seats", "random,planner,planner,planner"})["digest"],
            whole["digest"]);
  const Json redealt = play(branch + Words{"--seed", "8", "--record", "branch.mcap"});
  EXPECT_NE(redealt["digest"], whole["digest"]);
  EXPECT_EQ(play({"--branch", "branch.mcap", "--at", "r4.2"})["digest"], redealt["digest"]);

  const auto refused = [&](const Words& options, const std::string& words) {
    EXPECT_THAT(run(Words{"play", "--headless"} + options), ends_in_error(2, words));
  };
  refused(branch + Words{"--seats", "planner"}, "has 4 seats");
  refused(branch + Words{"--record", "./match.mcap"}, "the recording to branch from");
  refused(branch + Words{"--board", "sprint"}, "--branch");
  refused({"--branch", "match.mcap"}, "--at");
  refused({"--branch", "branch.mcap", "--at", "r2"}, "not in the recording");
  EXPECT_EQ(folder.read("match.mcap"), recorded);
}

}  // namespace
}  // namespace rally
