#include "host/match/paper_table.hpp"

#include "host/bots/course.hpp"
#include "matches.hpp"

namespace rally {
namespace {

void expect_same(const Summary& one, const Summary& other) {
  EXPECT_EQ(one.progress, other.progress);
  EXPECT_TRUE(one.robots == other.robots);
  EXPECT_EQ(one.checkpoints, other.checkpoints);
}

TEST(PaperTable, PlaysTheMatchOfTheTwin) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SessionSpec spec = seed == 1 ? match_on(load_board("sprint"), seed) : random_match(seed);
    const Summary on_paper =
        play_on_paper(std::make_shared<const Board>(twin_of(spec).board), *spec.match);
    EXPECT_EQ(on_paper.progress.phase, Phase::finished);
    expect_same(on_paper, play_out(spec));
  }
}

TEST(PaperTable, PlaysTheSameWithWhatEarlierMatchesHaveWorkedOut) {
  const auto board = std::make_shared<const Board>(load_board("foundry"));
  const auto course = std::make_shared<Course>(*board, Variants{});
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    MatchSettings settings{.seed = seed};
    const Summary alone = play_on_paper(board, settings);
    settings.course = course;
    expect_same(alone, play_on_paper(board, settings));
  }
}

}  // namespace
}  // namespace rally
