#include <gmock/gmock.h>

#include "../../support/refusal.hpp"
#include "../../support/scratch_folder.hpp"
#include "firmware/rules/random.hpp"
#include "host/board/board_file.hpp"
#include "host/board/edit/board_document.hpp"
#include "host/board/generate/generator.hpp"

namespace rally {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void drag(BoardDocument& document, const Brush& brush, const std::vector<Point>& way) {
  document.begin_stroke(brush, {way.front()});
  for (const Point at : way) {
    document.extend_stroke(at);
  }
  document.end_stroke();
}

void click_edge(BoardDocument& document, const Brush& brush, Point at, Direction side) {
  document.begin_stroke(brush, {at, side, true});
  document.end_stroke();
}

// Any tool with any settings, also a little beside the board.
void random_stroke(BoardDocument& document, Random& random) {
  const auto board = document.board();
  const auto any_point = [&] {
    return Point{random.below(board->width + 6) - 3, random.below(board->height + 6) - 3};
  };
  const Brush brush{static_cast<Tool>(random.below(tool_count)),
                    all_directions[random.below(4)],
                    {static_cast<std::uint8_t>(1 + random.below(31))},
                    1 + random.below(max_beams),
                    random.below(portal_colors),
                    random.below(3)};
  document.begin_stroke(brush,
                        {any_point(), all_directions[random.below(4)], random.below(2) == 0});
  for (int corners = random.below(3); corners > 0; --corners) {
    document.extend_stroke(any_point());
  }
  document.end_stroke();
}

class BoardEditing : public testing::Test {
 protected:
  [[nodiscard]] const Field& field(Point at) const { return *document.board()->field(at); }

  [[nodiscard]] std::vector<Direction> exits(const std::vector<Point>& points) const {
    std::vector<Direction> found;
    for (const Point at : points) {
      EXPECT_TRUE(field(at).is_belt());
      found.push_back(field(at).exit);
    }
    return found;
  }

  void add_course() {
    drag(document, {Tool::dock}, {{1, 1}});
    drag(document, {Tool::checkpoint}, {{10, 10}});
  }

  [[nodiscard]] std::string only_finding_at(Point at) const {
    EXPECT_EQ(document.findings().size(), 1);
    EXPECT_EQ(document.findings().at(0).at, at);
    return document.findings().at(0).words;
  }

  BoardDocument document = BoardDocument::blank();
  ScratchFolder folder;
};

TEST_F(BoardEditing, AnyEditsAreUndoneRedoneSavedAndOpenedAgainWithoutLoss) {
  int with_faults = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed, Concern::test);
    document =
        BoardDocument(generate_board({.seed = random.next(), .width = 7 + seed, .height = 10}));
    std::vector<Board> history{*document.board()};
    for (int stroke = 0; stroke < 60; ++stroke) {
      random_stroke(document, random);
      if (*document.board() != history.back()) {
        history.push_back(*document.board());
      }
      if (stroke % 10 == 9) {
        document.save_as(folder.path("board.json"));
        ASSERT_EQ(*BoardDocument::open(folder.path("board.json")).board(), history.back()) << seed;
        const bool passes =
            refusal_of([&] { load_board(folder.path("board.json")); }) == "(accepted)";
        EXPECT_EQ(passes, !document.has_faults());
        with_faults += passes ? 0 : 1;
      }
    }
    ASSERT_GT(history.size(), 30);
    for (std::size_t step = history.size() - 1; step-- > 0;) {
      document.undo();
      ASSERT_EQ(*document.board(), history[step]) << seed;
    }
    EXPECT_FALSE(document.can_undo());
    EXPECT_TRUE(document.unsaved());
    while (document.can_redo()) {
      document.redo();
    }
    EXPECT_EQ(*document.board(), history.back());
    EXPECT_FALSE(document.unsaved());
  }
  EXPECT_GT(with_faults, 10);
}

TEST_F(BoardEditing, FourTurnsOfATileAreNone) {
  document = BoardDocument::open("foundry");
  const Board before = *document.board();
  for (const TilePoint tile : before.tile_points()) {
    for (int turn = 1; turn <= 4; ++turn) {
      drag(document, {Tool::turn_tile}, {field_of(tile, 0)});
      EXPECT_EQ(*document.board() == before, turn == 4);
    }
  }
}

