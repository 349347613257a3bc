#include "host/board/tiled_legend.hpp"

#include <initializer_list>
#include <optional>
#include <utility>

#include "host/files/input.hpp"

namespace rally {
namespace {

constexpr std::uint32_t flipped_horizontally = 0x80000000;
constexpr std::uint32_t flipped_vertically = 0x40000000;
constexpr std::uint32_t flipped_diagonally = 0x20000000;

constexpr Registers odd_registers{0b10101};
constexpr Registers even_registers{0b01010};

class Legend {
 public:
  Legend() {
    // Bare floor, and beams that are only drawn.
    add({5, 39, 40, 47, 48, 56, 64, 72, 101, 102, 103}, {});
    add({6, 91, 92, 105, 106, 107, 108, 109, 110, 113, 114, 115, 116, 117, 118}, {Floor::pit});
    add({15}, {Floor::repair});
    add({7}, {Floor::repair2});
    add({53}, {Floor::gear_right});
    add({54}, {Floor::gear_left});
    add({89}, {.floor = Floor::flamer, .active = odd_registers});
    add({90}, {.floor = Floor::flamer, .active = even_registers});
    add({42, 43, 49, 57, 65, 69}, {Floor::belt, Direction::north});
    add({35, 41, 52, 58, 61, 66}, {Floor::belt, Direction::east});
    add({33, 36, 50, 59, 62, 67}, {Floor::belt, Direction::south});
    add({34, 44, 51, 60, 68, 70}, {Floor::belt, Direction::west});
    add({13, 26, 27, 73, 77, 84}, {Floor::express, Direction::north});
    add({14, 19, 25, 74, 78, 81}, {Floor::express, Direction::east});
    add({17, 20, 21, 75, 82, 86}, {Floor::express, Direction::south});
    add({18, 22, 28, 76, 83, 85}, {Floor::express, Direction::west});
    add_clockwise({31, 23, 29, 30}, {Edge{.wall = true}});
    add_clockwise({16, 8, 32, 24}, {Edge{.wall = true}, Edge{.wall = true}});
    add_clockwise({45, 46, 37, 38}, {Edge{.beams = 1}});
    add_clockwise({94, 95, 87, 93}, {Edge{.beams = 2}});
    add_clockwise({1, 2, 11, 4}, {Edge{.pusher = even_registers}});
    add_clockwise({9, 10, 3, 12}, {Edge{.pusher = odd_registers}});
    add_numbered({55, 63, 71, 79}, &Field::checkpoint);
    add_numbered({97, 98, 99, 100}, &Field::checkpoint);
    add_numbered({121, 122, 123, 124, 129, 130, 131, 132}, &Field::dock);
  }

  [[nodiscard]] std::optional<Field> find(std::uint32_t number) const {
    return number < pictures_.size() ? pictures_[number] : std::nullopt;
  }

 private:
  using Numbers = std::initializer_list<int>;

  void add(Numbers numbers, const Field& picture) {
    for (const int number : numbers) {
      pictures_.at(number) = picture;
    }
  }

  // The first picture has `edges`, from the north; each further one is a quarter turn on.
  void add_clockwise(Numbers numbers, const std::array<Edge, 4>& edges) {
    int quarters = 0;
    for (const int number : numbers) {
      pictures_.at(number) = turned(Field{.edges = edges}, quarters++);
    }
  }

  void add_numbered(Numbers numbers, std::uint8_t Field::*marking) {
    Field picture;
    for (const int number : numbers) {
      ++(picture.*marking);
      pictures_.at(number) = picture;
    }
  }

  std::array<std::optional<Field>, 133> pictures_;
};

// East and west change places, and a gear's arrows then point the other way round.
Field mirrored(Field picture) {
  std::swap(picture.edge(Direction::east), picture.edge(Direction::west));
  if (step_x(picture.exit) != 0) {
    picture.exit = opposite(picture.exit);
  }
  if (picture.floor == Floor::gear_left) {
    picture.floor = Floor::gear_right;
  } else if (picture.floor == Floor::gear_right) {
    picture.floor = Floor::gear_left;
  }
  return picture;
}

}  // namespace

Field tiled_picture(std::uint32_t number, std::uint32_t flips) {
  static const Legend legend;
  const std::optional<Field> known = legend.find(number);
  if (!known) {
    refuse("tile number {} is unknown; erase it, or use one that docs/boards.md lists", number);
  }
  // Tiled flips in this order. Each flip is our one mirror and a turn.
  Field picture = *known;
  if ((flips & flipped_diagonally) != 0) {
    picture = turned(mirrored(picture), -1);
  }
  if ((flips & flipped_horizontally) != 0) {
    picture = mirrored(picture);
  }
  if ((flips & flipped_vertically) != 0) {
    picture = turned(mirrored(picture), 2);
  }
  return picture;
}

}  // namespace rally
