// The commands for boards and scenarios, the help, and what mistakes are answered with.
#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using Commands = ProgramTest;

struct Mistake {
  Words arguments;
  std::string cause;
};

class Mistakes : public ProgramTest {
 protected:
  void expect_refused(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes) {
      EXPECT_THAT(run(mistake.arguments), ends_in_error(2, mistake.cause))
          << testing::PrintToString(mistake.arguments);
    }
  }
};

// The robot drives on to a belt, which carries it to 1,1.
Json belt_scenario(int expected_x) {
  Json scenario = Json::parse(R"({"name": "a belt", "size": [3, 3],
    "fields": [{"at": [0, 1], "floor": "belt", "dir": "E"}],
    "robots": [{"at": [0, 0], "facing": "N", "card": "move1", "priority": 500}]})");
  scenario["expect"][0]["at"] = {expected_x, 1};
  return scenario;
}

TEST_F(Commands, DriveGivesTheSameFiguresOnAnyNumberOfThreads) {
  const Words drive{"drive", "--correction", "none", "--moves", "520", "--condition", "worst"};
  const Json figures = json(drive + Words{"--threads", "1"});
  EXPECT_EQ(json(drive + Words{"--threads", "3"}), figures);
  EXPECT_NE(json(drive + Words{"--seed", "2"}), figures);
  EXPECT_EQ(figures["moves"], 520);
  EXPECT_GT(figures["strays"], 100);
  EXPECT_GT(figures["motor_steps"], 520 * 415);
  for (const char* key : {"stray_rate", "time_ratio", "position_p95_mm", "heading_p95_deg"}) {
    EXPECT_LT(figures["ci95"][key][0], figures[key]) << key;
    EXPECT_GT(figures["ci95"][key][1], figures[key]) << key;
  }
}

TEST_F(Commands, TuneSavesASetThatDrivesFaster) {
  folder.write("slow.toml", "correction = \"none\"\nstep_rate = 300\n");
  const Json tuned = json({"tune", "--params", "slow.toml", "--out", "fast.toml", "--condition",
                           "ideal", "--budget", "0.02", "--effort", "0.01"});
  EXPECT_EQ(tuned["improved"], true);
  EXPECT_EQ(tuned["parameters"]["correction"], "none");
  EXPECT_GT(tuned["before"]["time_ratio"], 2.5);
  const Json driven =
      json({"drive", "--params", "fast.toml", "--condition", "ideal", "--moves", "200"});
  EXPECT_LT(driven["time_ratio"], 1.01);
}

TEST_F(Mistakes, OfDriveAndTuneAreRefusedAtOnce) {
  expect_refused(
      {{{"drive", "--correction", "magic"}, "choose one of none, classic"},
       {{"drive", "--moves", "0"}, "--moves"},
       {{"drive", "--params", "missing.toml"}, "missing.toml"},
       {{"tune"}, "--out"},
       {{"tune", "--out", "missing/set.toml"}, "cannot write"},
       {{"tune", "--out", folder.write("notes.toml", "my notes")}, "no parameter file"},
       {{"drive", "--condition", folder.write("two.toml", "[robot.2]\nwheel_base_mm = 34")},
        "--robot"},
       {{"tune", "--out", "set.toml", "--budget", "nan"}, "stray budget"},
       {{"tune", "--out", "set.toml", "--effort", "0"}, "effort"}});
  EXPECT_FALSE(exists("set.toml"));
}

TEST_F(Commands, ScenarioPassesTheWorkedCases) {
  const std::string file = SHARED_DIR "/cases/rules.json";
  if (!std::filesystem::exists(file)) {
    GTEST_SKIP() << "there is no " << file;
  }
  const Json results = json({"scenario", file});
  ASSERT_EQ(results.size(), Json::parse(std::ifstream(file)).size());
  for (const Json& result : results) {
    EXPECT_EQ(result["failures"], Json::array()) << result["name"];
    EXPECT_EQ(result["contacts"], 0) << result["name"];
  }
}

