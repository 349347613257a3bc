// Compares two hosts' states in all that a briefing tells.
#pragma once

#include <gtest/gtest.h>

#include "host/telemetry/board_state.hpp"

namespace rally {

inline void expect_same_picture(const BoardState& seen, const BoardState& truth) {
  ASSERT_TRUE(seen.current && seen.board);
  EXPECT_TRUE(*seen.board == *truth.board);
  EXPECT_EQ(seen.progress, truth.progress);
  EXPECT_EQ(seen.stage, truth.stage);
  EXPECT_EQ(seen.variants, truth.variants);
  EXPECT_EQ(seen.lineup.names, truth.lineup.names);
  EXPECT_EQ(seen.lineup.attendance, truth.lineup.attendance);
  EXPECT_EQ(seen.held, truth.held);
  EXPECT_EQ(seen.mesh.missing, truth.mesh.missing);
  EXPECT_EQ(seen.programs, truth.programs);
  EXPECT_EQ(seen.robots, truth.robots);
  for (const Seat seat : all_seats) {
    const auto told = [seat](const BoardState& state) {
      const TableRobot& robot = state.table[seat];
      return std::tie(robot.found, robot.at, robot.heading, robot.trip, robot.lost,
                      robot.parameters, robot.status);
    };
    EXPECT_TRUE(told(seen) == told(truth)) << "robot " << seat + 1;
  }
  EXPECT_EQ(seen.digest_mismatches, 0);
}

}  // namespace rally
