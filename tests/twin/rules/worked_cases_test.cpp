// The worked cases of the specification, on the tile firmware and the forecast.
#include <gtest/gtest.h>

#include <filesystem>

#include "host/board/parking.hpp"
#include "tests/support/places.hpp"
#include "twin/lab/scenario_run.hpp"

namespace rally {
namespace {

// Pits fill the tiles up. They are to the rules what the rim was.
Scenario shifted(Scenario scenario, Point offset, Direction top) {
  const auto moved = [offset](Point at) { return Point{at.x + offset.x, at.y + offset.y}; };
  Board board = Board::plain(scenario.board.width + offset.x, scenario.board.height + offset.y);
  for (const Point at : board.field_points()) {
    *board.field(at) = {Floor::pit};
    board.tile(tile_of(at))->top = top;
  }
  for (const Point at : scenario.board.field_points()) {
    if (!scenario.board.is_filling(at)) {
      *board.field(moved(at)) = *scenario.board.field(at);
    }
  }
  board.parking = default_parking(board);
  scenario.board = board;
  for (ScenarioRobot& robot : scenario.robots) {
    robot.at = moved(robot.at);
  }
  for (Expectation& expected : scenario.expect) {
    expected.at = expected.at ? std::optional(moved(*expected.at)) : std::nullopt;
  }
  return scenario;
}

class WorkedCases : public testing::Test {
 protected:
  void SetUp() override {
    const std::filesystem::path file = SHARED_DIR "/cases/rules.json";
    if (!std::filesystem::exists(file)) {
      GTEST_SKIP() << file << " is missing";
    }
    cases = load_scenarios(file);
  }

  std::vector<Scenario> cases;
};

TEST_F(WorkedCases, PassWithMixedTileRotationsAndNoise) {
  for (const Scenario& scenario : cases) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      EXPECT_EQ(run_scenario(scenario, {.seed = seed}).failures, std::vector<std::string>{})
          << scenario.name;
    }
  }
}

TEST_F(WorkedCases, PassInEveryTileRotationWhereverTheTileBordersFall) {
  for (const Scenario& scenario : cases) {
    ASSERT_FALSE(scenario.expect.empty());
    for (int number = 0; number < fields_per_tile; ++number) {
      for (const Direction top : all_directions) {
        const Scenario moved = shifted(scenario, field_of({}, number), top);
        EXPECT_EQ(run_scenario(moved, {.condition = ideal_condition}).failures,
                  std::vector<std::string>{})
            << scenario.name << ", offset " << number << ", rotation " << index(top);
      }
    }
  }
}

}  // namespace
}  // namespace rally
