#include <gmock/gmock.h>

#include "../../support/refusal.hpp"
#include "../../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "host/board/census.hpp"
#include "host/board/scenario.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using testing::HasSubstr;

std::string layer(const std::string& attributes, const std::string& data) {
  return R"(<layer name="Any"><data )" + attributes + ">" + data + "</data></layer>";
}

std::string csv(const std::string& cells) {
  return layer(R"(encoding="csv")", cells);
}

std::string base64(const std::string& compression, const std::string& data) {
  return layer(R"(encoding="base64" compression=")" + compression + '"', "\r\n  " + data + "\r\n");
}

// Three fields by two.
std::string map(const std::string& content, const std::string& attributes = "") {
  return R"(<?xml version="1.0"?><map width="3" height="2" )" + attributes +
         R"(><tileset firstgid="1" source="tiles.tsx"/>)" + content + "</map>";
}

class Import : public testing::Test {
 protected:
  Board load(std::string_view text) { return load_board(folder.write("course", text)); }

  // What one cell makes of a field.
  Field picture(std::uint32_t cell) {
    return *load(map(csv("0,0,0," + std::to_string(cell) + ",0,0"))).field({0, 0});
  }

  ScratchFolder folder;
};

TEST_F(Import, TiledLayersReadAlikeInEveryEncoding) {
  const Board expected = load(R"({"size": [3, 2], "checkpoints": [[2, 1]], "docks": [[2, 0]],
    "fields": [{"at": [0, 1], "floor": "pit"}, {"at": [0, 0], "floor": "belt", "dir": "E"},
               {"at": [1, 0], "floor": "belt", "dir": "W"}]})");
  for (const std::string& content :
       {csv("\n6,0,55,\n52,2147483700,121\n"), csv("6.0, 0, 55\r\n52, 2147483700, 121,"),
        layer("", R"(<tile gid="6"/><tile/><tile gid="55"/><tile gid="52"/>
                     <tile gid="2147483700"/><tile gid="121"/>)"),
        base64("", "BgAAAAAAAAA3AAAANAAAADQAAIB5AAAA"),
        base64("zlib", "eJxjY4AAcyA2geCGSiANAAyMAZ8="),
        base64("gzip", "H4sIAAAAAAACA2NjgABzIDaB4IZKIA0AnipkrhgAAAA="),
        base64("zstd", "KLUv/QRYpQAAYAYANwAAADSAeQAAAAIAu6EHgAUkMXtM"),
        csv("5,5,55,5,5,5") + "<objectgroup/><group>" + csv("6,0,55,52,2147483700,121") +
            "</group>",
        R"(<tileset firstgid="201" source="b.tsx"/>)" + csv("206,0,255,252,2147483900,321")}) {
    EXPECT_EQ(load("\xEF\xBB\xBF" + map(content)), expected) << content;
  }
}

TEST_F(Import, TiledEdgesStandOnTheirSides) {
  constexpr Edge wall{.wall = true};
  EXPECT_EQ(picture(23), (Field{.edges = {Edge{}, wall}}));
  EXPECT_EQ(picture(24), (Field{.edges = {wall, Edge{}, Edge{}, wall}}));
  EXPECT_EQ(picture(87).edge(Direction::south), Edge{.beams = 2});
  EXPECT_EQ(picture(11).edge(Direction::south), Edge{.pusher = {0b01010}});
  EXPECT_EQ(picture(3).edge(Direction::south), Edge{.pusher = {0b10101}});
  EXPECT_EQ(picture(102), Field{});
}

TEST_F(Import, TiledFlipsActAsTheyLook) {
  constexpr std::uint32_t horizontal = 1U << 31;
  constexpr std::uint32_t vertical = 1U << 30;
  constexpr std::uint32_t diagonal = 1U << 29;
  constexpr std::uint32_t belt_north = 49;
  EXPECT_EQ(picture(belt_north | horizontal).exit, Direction::north);
  EXPECT_EQ(picture(belt_north | vertical).exit, Direction::south);
  EXPECT_EQ(picture(belt_north | diagonal).exit, Direction::west);
  EXPECT_EQ(picture(belt_north | 1U << 28).exit, Direction::north);
  EXPECT_EQ(picture(53 | vertical).floor, Floor::gear_left);
  for (const std::uint32_t number : {belt_north, 14U, 16U, 53U, 95U}) {
    EXPECT_EQ(picture(number | diagonal | horizontal), turned(picture(number), 1));
    EXPECT_EQ(picture(number | horizontal | vertical), turned(picture(number), 2));
    EXPECT_EQ(picture(number | diagonal | vertical), turned(picture(number), 3));
  }
}

