// Matches of the shipped images on emulated chips, beside the same matches on the plain twin.
#include <gtest/gtest.h>

#include "../support/test_image.hpp"
#include "firmware/protocol/link_messages.hpp"
#include "host/board/board_file.hpp"
#include "host/session/device_page.hpp"
#include "host/session/playback.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "twin/lab/chip_link.hpp"
#include "twin/lab/layout.hpp"

namespace rally {
namespace {

Summary play_to_the_end(Session& session) {
  while (!session.client().finished() && session.now() < std::chrono::hours(2)) {
    session.step(session.now() + std::chrono::seconds(1));
  }
  EXPECT_TRUE(session.client().finished());
  EXPECT_EQ(session.client().state().digest_mismatches, 0);
  EXPECT_EQ(session.client().state().gaps, 0);
  return session.summary();
}

void expect_the_plain_twins_match(const std::string& board, const MatchSettings& match,
                                  const Condition& condition = typical_condition) {
  const SessionSpec spec{.board = TwinSpec{load_board(board), {match.seed, condition}},
                         .match = match,
                         .paced = false};
  const Summary plain = play_to_the_end(*open_session(spec).session);
  const Summary on_chips = play_to_the_end(*open_chip_session(spec).session);
  EXPECT_EQ(on_chips.progress.digest, plain.progress.digest);
  EXPECT_EQ(on_chips.progress.round, plain.progress.round);
  EXPECT_EQ(on_chips.faults->contacts, 0);
  EXPECT_EQ(on_chips.faults->strays, 0);
  EXPECT_LT(on_chips.time, plain.time * 5 / 4) << "frames are lost, and repeated";
}

TEST(ChipMatch, ARoundGivesThePlainTwinsDigest) {
  expect_the_plain_twins_match("sprint", {.seats = {"planner", "planner"}, .round_limit = 1});
}

TEST(ChipMatch, AWindowHasTruePosesAndCanInspectTheImages) {
  using namespace std::chrono_literals;
  const Board board = Board::plain(3, 3);
  const auto session = open_session({.board = TwinSpec{.board = board, .robots = 1, .chips = true},
                                     .keeps_history = true})
                           .session;
  Playback playback(*session, 1);
  const auto page_of = [&](DeviceId device, const auto& member) {
    playback.apply(command::Inspect{std::make_shared<DeviceQuery>(DeviceQuery{device})});
    while (!(*playback.snapshot()->device.*member) && session->now() < 30s) {
      playback.advance(100ms);
    }
    return *playback.snapshot()->device;
  };
  const RobotVitals robot = page_of(Seat{0}, &DevicePage::robot).robot.value().said;
  EXPECT_GT(robot.battery.millivolts(), low_battery_mv);
  const DevicePage tile = page_of(board.parking, &DevicePage::parking);
  EXPECT_EQ(tile.version.value().said.version.number, robot.version);
  EXPECT_NE(tile.version.value().said.version.build, 0);
  EXPECT_TRUE(playback.snapshot()->true_poses);
  EXPECT_FALSE(playback.snapshot()->faults_in_force);
}

TEST(ChipMatch, DISABLED_AWholeMatchOnSixteenTilesGivesThePlainTwinsDigest) {
  expect_the_plain_twins_match("foundry", {});
}

TEST(ChipMatch, DISABLED_SoDoEightRobotsInTheWorstCondition) {
  expect_the_plain_twins_match(
      "atoll", {.seats = std::vector<std::string>(8, "planner"), .seed = 2, .round_limit = 2},
      worst_condition);
}

TEST(ChipLink, CutsThePowerOfATileAndOfTheBoard) {
  ChipLink chips(
      {.tiles = {{.memory = {.parking_at = TilePoint{}}}, {.at = {1, 0}}}, .hosts = {{}}}, {});
  BoardTime now{};
  // How many frames the second tile has sent westwards since it was switched on.
  const auto frames_after = [&](BoardTime time) {
    Bytes bytes;
    for (const BoardTime end = now + time; now < end + std::chrono::milliseconds(100);) {
      const bool early = now < end;
      now = chips.receive(bytes, early ? end : end + std::chrono::milliseconds(100));
      if (early && now >= end) {
        for (int count = 0; count < 3; ++count) {
          chips.send(encode_serial(encode(Address::of(TilePoint{1, 0}), DescribeLinks{})).view());
        }
      }
    }
    SerialDecoder decoder;
    std::uint32_t frames = 0;
    for (const std::uint8_t byte : bytes) {
      const bool whole = decoder.feed(byte) == SerialDecoder::Result::packet;
      if (const auto info = whole ? decode<LinkInfo>(decoder.packet()) : std::nullopt) {
        frames = std::max(frames, info->sides[1].counts.frames * (info->second_half ? 1 : 0));
      }
    }
    return frames;
  };
  frames_after(std::chrono::seconds(2));
  for (const Fault& cut : {Fault(fault::RestartTile{{1, 0}}), Fault(fault::RestartBoard{})}) {
    frames_after(std::chrono::milliseconds(10));
    const std::uint32_t before = frames_after(std::chrono::milliseconds(10));
    ASSERT_TRUE(chips.inject(cut));
    const std::uint32_t after = frames_after(std::chrono::seconds(3));
    EXPECT_TRUE(after > 0 && after < before) << after << " after " << before;
  }
  EXPECT_FALSE(chips.inject(fault::RestartTile{{2, 0}}));
}

TEST(ChipLink, DISABLED_SeventeenTilesReceiveAndVerifyAWhollyNewImage) {
  ChipLink chips(lay_out(load_board("foundry"), 1, 0, 1), {});
  Flasher flasher(TileImage(random_image(105 * std::size_t{1024}, 2)), std::chrono::seconds(10));
  while (flasher.step() != Flasher::Step::restarting) {
    flasher.run(chips);
  }
  ASSERT_EQ(flasher.tiles().size(), 17);
  for (const FlashedTile& tile : flasher.tiles()) {
    EXPECT_EQ(tile.status.stage, UpdateStage::verified);
  }
  RecordProperty("board_seconds", static_cast<int>(flasher.now() / std::chrono::seconds(1)));
}

}  // namespace
}  // namespace rally
