// A file of each stored format, as a release wrote it. They are never made again: every later
// rallytwin must open them whole.
#include "firmware/chips/stored_settings.hpp"
#include "host/bots/weights.hpp"
#include "host/files/input.hpp"
#include "host/parameters/parameter_file.hpp"
#include "tests/end_to_end/program.hpp"
#include "twin/lab/condition_file.hpp"
#include "viewer/panels/desktop/settings_store.hpp"

namespace rally {
namespace {

using Samples = ProgramTest;

std::string sample(const std::string& name) {
  return SOURCE_DIR "/tests/samples/0.1.0/" + name;
}

// The program may say more than it did then, but nothing else.
void expect_as_before(const Json& now, const std::string& file) {
  const Json flat = now.flatten();
  const Json before = Json::parse(read_input(sample(file))).flatten();
  for (const auto& [key, value] : before.items()) {
    EXPECT_EQ(flat.value(key, Json()), value) << key;
  }
}

TEST_F(Samples, ARecordingIsSummedUpReadThroughAndBranchedFrom) {
  expect_as_before(json({"info", sample("match.mcap")}), "match.info.json");
  ASSERT_EQ(run({"export", sample("match.mcap"), "log.txt"}).status, 0);
  EXPECT_THAT(read_input(folder.path("log.txt")),
              HasSubstr("Rusty rides a belt to 3,3, and turns west with it"));
  const Recording opened = load_recording(sample("match.mcap"));
  EXPECT_EQ(opened.history.latest().board->checkpoints().size(), 2);
  const Json branch = play({"--branch", sample("match.mcap"), "--at", "r2"});
  EXPECT_EQ(branch["rounds"], 2);
}

TEST_F(Samples, ABoardHasAllItsElements) {
  ASSERT_EQ(run({"board", "convert", sample("board.json"), "now.json"}).status, 0);
  expect_as_before(Json::parse(read_input(folder.path("now.json"))), "board.json");
}

TEST_F(Samples, ResultsOfATournamentAndASweepAreReported) {
  expect_as_before(json({"tournament", "report", sample("tournament.jsonl")}),
                   "tournament.report.json");
  expect_as_before(json({"sweep", "report", sample("sweep.jsonl")}), "sweep.report.json");
}

TEST_F(Samples, ARosterAndItsWeightsAreRead) {
  const Json result = json({"tournament", "--roster", sample("roster.toml"), "--matches", "3"});
  EXPECT_EQ(result["seats"][1]["name"], "Timid");
  EXPECT_EQ(result["seats"][2]["player"], "agent");
  EXPECT_EQ(load_weights(sample("weights.toml")).life, 25);
}

TEST_F(Samples, ParametersAConditionAndTheWindowsSettingsKeepTheirValues) {
  EXPECT_EQ(load_parameters(sample("parameters.toml"))[Parameter::steps_per_field], 784);
  EXPECT_EQ(load_condition(sample("condition.toml")).sensor_offset_sd_mm, 0.25);
  const SettingsStore store(folder.write("settings.toml", read_input(sample("settings.toml"))));
  EXPECT_EQ(store.complaint(), "");
  EXPECT_EQ(store.settings().window_width, 1600);
  EXPECT_TRUE(store.settings().muted);
}

template <class Memory>
Memory from_flash(const std::string& file) {
  const std::string bytes = read_bytes(sample(file));
  std::vector<std::uint8_t> flash(bytes.begin(), bytes.end());
  flash.resize(StoredSettings::capacity, 0xff);
  return decode_settings<Memory>(flash.data()).value();
}

TEST_F(Samples, DevicesKeepWhatIsInTheirFlash) {
  const auto tile = from_flash<TileMemory>("tile.flash");
  EXPECT_EQ(tile.parking_at, TilePoint(-3, 7));
  EXPECT_EQ(tile.fields[8].floor, Floor::flamer);
  EXPECT_EQ(tile.fields[8].edges[3].door, Registers{21});
  const auto robot = from_flash<RobotMemory>("robot.flash");
  EXPECT_EQ(robot.identity, (decltype(robot.identity){8, true}));
  EXPECT_EQ(robot.parameters[Parameter::wheel_trim], -12);
}

}  // namespace
}  // namespace rally
