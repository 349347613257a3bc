// `doctor`, `board upload` and `board download` on a served twin.
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using SettingUp = ProgramTest;

const Words serve_sprint{"serve", "--pty", "board", "--board", "sprint", "--speed", "40"};
const Words port{"--port", "board"};

TEST_F(SettingUp, TakesABlankTableToAMatch) {
  Process server = start(serve_sprint + Words{"--blank", "--robots", "2"});
  wait_until_serving(server);
  EXPECT_THAT(run(Words{"board", "download", "read.json"} + port), ends_in_error(1, "no parking"));
  EXPECT_THAT(run(Words{"board", "upload", "foundry"} + port), ends_in_error(1, "does not fit"));
  EXPECT_EQ(json(Words{"board", "upload", "sprint"} + port)["parking"], Json({1, -1}));

  const Json found = json(Words{"doctor", "--id", "4,-1=1"} + port);
  EXPECT_EQ(found["ok"], true);
  EXPECT_EQ(found["tiles"].size(), 10);
  EXPECT_EQ(found["robots"][0]["id"], 2);

  const Words match{"--seats", "planner,planner", "--rounds", "1"};
  const Json digest = play(match + Words{"--board", "sprint"})["digest"];
  EXPECT_EQ(play(match + port + Words{"--no-record"})["digest"], digest);
  json(Words{"board", "download", "read.json"} + port);
  EXPECT_EQ(play(match + Words{"--board", "read.json"})["digest"], digest);
}

TEST_F(SettingUp, NamesFaultsAndFails) {
  Process server = start(serve_sprint + Words{"--robots", "2", "--defect", "centre-led:0,1",
                                              "--defect", "motors-swapped:2"});
  wait_until_serving(server);
  const Ending ending = run(Words{"doctor"} + port);
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.out, HasSubstr("Tile 0,0, field 0,1: the centre LED"));
  EXPECT_THAT(ending.out, HasSubstr("Robot 2 (Blue) on field 3,-1: its left and right motor are"));
}

TEST_F(SettingUp, RefusesBadInputBeforeItOpensThePort) {
  for (const auto& [words, cause] : std::vector<std::pair<Words, std::string>>{
           {{"doctor", "--id", "1,1=9"}, "from 1 to 8"},
           {{"doctor", "--id", "1,1=2", "--id", "2,1=2"}, "repeats"},
           {{"doctor", "--blink", "north"}, "is no place"},
           {{"board", "upload", "absent.json"}, "absent.json"},
           {{"board", "download", "read.tmx"}, ".json"}}) {
    EXPECT_THAT(run(words + port), ends_in_error(2, cause));
  }
  EXPECT_THAT(run(serve_sprint + Words{"--defect", "rust:1"}), ends_in_error(2, "is no defect"));
}

}  // namespace
}  // namespace rally