TEST_F(Commands, ScenarioFailsOnAMissedExpectation) {
  folder.write("met.json", Json::array({belt_scenario(1)}).dump());
  EXPECT_EQ(json({"scenario", "met.json"}), Json::parse(R"([{"name": "a belt", "contacts": 0,
    "robots": [{"at": [1, 1], "facing": "N", "damage": 0, "destroyed": false}],
    "failures": []}])"));

  folder.write("missed.json", Json::array({belt_scenario(2), belt_scenario(1)}).dump());
  EXPECT_THAT(run({"scenario", "missed.json"}),
              testing::FieldsAre(1, HasSubstr("1 passed, 1 failed"), HasSubstr("a belt: ")));
  const Ending ending = run({"scenario", "missed.json", "--json"});
  EXPECT_EQ(ending.status, 1);
  EXPECT_EQ(Json::parse(ending.out).at(0)["failures"].size(), 1U);
}

TEST_F(Commands, ScenarioTellsWhatItHasPlayedWhenStopped) {
  folder.write("many.json", Json(std::vector<Json>(5000, belt_scenario(2))).dump());
  Process program = start({"scenario", "many.json", "--json"});
  program.wait_until("the first has failed", [&] { return !program.err().empty(); });
  const Ending ending = program.stop(SIGINT);
  EXPECT_EQ(ending.status, 1);
  const std::size_t played = Json::parse(ending.out).size();
  EXPECT_THAT(ending.err, HasSubstr("stopped after " + std::to_string(played) + " of 5000"));
}

TEST_F(Commands, BoardCheckCountsWhatIsOnABoard) {
  folder.write("b.json", R"({"name": "small", "size": [6, 3], "fields": [
    {"at": [0, 1], "floor": "belt", "dir": "E"}, {"at": [1, 1], "floor": "belt", "dir": "E"},
    {"at": [4, 2], "floor": "pit"}]})");
  EXPECT_EQ(json({"board", "check", "b.json", "--checkpoint", "5,0"}),
            Json::parse(R"({"size": [6, 3], "tiles": 2, "pits": 1, "belts": 2, "express": 0,
              "gears": 0, "lasers": 0, "pushers": 0, "checkpoints": 1, "docks": 0})"));
}

TEST_F(Commands, BoardConvertKeepsTheGame) {
  Words boards = json({"board", "list"});
  ASSERT_GE(boards.size(), 4U);
  if (const std::string map = SHARED_DIR "/boards/IslandHop.tmx"; std::filesystem::exists(map)) {
    boards.push_back(map);
  }
  for (const std::string& board : boards) {
    SCOPED_TRACE(board);
    ASSERT_EQ(run({"board", "convert", board, "b.json"}).status, 0);
    EXPECT_EQ(json({"board", "check", "b.json"}), json({"board", "check", board}));
    EXPECT_EQ(play({"--board", "b.json", "--rounds", "3"}),
              play({"--board", board, "--rounds", "3"}));
  }
}

TEST_F(Commands, PortsPrintsAList) {
  EXPECT_TRUE(json({"ports"}).is_array());
}

TEST_F(Commands, BoardGenerateMakesWhatIsAskedAndReplacesOnlyBoards) {
  const Json made = json({"board", "generate", "b.json", "--seed", "5", "--size", "14x9", "--pits",
                          "0", "--checkpoints", "5", "--docks", "2"});
  EXPECT_EQ(made, json({"board", "check", "b.json"}));
  EXPECT_EQ(made["size"], Json({14, 9}));
  EXPECT_EQ(Json({made["pits"], made["checkpoints"], made["docks"]}), Json({0, 5, 2}));
  EXPECT_NE(json({"board", "generate", "b.json"}), made);

  folder.write("notes.json", "[1]");
  EXPECT_THAT(run({"board", "generate", "notes.json"}), ends_in_error(2, "is not replaced"));
  EXPECT_THAT(run({"board", "generate", "c.json", "--size", "12"}), ends_in_error(2, "give WxH"));
  EXPECT_THAT(run({"board", "edit", "notes.json"}), ends_in_error(2, "notes.json"));
  EXPECT_THAT(run({"board", "edit", "b.json"}), ends_in_error(1, "no display"));
  EXPECT_EQ(folder.read("notes.json"), "[1]");
}