TEST_F(Import, RoboRuckusIsToldByItsContent) {
  EXPECT_EQ(load(R"({"size": [3, 2], "wrenches": [[3, 2]], "pits": [[0, 0]], "flags": null,
    "turntables": [{"location": [1, 0], "dir": "right"}],
    "conveyors": [{"location": [2, 0], "entrance": "X", "exit": "NEG_Y"}],
    "expressConveyors": [{"location": [3, 0], "entrance": 0, "exit": 1}],
    "walls": [[[-1, 1], [0, 1]], [[1, 1], [1, 2]]], "checkpoints": [[3, 2]],
    "lasers": [{"start": [3, 1], "end": [0, 1], "strength": 3, "facing": "NEG_X"}]})"),
            load(R"({"size": [4, 3], "checkpoints": [[3, 2]],
    "fields": [{"at": [3, 2], "floor": "repair"}, {"at": [0, 0], "floor": "pit"},
               {"at": [1, 0], "floor": "gear", "turn": "right"},
               {"at": [2, 0], "floor": "belt", "dir": "S"},
               {"at": [3, 0], "floor": "express", "dir": "N"}],
    "walls": [{"at": [0, 1], "side": "W"}, {"at": [1, 1], "side": "N"}],
    "lasers": [{"at": [3, 1], "side": "E", "beams": 3}]})"));
}

TEST_F(Import, RefusesWhatItCannotRead) {
  const std::pair<std::string, std::string> cases[] = {
      {map(csv("0,0,120,0,0,0")),
       R"(layer "Any": column 2, row 0 (field [2, 1]): tile number 120 is unknown)"},
      {map(csv("0,0,0")), "3 cells, but the map has 6"},
      {map(csv("0,0,x,0,0,0")), R"(whole number, not "x")"},
      {map(csv("55,71,0,0,0,0")), "no checkpoint 2"},
      {map(csv("121,121,0,0,0,0")), "dock 1 is both at"},
      {map(csv("6,0,0,0,0,0") + csv("52,0,0,0,0,0")), "two floors"},
      {map(R"(<tileset firstgid="201" source="robots.tsx"/>)" + csv("5,201,0,0,0,0")), "one set"},
      {map(base64("zlib", "AAAA")), "damaged"},
      {map(base64("zstd", "AAAA")), "damaged"},
      {map(base64("lzma", "AAAA")), R"("lzma" is unknown)"},
      {map(base64("", "A?")), "not base64"},
      {map("", R"(infinite="1")"), "untick Infinite"},
      {map("", R"(orientation="hexagonal")"), "only orthogonal"},
      {map("<objectgroup><object/></objectgroup>"), "object layers"},
      {R"(<map width="100000" height="100000"/>)", "the limits are"},
      {"<map>\n<layer></map>", "line 2: not valid XML"},
      {"<tileset/>", "no <map>"},
      {R"({"size": [5, 5], "walls": [[[0, 0], [1, 1]]]})", "between neighbours"}};
  for (const auto& entry : cases) {
    EXPECT_THAT(refusal_of([&] { load(entry.first); }), HasSubstr(entry.second));
  }
}

TEST_F(Import, ReadsOtherPeoplesFiles) {
  if (!std::filesystem::exists(SHARED_DIR "/boards")) {
    GTEST_SKIP() << "the sample boards are not there";
  }
  EXPECT_EQ(take_census(load_board(SHARED_DIR "/boards/RiskyExchange.tmx")),
            (Census{12, 16, 24, 2, 67, 13, 5, 1, 0, 3, 8}));
  EXPECT_EQ(take_census(load_board(SHARED_DIR "/boards/ChopShop.json")),
            (Census{12, 12, 16, 5, 36, 12, 7, 6, 0, 0, 0}));
  EXPECT_EQ(load_board(SHARED_DIR "/boards/IslandHop.tmx").docks().size(), 8U);
  EXPECT_EQ(load_board(SHARED_DIR "/boards/VaultAssault.tmx").docks().size(), 8U);
  EXPECT_GE(load_scenarios(SHARED_DIR "/cases/rules.json").size(), 100U);
}

}  // namespace
}  // namespace rally
