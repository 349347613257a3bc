#include "host/board/json_board_writer.hpp"

#include <fmt/format.h>

#include "host/board/board_places.hpp"
#include "host/board/board_words.hpp"
#include "host/files/json_value.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Lines = std::vector<std::string>;

std::string registers_member(Registers registers) {
  std::vector<int> numbers;
  for (int number = 1; number <= registers_per_round; ++number) {
    if (registers.has(number)) {
      numbers.push_back(number);
    }
  }
  return fmt::format(R"(, "registers": [{}])", fmt::join(numbers, ", "));
}

std::string floor_details(const Field& field) {
  switch (field.floor) {
    case Floor::belt:
    case Floor::express:
      return fmt::format(R"(, "dir": "{}")", direction_letters[index(field.exit)]);
    case Floor::gear_left:
    case Floor::gear_right:
      return fmt::format(R"(, "turn": "{}")", turn_words[field.floor == Floor::gear_right]);
    case Floor::portal:
      return fmt::format(R"(, "color": "{}")", portal_words.at(field.portal_color));
    case Floor::crusher:
    case Floor::flamer:
      return registers_member(field.active);
    default:
      return {};
  }
}

class Writer {
 public:
  explicit Writer(const Board& board) : board_(board) {}

  std::string write() {
    add_member("version", std::to_string(board_format_version));
    add_member("name", json_string(board_.name));
    add_member("size", fmt::format("[{}, {}]", board_.width, board_.height));
    add_points("checkpoints", board_.checkpoints());
    add_sockets();
    add_points("docks", board_.docks());
    add_member("parking", fmt::format(R"({{"at": {}}})", place(board_.parking)));
    add_tiles();
    add_fields();
    add_edges();
    return fmt::format("{{\n  {}\n}}\n", fmt::join(members_, ",\n  "));
  }

 private:
  [[nodiscard]] std::string place(TilePoint at) const {
    return written(TilePoint(at.x - board_.south_west().x, at.y - board_.south_west().y));
  }

  [[nodiscard]] std::string place(Point at) const {
    const Point origin = origin_of(board_);
    return written(Point(at.x - origin.x, at.y - origin.y));
  }

  void add_member(std::string_view key, const std::string& value) {
    members_.push_back(fmt::format(R"("{}": {})", key, value));
  }

  void add_list(std::string_view key, const Lines& entries) {
    if (!entries.empty()) {
      add_member(key, fmt::format("[\n    {}\n  ]", fmt::join(entries, ",\n    ")));
    }
  }

  void add_points(std::string_view key, const std::vector<Point>& points) {
    Lines places;
    for (const Point at : points) {
      places.push_back(place(at));
    }
    add_member(key, fmt::format("[{}]", fmt::join(places, ", ")));
  }

  void add_sockets() {
    std::vector<Point> listed = board_.sockets();
    std::erase_if(listed, [this](Point at) { return !board_.field(at)->socket; });
    if (!listed.empty()) {
      add_points("sockets", listed);
    }
  }

  void add_tiles() {
    Lines tiles;
    for (int row = 0; row < board_.tiles_high(); ++row) {
      for (int column = 0; column < board_.tiles_wide(); ++column) {
        const TilePoint at(board_.south_west().x + column, board_.south_west().y + row);
        const BoardTile* tile = board_.tile(at);
        if (tile == nullptr) {
          tiles.push_back(fmt::format(R"({{"at": {}, "absent": true}})", place(at)));
        } else if (tile->top) {
          tiles.push_back(
              fmt::format(R"({{"at": {}, "rotation": {}}})", place(at), index(*tile->top) * 90));
        }
      }
    }
    add_list("tiles", tiles);
  }

  void add_fields() {
    Lines fields;
    for (const Point at : board_.field_points()) {
      const Field& field = *board_.field(at);
      if (field.floor != Floor::plain && !board_.is_filling(at)) {
        fields.push_back(fmt::format(R"({{"at": {}, "floor": "{}"{}}})", place(at),
                                     word_for(field.floor), floor_details(field)));
      }
    }
    add_list("fields", fields);
  }

  void add_edges() {
    Lines walls;
    Lines lasers;
    Lines pushers;
    Lines doors;
    for (const Point at : board_.field_points()) {
      for (const Direction side : all_directions) {
        const Edge& edge = board_.field(at)->edge(side);
        const auto entry = [&](const std::string& details) {
          return fmt::format(R"({{"at": {}, "side": "{}"{}}})", place(at),
                             direction_letters[index(side)], details);
        };
        if (edge.wall) {
          walls.push_back(entry(""));
        }
        if (edge.beams > 0) {
          lasers.push_back(entry(fmt::format(R"(, "beams": {})", edge.beams)));
        }
        if (edge.pusher.any()) {
          pushers.push_back(entry(registers_member(edge.pusher)));
        }
        if (edge.door.any()) {
          doors.push_back(entry(registers_member(edge.door)));
        }
      }
    }
    add_list("walls", walls);
    add_list("lasers", lasers);
    add_list("pushers", pushers);
    add_list("doors", doors);
  }

  const Board& board_;
  Lines members_;
};

}  // namespace

std::string board_as_json(const Board& board) {
  return Writer(board).write();
}

}  // namespace rally