TEST_F(Commands, BoardCheckWarnsOfACheckpointOutOfReach) {
  folder.write("b.json", R"({"size": [3, 1], "checkpoints": [[0, 0], [2, 0]],
                             "walls": [{"at": [1, 0], "side": "E"}]})");
  const Ending ending = run({"board", "check", "b.json"});
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.err, HasSubstr("checkpoint 2 at [2, 0] cannot be reached"));
}

TEST_F(Commands, TheManualNamesEveryCommandAndOptionOfTheHelp) {
  std::ostringstream manual;
  manual << std::ifstream(SOURCE_DIR "/docs/commands.md").rdbuf();
  int options = 0;
  for (std::vector<Words> commands{{}}; !commands.empty();) {
    const Words command = commands.back();
    commands.pop_back();
    const Ending help = run(command + Words{"--help"});
    ASSERT_EQ(help.status, 0) << help.err;
    std::istringstream lines(help.out);
    std::string heading;
    for (std::string line, word; std::getline(lines, line);) {
      std::istringstream(line) >> word;
      if (!line.starts_with("  ")) {
        heading = line;
      } else if (heading == "Commands:") {
        commands.push_back(command + Words{word});
        EXPECT_THAT(manual.str(),
                    HasSubstr("`" + (command.empty() ? "" : command[0] + " ") + word));
      } else if (word.starts_with("--")) {
        ++options;
        EXPECT_THAT(manual.str(), HasSubstr("`" + word));
      }
    }
  }
  EXPECT_GT(options, 40);
}

TEST_F(Commands, SayWhatToDoWithoutADisplay) {
  EXPECT_THAT(run({"play", "--record", "m.mcap"}), ends_in_error(1, "add --headless"));
  EXPECT_FALSE(exists("m.mcap"));
  play({"--rounds", "1", "--record", "m.mcap"});
  EXPECT_THAT(run({"replay", "m.mcap"}), ends_in_error(1, "no display"));
}

TEST_F(Mistakes, AMissingPort) {
  folder.write("notes", "mine");
  expect_refused({{{"watch", "--port", "ttyGone", "--json"}, "ttyGone: there is no such port"},
                  {{"play", "--port", "ttyGone", "--headless"}, "ttyGone: there is no such port"},
                  {{"watch", "--port", "notes", "--headless"}, "notes: it is not a serial port"},
                  {{"play", "--port", "", "--headless"}, "--port: the path is empty"}});
  EXPECT_EQ(folder.read("notes"), "mine");
}

TEST_F(Mistakes, ABrokenBoardFile) {
  folder.write("cut.json", "{\"size\": [3, 3],\n\"fields\": [");
  folder.write("lava.json", R"({"size": [3, 3], "fields": [{"at": [0, 1], "floor": "lava"}]})");
  folder.write("cut.tmx", R"(<?xml version="1.0"?><map width="12")");
  expect_refused({{{"board", "check", "cut.json", "--json"}, "line 2"},
                  {{"play", "--headless", "--board", "cut.json"}, "cut.json"},
                  {{"board", "convert", "lava.json", "out.json"}, "\"lava\""},
                  {{"serve", "--pty", "link", "--board", "cut.tmx"}, "cut.tmx"},
                  {{"play", "--board", "gone.json"}, "gone.json: no such file"}});
  EXPECT_FALSE(exists("out.json") || exists("link"));
}

TEST_F(Mistakes, AFileThatIsNoRecording) {
  folder.write("notes.mcap", "These are notes, and long enough to have a header.");
  folder.write("empty.mcap", "");
  expect_refused({{{"info", "notes.mcap", "--json"}, "notes.mcap is not a recording"},
                  {{"replay", "notes.mcap"}, "notes.mcap is not a recording"},
                  {{"export", "empty.mcap", "m.png"}, "empty.mcap is not a recording"},
                  {{"info", "gone.mcap"}, "gone.mcap"}});
  EXPECT_FALSE(exists("m.png"));
}

TEST_F(Mistakes, AConvertedBoardOverAFileOfAnotherKind) {
  const std::string notes = R"({"notes": "mine"})";
  folder.write("notes.json", notes);
  expect_refused({{{"board", "convert", "sprint", "notes.json"}, "is not replaced"}});
  EXPECT_EQ(folder.read("notes.json"), notes);
}

