// Tournaments and sweeps as scripts run them.
#include <algorithm>

#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

class TournamentCommand : public ProgramTest {
 protected:
  // Its third entrant never answers. Once, in the sixth match of 2.jsonl, it signals the
  // tournament.
  Words cut_short_by(const std::string& signal) {
    folder.write("cutter", R"sh(
if [ "${PARALLEL_SEQ:-2}" = 2 ] && [ "$(wc -l < 2.jsonl)" = 6 ] && mkdir done; then
  kill -"$1" $PPID
fi)sh");
    return Words{"tournament", "--seats", "planner,greedy,agent", "--agent",
                 "sh cutter " + signal} +
           Words{"--generated", "3", "--rounds", "15", "--matches", "63"};
  }

  const Words one_thread{"--threads", "1"};
};

TEST_F(TournamentCommand, HasOneDigestOnThreadsAndUnderGnuParallelWithAShardKilled) {
  const Words tournament = cut_short_by("KILL");
  const Json one = json(tournament + one_thread);
  EXPECT_EQ(one["matches"], 63);
  EXPECT_EQ(json(tournament + Words{"--threads", "2"})["digest"], one["digest"]);

  const Words parallel{"env", "HOME=.", "parallel", "--quote", "--retries", "2", PROGRAM};
  const Words shards{"--shard", "{}/3", "--out", "{}.jsonl", ":::", "1", "2", "3"};
  const Ending all =
      Process(parallel + tournament + one_thread + shards, {folder.path(".")}).finish();
  ASSERT_EQ(all.status, 0) << all.err;
  EXPECT_THAT(all.err, HasSubstr("2.jsonl already has 5 of its 21 matches"));
  const Json merged = json({"tournament", "report", "1.jsonl", "2.jsonl", "3.jsonl"});
  EXPECT_EQ(merged["digest"], one["digest"]);
  EXPECT_EQ(merged["seats"][0], one["seats"][0]);

  const Ending missing = run({"tournament", "report", "1.jsonl", "3.jsonl", "--out", "all.jsonl"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("no file holds shard 2/3"));
  EXPECT_FALSE(exists("all.jsonl"));
  EXPECT_THAT(run({"tournament", "report", "1.jsonl", "1.jsonl"}), ends_in_error(2, "doubled"));
  EXPECT_THAT(run({"tournament", "replay", "1.jsonl", "4"}), ends_in_error(2, "in shard 2/3"));
}

TEST_F(TournamentCommand, GoesOnAfterAnInterruptAndReplaysAMatch) {
  const Words saved = cut_short_by("INT") + Words{"--out", "2.jsonl", "--csv", "all.csv"};
  const Ending stopped = run(saved + one_thread);
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("the same command goes on"));
  EXPECT_EQ(json(saved)["matches"], 63);
  EXPECT_EQ(std::ranges::count(folder.read("all.csv"), '\n'), 1 + 3 * 63);
  EXPECT_THAT(run({"tournament", "--out", "all.csv"}), ends_in_error(2, "left as it is"));

  std::istringstream lines(folder.read("2.jsonl"));
  Json line;
  lines >> line >> line;
  const Json replayed = json({"tournament", "replay", "2.jsonl", line["match"].dump(), "--headless",
                              "--record", "match.mcap"});
  EXPECT_EQ(replayed["digest"], line["digest"]);
  EXPECT_EQ(json({"info", "match.mcap"})["winner"], line["winner"]);
  EXPECT_THAT(run({"info", "match.mcap"}).out, testing::ContainsRegex("seats +[a-z,]*agent"));
}

TEST_F(TournamentCommand, RanksARosterOfTwentyOneAndNamesWhoFailed) {
  std::string roster = R"(
[[entrant]]
name = "Best"
bot = "planner"
weights = "bold.toml"
[[entrant]]
name = "Broken"
command = "sh broken"
)";
  for (int number = 1; number <= 19; ++number) {
    roster += "[[entrant]]\nbot = 'random'\nname = 'Dice " + std::to_string(number) + "'\n";
  }
  // Its files are found beside it.
  std::filesystem::create_directory(folder.path("class"));
  folder.write("class/roster.toml", roster);
  folder.write("class/bold.toml", "damage = 0.5\nturning = 1");
  folder.write("class/broken", "echo no module named robot >&2; exit 3");
  const Ending played = run({"tournament", "--roster", "class/roster.toml", "--generated", "4",
                             "--matches", "84", "--rounds", "20", "--out", "all.jsonl"});
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(played.out, HasSubstr("84 matches on 4 boards, with 4 seats"));
  EXPECT_THAT(played.out, HasSubstr("  1  Best  "));
  EXPECT_THAT(played.out, testing::ContainsRegex("Broken, in match [0-9]+: .*no module named"));
  EXPECT_THAT(folder.read("all.jsonl"), HasSubstr(R"("weights":{"damage":0.5})"));
  const Json report = json({"tournament", "report", "all.jsonl"});
  ASSERT_EQ(report["seats"].size(), 21);
  for (const Json& entrant : report["seats"]) {
    EXPECT_EQ(entrant["matches"], 16);
    EXPECT_EQ(entrant["errors"] > 0, entrant["name"] == "Broken");
  }
}

TEST_F(TournamentCommand, RefusesBadUsage) {
  EXPECT_THAT(run({"tournament", "--shard", "0/4"}), ends_in_error(2, "I from 1 to N"));
  EXPECT_THAT(run({"tournament", "--matches", "x"}), ends_in_error(2, "not a whole number"));
  EXPECT_THAT(run({"tournament", "--seats", "human,planner"}), ends_in_error(2, "not \"human\""));
  EXPECT_THAT(run({"tournament", "--table", "5"}), ends_in_error(2, "2 to 4 seats"));
  EXPECT_THAT(run({"tournament", "--seed", "2", "report", "x"}), ends_in_error(2, "--seed"));
}

TEST_F(TournamentCommand, SweepsInShardsAndNoticesMissingDoubledAndMismatchedOnes) {
  const Words sweep{"sweep", "step_rate=600:900:3", "--moves", "100"};
  const Json whole = json(sweep);
  EXPECT_EQ(whole["points"][1]["values"]["step_rate"], 750);
  json(sweep + Words{"--shard", "1/2", "--out", "1.jsonl"});
  json(sweep + Words{"--shard", "2/2", "--out", "2.jsonl"});
  EXPECT_EQ(json({"sweep", "report", "2.jsonl", "1.jsonl", "--csv", "all.csv"}), whole);
  EXPECT_EQ(std::ranges::count(folder.read("all.csv"), '\n'), 4);

  const Ending missing = run({"sweep", "report", "1.jsonl"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("no file holds shard 2/2"));
  EXPECT_THAT(run({"sweep", "report", "1.jsonl", "1.jsonl"}), ends_in_error(2, "doubled"));
  json(sweep + Words{"--condition", "worn", "--shard", "2/2", "--out", "worn.jsonl"});
  EXPECT_THAT(run({"sweep", "report", "1.jsonl", "worn.jsonl"}),
              ends_in_error(2, "differ in \"condition\""));
}

}  // namespace
}  // namespace rally
