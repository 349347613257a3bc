#include "host/board/generate/generator.hpp"
#include "tests/twin/matches.hpp"

namespace rally {
namespace {

// Odd seeds have the usual densities, and even ones some of every element.
void expect_a_winner(std::uint64_t seed, int side) {
  BoardRecipe recipe{.seed = seed, .width = side, .height = side};
  for (double& percent : recipe.percent) {
    percent = seed % 2 == 0 && percent == 0 ? 2 : percent;
  }
  SessionSpec spec = match_on(generate_board(recipe), seed);
  twin_of(spec).settings.condition = ideal_condition;
  EXPECT_EQ(finish_cause(play_out(spec)), FinishCause::course) << "seed " << seed << ", " << side;
}

TEST(GeneratedBoards, BotsFinishTheCourse) {
  expect_a_winner(1, 9);
  expect_a_winner(2, 12);
}

TEST(GeneratedBoards, DISABLED_BotsFinishTheCourseAtEverySize) {
  for (const int side : {9, 12, 20, 30, 60}) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      expect_a_winner(seed, side);
    }
  }
}

}  // namespace
}  // namespace rally