TEST_F(Mistakes, ARecordingOverAFileOfAnotherKind) {
  ASSERT_EQ(run({"board", "convert", "sprint", "b.json"}).status, 0);
  const std::string board = folder.read("b.json");
  const Words both{"--board", "b.json", "--record", "./b.json"};
  expect_refused({{Words{"play", "--headless"} + both, "is no MCAP file"},
                  {Words{"serve", "--pty", "link"} + both, "is no MCAP file"}});
  EXPECT_EQ(folder.read("b.json"), board);

  folder.write("p.toml", "step_rate = 700\n");
  expect_refused({{{"play", "--headless", "--params", "p.toml", "--record", "p.toml"},
                   "--record: p.toml exists"}});
  EXPECT_EQ(folder.read("p.toml"), "step_rate = 700\n");
}

TEST_F(Mistakes, AnExportOverItsRecording) {
  const Words record{"play",     "--headless", "--seats",  "Planner",
                     "--rounds", "1",          "--record", "m.txt"};
  folder.write("m.txt", "");
  ASSERT_EQ(run(record).status, 0);
  ASSERT_EQ(run(record).status, 0);
  const std::string recording = folder.read("m.txt");
  expect_refused({{{"export", "m.txt", "./m.txt"}, "is the recording itself"}});
  EXPECT_EQ(folder.read("m.txt"), recording);
}

TEST_F(Mistakes, InUsage) {
  expect_refused({{{"paly"}, "no command 'paly'; choose from start, play"},
                  {{"--seed", "3"}, "--seed needs a command"},
                  {{"board"}, "choose from check, convert"},
                  {{"board", "chek", "sprint"}, "no command 'chek'"},
                  {{"play", "--fast"}, "See 'rallytwin play --help'"},
                  {{"watch"}, "--port or --connect is required"},
                  {{"play", "--port", "link", "--board", "sprint"}, "excludes"},
                  {{"serve", "--pty", "link", "--rounds", "3"}, "--rounds requires --seats"},
                  {{"serve", "--pty", "link", "--pty", "link"}, "given twice"}});
}

TEST_F(Mistakes, InValues) {
  expect_refused({{{"play", "--seed", "-1"}, "'-1' is not a whole number"},
                  {{"play", "--rounds", "1.5"}, "'1.5' is not a whole number"},
                  {{"play", "--link-loss", "nan"}, "'nan' is not a share"},
                  {{"play", "--speed", "0"}, "--speed: '0'"},
                  {{"play", "--condition", "wet"}, "ideal, typical"},
                  {{"play", "--seats", "planner,clever"}, "'clever'"},
                  {{"play", "--checkpoint", "4"}, "give X,Y"},
                  {{"play", "--headless", "--record", ""}, "--record: the path is empty"},
                  {{"params", "get", "--port", "link", "--robot", "1", "--out", ""},
                   "--out: the path is empty"},
                  {{"play", "--headless", "--record", "gone/m.mcap"}, "gone/m.mcap"},
                  {{"export", "m.mcap", "m.gif"}, ".png"},
                  {{"export", "m.mcap", "m.txt", "--at", "1"}, "--from and --to"},
                  {{"export", "m.mcap", "m.png", "--to", "1"}, "takes --at"},
                  {{"export", "m.mcap", "gone/m.png"}, "there is no folder"},
                  {{"export", "m.mcap", "m.png", "--size", "9000x10"}, "--size"},
                  {{"board", "convert", "sprint", "b.tmx"}, ".json"}});
}

TEST_F(Commands, BoardPrintSavesAPageForEachTile) {
  EXPECT_EQ(run({"board", "print", "sprint", "faces"}).status, 0);
  for (const char* file : {"tile_0_0.svg", "tile_1_1.svg", "parking.svg", "overview.svg"}) {
    EXPECT_GT(std::filesystem::file_size(folder.path(std::string("faces/") + file)), 1000);
  }
  EXPECT_THAT(run({"board", "print", "sprint", "faces/parking.svg/more"}),
              ends_in_error(2, "cannot make this folder"));
  EXPECT_THAT(run({"board", "print", "sprint", "faces.pdf"}), ends_in_error(2, "SVG"));
}

}  // namespace
}  // namespace rally
