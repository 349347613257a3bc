// `play --register-flags` without a window: on the twin, and at a terminal with a board on a port.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/board/board_file.hpp"
#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/pty_bridge.hpp"

namespace rally {
namespace {

// The board runs in this process, where the test can be the hand.
class RegisterFlags : public ProgramTest {
 protected:
  RegisterFlags() { mkfifo(folder.path("keys").c_str(), 0600); }

  Process start_playing(const std::string& input) {
    return Process({"sh", "-c", "exec \"$@\" < " + input, "sh", PROGRAM, "play", "--port", "board",
                    "--register-flags", "--headless", "--rounds", "1", "--seats", "planner",
                    "--record", "played.mcap"},
                   {folder.path(".")});
  }

  void serve_until(const std::function<bool()>& done) {
    wait_until("the player has said what is expected", [&] {
      for (int turn = 0; turn < 20; ++turn) {
        world.run_until(world.now_us() + 20'000);
        bridge.exchange(world);
      }
      return done();
    });
  }

  void expect_prompt(Process& player, const std::string& words) {
    serve_until([&] { return player.err().find(words) != std::string::npos; });
  }

  // Sets a course of one flag, and answers with `keys`. Returns the course that was raced on.
  std::vector<Point> course_after(const std::string& keys) {
    const Descriptor keyboard(open(folder.path("keys").c_str(), O_RDWR | O_CLOEXEC));
    Process player = start_playing("keys");
    expect_prompt(player, "Pull out all flags. 2 are left.");
    for (const Point at : board.checkpoints()) {
      world.set_flag(at, false);
    }
    expect_prompt(player, "Plug in flag 1.");
    world.set_flag({0, 8}, true);
    expect_prompt(player, "Plug in flag 2, or confirm. Flag 1 is on field 0,8.");
    EXPECT_EQ(write(keyboard.number(), keys.data(), keys.size()), std::ssize(keys));
    serve_until([&] { return !player.out().empty(); });
    EXPECT_EQ(player.finish().status, 0);
    return recording("played.mcap").history.latest().board->checkpoints();
  }

  Board board = load_board("sprint");
  World world{lay_out(board, 1, 1, 1), {}};
  PtyBridge bridge{folder.path("board"), 0};
};

TEST_F(RegisterFlags, TheTwinsHandSetsTheBoardsOwnCourse) {
  const Json plain = play({"--board", "sprint"});
  const Json registered = play({"--board", "sprint", "--register-flags"});
  EXPECT_EQ(registered["digest"], plain["digest"]);
  EXPECT_NE(registered["seconds"], plain["seconds"]);
}

TEST_F(RegisterFlags, EnterConfirmsAtTheTerminal) {
  EXPECT_THAT(course_after("\n"), testing::ElementsAre(Point{0, 8}));
}

TEST_F(RegisterFlags, CancellingKeepsTheOldCourse) {
  EXPECT_EQ(course_after("what\nc\n"), board.checkpoints());
}

TEST_F(RegisterFlags, OnAPseudoTerminalItWarnsThatAServedTwinHasNoHand) {
  const Descriptor keyboard(open(folder.path("keys").c_str(), O_RDWR | O_CLOEXEC));
  Process player = start_playing("keys");
  expect_prompt(player, "served twin, nobody can move its flags");
}

TEST_F(RegisterFlags, WithoutAKeyboardItSaysSo) {
  Process player = start_playing("/dev/null");
  expect_prompt(player, "standard input has ended");
  EXPECT_EQ(player.finish().status, 1);
}

}  // namespace
}  // namespace rally
