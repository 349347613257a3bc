// The printed faces, read back from their SVG and measured in millimetres.
#include <gmock/gmock.h>

#include <glm/geometric.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "viewer/scene/print/print_shop.hpp"

namespace rally {
namespace {

using testing::HasSubstr;

// Places are against the centre of the first face, with y up.
class Printed {
 public:
  explicit Printed(const std::string& svg) {
    EXPECT_TRUE(document_.load_string(svg.c_str()));
    const pugi::xml_node face = all("face").at(0);
    centre_ = numbers(face, "x", "y") + numbers(face, "width", "height") / 2.0F;
  }

  static glm::vec2 numbers(pugi::xml_node node, const char* x, const char* y) {
    return {node.attribute(x).as_float(), node.attribute(y).as_float()};
  }

  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

  [[nodiscard]] glm::vec2 place(pugi::xml_node node, const char* x, const char* y) const {
    return (numbers(node, x, y) - centre_) * glm::vec2(1, -1);
  }

  [[nodiscard]] std::vector<pugi::xml_node> all(const std::string& kind) const {
    std::vector<pugi::xml_node> nodes;
    std::ranges::copy_if(root().children(), std::back_inserter(nodes), [&](pugi::xml_node node) {
      return node.attribute("class").value() == kind;
    });
    return nodes;
  }

  [[nodiscard]] bool has_hole(const char* kind, glm::vec2 at) const {
    return std::ranges::any_of(all(kind), [&](pugi::xml_node hole) {
      return glm::distance(place(hole, "cx", "cy"), at) < 0.02F;
    });
  }

  [[nodiscard]] std::string words() const {
    std::string text;
    for (const pugi::xml_node node : root().children("text")) {
      text += std::string(node.text().get()) + "\n";
    }
    return text;
  }

