#include "host/board/generate/generator.hpp"

#include <gmock/gmock.h>
#include <stb/stb_image_write.h>

#include "../../support/refusal.hpp"
#include "../../support/scratch_folder.hpp"
#include "firmware/rules/random.hpp"
#include "host/board/board_file.hpp"
#include "host/board/census.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/board/reach.hpp"

namespace rally {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

BoardRecipe only(Ingredient kind, double percent) {
  BoardRecipe recipe{.width = 30, .height = 30, .percent = {}};
  recipe.percent[static_cast<std::size_t>(kind)] = percent;
  return recipe;
}

TEST(BoardGenerator, AnyRecipeGivesABoardWithoutFindings) {
  const ScratchFolder folder;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed, Concern::test);
    BoardRecipe recipe{.seed = random.next(),
                       .width = 5 + random.below(seed % 10 == 0 ? 56 : 14),
                       .height = 5 + random.below(seed % 10 == 0 ? 56 : 14),
                       .checkpoints = 2 + random.below(7),
                       .docks = random.below(9)};
    for (std::size_t kind = 0; kind < ingredients.size(); ++kind) {
      recipe.percent[kind] = ingredients[kind].most_percent * random.below(5) / 4;
    }
    const Board board = generate_board(recipe);
    EXPECT_THAT(findings_of(board), IsEmpty()) << seed;
    EXPECT_EQ(board.checkpoints().size(), recipe.checkpoints);
    EXPECT_EQ(board.docks().size(), recipe.docks);
    save_board(board, folder.path("made.json"));
    EXPECT_EQ(load_board(folder.path("made.json")), board) << seed;
  }
}

TEST(BoardGenerator, ASeedGivesTheSameBoardEverywhere) {
  std::uint64_t digest = 0;
  for (const unsigned char letter :
       board_as_json(generate_board({.seed = 7, .width = 18, .height = 15}))) {
    digest = scramble(digest + letter);
  }
  EXPECT_EQ(digest, 9864488721897537600U);
  EXPECT_NE(generate_board({.seed = 7}).checkpoints(), generate_board({.seed = 8}).checkpoints());
}

TEST(BoardGenerator, MeetsEachDensity) {
  for (const auto& [kind, count] : {std::pair(Ingredient::belts, &Census::belts),
                                    {Ingredient::express, &Census::express},
                                    {Ingredient::pits, &Census::pits},
                                    {Ingredient::gears, &Census::gears},
                                    {Ingredient::lasers, &Census::lasers},
                                    {Ingredient::pushers, &Census::pushers}}) {
    EXPECT_EQ(take_census(generate_board(only(kind, 0))).*count, 0);
    EXPECT_NEAR(take_census(generate_board(only(kind, 8))).*count, 72, 14);
  }
}

TEST(BoardGenerator, BeltsLeadSomewhereAndBeamsEndAtWalls) {
  int bends = 0;
  int junctions = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Board board = generate_board({.seed = seed, .width = 18, .height = 18});
    for (const Point at : board.field_points()) {
      const Field& field = *board.field(at);
      int feeders = 0;
      for (const Direction side : all_directions) {
        const Field* beside = board.field(at.towards(side));
        if (beside != nullptr && beside->is_belt() && beside->exit == opposite(side)) {
          ++feeders;
          bends += field.is_belt() && field.exit != beside->exit ? 1 : 0;
          EXPECT_NE(field.floor, Floor::pit);
          EXPECT_FALSE(field.edge(side).solid() || (field.is_belt() && field.exit == side));
        }
        Point end = at;
        while (field.edge(side).beams > 0 && !board.field(end)->edge(opposite(side)).wall) {
          end = end.towards(opposite(side));
          ASSERT_NE(board.field(end), nullptr);
        }
      }
      junctions += field.is_belt() && feeders > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(bends, 100);
  EXPECT_GT(junctions, 10);
}

TEST(BoardGenerator, RefusesWhatCannotBeMade) {
  const auto refusal = [](const BoardRecipe& recipe) {
    return refusal_of([&] { generate_board(recipe); });
  };
  EXPECT_THAT(refusal({.width = 61, .height = 12}), HasSubstr("3x3 and 60x60"));
  EXPECT_THAT(refusal({.width = 3, .height = 3}),
              HasSubstr("too few for 8 docks and 3 checkpoints"));
  EXPECT_THAT(refusal({.checkpoints = 1, .docks = 0}), HasSubstr("at least 2"));
  EXPECT_THAT(refusal(only(Ingredient::pits, 31)), HasSubstr("pits is 0 to 30"));
}

TEST(BoardGenerator, MakesPitsWhereAPictureIsDark) {
  const ScratchFolder folder;
  // The top left quarter is black. The bottom right one is too, but transparent.
  constexpr int width = 160;
  constexpr int height = 80;
  std::vector<unsigned char> clear;
  std::vector<unsigned char> grey;
  for (int pixel = 0; pixel < width * height; ++pixel) {
    const bool left = pixel % width < width / 2;
    const bool top = pixel / width < height / 2;
    clear.push_back(left == top ? 0 : 200);
    clear.push_back(left || top ? 255 : 0);
    grey.push_back(left && top ? 90 : 170);
  }
  stbi_write_png(folder.path("map.png").c_str(), width, height, 2, clear.data(), 0);
  stbi_write_jpg(folder.path("map.jpg").c_str(), width, height, 1, grey.data(), 90);
  for (const char* name : {"map.png", "map.jpg"}) {
    const Board board = generate_board({.picture = folder.path(name)});
    ASSERT_EQ(std::pair(board.width, board.height), std::pair(24, 12));
    for (const Point at : board.field_points()) {
      EXPECT_EQ(board.field(at)->floor == Floor::pit, at.x < 12 && at.y >= 6);
    }
    EXPECT_THAT(findings_of(board), IsEmpty());
  }
}

TEST(BoardGenerator, RefusesPicturesThatWillNotDo) {
  ScratchFolder folder;
  const auto refusal = [&](const char* name) {
    return refusal_of([&] { generate_board({.picture = folder.path(name)}); });
  };
  const std::vector<unsigned char> black(8193);
  stbi_write_png(folder.path("wide.png").c_str(), 8193, 1, 1, black.data(), 0);
  stbi_write_png(folder.path("night.png").c_str(), 20, 20, 1, black.data(), 0);
  folder.write("cut.png", folder.read("night.png").substr(0, 40));
  folder.write("text.png", "no picture");
  EXPECT_THAT(refusal("wide.png"), HasSubstr("the limit is 8192x8192"));
  EXPECT_THAT(refusal("night.png"), HasSubstr("use a lighter picture"));
  EXPECT_THAT(refusal("cut.png"), HasSubstr("cut.png: the picture cannot be decoded"));
  EXPECT_THAT(refusal("text.png"), HasSubstr("no PNG or JPEG"));
  EXPECT_THAT(refusal("none.png"), HasSubstr("No such file"));
}

}  // namespace
}  // namespace rally
