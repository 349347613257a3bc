#include <gmock/gmock.h>

#include <set>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/bots/weights.hpp"
#include "matches.hpp"
#include "twin/lab/drive_tally.hpp"
#include "twin/lab/sweep_job.hpp"
#include "twin/lab/tournament/roster.hpp"
#include "twin/lab/tournament/tournament_json.hpp"
#include "twin/lab/tournament/tournament_run.hpp"

namespace rally {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TournamentPlan plan_of(const std::vector<std::string>& players, int table, int matches) {
  return {.entrants = entrants_for(players),
          .boards = {{"Sprint", std::make_shared<const Board>(load_board("sprint"))},
                     generated_board(7)},
          .table = table,
          .matches = matches,
          .round_limit = 6};
}

TEST(Pairings, GiveEachEntrantEachSeatOfEachDealOnce) {
  for (const auto& [entrants, table] : {std::pair{2, 2}, {4, 4}, {20, 4}, {9, 8}}) {
    const TournamentPlan plan = plan_of(std::vector<std::string>(entrants, "random"), table, 1000);
    std::set<std::uint64_t> seeds;
    for (int deal = 0; deal < 10; ++deal) {
      const Pairing first = plan.pairing(deal * entrants);
      seeds.insert(first.seed);
      std::set<std::pair<int, int>> seated;
      for (int match = deal * entrants; match < (deal + 1) * entrants; ++match) {
        const Pairing pairing = plan.pairing(match);
        EXPECT_EQ(pairing.seed, first.seed);
        EXPECT_EQ(pairing.board, deal % 2);
        EXPECT_EQ(std::set(pairing.entrants.begin(), pairing.entrants.end()).size(), table);
        for (int seat = 0; seat < table; ++seat) {
          seated.emplace(pairing.entrants[seat], seat);
        }
      }
      EXPECT_EQ(seated.size(), entrants * table);
    }
    EXPECT_EQ(seeds.size(), 10);
  }
}

TEST(Pairings, AreARoundRobinAtTablesOfTwo) {
  const TournamentPlan plan = plan_of(std::vector<std::string>(20, "random"), 2, 380);
  std::set<std::vector<int>> tables;
  for (int match = 0; match < plan.matches; ++match) {
    tables.insert(plan.pairing(match).entrants);
  }
  EXPECT_EQ(tables.size(), 380);
}

// Of the first of two entrants, which wins the matches that `wins` says.
Measured win_rate_if(int matches, const std::function<bool(int match)>& wins) {
  static const TournamentPlan plan = plan_of({"planner", "random"}, 2, 1000);
  std::vector<MatchResult> results;
  for (int match = 0; match < matches; ++match) {
    const bool won = wins(match);
    results.push_back({.number = match,
                       .winner = Seat(won ? 0 : 1),
                       .seats = {{0, won ? 1 : 2}, {1, won ? 2 : 1}}});
  }
  const Standings standings = standings_of(plan, results);
  EXPECT_EQ(standings.between(0, 1).score, standings.entrants[0].win_rate);
  return standings.entrants[0].win_rate;
}

TEST(Pairings, KeepBothEndsOfANameThatIsTooLongForASeat) {
  const TournamentPlan plan{.entrants = {{"Planner with damage 1.5", "planner"},
                                         {"Planner with damage 2.5", "planner"},
                                         {"aäääääääääb", "greedy"},
                                         {"Fifteen letters", "random"}}};
  EXPECT_THAT(plan.settings_for({.entrants = {0, 1, 2, 3}}).names,
              testing::ElementsAre("Planne…ge 1.5", "Planne…ge 2.5", "aää…ääb", "Fifteen letters"));
}

TEST(Standings, CountMatchesThatGoAlikeAsOneDeal) {
  // Wilson's interval for half of 100 is 0.404 to 0.596, and for half of 200 0.431 to 0.569.
  EXPECT_NEAR(win_rate_if(200, [](int match) { return match / 2 % 2 == 0; }).low, 0.404, 0.003);
  EXPECT_NEAR(win_rate_if(200, [](int match) { return match % 2 == 0; }).low, 0.431, 0.001);
  EXPECT_NEAR(win_rate_if(200, [](int /*match*/) { return true; }).low, 0.963, 0.001);
}

TEST(Standings, HoldTheTrueRateNineteenTimesInTwenty) {
  Random random(1, Concern::test);
  int held = 0;
  for (int trial = 0; trial < 400; ++trial) {
    int luck = 0;
    const Measured rate = win_rate_if(100, [&](int match) {
      luck = match % 2 == 0 ? random.below(4) : luck;
      return random.below(100) < (luck == 0 ? 10 : 90);
    });
    held += rate.low <= 0.7 && 0.7 <= rate.high ? 1 : 0;
  }
  EXPECT_NEAR(held, 380, 13);
}

class Tournaments : public testing::Test {
 protected:
  TournamentResults play(const std::string& file = "", Shard shard = {}, int threads = 1) {
    TournamentRun run(plan, shard);
    progress = run.play({file.empty() ? "" : folder.path(file), threads});
    return run.results();
  }

