#include "host/board/board_file.hpp"

#include <gmock/gmock.h>

#include "../../support/refusal.hpp"
#include "../../support/scratch_folder.hpp"
#include "host/board/census.hpp"
#include "host/board/scenario.hpp"
#include "host/files/replace_file.hpp"

namespace rally {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
namespace fs = std::filesystem;

constexpr std::string_view everything = R"({
  "version": 1, "name": "Größe \"{}\"", "size": [8, 7],
  "fields": [
    {"at": [0, 0], "floor": "pit"}, {"at": [1, 0], "floor": "belt", "dir": "E"},
    {"at": [2, 0], "floor": "express", "dir": "S"}, {"at": [3, 0], "floor": "oil"},
    {"at": [0, 1], "floor": "gear", "turn": "left"}, {"at": [1, 1], "floor": "gear", "turn": "right"},
    {"at": [2, 1], "floor": "portal", "color": "blue"},
    {"at": [7, 6], "floor": "portal", "color": "blue"},
    {"at": [0, 2], "floor": "repair"}, {"at": [1, 2], "floor": "repair2"},
    {"at": [4, 1], "floor": "crusher", "registers": [1, 3, 5]},
    {"at": [5, 1], "floor": "flamer", "registers": [2]}],
  "walls": [{"at": [6, 5], "side": "N"}],
  "lasers": [{"at": [0, 4], "side": "W", "beams": 2}, {"at": [0, 5], "side": "W"}],
  "pushers": [{"at": [7, 0], "side": "S", "registers": [2, 4]},
              {"at": [7, 0], "side": "E", "registers": [1]}],
  "doors": [{"at": [6, 2], "side": "E", "registers": [1, 3]}],
  "checkpoints": [[7, 3], [0, 2]], "sockets": [[4, 0], [7, 3]], "docks": [[6, 0], [5, 0]],
  "tiles": [{"at": [0, 0], "rotation": 90}, {"at": [1, 1], "absent": true}],
  "parking": {"at": [1, 1]}})";

class BoardFile : public testing::Test {
 protected:
  Board load(std::string_view text) { return load_board(folder.write("b.json", text)); }

  std::string refusal(std::string_view text) {
    return refusal_of([&] { load(text); });
  }

  ScratchFolder folder;
};

TEST_F(BoardFile, ReadsEveryElement) {
  const Board board = load(everything);
  EXPECT_EQ(board.name, "Größe \"{}\"");
  EXPECT_EQ(take_census(board), (Census{8, 7, 8, 1, 1, 1, 2, 2, 2, 2, 2}));
  EXPECT_EQ(*board.field({2, 0}), (Field{Floor::express, Direction::south}));
  EXPECT_EQ(board.field({1, 1})->floor, Floor::gear_right);
  EXPECT_EQ(*board.field({2, 1}), (Field{.floor = Floor::portal, .portal_color = 1}));
  EXPECT_EQ(*board.field({4, 1}), (Field{.floor = Floor::crusher, .active = {0b10101}}));
  EXPECT_EQ(board.field({0, 4})->edge(Direction::west), Edge{.beams = 2});
  EXPECT_EQ(board.field({7, 0})->edge(Direction::south), Edge{.pusher = {0b01010}});
  EXPECT_EQ(board.field({6, 2})->edge(Direction::east), Edge{.door = {0b00101}});
  EXPECT_EQ(board.checkpoints(), (std::vector<Point>{{7, 3}, {0, 2}}));
  EXPECT_EQ(board.sockets(), (std::vector<Point>{{0, 2}, {4, 0}, {7, 3}}));
  EXPECT_EQ(board.docks(), (std::vector<Point>{{6, 0}, {5, 0}}));
  EXPECT_EQ(board.tile({0, 0})->top, Direction::east);
  EXPECT_FALSE(board.tile({1, 0})->top);
  EXPECT_EQ(board.tile({1, 1}), nullptr);
  EXPECT_EQ(board.parking, TilePoint(1, 1));
  EXPECT_EQ(board.field({8, 0})->floor, Floor::pit);
}

TEST_F(BoardFile, SavedBoardLoadsEqual) {
  const Board board = load(everything);
  save_board(board, folder.path("saved.json"));
  EXPECT_THAT(folder.read("saved.json"), HasSubstr(R"("version": 1)"));
  EXPECT_EQ(load_board(folder.path("saved.json")), board);
}

