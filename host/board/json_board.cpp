#include "host/board/json_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "host/board/board_words.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

template <class Place>
Place read_coordinates(const JsonValue& value) {
  const auto pair = value.pair("[x, y]");
  const int x = pair[0].integer();
  const int y = pair[1].integer();
  if (std::max(std::abs(x), std::abs(y)) > 2 * max_board_side) {
    value.fail(fmt::format("[{}, {}] is off the board", x, y));
  }
  return {x, y};
}

Registers read_registers(const JsonValue& value) {
  Registers registers;
  for (const JsonValue& number : value.items()) {
    registers.add(number.integer(1, registers_per_round));
  }
  if (!registers.any()) {
    value.fail("list at least one register");
  }
  return registers;
}

void check_version(const JsonValue& root) {
  const JsonValue* version = root.find("version");
  if (version != nullptr && version->integer() > board_format_version) {
    version->fail(fmt::format("the file is newer than version {} of the format; update rallytwin",
                              board_format_version));
  }
}

void read_tiles(BoardDraft& draft, std::span<const JsonValue> entries) {
  std::vector<TilePoint> listed;
  for (const JsonValue& entry : entries) {
    entry.allow_keys({"at", "rotation", "absent"});
    const auto at = read_coordinates<TilePoint>(entry.member("at"));
    if (std::find(listed.begin(), listed.end(), at) != listed.end()) {
      entry.fail(fmt::format("tile {} is listed twice; keep one", written(at)));
    }
    listed.push_back(at);
    std::optional<Direction> top;
    if (const JsonValue* rotation = entry.find("rotation")) {
      const int degrees = rotation->integer(-360, 360);
      if (degrees % 90 != 0) {
        rotation->fail(fmt::format("expected 0, 90, 180 or 270, not {}", degrees));
      }
      top = turned(Direction::north, degrees / 90);
    }
    entry.blame([&] { draft.turn_tile(at, top); });
    if (const JsonValue* absent = entry.find("absent"); absent != nullptr && absent->boolean()) {
      draft.remove_tile(at);
    }
  }
}

Field read_floor(const JsonValue& entry) {
  entry.allow_keys({"at", "floor", "dir", "turn", "color", "registers"});
  Field print{.floor = static_cast<Floor>(entry.member("floor").choice(floor_words))};
  const auto detail = [&](std::string_view key) -> const JsonValue& {
    entry.allow_keys({"at", "floor", key});
    return entry.member(key);
  };
  if (print.is_belt()) {
    print.exit = read_direction(detail("dir"));
  } else if (print.floor == Floor::gear_left) {
    print.floor = read_gear(detail("turn"));
  } else if (print.floor == Floor::portal) {
    print.portal_color = static_cast<std::uint8_t>(detail("color").choice(portal_words));
  } else if (print.floor == Floor::crusher || print.floor == Floor::flamer) {
    print.active = read_registers(detail("registers"));
  } else {
    entry.allow_keys({"at", "floor"});
  }
  return print;
}

struct Mount {
  Point at;
  Direction side;
};

Mount read_mount(const JsonValue& entry, const std::vector<std::string_view>& keys) {
  entry.allow_keys(keys);
  return {read_point(entry.member("at")), read_direction(entry.member("side"))};
}

void read_timed_edges(BoardDraft& draft, void (BoardDraft::*add)(Point, Direction, Registers),
                      std::span<const JsonValue> entries) {
  for (const JsonValue& entry : entries) {
    const Mount mount = read_mount(entry, {"at", "side", "registers"});
    const Registers registers = read_registers(entry.member("registers"));
    entry.blame([&] { (draft.*add)(mount.at, mount.side, registers); });
  }
}

void read_edges(BoardDraft& draft, const JsonValue& root) {
  for (const JsonValue& entry : root.items_of("walls")) {
    const Mount mount = read_mount(entry, {"at", "side"});
    entry.blame([&] { draft.add_wall(mount.at, mount.side); });
  }
  for (const JsonValue& entry : root.items_of("lasers")) {
    const Mount mount = read_mount(entry, {"at", "side", "beams"});
    const JsonValue* given = entry.find("beams");
    const int beams = given != nullptr ? given->integer(1, max_beams) : 1;
    entry.blame([&] { draft.add_laser(mount.at, mount.side, beams); });
  }
  read_timed_edges(draft, &BoardDraft::add_pusher, root.items_of("pushers"));
  read_timed_edges(draft, &BoardDraft::add_door, root.items_of("doors"));
}

}  // namespace

Point read_point(const JsonValue& value) {
  return read_coordinates<Point>(value);
}

Direction read_direction(const JsonValue& value) {
  return static_cast<Direction>(value.choice(direction_letters));
}

Floor read_gear(const JsonValue& turn) {
  return turn.choice(turn_words) == 0 ? Floor::gear_left : Floor::gear_right;
}

BoardDraft read_name_and_size(const JsonValue& root, const std::string& name, int size_offset) {
  const JsonValue* given = root.find("name");
  const std::string chosen = given != nullptr ? std::string(trimmed(given->text())) : name;
  const JsonValue& size = root.member("size");
  const auto pair = size.pair("[width, height]");
  const int width = pair[0].integer() + size_offset;
  const int height = pair[1].integer() + size_offset;
  return size.blame([&] { return BoardDraft(chosen, width, height); });
}

void read_numbered(BoardDraft& draft, void (BoardDraft::*add)(Point, int),
                   std::span<const JsonValue> points) {
  int number = 0;
  for (const JsonValue& point : points) {
    const Point at = read_point(point);
    point.blame([&] { (draft.*add)(at, ++number); });
  }
}

BoardDraft read_json_board(const JsonValue& root, const std::string& name,
                           std::vector<std::string_view> other_keys) {
  // A newer file has keys that we do not know, and its version is the better explanation.
  check_version(root);
  other_keys.insert(other_keys.begin(),
                    {"version", "name", "size", "fields", "walls", "lasers", "pushers", "doors",
                     "checkpoints", "sockets", "docks", "tiles", "parking"});
  root.allow_keys(other_keys);

  BoardDraft draft = read_name_and_size(root, name);
  read_tiles(draft, root.items_of("tiles"));
  for (const JsonValue& entry : root.items_of("fields")) {
    const Field print = read_floor(entry);
    const Point at = read_point(entry.member("at"));
    entry.blame([&] { draft.set_floor(at, print); });
  }
  read_edges(draft, root);
  read_numbered(draft, &BoardDraft::add_checkpoint, root.items_of("checkpoints"));
  read_numbered(draft, &BoardDraft::add_dock, root.items_of("docks"));
  for (const JsonValue& entry : root.items_of("sockets")) {
    const Point at = read_point(entry);
    entry.blame([&] { draft.add_socket(at); });
  }
  if (const JsonValue* parking = root.find("parking")) {
    parking->allow_keys({"at"});
    draft.set_parking(read_coordinates<TilePoint>(parking->member("at")));
  }
  return draft;
}

}  // namespace rally
