// A served twin and its hosts, each in a process of its own, joined by pseudo-terminals.
#include <regex>

#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

using Serial = ProgramTest;

const Words four_bots{"--seats", "planner,planner,planner,planner"};

Words watch(const std::string& port) {
  return {"watch", "--port", port, "--headless", "--json", "--record", "watched.mcap"};
}

bool knows_board(const BoardState& state) {
  return state.board && state.current;
}

// The keys that are the same on every side of the cable.
Json game_of(const Json& summary) {
  Json game;
  for (const char* key : {"finished", "winner", "rounds", "robots", "digest"}) {
    game[key] = summary.at(key);
  }
  return game;
}

TEST_F(Serial, AWatcherJoinsInMidMatchAndEndsWithTheSameGame) {
  const Words match = four_bots + Words{"--seed", "3"};
  const Json expected = game_of(play(match));
  Process server =
      start(Words{"serve", "--pty", "board", "--speed", "40", "--json", "--record", "served.mcap"} +
            match);
  wait_for_round(server, "served.mcap", 2);

  // The match stands still for however long the watcher takes to start.
  server.signal(SIGSTOP);
  Process watcher = start(watch("board"));
  wait_until("the watcher has opened the port", [&] { return exists("watched.mcap"); });
  server.signal(SIGCONT);

  EXPECT_EQ(game_of(json_of(watcher.finish())), expected);
  EXPECT_EQ(game_of(json_of(server.stop(SIGTERM))), expected);
  EXPECT_EQ(game_of(json({"info", "watched.mcap"})), expected);
  EXPECT_EQ(game_of(json({"info", "served.mcap"})), expected);
  EXPECT_EQ(run({"info", "watched.mcap", "--at", "r1.1"}).status, 2) << "it saw the start";
  const std::string last_round = "r" + expected["rounds"].dump() + ".1";
  EXPECT_EQ(json({"info", "watched.mcap", "--at", last_round})["finished"], false);
}

TEST_F(Serial, MatchesOnAServedBoardAreThoseOfTheirSeedsOnTheTwin) {
  Process server = start({"serve", "--pty", "board", "--board", "sprint", "--speed", "max"});
  wait_until_serving(server);
  for (const char* seed : {"5", "6"}) {
    const Json served = play({"--port", "board", "--seed", seed});
    EXPECT_EQ(served["finished"], true);
    EXPECT_EQ(game_of(served), game_of(play({"--board", "sprint", "--seed", seed})));
    EXPECT_FALSE(served.contains("contacts")) << "a port cannot tell of contacts";
  }
}

TEST_F(Serial, AWatcherThatStopsReadingHoldsNobodyUp) {
  Process server =
      start({"serve", "--pty", "one", "--pty", "two", "--board", "refinery", "--speed", "max"});
  wait_until_serving(server);
  Process watcher = start(watch("one"));
  wait_for_state(watcher, "watched.mcap", "the watcher knows the board", knows_board);
  watcher.signal(SIGSTOP);

  // This match sends several times what a terminal holds.
  const Json played = play(Words{"--port", "two"} + four_bots + four_bots);
  EXPECT_EQ(played["finished"], true);
  watcher.signal(SIGCONT);
  EXPECT_EQ(game_of(json_of(watcher.finish())), game_of(played));
}

TEST_F(Serial, ServeRemovesItsLinksHoweverItIsStopped) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Process server = start({"serve", "--pty", "one", "--pty", "two", "--json"});
    wait_until_serving(server);
    EXPECT_TRUE(exists("one") && exists("two"));
    EXPECT_EQ(json_of(server.stop(signal))["finished"], false);
    EXPECT_FALSE(exists("one") || exists("two"));
  }
}

TEST_F(Serial, ServeTakesNeitherAFileNorALinkInUse) {
  folder.write("notes", "mine");
  EXPECT_THAT(run({"serve", "--pty", "free", "--pty", "notes"}), ends_in_error(2, "already there"));
  EXPECT_EQ(folder.read("notes"), "mine");
  EXPECT_FALSE(exists("free"));

  Process server = start({"serve", "--pty", "board"});
  wait_until_serving(server);
  EXPECT_THAT(run({"serve", "--pty", "board"}), ends_in_error(2, "already serves"));
  EXPECT_TRUE(exists("board"));
}

TEST_F(Serial, AVanishedPortIsNamedAndTheRecordingIsWhole) {
  Process server = start({"serve", "--pty", "board", "--speed", "8"});
  wait_until_serving(server);
  Process watcher = start(watch("board") + Words{"--patience", "3"});
  wait_for_state(watcher, "watched.mcap", "the watcher knows the board", knows_board);
  server.stop(SIGKILL);
  EXPECT_THAT(watcher.finish(), ends_in_error(1, "the port board is gone"));
  EXPECT_EQ(recording("watched.mcap").damage, "");
  EXPECT_EQ(recording("watched.mcap").history.latest().line(), LineStatus::unplugged);
}

TEST_F(Serial, AWatcherWaitsForItsPortAndFindsTheBoardRestarted) {
  const Words match = four_bots + Words{"--board", "sprint", "--rounds", "2"};
  Process before = start({"serve", "--pty", "board", "--speed", "8"});
  wait_until_serving(before);
  Process watcher = start(watch("board") + Words{"--patience", "200"});
  wait_for_state(watcher, "watched.mcap", "the watcher knows the board", knows_board);
  before.stop(SIGKILL);
  watcher.wait_until("it says so",
                     [&] { return watcher.err().find("is gone") != std::string::npos; });
  Process after = start(Words{"serve", "--pty", "board", "--speed", "100"} + match);
  const Ending ending = watcher.finish();
  EXPECT_EQ(game_of(json_of(ending)), game_of(play(match)));
  EXPECT_THAT(ending.err, HasSubstr("the board has restarted"));
}

TEST_F(Serial, RemoteViewersOfAServerAndOfItsPlayerEndWithTheSameGame) {
  const auto viewer_of = [this](Process& host) {
    const std::regex announced("Listening at (127.0.0.1:[0-9]+),");
    host.wait_until("it listens", [&] { return std::regex_search(host.err(), announced); });
    const std::string text = host.err();
    std::smatch found;
    std::regex_search(text, found, announced);
    return start({"watch", "--connect", found[1], "--headless", "--json"});
  };
  Process server =
      start({"serve", "--pty", "board", "--board", "sprint", "--speed", "100", "--listen", "0"});
  Process first = viewer_of(server);
  Process player = start({"play", "--port", "board", "--headless", "--json", "--listen", ":0"});
  Process second = viewer_of(player);
  const Json played = game_of(json_of(player.finish()));
  EXPECT_EQ(game_of(json_of(first.finish())), played);
  EXPECT_EQ(game_of(json_of(second.finish())), played);
}

}  // namespace
}  // namespace rally