TEST_F(BoardFile, SavingCountsFromTheSouthWestCorner) {
  Board live({1, -2}, 1, 1);
  live.set_tile({1, -2}, BoardTile{});
  live.field({4, -4})->checkpoint = 1;
  live.parking = {0, -2};
  save_board(live, folder.path("live.json"));
  EXPECT_EQ(load_board(folder.path("live.json")),
            load(R"({"name": "", "size": [3, 3], "checkpoints": [[1, 2]],
                     "parking": {"at": [-1, 0]}})"));
}

TEST_F(BoardFile, UntidyFileReadsLikeACleanOne) {
  EXPECT_EQ(load("\xEF\xBB\xBF{\"Size\": [6.0, 3e0], \"walls\": null,\r\n\" FIELDS \": "
                 "[{\"At\": [1.0, 1], \"floor\": \" Belt\", \"dir\": \"e \"}]}\r\n"),
            load(R"({"size": [6, 3], "fields": [{"at": [1, 1], "floor": "belt", "dir": "E"}]})"));
}

TEST_F(BoardFile, ParkingDefaultsToAFreeEdgeNearTheStart) {
  EXPECT_EQ(load(R"({"size": [9, 9]})").parking, TilePoint(-1, 0));
  EXPECT_EQ(load(R"({"size": [9, 9], "checkpoints": [[8, 4], [0, 0]]})").parking, TilePoint(3, 1));
  EXPECT_EQ(load(R"({"size": [9, 9], "checkpoints": [[8, 4]], "docks": [[4, 8]]})").parking,
            TilePoint(1, 3));
  EXPECT_EQ(
      load(R"({"size": [9, 9], "docks": [[4, 2]], "tiles": [{"at": [1, 1], "absent": true}]})")
          .parking,
      TilePoint(1, 1));
  EXPECT_EQ(load(R"({"size": [60, 60], "docks": [[59, 31]]})").parking, TilePoint(20, 10));
}

TEST_F(BoardFile, GivenCheckpointsReplaceTheFiles) {
  const std::string file = folder.write("b.json", everything);
  EXPECT_EQ(load_board(file, {{1, 2}}).checkpoints(), (std::vector<Point>{{1, 2}}));
  EXPECT_THAT(refusal_of([&] {
                load_board(file, {{1, 2}, {9, 9}});
              }),
              HasSubstr("checkpoint 2: field [9, 9] is off the board"));
}

TEST_F(BoardFile, ErrorNamesFilePlaceAndCause) {
  EXPECT_EQ(refusal("{\"size\": [3, 3],\n\"walls\": [\n  {\"at\": [3, 0], \"side\": \"N\"}]}"),
            folder.path("b.json") +
                ": line 3, column 3, \"walls\": field [3, 0] is off the board, whose fields go "
                "from [0, 0] to [2, 2]");
  EXPECT_THAT(refusal_of([] { load_board("nowhere"); }),
              AllOf(StartsWith("nowhere: no such file"), HasSubstr("foundry")));
}