TEST_F(BoardEditing, ATileTurnsClockwiseWithWhatIsOnIt) {
  drag(document, {.tool = Tool::belt, .direction = east}, {{0, 2}});
  click_edge(document, {Tool::laser}, {0, 2}, north);
  drag(document, {Tool::turn_tile}, {{1, 1}});
  EXPECT_THAT(exits({{2, 2}}), ElementsAre(south));
  EXPECT_EQ(field({2, 2}).edge(east).beams, 1);
  EXPECT_EQ(field({0, 2}), Field{});
}

TEST_F(BoardEditing, ADraggedBeltBendsShrinksClosesALoopAndFeedsAnother) {
  drag(document, {Tool::belt}, {{1, 1}, {5, 1}, {3, 1}, {3, 3}, {1, 3}, {1, 1}});
  EXPECT_THAT(exits({{1, 1}, {2, 1}, {3, 1}, {3, 3}, {1, 3}, {1, 2}}),
              ElementsAre(east, east, north, west, south, south));
  EXPECT_EQ(field({4, 1}), Field{});
  drag(document, {Tool::express}, {{6, 2}, {3, 2}});
  EXPECT_THAT(exits({{4, 2}, {3, 2}}), ElementsAre(west, north));
  EXPECT_EQ(field({3, 2}).floor, Floor::belt);
  document.undo();
  document.undo();
  EXPECT_EQ(*document.board(), *BoardDocument::blank().board());
}

TEST_F(BoardEditing, AWallIsDraggedInAStraightLineAndADoorTakesItsPlace) {
  document.begin_stroke({Tool::wall}, {{2, 4}, north, true});
  document.extend_stroke({5, 6});
  document.end_stroke();
  for (const Point at : document.board()->field_points()) {
    EXPECT_EQ(field(at).edge(north).wall, at.y == 4 && at.x >= 2 && at.x <= 5);
  }
  click_edge(document, {Tool::door}, {3, 5}, south);
  EXPECT_FALSE(field({3, 4}).edge(north).wall);
  EXPECT_FALSE(document.has_faults());
  click_edge(document, {Tool::eraser}, {3, 4}, north);
  EXPECT_EQ(field({3, 5}), Field{});
}

TEST_F(BoardEditing, CheckpointsAreNumberedMovedSwappedAndLimited) {
  for (int x = 0; x < 9; ++x) {
    drag(document, {Tool::checkpoint}, {{x, 0}});
  }
  EXPECT_THAT(document.refusal(), HasSubstr("at most 8 checkpoints"));
  drag(document, {Tool::checkpoint}, {{0, 0}, {5, 5}});
  drag(document, {Tool::checkpoint}, {{1, 0}, {2, 0}});
  drag(document, {Tool::eraser}, {{4, 0}, {7, 0}});
  drag(document, {Tool::eraser}, {{2, 0}});
  EXPECT_THAT(document.board()->checkpoints(), ElementsAre(Point{5, 5}, Point{1, 0}, Point{3, 0}));
  EXPECT_EQ(field({3, 0}).checkpoint, 3);
}

TEST_F(BoardEditing, TheBoardGrowsInAnyDirectionUpToTheLimitAndKeepsItsParkingTile) {
  drag(document, {Tool::pit}, {{0, 0}});
  drag(document, {Tool::add_tile}, {{-1, 1}, {-1, -1}});
  EXPECT_EQ(document.board()->width, 15);
  EXPECT_EQ(field({3, 3}).floor, Floor::pit);
  EXPECT_EQ(document.moved_tiles(), (std::array{1, 1}));
  EXPECT_FALSE(document.has_faults());
  drag(document, {Tool::add_tile}, {{15, 4}, {70, 4}});
  EXPECT_EQ(document.board()->width, max_board_side);
  EXPECT_THAT(document.refusal(), HasSubstr("at most 60x60"));

  document = BoardDocument(Board::plain(6, 3));
  drag(document, {Tool::remove_tile}, {{0, 0}, {5, 0}});
  EXPECT_EQ(document.board()->width, 3);
  EXPECT_THAT(document.refusal(), HasSubstr("at least one tile"));
}

