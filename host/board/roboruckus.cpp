#include "host/board/roboruckus.hpp"

#include <algorithm>

#include "host/board/board_words.hpp"
#include "host/board/json_board.hpp"

namespace rally {
namespace {

constexpr std::array<std::string_view, 5> floor_keys{"wrenches", "pits", "turntables", "conveyors",
                                                     "expressConveyors"};

// Their orientations run anticlockwise from east, and are saved by name or by number.
Direction read_orientation(const JsonValue& value) {
  constexpr std::array<std::string_view, 4> words{"X", "Y", "NEG_X", "NEG_Y"};
  const int number =
      value.is_number() ? value.integer(0, 3) : static_cast<int>(value.choice(words));
  return turned(Direction::east, -number);
}

void lay_floor(BoardDraft& draft, const JsonValue& location, const Field& print) {
  const Point at = read_point(location);
  location.blame([&] { draft.set_floor(at, print); });
}

void read_belts(BoardDraft& draft, std::span<const JsonValue> entries, Floor floor) {
  for (const JsonValue& entry : entries) {
    entry.allow_keys({"location", "entrance", "exit"});
    lay_floor(draft, entry.member("location"),
              {.floor = floor, .exit = read_orientation(entry.member("exit"))});
  }
}

void read_floors(BoardDraft& draft, const JsonValue& root) {
  for (const JsonValue& location : root.items_of("wrenches")) {
    lay_floor(draft, location, {.floor = Floor::repair});
  }
  for (const JsonValue& location : root.items_of("pits")) {
    lay_floor(draft, location, {.floor = Floor::pit});
  }
  for (const JsonValue& entry : root.items_of("turntables")) {
    entry.allow_keys({"location", "dir"});
    lay_floor(draft, entry.member("location"), {.floor = read_gear(entry.member("dir"))});
  }
  read_belts(draft, root.items_of("conveyors"), Floor::belt);
  read_belts(draft, root.items_of("expressConveyors"), Floor::express);
}

void read_wall(BoardDraft& draft, const JsonValue& entry) {
  const auto pair = entry.pair("two fields, as [[x, y], [x, y]]");
  Point inner = read_point(pair[0]);
  Point outer = read_point(pair[1]);
  if (!draft.has_field(inner)) {
    std::swap(inner, outer);
  }
  for (const Direction side : all_directions) {
    if (inner.towards(side) == outer) {
      entry.blame([&] { draft.add_wall(inner, side); });
      return;
    }
  }
  entry.fail(fmt::format("a wall stands between neighbours, and {} and {} are none", written(inner),
                         written(outer)));
}

void read_laser(BoardDraft& draft, const JsonValue& entry) {
  entry.allow_keys({"start", "end", "strength", "facing"});
  const Point at = read_point(entry.member("start"));
  const Direction side = opposite(read_orientation(entry.member("facing")));
  const int beams = entry.member("strength").integer(1, max_beams);
  entry.blame([&] { draft.add_laser(at, side, beams); });
}

}  // namespace

bool is_roboruckus(const JsonValue& root) {
  if (root.find("version") != nullptr || root.find("fields") != nullptr) {
    return false;
  }
  const auto walls = root.items_of("walls");
  const auto lasers = root.items_of("lasers");
  return std::any_of(floor_keys.begin(), floor_keys.end(),
                     [&](std::string_view key) { return root.find(key) != nullptr; }) ||
         (!walls.empty() && walls.front().is_list()) ||
         (!lasers.empty() && lasers.front().find("start") != nullptr);
}

BoardDraft read_roboruckus(const JsonValue& root, const std::string& name) {
  std::vector<std::string_view> keys{"name",  "size",        "walls", "lasers",
                                     "flags", "checkpoints", "docks"};
  keys.insert(keys.end(), floor_keys.begin(), floor_keys.end());
  root.allow_keys(keys);

  // Their size is the highest index.
  BoardDraft draft = read_name_and_size(root, name, 1);
  read_floors(draft, root);
  for (const JsonValue& entry : root.items_of("walls")) {
    read_wall(draft, entry);
  }
  for (const JsonValue& entry : root.items_of("lasers")) {
    read_laser(draft, entry);
  }
  read_numbered(draft, &BoardDraft::add_checkpoint, root.items_of("flags"));
  read_numbered(draft, &BoardDraft::add_checkpoint, root.items_of("checkpoints"));
  read_numbered(draft, &BoardDraft::add_dock, root.items_of("docks"));
  return draft;
}

}  // namespace rally
