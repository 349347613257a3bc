#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Chips = ProgramTest;

TEST_F(Chips, AServedBoardPlaysThePlainTwinsRoundAndCanBeWatched) {
  const Words match{"--seats", "planner", "--rounds", "1"};
  Process server = start({"serve", "--chips", "--pty", "board", "--pty", "second", "--board",
                          "sprint", "--robots", "1", "--speed", "max"});
  wait_until_serving(server);
  const Json expected = play(Words{"--board", "sprint"} + match)["digest"];
  EXPECT_EQ(play(Words{"--port", "board"} + match)["digest"], expected);
  EXPECT_EQ(json({"watch", "--port", "second", "--headless"})["digest"], expected);
  EXPECT_EQ(server.stop(SIGTERM).status, 0);
}

TEST_F(Chips, SaysWhatItCannotGoWith) {
  EXPECT_THAT(run({"play", "--chips", "--headless", "--link-loss", "0.1"}),
              ends_in_error(2, "--link-loss"));
}

}  // namespace
}  // namespace rally