  static std::uint64_t digest_of(const TournamentResults& results) {
    return standings_of(results.plan, results.matches).digest;
  }

  TournamentFiles merged(std::vector<std::string> files) {
    for (std::string& file : files) {
      file = folder.path(file);
    }
    return TournamentFiles(files);
  }

  ScratchFolder folder;
  TournamentPlan plan = plan_of({"planner", "greedy", "random"}, 2, 12);
  JobProgress progress;
};

TEST_F(Tournaments, HaveOneDigestOnThreadsInShardsAndOnTheTwin) {
  const TournamentResults whole = play("whole");
  EXPECT_EQ(digest_of(play("", {}, 2)), digest_of(whole));
  for (const int shard : {1, 2, 3}) {
    play(std::to_string(shard), {shard, 3});
  }
  const TournamentFiles shards = merged({"3", "1", "2"});
  EXPECT_EQ(shards.gaps(), "");
  EXPECT_EQ(shards.results().merged_lines(), folder.read("whole"));
  plan.world = {worst_condition, {.link_loss = 0.01}};
  const TournamentResults on_twin = play("", {}, 2);
  EXPECT_EQ(digest_of(on_twin), digest_of(whole));
  EXPECT_GT(on_twin.matches.back().seconds, 10);
  plan.world.reset();
  plan.seed = 2;
  EXPECT_NE(digest_of(play()), digest_of(whole));
}

TEST_F(Tournaments, GoOnFromWhereverTheirFileWasCut) {
  play("whole");
  const std::string whole = folder.read("whole");
  const std::size_t header_end = whole.find('\n');
  for (const std::size_t size :
       {std::size_t{0}, header_end / 2, header_end, header_end + 9, whole.size() - 1}) {
    folder.write("cut", whole.substr(0, size));
    play("cut");
    EXPECT_EQ(folder.read("cut"), whole);
    EXPECT_EQ(progress.resumed, size == whole.size() - 1 ? 11 : 0);
  }
}

TEST_F(Tournaments, LeaveOtherFilesAlone) {
  play("first");
  folder.write("notes", "no line end");
  const std::string first = folder.read("first");
  EXPECT_THAT(refusal_of([&] { play("notes"); }), HasSubstr("left as it is"));
  EXPECT_THAT(refusal_of([&] { play("first", {1, 2}); }), HasSubstr("holds shard 1/1"));
  plan.entrants[0].weights["damage"] = 1;
  EXPECT_THAT(refusal_of([&] { play("first"); }), HasSubstr("differ in \"entrants\""));
  EXPECT_EQ(folder.read("first"), first);
  EXPECT_EQ(folder.read("notes"), "no line end");
}

TEST_F(Tournaments, KeepASecondWriterOut) {
  std::string refusal;
  TournamentRun(plan).play(
      {.file = folder.path("busy"),
       .stopped = [] { return true; },
       .progress =
           [&](const JobProgress& /*progress*/) { refusal = refusal_of([&] { play("busy"); }); }});
  EXPECT_THAT(refusal, HasSubstr("another rallytwin is writing"));
}

TEST_F(Tournaments, NoticeMissingDoubledAndMismatchedShards) {
  play("1", {1, 3});
  play("2", {2, 3});
  play("half", {2, 2});
  const std::string one = folder.read("1");
  const std::string last_line = one.substr(one.rfind('\n', one.size() - 2) + 1);
  folder.write("short", one.substr(0, one.size() - 5));
  folder.write("twice", one + last_line);
  folder.write("strayed", folder.read("2") + last_line);
  folder.write("damaged", one + "{\"match\":\n");
  std::string rebuilt = folder.read("2");
  folder.write("rebuilt", rebuilt.insert(rebuilt.find(R"("build":")") + 9, "0"));
  plan.seed = 2;
  play("other", {3, 3});
  EXPECT_THAT(merged({"short", "2"}).gaps(),
              AllOf(HasSubstr("no file holds shard 3/3"), HasSubstr("has 5 of its 6 matches")));
  const auto refusal = [this](const std::vector<std::string>& files) {
    return refusal_of([&] { merged(files); });
  };
  EXPECT_THAT(refusal({"1", "2", "short"}), HasSubstr("doubled: it is shard 1/3"));
  EXPECT_THAT(refusal({"twice"}), HasSubstr("line 8: doubled: match 12"));
  EXPECT_THAT(refusal({"strayed"}), HasSubstr("match 12 is no part of shard 2/3"));
  EXPECT_THAT(refusal({"damaged"}), HasSubstr("line 8: it is damaged"));
  EXPECT_THAT(refusal({"1", "half"}), HasSubstr("mismatched: it is shard 2/2"));
  EXPECT_THAT(refusal({"1", "other"}), HasSubstr("differ in \"seed\""));
  EXPECT_THAT(refusal({"1", "rebuilt"}), HasSubstr("builds of rallytwin"));
}

TEST_F(Tournaments, CountAnAgentsErrorsAndAreReplayedWithoutIt) {
  plan = plan_of({"agent", "agent", "planner"}, 3, 2);
  plan.starting_options = max_held_options;
  plan.entrants[0].command = {"example"};
  plan.entrants[1].command = {"sh", "-c", "echo >> " + folder.path("started")};
  plan.entrants[2].weights["damage"] = 2;
  const std::uint64_t digest = digest_of(play("results"));
  std::filesystem::remove(folder.path("started"));

  const TournamentFiles files = merged({"results"});
  const TournamentResults& results = files.results();
  const Standings standings = standings_of(results.plan, results.matches);
  EXPECT_EQ(standings.entrants[0].errors, 0) << standings.entrants[0].first_error;
  EXPECT_GT(standings.entrants[1].errors, 0);
  MatchResult match = results.matches.back();
  SessionSpec spec = replay_of(results.plan, match);
  spec.paced = false;
  EXPECT_EQ(play_out(spec).progress.digest, match.digest);
  EXPECT_FALSE(std::filesystem::exists(folder.path("started")));
  ++match.digest;
  EXPECT_THROW(replay_of(results.plan, match), std::runtime_error);

  plan.world = {typical_condition};
  EXPECT_EQ(digest_of(play()), digest);
}

TEST_F(Tournaments, KeepNamesAsTextInASpreadsheet) {
  plan.entrants[0].name = "=1+1";
  plan.entrants[1].name = "Smith, \"Jr\"";
  EXPECT_THAT(play().csv(), AllOf(HasSubstr(",'=1+1,"), HasSubstr(R"(,"Smith, ""Jr""",)")));
  plan.entrants[0].name = "True";
  plan.entrants[1].name = "May 5";
  plan.entrants[2].name = "Mark 2";
  EXPECT_THAT(play().csv(),
              AllOf(HasSubstr(",'True,"), HasSubstr(",'May 5,"), HasSubstr(",Mark 2,")));
}

TEST_F(Tournaments, KeepTheirWorldInTheirFile) {
  plan.world = {worst_condition, {0.1, 0.2}};
  plan.world->condition.overrides = {{2, &Condition::slip_percent, 1.5}};
  plan.world->parameters.set(Parameter::step_rate, 700);
  const TournamentPlan read = parse_plan(plan_json(plan));
  EXPECT_EQ(read.world->condition, plan.world->condition);
  EXPECT_EQ(read.world->parameters, plan.world->parameters);
  EXPECT_EQ(read.world->faults.optical_loss, 0.2);
  EXPECT_TRUE(*read.boards[0].given == *plan.boards[0].given);
}

TEST_F(Tournaments, ReadTheirRoster) {
  const std::vector<Entrant> entrants = load_roster(folder.write("roster.toml", R"(version = 1
[[entrant]]
name = "Tímid"
bot = "Planner"
weights = { damage = 1.5 }
[[entrant]]
name = "List"
command = ["Python3", "My agent.py"]
[[entrant]]
name = "Line"
command = "./Run 'a b'")"));
  ASSERT_EQ(entrants.size(), 3);
  EXPECT_EQ(entrants[0].name, "Tímid");
  EXPECT_EQ(weights_of(entrants[0])->damage, 1.5);
  EXPECT_THAT(entrants[1].command, ElementsAre("Python3", "My agent.py"));
  EXPECT_THAT(entrants[2].command, ElementsAre("./Run", "a b"));

  const auto refusal = [this](const std::string& second) {
    const std::string text = "[[entrant]]\nname = 'A'\nbot = 'random'\n[[entrant]]\n" + second;
    return refusal_of([&] { load_roster(folder.write("bad.toml", text)); });
  };
  EXPECT_THAT(refusal("name = 'A'\nbot = 'random'"), HasSubstr("two entrants are called \"A\""));
  EXPECT_THAT(refusal("name = 'B'"), HasSubstr("line 5: give \"B\" either a bot or a command"));
  EXPECT_THAT(refusal("nam = 'B'"), HasSubstr("did you mean name?"));
  EXPECT_THAT(refusal("name = 'B'\nbot = 'human'"), HasSubstr("not \"human\""));
  EXPECT_THAT(refusal("name = 'B'\nbot = 'random'\nweights.life = 1"), HasSubstr("no weight"));
  EXPECT_THAT(refusal("name = 'B'\nbot = 'greedy'\nweights.life = -1"), HasSubstr("out of range"));
}

TEST(SweepJob, MergesItsShardsToTheStandardDrivesFigures) {
  const ScratchFolder folder;
  const SweepRequest request{{.moves = moves_per_run},
                             {Parameter::step_rate, {600, 900}},
                             SweepAxis{Parameter::correction, {0, 2}}};
  std::vector<std::string> names;
  for (const int shard : {1, 2, 3}) {
    SweepPoints part = points_of(request, {shard, 3});
    drive_points(request, part, {names.emplace_back(folder.path(std::to_string(shard)))});
  }
  JobFiles files(names, sweep_job);
  SweepPoints points = points_of(files.header());
  EXPECT_EQ(files.read_on([&](std::string_view line) { return points.take(line); }), 4);
  EXPECT_THAT(points.values_at(2), ElementsAre(600, 2));
  EXPECT_THAT(points.csv(), HasSubstr(",3,600,tracking,"));
  for (const auto& [point, statistics] : points.driven) {
    EXPECT_EQ(statistics, tally_drive(options_at(request, point), 1).statistics());
  }
  EXPECT_THAT(refusal_of([&] { TournamentFiles{names}; }), HasSubstr("results of a tournament"));
}

}  // namespace
}  // namespace rally
