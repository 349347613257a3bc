#include "firmware/robot/robot_firmware.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace rally {
namespace {

using Kind = OpticalFrame::Kind;

struct RobotBench final : RobotPort {
  void send_optical(const OpticalBytes& frame) override {
    sent.push_back(*decode_optical(frame.view()));
  }
  void store(const RobotMemory& /*memory*/) override {}
  Light read_light() override { return {}; }
  BatteryLevel read_battery() override { return {}; }
  void run_motors(Steering& /*steering*/, Motion motion) override { motions.push_back(motion); }

  void tell(const OpticalFrame& frame) {
    robot.post_optical(encode_optical(frame));
    robot.run({});
  }

  void look(std::uint8_t times) {
    for (std::uint8_t question = 0; question < times; ++question) {
      tell({.kind = Kind::look, .sequence = question});
    }
  }

  void end_motion() {
    robot.post_motion_over();
    robot.run({});
  }

  std::vector<OpticalFrame> sent;
  std::vector<Motion> motions;
  RobotFirmware robot{*this, {{3}}};
};

TEST(RobotFirmware, GreetsWithItsIdUntilItIsHeard) {
  RobotBench bench;
  const Deadline again = bench.robot.run({});
  ASSERT_TRUE(again);
  bench.robot.run(*again);
  ASSERT_EQ(bench.sent.size(), 2);
  EXPECT_EQ(bench.sent[1].seat, 2);
  EXPECT_TRUE(bench.sent[1].fresh && bench.sent[1].put_down);
  bench.tell({.kind = Kind::look});
  const Deadline out_of_patience = bench.robot.run(*again);
  EXPECT_EQ(bench.sent.back().kind, Kind::seen);
  ASSERT_TRUE(out_of_patience);
  bench.robot.run(*out_of_patience);
  EXPECT_EQ(bench.sent.back().kind, Kind::greeting) << "its heading search has stopped";
}

TEST(RobotFirmware, GreetsAgainIfItMissedTheBeginningOfItsHeadingSearch) {
  RobotBench bench;
  bench.look(3);
  bench.look(3);
  bench.tell({.kind = Kind::settle});
  EXPECT_TRUE(bench.motions.empty());
  EXPECT_TRUE(bench.sent.back().kind == Kind::greeting && bench.sent.back().put_down);
}

TEST(RobotFirmware, NeverRunsARepeatedMoveTwice) {
  RobotBench bench;
  const OpticalFrame move{
      .kind = Kind::move, .sequence = 1, .motion = {MotionKind::left}, .seat = 2};
  bench.tell(move);
  EXPECT_TRUE(bench.motions.empty()) << "nobody knows its heading yet";
  bench.look(4);
  bench.tell({.kind = Kind::settle});
  bench.end_motion();
  bench.motions.clear();
  bench.tell(move);
  EXPECT_TRUE(bench.motions.empty()) << "the parking tile does not know it yet";
  bench.tell({.kind = Kind::errand, .errand = {Errand::Kind::read}});
  bench.tell({.kind = Kind::move, .sequence = 1, .motion = {MotionKind::left}, .seat = 1});
  EXPECT_TRUE(bench.motions.empty()) << "that was for another robot";
  bench.tell(move);
  bench.tell(move);
  bench.end_motion();
  bench.tell(move);
  EXPECT_EQ(bench.motions.size(), 1);
  EXPECT_EQ(bench.sent.back().kind, Kind::greeting);
  bench.tell({.kind = Kind::move, .sequence = 2, .motion = {MotionKind::left}, .seat = 2});
  EXPECT_EQ(bench.motions.size(), 2);
}

}  // namespace
}  // namespace rally