TEST_F(BoardFile, RefusesBadElements) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("wals": [])", R"("wals": unknown key)"},
      {R"("Size": [3, 3])", "there twice"},
      {R"("version": 2, "ramps": [])", "newer than version 1"},
      {R"("docks": [[1.5, 0]])", "whole number"},
      {R"("docks": [["1", 0]])", R"(not the text "1")"},
      {R"("docks": [[1e99, 0]])", "far too large"},
      {R"("docks": [[1, 5, 0]])", "expected [x, y], not a list of 3"},
      {R"("docks": [[256, 0]])", "[256, 0] is off the board"},
      {R"("docks": [[8, 0]])", "[8, 0] is off the board"},
      {R"("docks": [[0, 0], [0, 0]])", "docks 1 and 2 are both at [0, 0]"},
      {R"("docks": [[0, 0]], "fields": [{"at": [0, 0], "floor": "pit"}])", "in a pit"},
      {R"("docks": [[0,0], [1,0], [2,0], [3,0], [4,0], [5,0], [6,0], [7,0], [0,1]])", "8 docks"},
      {R"("checkpoints": [[0,0], [1,0], [2,0], [3,0], [4,0], [5,0], [6,0], [7,0], [0,1]])",
       "8 checkpoints"},
      {R"("checkpoints": [[0,0], [1,0], [2,0], [0,1], [1,1]])", "only 4 sockets"},
      {R"("checkpoints": [[0,0], [1,0]], "sockets": [[2,0], [0,1], [1,1]])", "only 4 sockets"},
      {R"("sockets": [[1, 1], [1, 1]])", "listed twice"},
      {R"("sockets": [[0, 0]], "fields": [{"at": [0, 0], "floor": "pit"}])",
       "the socket at [0, 0] is on the floor"},
      {R"("checkpoints": [[0, 0]], "fields": [{"at": [0, 0], "floor": "oil"}])", "plain or repair"},
      {R"("fields": [{"at": [0, 0], "floor": "lava"}])", R"("lava" is unknown)"},
      {R"("fields": [{"at": [0, 0], "floor": "belt"}])", R"("dir" is missing)"},
      {R"("fields": [{"at": [0, 0], "floor": "pit", "dir": "N"}])", R"("dir": unknown key)"},
      {R"("fields": [{"at": [0, 0], "floor": "pit"}, {"at": [0, 0], "floor": "oil"}])",
       "two floors, pit and oil"},
      {R"("fields": [{"at": [0, 0], "floor": "portal", "color": "red"}])", "no twin"},
      {R"("lasers": [{"at": [0, 0], "side": "N", "beams": 4}])", "from 1 to 3, not 4"},
      {R"("lasers": [{"at": [0, 0], "side": "N"}, {"at": [0, 0], "side": "N"}])", "two lasers"},
      {R"("pushers": [{"at": [0, 0], "side": "N", "registers": []}])", "at least one register"},
      {R"("pushers": [{"at": [0, 0], "side": "N", "registers": [1, 2]},
                      {"at": [0, 0], "side": "E", "registers": [2]}])",
       "two pushers that act in register 2"},
      {R"("doors": [{"at": [0, 0], "side": "N", "registers": [1]}],
          "walls": [{"at": [0, 1], "side": "S"}])",
       "shares its edge"},
      {R"("tiles": [{"at": [0, 0], "absent": true}], "docks": [[1, 1]])", "in a hole"},
      {R"("tiles": [{"at": [1, 0], "absent": true}])", "disconnected"},
      {R"("tiles": [{"at": [3, 0]}])", "tile [3, 0] is off the board"},
      {R"("tiles": [{"at": [0, 0], "rotation": 45}])", "0, 90, 180 or 270"},
      {R"("parking": {"at": [0, 0]})", "lies on a tile"},
      {R"("parking": {"at": [-1, -1]})", "shares no edge"}};
  for (const auto& [members, cause] : cases) {
    EXPECT_THAT(refusal(R"({"size": [8, 3], )" + members + "}"), HasSubstr(cause));
  }
}

