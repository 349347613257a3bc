#include "host/network/retelling.hpp"

#include "firmware/protocol/hold_messages.hpp"
#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"

namespace rally {
namespace {

class Retelling {
 public:
  std::vector<Packet> packets;

  void tell(const auto& message, Address source = parking_address) {
    packets.push_back(encode(viewer_address, message));
    packets.back().source = source;
  }

  void tell_outline(const Board& board) {
    const TilePoint corner = board.south_west();
    tell(StateBegins{board.parking,
                     corner,
                     {corner.x + board.tiles_wide() - 1, corner.y + board.tiles_high() - 1}});
    for (int line = 0; line < board.tiles_high(); ++line) {
      OutlineRow row{static_cast<std::int8_t>(corner.y + line)};
      for (int column = 0; column < board.tiles_wide(); ++column) {
        const bool there = board.tile({corner.x + column, row.y}) != nullptr;
        row.tiles |= std::uint64_t{there} << column;
      }
      tell(row);
    }
  }

  void tell_match(const BoardState& state) {
    const int under_way = std::min(state.progress.registers_done + 1, registers_per_round);
    tell(state.progress);
    tell(FactoryElement{state.stage, static_cast<std::uint8_t>(under_way)});
    tell(state.variants);
    tell(state.lineup.attendance);
    tell(Hold{state.held});
    tell(state.mesh.status);
    for (const TilePoint at : state.mesh.missing) {
      tell(MissingRow{at, 1});
    }
    if (state.flags) {
      tell(AskSwitches{});
      for (const Point at : *state.flags) {
        tell(RegisterCheckpoint{at, true});
      }
    }
  }

  void tell_seat(const BoardState& state, Seat seat) {
    if (state.robots[seat] != Robot{}) {
      tell(Report{seat, state.robots[seat], Cause::restore});
    }
    if (state.programs[seat] != Program{}) {
      tell(ProgramSequence{seat, state.programs[seat]});
    }
    if (state.lineup.names[seat] != PlayerName{}) {
      tell(SeatName{seat, state.lineup.names[seat]});
    }
  }

  void tell_robot(const TableRobot& robot, Seat seat) {
    if (!robot.found) {
      return;
    }
    tell(RobotFound{seat, robot.at, robot.heading});
    if (robot.trip) {
      tell(Drive{seat, 0, *robot.trip});
    }
    if (robot.lost) {
      tell(RobotLost{seat});
    }
    for (std::size_t number = 0; number < parameter_count; ++number) {
      const auto parameter = static_cast<Parameter>(number);
      if (const int value = robot.parameters[parameter]; value != info(parameter).initial) {
        tell(ParameterValue{seat, parameter, static_cast<std::int16_t>(value)});
      }
    }
    tell(RobotReport{seat, Errand::Kind::read, robot.status});
  }

  void describe(const BoardTile& tile, TilePoint at) {
    TileInfo described{tile.top.value_or(Direction::north)};
    for (int number = 0; number < fields_per_tile; ++number) {
      described.printed |= tile.fields[number] != Field{} ? 1U << number : 0;
    }
    tell(described, Address::of(at));
    for (int number = 0; number < fields_per_tile; ++number) {
      if (tile.fields[number] != Field{}) {
        tell(FieldInfo{field_of(at, number), tile.fields[number]}, Address::of(at));
      }
    }
  }
};

}  // namespace

std::vector<Packet> retell(const BoardState& state) {
  Retelling retelling;
  retelling.tell_outline(*state.board);
  retelling.tell_match(state);
  for (const Seat seat : all_seats) {
    retelling.tell_seat(state, seat);
    retelling.tell_robot(state.table[seat], seat);
  }
  retelling.tell(StateEnds{});
  for (const TilePoint at : state.board->tile_points()) {
    retelling.describe(*state.board->tile(at), at);
  }
  return std::move(retelling.packets);
}

}  // namespace rally
