// The commands for single robots, on a served twin in another process.
#include "tests/end_to_end/program.hpp"

namespace rally {
namespace {

class SingleRobots : public ProgramTest {
 protected:
  SingleRobots() { wait_until_serving(server); }

  Json get(const std::string& id) {
    return json({"params", "get", "--port", "board", "--robot", id});
  }

  Process server = start({"serve", "--pty", "board", "--robots", "2", "--speed", "max"});
};

TEST_F(SingleRobots, ParametersAreWrittenReadSavedAndStored) {
  const Words set{"params", "set", "--port", "board"};
  const Json written = json(set + Words{"--robot", "2", "step_rate=700", "Correction=Classic"});
  EXPECT_EQ(written[0]["parameters"]["step_rate"], 700);
  EXPECT_EQ(get("2")["parameters"]["correction"], "classic");
  EXPECT_EQ(get("2")["stored"], false);
  EXPECT_EQ(get("1")["parameters"]["step_rate"], 800);

  json({"params", "get", "--port", "board", "--robot", "2", "--out", "slow.toml"});
  EXPECT_EQ(json(set + Words{"--params", "slow.toml", "--store"}).size(), 2);
  EXPECT_EQ(get("1")["parameters"], get("2")["parameters"]);
  EXPECT_EQ(get("1")["stored"], true);
}

TEST_F(SingleRobots, ABadValueIsRefusedByNameAndNothingIsWritten) {
  const Words set{"params", "set", "--port", "board", "aim_span=100"};
  EXPECT_THAT(run(set + Words{"step_rate=9000"}), ends_in_error(2, "step_rate"));
  EXPECT_THAT(run(set + Words{"stepp_rate=700"}), ends_in_error(2, "stepp_rate"));
  EXPECT_NE(get("1")["parameters"]["aim_span"], 100);
}

TEST_F(SingleRobots, ATestDriveIsRecordedAndLeavesTheRobotItsOwnParameters) {
  const Json before = get("2")["parameters"];
  const Json driven = json({"drive", "--port", "board", "--robot", "2", "--moves", "40",
                            "--correction", "classic", "--record", "drive.mcap"});
  EXPECT_EQ(driven["moves"], 40);
  EXPECT_GT(driven["time_ratio"], 1.3);
  EXPECT_TRUE(driven.at("strays").is_null());
  EXPECT_GE(recording("drive.mcap").history.moves().size(), 40);
  EXPECT_EQ(get("2")["parameters"], before);
}

TEST_F(SingleRobots, FixSpeedsUpASlowRobotAndStoresItsValues) {
  json({"params", "set", "--port", "board", "--robot", "1", "step_rate=300", "correction=classic"});
  const Json fixed = json({"fix", "--port", "board", "--robot", "1", "--moves", "100", "--effort",
                           "0.02", "--budget", "0.01", "--store"});
  EXPECT_EQ(fixed["outcome"], "improved") << fixed;
  const Json now = get("1");
  EXPECT_EQ(now["parameters"], fixed["proposed"]);
  EXPECT_GT(now["parameters"]["step_rate"], 300);
  EXPECT_EQ(now["stored"], true);
}

}  // namespace
}  // namespace rally
