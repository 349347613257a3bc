// Tournaments and sweeps as scripts run them.
#include <algorithm>

#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

class TournamentCommand : public ProgramTest {
 protected:
  // Enough that a shard is still at work when its first lines are seen.
  const Words tournament{"tournament",  "--seats",   "planner,greedy,random",
                         "--generated", "3",         "--rounds",
                         "15",          "--matches", "300"};

  void wait_for_a_match(Process& process, const std::string& file) {
    process.wait_until("a match is saved", [&] {
      return exists(file) && std::ranges::count(folder.read(file), '\n') > 1;
    });
  }
};

TEST_F(TournamentCommand, HasOneDigestOnThreadsAndUnderGnuParallelWithAShardKilled) {
  const Json one = json(tournament + Words{"--threads", "1"});
  EXPECT_EQ(one["matches"], 300);
  EXPECT_GT(one["seats"][0]["ci95"][0], one["seats"][2]["ci95"][1]);
  EXPECT_EQ(json(tournament + Words{"--threads", "2"}), one);

  // The first try of shard 2 is killed as soon as it has saved a match.
  folder.write("shard", R"sh(number=$1
shift
if [ "$number" = 2 ] && mkdir tried; then
  "$@" --threads 1 --shard 2/3 --out 2.jsonl &
  until [ -f 2.jsonl ] && [ "$(wc -l < 2.jsonl)" -gt 1 ]; do :; done
  kill -KILL $!
  wait $!
  exit 137
else
  "$@" --shard "$number/3" --out "$number.jsonl"
fi)sh");
  const Ending all = Process(Words{"env", "HOME=.", "parallel", "--quote", "--retries", "2", "sh",
                                   "shard", "{}", PROGRAM} +
                                 tournament + Words{":::", "1", "2", "3"},
                             {folder.path(".")})
                         .finish();
  ASSERT_EQ(all.status, 0) << all.err;
  EXPECT_THAT(all.err, HasSubstr("2.jsonl already has"));
  EXPECT_EQ(json({"tournament", "report", "1.jsonl", "2.jsonl", "3.jsonl"}), one);

  const Ending missing = run({"tournament", "report", "1.jsonl", "3.jsonl", "--out", "all.jsonl"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("no file is shard 2/3"));
  EXPECT_FALSE(exists("all.jsonl"));
  EXPECT_THAT(run({"tournament", "report", "1.jsonl", "1.jsonl"}), ends_in_error(2, "doubled"));
}

TEST_F(TournamentCommand, GoesOnAfterAnInterruptAndReplaysAMatch) {
  const Words saved = tournament + Words{"--out", "all.jsonl", "--csv", "all.csv"};
  Process first = start(saved + Words{"--threads", "1"});
  wait_for_a_match(first, "all.jsonl");
  const Ending stopped = first.stop(SIGINT);
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("the same command goes on"));
  EXPECT_EQ(json(saved)["matches"], 300);
  EXPECT_EQ(std::ranges::count(folder.read("all.csv"), '\n'), 1 + 3 * 300);
  EXPECT_THAT(run({"tournament", "--out", "all.csv"}), ends_in_error(2, "left as it is"));

  std::istringstream lines(folder.read("all.jsonl"));
  Json line;
  lines >> line >> line;
  const Json replayed = json({"tournament", "replay", "all.jsonl", line["match"].dump(),
                              "--headless", "--record", "match.mcap"});
  EXPECT_EQ(replayed["digest"], line["digest"]);
  EXPECT_EQ(json({"info", "match.mcap"})["winner"], line["winner"]);
}

TEST_F(TournamentCommand, RefusesBadUsage) {
  EXPECT_THAT(run({"tournament", "--shard", "0/4"}), ends_in_error(2, "I from 1 to N"));
  EXPECT_THAT(run({"tournament", "--matches", "x"}), ends_in_error(2, "not a whole number"));
  EXPECT_THAT(run({"tournament", "--seats", "human,planner"}), ends_in_error(2, "not 'human'"));
  EXPECT_THAT(run({"tournament", "--table", "5"}), ends_in_error(2, "2 to 4 seats"));
  EXPECT_THAT(run({"tournament", "--seed", "2", "report", "x"}), ends_in_error(2, "--seed"));
}

TEST_F(TournamentCommand, SweepsInShards) {
  const Words sweep{"sweep", "step_rate=600:900:3", "--moves", "100"};
  const Json whole = json(sweep);
  EXPECT_EQ(whole["points"][1]["values"]["step_rate"], 750);
  json(sweep + Words{"--shard", "1/2", "--out", "1.jsonl"});
  json(sweep + Words{"--shard", "2/2", "--out", "2.jsonl"});
  EXPECT_EQ(json({"sweep", "report", "2.jsonl", "1.jsonl", "--csv", "all.csv"}), whole);
  EXPECT_EQ(std::ranges::count(folder.read("all.csv"), '\n'), 4);
}

}  // namespace
}  // namespace rally