 private:
  pugi::xml_document document_;
  glm::vec2 centre_{};
};

float area_within(const Polyline& loop) {
  float twice = 0;
  for (std::size_t number = 0; number < loop.size(); ++number) {
    twice += glm::dot(left_of(loop[number]), loop[(number + 1) % loop.size()]);
  }
  return std::abs(twice) / 2;
}

// Of the topmost opaque silhouette.
Color color_at(const std::vector<Silhouette>& silhouettes, glm::vec2 point) {
  Color color{};
  for (const Silhouette& silhouette : silhouettes) {
    bool inside = false;
    for (const Polyline& loop : silhouette.loops) {
      for (std::size_t number = 0; number < loop.size(); ++number) {
        const glm::vec2 a = loop[number] - point;
        const glm::vec2 b = loop[(number + 1) % loop.size()] - point;
        inside ^= (a.y > 0) != (b.y > 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0;
      }
    }
    color = inside ? silhouette.color + color * (1 - silhouette.color.a) : color;
  }
  return color;
}

TEST(Print, APageIsTrueToScaleAndFitsA4AndLetter) {
  const Printed page(PrintShop(Board::plain(3, 3)).tile_page({0, 0}));
  EXPECT_STREQ(page.root().attribute("width").value(), "184mm");
  EXPECT_STREQ(page.root().attribute("height").value(), "240mm");
  EXPECT_STREQ(page.root().attribute("viewBox").value(), "0 0 184 240");
  EXPECT_EQ(Printed::numbers(page.all("face").at(0), "width", "height"), glm::vec2(150));
  const pugi::xml_node bar = page.all("scale").at(0);
  EXPECT_EQ(page.place(bar, "x2", "y2") - page.place(bar, "x1", "y1"), glm::vec2(100, 0));
  ASSERT_EQ(page.all("cut").size(), 8);
  for (const pugi::xml_node mark : page.all("cut")) {
    const glm::vec2 start = glm::abs(page.place(mark, "x1", "y1"));
    EXPECT_EQ(std::min(start.x, start.y), 75) << "in line with an edge";
    EXPECT_GT(std::max(start.x, start.y), 76.5) << "beyond the bleed";
  }
}

TEST(Print, HolesLieWhereTheLedsSensorsAndSocketsAre) {
  Board board = Board::plain(6, 3);
  board.tile({1, 0})->top = Direction::east;
  board.field({5, 0})->socket = true;
  board.field({3, 2})->floor = Floor::pit;
  const Printed page(PrintShop(board).tile_page({1, 0}));
  EXPECT_EQ(page.all("led").size(), 45);
  for (const float line : {-50.0F, 0.0F, 50.0F}) {
    for (int step = -4; step <= 4; ++step) {
      EXPECT_TRUE(page.has_hole("led", {step * 50.0F / 3, line}));
      EXPECT_TRUE(page.has_hole("led", {line, step * 50.0F / 3}));
    }
    EXPECT_TRUE(page.has_hole("phototransistor", {line + 2.75F, -line}));
  }
  EXPECT_EQ(page.all("socket").size(), 1);
  EXPECT_TRUE(page.has_hole("socket", {30, -30}));
  EXPECT_THAT(page.words(), HasSubstr("Tile 1,0\nFields 3,0 to 5,2\n"));
  EXPECT_THAT(page.words(), HasSubstr("TOP EDGE (side 0), east\n"));
  EXPECT_THAT(page.words(), HasSubstr("west: Tile 0,0\n"));
}

TEST(Print, ABeamCrossesTilesAndIsDashedBeyondADoor) {
  Board board = Board::plain(6, 3);
  board.field({0, 2})->edge(Direction::west).beams = 1;
  board.field({3, 2})->edge(Direction::east).door = {1};
  const Printed page(PrintShop(board).tile_page({1, 0}));
  const auto beams = page.all("beam");
  ASSERT_EQ(beams.size(), 2);
  EXPECT_EQ(page.place(beams[0], "x1", "y1"), glm::vec2(-75, 50));
  EXPECT_FALSE(beams[0].attribute("stroke-dasharray"));
  EXPECT_EQ(page.place(beams[1], "x2", "y2"), glm::vec2(75, 50));
  EXPECT_TRUE(beams[1].attribute("stroke-dasharray"));
}

TEST(Print, ANameStaysText) {
  Board board = Board::plain(3, 3);
  board.name = "<b>&amp;{}\"\x01";
  PrintShop shop(board);
  for (const std::string& svg :
       {shop.tile_page(board.parking), shop.overview_page(), shop.whole_sheet()}) {
    EXPECT_THAT(Printed(svg).words(), HasSubstr("<b>&amp;{}\" \n"));
  }
}

TEST(Print, OneSheetHasEveryFaceAtItsTrueSize) {
  const Printed sheet(PrintShop(Board::plain(6, 3)).whole_sheet());
  EXPECT_STREQ(sheet.root().attribute("width").value(), "540mm");
  EXPECT_THAT(sheet.root().attribute("viewBox").value(), testing::StartsWith("0 0 540 "));
  EXPECT_EQ(sheet.all("led").size(), 3 * 45);
  EXPECT_TRUE(sheet.has_hole("led", {180, 0}));
}

TEST(Print, OutlinesKeepTheSizeOfWhatWasPainted) {
  Sketch sketch;
  Painter(sketch).at({5, 0}, 2).fill(without(disc({}, 5), box({}, {1, 2})), white);
  const auto silhouettes = traced(sketch, area_of(Point{}), black);
  ASSERT_EQ(silhouettes.size(), 1);
  const auto& loops = silhouettes[0].loops;
  ASSERT_EQ(loops.size(), 2);
  EXPECT_NEAR(area_within(loops[0]), pi * 100, 1);
  EXPECT_NEAR(area_within(loops[1]), 32, 0.3);
  for (const glm::vec2 point : loops[0]) {
    EXPECT_NEAR(glm::distance(point, {5, 0}), 10, 0.01);
  }
}

TEST(Print, AFieldLooksAsInTheViewer) {
  constexpr int side_px = 100;
  const FieldPrint print{.field = {.floor = Floor::crusher, .active = {0b10101}}};
  const Canvas picture = field_picture(print, side_px);
  const auto silhouettes = silhouettes_of(FloorStamp{print});
  int unlike = 0;
  for (int number = 0; number < side_px * side_px; number += 23) {
    const glm::vec2 point = (glm::vec2(number % side_px, number / side_px) + 0.5F) / 2.0F - 25.0F;
    const Color seen = Color(picture.pixels()[number]) / 255.0F;
    unlike += glm::distance(seen, color_at(silhouettes, point)) > 0.3F ? 1 : 0;
  }
  EXPECT_LT(unlike, 25) << "of 435; pixels on edges differ";
}

}  // namespace
}  // namespace rally