TEST_F(BoardFile, RefusesWhatIsNoBoardOrPastTheLimits) {
  EXPECT_THAT(refusal(" \n"), HasSubstr("empty"));
  EXPECT_THAT(
      refusal("{\n\"version\": 1,0}"),
      testing::AllOf(HasSubstr("line 2"), HasSubstr("version"), HasSubstr("decimal comma")));
  EXPECT_THAT(refusal("{\n\"size\": [3, 3],}"), HasSubstr("not valid JSON: parse error at line 2"));
  EXPECT_THAT(refusal("[]"), HasSubstr("expected an object"));
  EXPECT_THAT(refusal("{}"), HasSubstr(R"("size" is missing)"));
  EXPECT_THAT(refusal(R"({"size": [61, 3]})"), HasSubstr("61x3 fields; the limits are"));
  EXPECT_THAT(refusal(R"({"size": [3, 0]})"), HasSubstr("3x0 fields; the limits are"));
  EXPECT_THAT(refusal(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-16"));
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("nested deeper"));
  EXPECT_THAT(refusal(std::string(9 << 20, ' ')), HasSubstr("8 MiB"));
}

TEST_F(BoardFile, ReplacingKeepsLinksAndPermissions) {
  fs::permissions(folder.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", folder.path("link"));
  replace_file(folder.path("link"), "new");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_EQ(fs::status(folder.path("real")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path("")), {}), 2);
  EXPECT_THROW(replace_file(folder.path("missing/file"), ""), std::invalid_argument);
  EXPECT_THROW(replace_file(folder.path(""), ""), std::invalid_argument);
}

TEST_F(BoardFile, ReadsScenarios) {
  const auto scenarios = load_scenarios(folder.write("s.json", R"([
    {"name": "first", "source": "here", "size": [6, 3], "register": 4, "robot_lasers": false,
     "robots": [{"at": [2, 1], "facing": "E", "damage": 3, "options": ["Gyro", "tractor_beam"],
                 "card": "back", "priority": 430}, {"at": [0, 0], "facing": "N"}],
     "expect": [{"at": [1, 1], "damage": 3}, {"destroyed": true}]},
    {"size": [3, 3], "robots": [{"at": [0, 0], "facing": "W"}]}])"));
  ASSERT_EQ(scenarios.size(), 2U);
  const Scenario& first = scenarios[0];
  EXPECT_EQ(first.name, "first");
  EXPECT_EQ(first.register_number, 4);
  EXPECT_FALSE(first.robot_lasers);
  const ScenarioRobot& robot = first.robots.at(0);
  EXPECT_EQ(std::tuple(robot.at, robot.facing, robot.damage, robot.action, robot.priority),
            std::tuple(Point(2, 1), Direction::east, 3, Action::back, 430));
  EXPECT_TRUE(robot.options.works(Option::gyro) && robot.options.works(Option::tractor_beam));
  EXPECT_EQ(first.expect.at(0).at, Point(1, 1));
  EXPECT_FALSE(first.expect.at(0).facing);
  EXPECT_TRUE(first.expect.at(1).destroyed);
  EXPECT_EQ(scenarios[1].name, "scenario 2");
  EXPECT_TRUE(scenarios[1].robot_lasers);
}

TEST_F(BoardFile, RefusesBadScenarios) {
  const std::pair<std::string, std::string> cases[] = {
      {R"([{"at": [0, 0], "facing": "N", "options": ["scrambler", "tractor_beam"]}])", "only one"},
      {R"([{"at": [0, 0], "facing": "N", "card": "move1", "with": "left"}])", "crab_legs"},
      {R"([{"at": [0, 0], "facing": "N", "options": ["wings"]}])", R"("wings" is unknown)"},
      {R"([{"at": [0, 0], "facing": "N", "damage": 10}])", "from 0 to 9"},
      {R"([{"at": [3, 0], "facing": "N"}])", "off the board"},
      {R"([{"at": [0, 0], "facing": "N"}, {"at": [0, 0], "facing": "N"}])", "two robots"},
      {R"([{"at": [0, 0], "facing": "N"}], "expect": [{}, {}])", "one entry for each"},
      {"[]", "1 to 8 robots"}};
  for (const auto& [robots, cause] : cases) {
    const auto file = folder.write("s.json", R"([{"size": [3, 3], "robots": )" + robots + "}]");
    EXPECT_THAT(refusal_of([&] { load_scenarios(file); }),
                AllOf(HasSubstr("s.json: scenario 1: line 1"), HasSubstr(cause)));
  }
}

// By driving alone: through no wall, and into no pit.
std::vector<Point> reachable_from(const Board& board, Point start) {
  std::vector<Point> reached{start};
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const Point at = reached[done];
    for (const Direction side : all_directions) {
      const Field* next = board.field(at.towards(side));
      if (next != nullptr && next->floor != Floor::pit && !next->edge(opposite(side)).solid() &&
          !board.field(at)->edge(side).solid() &&
          std::count(reached.begin(), reached.end(), at.towards(side)) == 0) {
        reached.push_back(at.towards(side));
      }
    }
  }
  return reached;
}

TEST(ShippedBoards, JoinEveryDockAndCheckpoint) {
  EXPECT_THAT(shipped_boards(),
              testing::IsSupersetOf({"atoll", "foundry", "refinery", "sprint", "staircase"}));
  for (const std::string& name : shipped_boards()) {
    const Board board = load_board(name);
    ASSERT_GE(board.checkpoints().size(), 2U) << name;
    const std::vector<Point> reached = reachable_from(board, board.checkpoints().front());
    EXPECT_THAT(reached, testing::IsSupersetOf(board.sockets())) << name;
    EXPECT_GT(board.sockets().size(), board.checkpoints().size()) << name;
    EXPECT_THAT(reached, testing::IsSupersetOf(board.docks())) << name;
  }
  EXPECT_EQ(load_board("Atoll").tile({2, 2}), nullptr);
}

}  // namespace
}  // namespace rally
