#include "viewer/panels/view/details.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/board/board_words.hpp"
#include "host/telemetry/listing.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/player_tags.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

using Words = std::vector<std::string>;

std::string state_text(const Snapshot& snapshot, Seat seat) {
  const BoardState& state = snapshot.state;
  const Robot& robot = state.robots[seat];
  if (robot.presence == Presence::absent) {
    return "Not in the match";
  }
  if (const auto tag = activity_tag(snapshot, seat)) {
    return tag->words;
  }
  // In the order of `Purpose`.
  constexpr std::array drives{"Moving", "Making way", "Driving to its parking place", "Entering"};
  const auto& trip = state.table[seat].trip;
  return trip ? drives[static_cast<std::size_t>(trip->purpose)] : "Standing";
}

std::string pose_text(const Pose& pose) {
  const long bearing_deg = std::lround(90 - pose.heading_rad * 180 / std::numbers::pi);
  return fmt::format("{}, {} mm · {}°", std::lround(pose.x_mm), std::lround(pose.y_mm),
                     (bearing_deg % 360 + 360) % 360);
}

DetailRow move_row(const TableRobot& table) {
  const MoveReport& report = table.last_report;
  if (report.lost) {
    return {"Last move", "Lost its way", true};
  }
  if (report == MoveReport{}) {
    return {"Last move", "None reported"};
  }
  return {
      "Last move",
      fmt::format("{:.2f} s, {} corrected; wheels {} and {}", report.duration_ms / 1000.0,
                  counted(report.corrected_steps, "step"), report.left_steps, report.right_steps)};
}

Details details(Seat seat, const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  const Robot& robot = state.robots[seat];
  const TableRobot& table = state.table[seat];
  Details all{player_name(state.lineup, seat), {{"State", state_text(snapshot, seat), table.lost}}};
  if (robot.playing()) {
    all.rows.push_back(
        {"Field", fmt::format("{}, facing {}", place_text(robot.at), compass_text(robot.facing))});
  }
  all.rows.push_back({snapshot.true_poses ? "Pose" : "Estimate", pose_text(snapshot.poses[seat])});
  const BatteryLevel battery = table.status.battery;
  all.rows.push_back({"Battery", volts_text(battery), battery.low()});
  all.rows.push_back(move_row(table));
  if (robot.presence != Presence::absent) {
    Words options;
    for (const HeldOption card : robot.options) {
      options.emplace_back(option_name(card.option));
    }
    all.rows.push_back({"Archive", place_text(robot.archive)});
    all.rows.push_back({"Options", options.empty() ? "None" : listed(options)});
  }
  return all;
}

std::string floor_text(const Field& field) {
  switch (field.floor) {
    case Floor::plain:
      return "Plain";
    case Floor::pit:
      return "Pit";
    case Floor::belt:
      return fmt::format("Belt to the {}", compass_text(field.exit));
    case Floor::express:
      return fmt::format("Express belt to the {}", compass_text(field.exit));
    case Floor::gear_left:
      return "Gear, turning left";
    case Floor::gear_right:
      return "Gear, turning right";
    case Floor::oil:
      return "Oil";
    case Floor::portal:
      return fmt::format("Portal, {}", portal_words[field.portal_color]);
    case Floor::repair:
      return "Repair site, one wrench";
    case Floor::repair2:
      return "Repair site, two wrenches";
    case Floor::crusher:
      return "Crusher, in " + registers_text(field.active);
    case Floor::flamer:
      return "Flamer, in " + registers_text(field.active);
  }
  return {};
}

// A wall or a door is stored with either of the fields that it parts.
Words edge_words(const Board& board, Point at, Direction side) {
  const Edge& own = board.field(at)->edge(side);
  const Field* neighbour = board.field(at.towards(side));
  const Edge other = neighbour != nullptr ? neighbour->edge(opposite(side)) : Edge{};
  Words words;
  if (own.beams > 0) {
    words.push_back("Laser with " + counted(own.beams, "beam"));
  }
  if (own.pusher.any()) {
    words.push_back("Pusher, in " + registers_text(own.pusher));
  }
  if (words.empty() && (own.solid() || other.solid())) {
    words.emplace_back("Wall");
  }
  if (const Registers door = own.door.any() ? own.door : other.door; door.any()) {
    words.push_back("Door, open in " + registers_text(door));
  }
  return words;
}

Details details(Point at, const Snapshot& snapshot) {
  const Board& board = *snapshot.state.board;
  const Field& field = *board.field(at);
  Details all{"Field " + place_text(at), {{"Floor", floor_text(field)}}};
  if (field.has_socket()) {
    all.rows.push_back({"Flag", field.checkpoint != 0
                                    ? fmt::format("Checkpoint {}", field.checkpoint)
                                    : "An empty socket"});
  }
  if (field.dock != 0) {
    all.rows.push_back({"Dock", std::to_string(field.dock)});
  }
  constexpr std::array side_names{"North", "East", "South", "West"};
  for (const Direction side : all_directions) {
    for (const std::string& words : edge_words(board, at, side)) {
      all.rows.push_back({side_names[index(side)], words});
    }
  }
  if (const auto seat = occupant(snapshot.state.robots, at)) {
    all.rows.push_back({"Robot", player_name(snapshot.state.lineup, *seat)});
  }
  return all;
}

Details details(TilePoint at, const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  const Point middle = field_of(at, fields_per_tile / 2);
  Details all{
      tile_name(at, at == state.board->parking),
      {{"Fields", place_text(middle.towards(Direction::south).towards(Direction::west)) + " to " +
                      place_text(middle.towards(Direction::north).towards(Direction::east))}}};
  if (const BoardTile* tile = state.board->tile(at)) {
    all.rows.push_back({"Rotation", tile->top
                                        ? fmt::format("Its top points {}", compass_text(*tile->top))
                                        : "Not known"});
    all.rows.push_back(
        {"Sockets", std::to_string(std::ranges::count_if(tile->fields, &Field::has_socket))});
  }
  if (std::ranges::count(state.mesh.missing, at) > 0) {
    all.rows.push_back({"Mesh", "It does not answer", true});
  } else if (const auto links = std::ranges::find(state.links, at, &TileLinks::tile);
             links == state.links.end()) {
    all.rows.push_back({"Mesh", "The Network workspace asks for its wires"});
  } else if (links->parent) {
    all.rows.push_back(
        {"Mesh", fmt::format("{} from the parking tile, by its {} side",
                             counted(links->hops, "hop"), compass_text(*links->parent))});
  }
  return all;
}

Details details(std::monostate /*nothing*/, const Snapshot& /*snapshot*/) {
  return {};
}

}  // namespace

Details details_of(const Pick& pick, const Snapshot& snapshot) {
  return std::visit([&](auto part) { return details(part, snapshot); }, pick);
}

}  // namespace rally
