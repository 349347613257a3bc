// Giving the tiles their fields, and reading them back, on the plain twin.
#include "host/doctor/board_fit.hpp"
#include "sprint_table.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Task = CheckupRequest::Job;

TEST(Upload, GivesBlankTilesTheBoardHoweverTheyLie) {
  const Board board = load_board("sprint");
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    TablePlan plan = blank(sprint_table(2, {}, seed));
    plan.tiles.front().rotation = static_cast<int>(seed % 4);
    plan.hosts = {{{0, static_cast<int>(seed % 3)}, Direction::west}};
    TwinLink table(plan, {.seed = seed, .faults = {.link_loss = 0.05}});
    EXPECT_THAT(consult(table, {Task::download}).problem, HasSubstr("no parking tile"));
    ASSERT_EQ(consult(table, upload_of(board)).problem, "");
    table.world().restart_board();
    Board read = *consult(table, {Task::download}).board;
    for (auto tile = plan.tiles.begin() + 1; tile != plan.tiles.end(); ++tile) {
      EXPECT_EQ(read.tile(tile->at)->top, turned(Direction::north, tile->rotation));
      EXPECT_EQ(read.tile(tile->at)->fields, board.tile(tile->at)->fields);
    }
    EXPECT_THAT(faults_in(consult(table)), IsEmpty());
    expect_the_usual_match(table, 2);
  }
}

TEST(Upload, TakesATableThatIsTurnedOrHasItsParkingTileElsewhere) {
  Board laid = Board::plain(9, 9);
  laid.parking = {3, 0};
  TwinLink table(lay_out(laid, 5, 2, 1), {});
  const Board board = load_board("sprint");
  const CheckupPage kept = consult(table, upload_of(board));
  EXPECT_THAT(kept.notes, ElementsAre(StartsWith("The parking tile is tile 3,0, where")));
  EXPECT_THAT(consult(table, upload_of(board, TilePoint{1, 3})).problem,
              HasSubstr("the places that fit are those of tiles 3,0; 0,-1; -1,2 and 2,3"));
  EXPECT_EQ(consult(table, upload_of(board, TilePoint{-1, 2})).board->parking, TilePoint(-1, 2));
  expect_the_usual_match(table, 2);
}

TEST(Upload, MovesTheParkingTileOutOfTheBoard) {
  TablePlan plan = sprint_table(2);
  std::swap(plan.tiles[0].memory, plan.tiles[5].memory);
  TwinLink table(plan, {});
  ASSERT_EQ(consult(table, upload_of(load_board("sprint"))).problem, "");
  expect_the_usual_match(table, 2);
}

TEST(Upload, SaysHowATableDoesNotFit) {
  const auto misfit = [](const std::vector<TilePoint>& table) -> std::string {
    try {
      fit_board(Board::plain(6, 6), table, false, {});
      return "it fits";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  };
  EXPECT_THAT(misfit({{5, 5}, {6, 5}, {5, 6}, {6, 6}}),
              HasSubstr("needs one more tile on any free edge"));
  EXPECT_THAT(misfit({{0, 0}, {1, 0}, {0, 1}, {-1, 0}}), HasSubstr("corner, it lacks tile 1,1. "));
  EXPECT_THAT(misfit({{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 0}, {2, 1}}),
              HasSubstr("only one of tiles -1,0 and 2,1 may stay"));
}

}  // namespace
}  // namespace rally
