// Recordings as users meet them: made by default, on a full disk, and in the MCAP makers' reader.
#include <regex>

#include "tests/end_to_end/program.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using testing::Not;

class RecordingFiles : public ProgramTest {
 protected:
  Ending check_with_makers_reader(const std::string& file) {
    if (!std::filesystem::exists(NODE_MODULES)) {
      throw std::runtime_error("the npm packages are missing; './run test' installs them");
    }
    const std::string modules = "NODE_PATH=" NODE_MODULES;
    const std::string script = SOURCE_DIR "/tests/mcap_check/check.js";
    return Process({"env", modules, "node", script, file}, {folder.path(".")}).finish();
  }

  Process serve() {
    return start({"serve", "--pty", "a", "--seats", "planner,planner", "--loop", "--speed", "20"});
  }

  static std::string file_told_of(const Ending& ending) {
    std::smatch file;
    std::regex_search(ending.err, file, std::regex("recording to (.*\\.mcap)"));
    return file.str(1);
  }

  const Words watch{"watch", "--port", "a", "--headless", "--seconds", "2"};
};

TEST_F(RecordingFiles, TheMakersReaderFindsPosesTheBoardAndMeasurements) {
  const Json result = play({"--seed", "3", "--record", "m.mcap"});
  const Json found = json_of(check_with_makers_reader("m.mcap"));
  const Json& topics = found["topics"];
  for (const auto& [topic, channel] : topics.items()) {
    EXPECT_GT(channel["count"], 0) << topic;
  }
  EXPECT_EQ(found["metadata"]["rallytwin"]["seed"], "3");
  EXPECT_EQ(found["attachments"], Json::array({"rallytwin.index"}));
  EXPECT_EQ(topics["/host/rounds"]["last"]["digest"], result["digest"]);
  EXPECT_EQ(topics["/measurements/moves"]["count"], recording("m.mcap").history.moves().size());
  const Json& robot = topics["/measurements/robots"]["last"];
  EXPECT_EQ(robot["damage"], result["robots"][robot["seat"].get<int>() - 1]["damage"]);
  EXPECT_EQ(topics["/scene/robots"]["last"]["entities"].size(), 4);
  EXPECT_GT(topics["/scene/board"]["last"]["entities"][0]["cubes"].size(), 12 * 12);

  EXPECT_EQ(topics["/poses"]["schema"], "foxglove.FrameTransforms");
  const Json& pose = topics["/poses"]["last"]["transforms"].back();
  const int seat = pose["child_frame_id"].get<std::string>().back() - '1';
  const Point at = recording("m.mcap").history.latest().table.at(seat).at;
  EXPECT_NEAR(pose["translation"]["x"], at.x * 0.05, 0.15);
  EXPECT_NEAR(pose["translation"]["y"], at.y * 0.05, 0.15);

  std::string damaged = folder.read("m.mcap");
  damaged[recording("m.mcap").history.seek_places()[1].record_start + 200] ^= 1;
  folder.write("damaged.mcap", damaged);
  EXPECT_NE(check_with_makers_reader("damaged.mcap").status, 0);
  EXPECT_THAT(run({"info", "damaged.mcap"}).err, HasSubstr("damaged; this is all"));
}

TEST_F(RecordingFiles, EachLiveSessionGetsANewOneUnlessToldNot) {
  Process server = serve();
  wait_until_serving(server);
  const std::string first = file_told_of(run(watch));
  const std::string second = file_told_of(run(watch));
  ASSERT_THAT(first, testing::StartsWith(std::getenv("XDG_DATA_HOME")));
  EXPECT_NE(first, second);
  const Recording recorded = load_recording(first);
  EXPECT_EQ(recorded.damage, "");
  EXPECT_TRUE(recorded.history.latest().board);
  EXPECT_FALSE(recorded.history.has_true_poses());
  EXPECT_GT(json_of(check_with_makers_reader(second))["topics"]["/poses"]["count"], 0);

  const auto files = [&] {
    const auto data_folder = std::filesystem::path(first).parent_path();
    return std::distance(std::filesystem::directory_iterator(data_folder), {});
  };
  const auto before = files();
  EXPECT_THAT(run(watch + Words{"--no-record"}).err, Not(HasSubstr("recording")));
  EXPECT_EQ(files(), before);
  EXPECT_THAT(run(watch + Words{"--no-record", "--record", "x"}), ends_in_error(2, "--no-record"));
}

TEST_F(RecordingFiles, OnAFullDiskTheMatchIsPlayedOutAndTheStatusIsOne) {
  const Ending ending = Process({"prlimit", "--fsize=40000", PROGRAM, "play", "--headless",
                                 "--json", "--record", "m.mcap"},
                                {folder.path(".")})
                            .finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("recording has stopped"));
  EXPECT_EQ(Json::parse(ending.out), play({}));
  EXPECT_THAT(run({"info", "m.mcap"}), testing::FieldsAre(0, testing::_, HasSubstr("cut short")));
}

}  // namespace
}  // namespace rally