TEST_F(BoardEditing, TheEyedropperGivesTheBrushThatPaintedIt) {
  const Brush pusher{.tool = Tool::pusher, .direction = south, .registers = {0b00110}};
  click_edge(document, pusher, {4, 4}, north);
  EXPECT_EQ(brush_at(*document.board(), {{4, 4}, north, true}, {}), pusher);
  EXPECT_EQ(brush_at(*document.board(), {{4, 5}, south, true}, {}), pusher);
  const Brush portal{.tool = Tool::portal, .portal_color = 5};
  drag(document, portal, {{4, 4}});
  EXPECT_EQ(brush_at(*document.board(), {{4, 4}}, {}), portal);
  EXPECT_EQ(brush_at(*document.board(), {{-1, 4}}, {}), std::nullopt);
}

TEST_F(BoardEditing, FindingsNameTheirFields) {
  EXPECT_THAT(document.findings().at(0).words, HasSubstr("needs two checkpoints"));
  add_course();
  EXPECT_THAT(document.findings(), IsEmpty());
  drag(document, {Tool::socket}, {{3, 3}, {5, 3}, {5, 5}});
  EXPECT_THAT(only_finding_at({5, 5}), HasSubstr("room for only 4 sockets"));
  document.undo();
  drag(document, {Tool::portal}, {{6, 6}});
  EXPECT_THAT(only_finding_at({6, 6}), HasSubstr("has no twin"));
  drag(document, {Tool::pit}, {{1, 1}});
  EXPECT_EQ(document.findings().size(), 2);
}

TEST_F(BoardEditing, ACheckpointIsReachedOnlyIfCardsLeadThere) {
  add_course();
  drag(document, {Tool::pit}, {{8, 11}, {8, 8}, {11, 8}});
  EXPECT_THAT(only_finding_at({10, 10}), HasSubstr("from dock 1 at [1, 1]: walls, pits"));
  EXPECT_FALSE(document.has_faults());
  drag(document, {Tool::portal}, {{3, 3}});
  drag(document, {Tool::portal}, {{11, 11}});
  EXPECT_THAT(document.findings(), IsEmpty());

  // The only way in is a corridor, whose belts carry a robot off into a pit after any card.
  document = BoardDocument::blank();
  add_course();
  drag(document, {Tool::pit}, {{0, 4}, {11, 4}, {11, 5}, {0, 5}, {0, 6}, {11, 6}});
  drag(document, {.tool = Tool::belt, .direction = east}, {{5, 4}});
  drag(document, {.tool = Tool::belt, .direction = east}, {{5, 5}});
  drag(document, {.tool = Tool::belt, .direction = east}, {{5, 6}});
  EXPECT_THAT(only_finding_at({10, 10}), HasSubstr("no cards get a robot past"));
  drag(document, {Tool::plain}, {{5, 6}});
  EXPECT_THAT(document.findings(), IsEmpty());
}

TEST_F(BoardEditing, ShippedBoardsHaveNoFindingsAndAreNeverSavedOver) {
  for (const std::string& name : shipped_boards()) {
    document = BoardDocument::open(name);
    EXPECT_THAT(document.findings(), IsEmpty()) << name;
    EXPECT_EQ(document.file(), "");
    EXPECT_EQ(document.suggested_file(), name + ".json");
  }
}

TEST_F(BoardEditing, NoticesThatItsFileWasChangedByAnother) {
  const std::string file = folder.path("board.json");
  document = BoardDocument(generate_board({.width = 13, .height = 10}));
  EXPECT_FALSE(document.changed_on_disk());
  document.save_as(file);
  document.rename("Edited");
  EXPECT_FALSE(document.changed_on_disk());
  BoardDocument::blank().save_as(file);
  EXPECT_TRUE(document.changed_on_disk());
}

TEST_F(BoardEditing, AnImportedFileIsNeverReplaced) {
  const std::string map =
      R"(<map orientation="orthogonal" width="1" height="1"><tileset firstgid="1"/>
    <layer width="1" height="1"><data encoding="csv">5</data></layer></map>)";
  document = BoardDocument::open(folder.write("map.json", map));
  EXPECT_EQ(document.file(), "");
  EXPECT_EQ(document.suggested_file(), folder.path("map-edited.json"));
  EXPECT_THAT(refusal_of([&] { document.save_as(folder.path("map.json")); }),
              HasSubstr("not a board in our format"));
  EXPECT_THAT(refusal_of([&] { document.save_as(folder.path("map.tmx")); }), HasSubstr(".json"));
  EXPECT_EQ(folder.read("map.json"), map);
}

}  // namespace
}  // namespace rally
