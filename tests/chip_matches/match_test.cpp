// Matches of the shipped images on emulated chips, beside the same matches on the plain twin.
#include <gtest/gtest.h>

#include "host/board/board_file.hpp"
#include "twin/lab/chip_link.hpp"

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

TEST(ChipMatch, DISABLED_AWholeMatchOnSixteenTilesGivesThePlainTwinsDigest) {
  expect_the_plain_twins_match("foundry", {});
}

TEST(ChipMatch, DISABLED_SoDoEightRobotsInTheWorstCondition) {
  expect_the_plain_twins_match(
      "atoll", {.seats = std::vector<std::string>(8, "planner"), .seed = 2, .round_limit = 2},
      worst_condition);
}

}  // namespace
}  // namespace rally
