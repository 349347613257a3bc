#include <gtest/gtest.h>

#include "tests/firmware/light_bench.hpp"

namespace rally {
namespace {

constexpr int longest = OpticalBytes::capacity;

// Frames of every size in both directions, on a dark field and on a lit one.
int lost_of_forty(LightBench& bench) {
  int lost = 0;
  for (const bool lit : {false, true}) {
    bench.set_lit(lit);
    for (int size = 1; size <= longest; ++size) {
      lost += bench.carry(bench.any_frame(size), true) ? 0 : 1;
      lost += bench.carry(bench.any_frame(size), false) ? 0 : 1;
    }
  }
  return lost;
}

TEST(OpticalBits, WorkFromTwoToFiveKilohertzWithSkewAndJitter) {
  for (const std::uint16_t sample_us : {167, 111, 83, 67}) {
    for (const double robot_clock : {0.97, 1.0, 1.03}) {
      LightBench bench(sample_us, {sample_us, robot_clock, sample_us / 3});
      EXPECT_EQ(lost_of_forty(bench), 0) << sample_us << " us, " << robot_clock;
    }
  }
}

TEST(OpticalBits, WorkInABrightRoomAndWithADimLed) {
  LightBench bright(1, {.room_counts = 700});
  EXPECT_EQ(lost_of_forty(bright), 0);
  LightBench dim(2, {.led_counts = 110});
  EXPECT_EQ(lost_of_forty(dim), 0);
}

// The longest frame has a thousand samples, so nearly all long ones have a wrong one.
TEST(OpticalBits, OutvoteWrongSamples) {
  int lost = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    LightBench bench(seed, {.wrong_samples_per_thousand = 2});
    lost += lost_of_forty(bench);
  }
  EXPECT_LE(lost, 4);
}

TEST(OpticalBits, RecoverFromHeavyNoise) {
  LightBench bench(1, {.wrong_samples_per_thousand = 150});
  EXPECT_GT(lost_of_forty(bench), 20);
  bench.flaws.wrong_samples_per_thousand = 0;
  bench.run(robot_retry_us);
  bench.heard_by_robot();
  bench.tile.take(LightBench::field);
  EXPECT_EQ(lost_of_forty(bench), 0);
}

TEST(OpticalBits, CarryEvenTheShortestFramesFasterThanThePrototype) {
  for (const bool lit : {false, true}) {
    for (const bool to_robot : {false, true}) {
      LightBench bench(1, {});
      bench.set_lit(lit);
      const std::int64_t start_us = bench.now_us;
      for (int frame = 0; frame < 10; ++frame) {
        ASSERT_TRUE(bench.carry(bench.any_frame(2), to_robot));
      }
      EXPECT_LE(bench.now_us - start_us, 20 * optical_byte_us);
    }
  }
}

TEST(OpticalBits, CarryBothFramesWhenBothEndsCall) {
  for (int lead_us = -40'000; lead_us <= 40'000; lead_us += 700) {
    LightBench bench(lead_us, {});
    bench.set_lit(lead_us % 200 == 0);
    const OpticalBytes up = bench.any_frame(3);
    const OpticalBytes down = bench.any_frame(3);
    lead_us < 0 ? bench.send_up(up) : bench.robot.send(down);
    bench.run(std::abs(lead_us));
    lead_us < 0 ? bench.robot.send(down) : bench.send_up(up);
    bench.run(300'000);
    const auto by_robot = bench.heard_by_robot();
    const auto by_tile = bench.tile.take(LightBench::field);
    ASSERT_TRUE(by_robot && std::ranges::equal(by_robot->view(), up.view())) << lead_us;
    ASSERT_TRUE(by_tile && std::ranges::equal(by_tile->view(), down.view())) << lead_us;
  }
}

TEST(OpticalBits, ALitFieldIsDarkForThreeSymbolsInFortyOneAndNoRobotAnswersIt) {
  LightBench bench(1, {});
  bench.set_lit(true);
  bench.run(1'000'000);
  EXPECT_NEAR(bench.tile_lit_us, 1e6 * 38 / 41, 1000);
  EXPECT_EQ(bench.robot_lit_us, 0);
}

TEST(OpticalBits, AnEmptyTileOnlyGlances) {
  LightBench bench(1, {});
  bench.run(1'000'000);
  EXPECT_LT(bench.tile_steps, 135);
}

TEST(OpticalBits, GiveUpAnUnansweredCallAfterAnEighthOfASecond) {
  LightBench bench(1, {});
  bench.robot_present = false;
  bench.robot.send(bench.any_frame(2));
  bench.run(120'000);
  EXPECT_FALSE(bench.robot.quiet());
  bench.run(15'000);
  EXPECT_TRUE(bench.robot.quiet());
  EXPECT_EQ(bench.robot.last_error(), OpticalError::no_start);
}

TEST(OpticalBits, TimeOutWhenAFrameBreaksOff) {
  LightBench bench(1, {});
  bench.send_up(bench.any_frame(longest));
  bench.run(50'000);
  bench.robot_present = false;
  bench.run(100'000);
  EXPECT_FALSE(bench.heard_by_robot());
  EXPECT_EQ(bench.robot.last_error(), OpticalError::bit_timeout);
}

TEST(OpticalBits, ParityFindsAnyOneWrongBit) {
  OpticalBytes frame;
  frame.append(0x22);
  for (int wrong = 0; wrong < 8; ++wrong) {
    SymbolWriter writer(frame);
    SymbolReader reader;
    const auto feed = [&reader](bool light, int symbols) {
      for (int sample = 0; sample < symbols * samples_per_symbol; ++sample) {
        reader.feed(light);
      }
    };
    for (int number = 0; number < 18; ++number) {
      const auto [lit, dark] = writer.next();
      feed(true, number == wrong ? dark : lit);
      feed(false, number == wrong ? lit : dark);
    }
    feed(false, 4);
    EXPECT_EQ(reader.feed(false), SymbolReader::Result::failed);
    EXPECT_EQ(reader.error(), OpticalError::parity);
  }
}

}  // namespace
}  // namespace rally
