// `doctor`, `board upload` and `board download` on a served twin.
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using SettingUp = ProgramTest;

const Words serve{"serve", "--pty", "board", "--speed", "8"};
const Words on_the_port{"--port", "board"};

// The doctor waits by the wall clock, and for each tile, so the board is small.
TEST_F(SettingUp, TakesABlankTableToTheDoctorAndGivesItsBoardBack) {
  folder.write("small.json", R"({
    "size": [6, 3], "checkpoints": [[0, 2], [5, 2]], "parking": {"at": [1, -1]},
    "fields": [{"at": [1, 2], "floor": "belt", "dir": "S"}], "walls": [{"at": [3, 2], "side": "E"}]})");
  Process server = start(serve + Words{"--board", "small.json", "--blank", "--robots", "1",
                                       "--defect", "motors-swapped:1"});
  wait_until_serving(server);
  EXPECT_EQ(json(Words{"board", "upload", "small.json"} + on_the_port)["parking"], Json({1, -1}));

  const Ending ending = run(Words{"doctor", "--id", "4,-1=2"} + on_the_port);
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.out, HasSubstr("Robot 2 (Blue) on field 4,-1, 4.20 V, new id, kept out"));
  EXPECT_THAT(ending.out, HasSubstr("Robot 2 (Blue) on field 4,-1: its left and right motor are"));

  json(Words{"board", "download", "read.json"} + on_the_port);
  EXPECT_EQ(play({"--rounds", "3", "--board", "read.json"})["digest"],
            play({"--rounds", "3", "--board", "small.json"})["digest"]);
}

TEST_F(SettingUp, RefusesBadInputBeforeItOpensThePort) {
  for (const auto& [words, cause] : std::vector<std::pair<Words, std::string>>{
           {{"doctor", "--id", "1,1=9"}, "from 1 to 8"},
           {{"doctor", "--id", "1,1=2", "--id", "2,1=2"}, "repeats"},
           {{"doctor", "--blink", "north"}, "is no place"},
           {{"board", "upload", "absent.json"}, "absent.json"},
           {{"board", "download", "read.tmx"}, ".json"}}) {
    EXPECT_THAT(run(words + on_the_port), ends_in_error(2, cause));
  }
  EXPECT_THAT(run(serve + Words{"--defect", "rust:1"}), ends_in_error(2, "is no defect"));
}

}  // namespace
}  // namespace rally
