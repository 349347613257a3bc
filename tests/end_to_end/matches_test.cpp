// Matches on the twin without a window, and what becomes of their recordings.
#include <ctime>
#include <iomanip>
#include <map>

#include "tests/end_to_end/image.hpp"
#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using Matches = ProgramTest;

class Course : public ProgramTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    const bool shipped = !GetParam().ends_with(".tmx");
    board = shipped ? GetParam() : SHARED_DIR "/boards/" + GetParam();
    if (!shipped && !std::filesystem::exists(board)) {
      GTEST_SKIP() << "there is no " << board;
    }
  }

  std::string board;
};

TEST_P(Course, IsWonWithoutContacts) {
  const Json match = play({"--board", board, "--record", "m.mcap"});
  ASSERT_EQ(match["finished"], true);
  ASSERT_EQ(match["robots"].size(), 4U);
  const Json& winner = match["robots"].at(match["winner"].get<int>() - 1);
  EXPECT_EQ(winner["checkpoints"], json({"board", "check", board})["checkpoints"]);
  EXPECT_EQ(match["contacts"], 0);
  EXPECT_EQ(json({"info", "m.mcap"}), match);
}

TEST_P(Course, HasOneDigestForASeed) {
  const Words match{"--board", board, "--seed", "2"};
  const Json plain = play(match);
  EXPECT_EQ(play(match), plain);
  EXPECT_EQ(play(match + Words{"--condition", "typical"}), plain);
  for (const Words& change : {Words{"--condition", "ideal"}, Words{"--condition", "worst"},
                              Words{"--link-loss", "0.05"}, Words{"--optical-loss", "0.05"}}) {
    SCOPED_TRACE(testing::PrintToString(change));
    const Json changed = play(match + change);
    EXPECT_EQ(changed["digest"], plain["digest"]);
    EXPECT_EQ(changed["contacts"], 0);
    EXPECT_NE(changed["seconds"], plain["seconds"]) << "the option has had no effect";
  }
  EXPECT_NE(play({"--board", board, "--seed", "3"})["digest"], plain["digest"]);
}

INSTANTIATE_TEST_SUITE_P(Boards, Course,
                         testing::Values("foundry", "RiskyExchange.tmx", "IslandHop.tmx",
                                         "VaultAssault.tmx"));

TEST_F(Matches, EndAtTheLimitOfRoundsOrOfSeconds) {
  const Json short_match = play({"--rounds", "2", "--seats", "planner,random,planner"});
  EXPECT_EQ(short_match["finished"], true);
  EXPECT_EQ(short_match["rounds"], 2);
  EXPECT_EQ(short_match["robots"].size(), 3U);

  const Json stopped = play({"--seconds", "60"});
  EXPECT_EQ(stopped["finished"], false);
  EXPECT_EQ(stopped["winner"], nullptr);
  EXPECT_NEAR(stopped["seconds"].get<double>(), 60, 0.2);
}

TEST_F(Matches, ReadASeedWithLeadingZerosAsDecimal) {
  EXPECT_EQ(play({"--seed", "010", "--rounds", "1"}), play({"--seed", "10", "--rounds", "1"}));
}

TEST_F(Matches, LeaveAWholeRecordingWhenStopped) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const std::string file = std::to_string(signal) + ".mcap";
    Process program = start(
        {"play", "--headless", "--json", "--board", "refinery", "--speed", "20", "--record", file});
    wait_for_round(program, file, 1);
    const Json match = json_of(program.stop(signal));
    EXPECT_EQ(match["finished"], false);
    EXPECT_EQ(recording(file).damage, "");
    EXPECT_EQ(json({"info", file})["robots"], match["robots"]);
  }
}

TEST_F(Matches, LeaveWhatWasFlushedWhenKilled) {
  Process program =
      start({"play", "--headless", "--board", "refinery", "--speed", "20", "--record", "m.mcap"});
  wait_for_round(program, "m.mcap", 1);
  program.stop(SIGKILL);
  const Ending info = run({"info", "m.mcap", "--json"});
  EXPECT_GE(json_of(info)["rounds"], 1);
  EXPECT_THAT(info.err, HasSubstr("cut short"));
}

TEST_F(Matches, AreSummedUpAtAnyTime) {
  play({"--record", "m.mcap"});
  const Json third_round = json({"info", "m.mcap", "--at", "r3.1"});
  EXPECT_EQ(third_round["finished"], false);
  EXPECT_EQ(third_round["rounds"], 3);
  EXPECT_EQ(third_round["digest"], play({"--rounds", "2"})["digest"]);
  EXPECT_EQ(json({"info", "m.mcap", "--at", third_round["seconds"].dump()}), third_round);
  EXPECT_THAT(run({"info", "m.mcap", "--at", "r99.1"}), ends_in_error(2, "not in the recording"));
}

TEST_F(Matches, AreExportedAsPicturesWithoutADisplay) {
  play({"--record", "m.mcap"});
  const auto picture = [&](const Words& options) {
    const Ending ending = run(Words{"export", "m.mcap", "m.png", "--size", "642x481"} + options);
    EXPECT_EQ(ending.status, 0) << ending.err;
    return Image::of_png(folder.path("m.png"));
  };
  const Image early = picture({"--at", "r1.2"});
  ASSERT_EQ(early.width(), 642);
  ASSERT_EQ(early.height(), 481);
  EXPECT_TRUE(early.shows_a_scene());
  EXPECT_GT(picture({}).pixels_unlike(early), 500);
  EXPECT_GT(picture({"--at", "r1.2", "--camera", "top"}).pixels_unlike(early), 20'000);
}

TEST_F(Matches, AreExportedAtAChosenQualityAndWithUsersModels) {
  play({"--record", "m.mcap", "--rounds", "1"});
  const Words command{"export", "m.mcap", "m.png", "--size", "480x360", "--at", "r1.2"};
  const auto picture = [&](const Words& options, const std::string& warning = "") {
    const Ending ending = run(command + options);
    EXPECT_EQ(ending.status, 0) << ending.err;
    EXPECT_THAT(ending.err, testing::HasSubstr(warning));
    return Image::of_png(folder.path("m.png"));
  };
  folder.write("plank.obj", "v 0 0 0\nv 4 0 1\nv 0 2 1\nf 1 2 3\n");
  folder.write("empty.stl", "");
  const Image fast = picture({"--quality", "fast"});
  EXPECT_GT(picture({}).pixels_unlike(fast), 100);
  EXPECT_GT(picture({"--quality", "fast", "--model", "plank.obj"}).pixels_unlike(fast), 100);
  EXPECT_EQ(picture({"--quality", "fast", "--model", "wall=empty.stl"},
                    "empty.stl as the wall: the file is empty")
                .pixels_unlike(fast),
            0);
  EXPECT_THAT(run(command + Words{"--model", "teapot=plank.obj"}), ends_in_error(2, "robot1"));
  EXPECT_THAT(run(command + Words{"--quality", "ultra"}), ends_in_error(2, "balanced"));
}

TEST_F(Matches, AreExportedAsAnEventLog) {
  play({"--record", "m.mcap", "--names", "Bolt {0}", "--rounds", "3"});
  const auto log = [&](const Words& options) {
    const Ending ending = run(Words{"export", "m.mcap", "m.txt"} + options);
    EXPECT_EQ(ending.status, 0) << ending.err;
    return folder.read("m.txt");
  };
  const std::string whole = log({});
  EXPECT_THAT(whole, testing::HasSubstr("Bolt {0} plays "));
  const std::string part = log({"--from", "r2.2", "--to", "r2.3"});
  EXPECT_THAT(part, testing::StartsWith("Round 2, register 2\n"));
  EXPECT_THAT(whole, testing::HasSubstr(part + "\nRound 2, register 3\n"));
  EXPECT_THAT(run({"export", "m.mcap", "m.txt", "--from", "r2", "--to", "r1"}),
              ends_in_error(2, "later than --from"));

  ASSERT_EQ(run({"export", "m.mcap", "m.csv", "--from", "r2.2", "--to", "r2.3"}).status, 0);
  EXPECT_THAT(folder.read("m.csv"), testing::StartsWith("time_s,match,round,register,seat,"));
  EXPECT_THAT(folder.read("m.csv"), testing::HasSubstr(",1,2,2,1,Bolt {0},move_time,"));
  EXPECT_THAT(folder.read("m.csv"),
              testing::Not(testing::HasSubstr(",1,2,3,1,Bolt {0},move_time,")));
  EXPECT_THAT(run({"export", "m.mcap", "m.csv", "--at", "r2"}),
              ends_in_error(2, "--from and --to"));
}

TEST_F(Matches, CalibrateTheRobotsOfAConditionFile) {
  folder.write("real.toml",
               "base = 'typical'\nwheel_sd_percent = 0\n[robot.2]\nleft_wheel_mm = 12");
  play({"--condition", "real.toml", "--seats", "random,random", "--rounds", "25", "--record",
        "m.mcap"});
  const Json robots = json({"calibrate", "m.mcap", "--out", "fitted.toml"})["robots"];
  EXPECT_NEAR(robots.at(0)["left_wheel_mm"]["value"].get<double>(), 12.25, 0.1);
  EXPECT_NEAR(robots.at(1)["left_wheel_mm"]["value"].get<double>(), 12, 0.1);
  EXPECT_EQ(json({"drive", "--condition", "fitted.toml", "--robot", "2", "--moves", "50"})["moves"],
            50);
  EXPECT_THAT(run({"calibrate", "m.mcap", "--out", "./m.mcap"}),
              ends_in_error(2, "the recording itself"));

  play({"--rounds", "1", "--record", "short.mcap"});
  EXPECT_THAT(run({"calibrate", "short.mcap", "--out", "none.toml"}), ends_in_error(2, "too few"));
  EXPECT_FALSE(exists("none.toml"));
}

TEST_F(Matches, WithoutCommandOrDisplayAreSavedUnderUnusedNames) {
  // Every name that the program could think of first in the next five minutes is taken.
  std::vector<std::string> taken;
  for (const std::time_t now = std::time(nullptr); taken.size() < 300;) {
    const std::time_t time = now + static_cast<std::time_t>(taken.size());
    std::ostringstream name;
    name << std::put_time(std::localtime(&time), "rallytwin-%Y%m%d-%H%M%S")
         << (taken.size() % 2 == 0 ? ".png" : ".mcap");
    taken.push_back(name.str());
    folder.write(name.str(), "mine");
  }
  const Ending ending = run({});
  ASSERT_EQ(ending.status, 0) << ending.err;
  for (const std::string& name : taken) {
    EXPECT_EQ(folder.read(name), "mine");
    std::filesystem::remove(folder.path(name));
  }
  std::map<std::string, std::string> saved;  // by extension
  for (const auto& entry : std::filesystem::directory_iterator(folder.path("."))) {
    saved[entry.path().extension()] = entry.path();
    EXPECT_THAT(ending.out, HasSubstr(entry.path().filename()));
    EXPECT_THAT(entry.path().stem().string(), testing::EndsWith("-2"));
  }
  EXPECT_EQ(json({"info", saved.at(".mcap")})["finished"], true);
  EXPECT_TRUE(Image::of_png(saved.at(".png")).shows_a_scene());
}

}  // namespace
}  // namespace rally
